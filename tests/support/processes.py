"""Real servers on loopback, for the tests and the benchmarks."""

import json
import os
import secrets
import shutil
import socket
import socketserver
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx2
import psutil
import redis
from prometheus_client.parser import text_string_to_metric_families

ROOT = Path(__file__).parents[2]
COINROW = str(Path(sys.executable).with_name("coinrow"))


def clean_environment(**extra):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("COINROW_", "REDIS_"))}
    return inherited | {name: str(value) for name, value in extra.items()}


def free_port():
    """Below the ports that the system hands out, one of which a parallel test could get first."""
    while True:
        port = 11_000 + secrets.randbelow(21_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"still false after {seconds} s: {condition}")
        time.sleep(0.02)
    return result


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """A program that listens on `port`. As a context manager it starts, and is always ended."""

    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.folder = Path(tempfile.mkdtemp(prefix="coinrow-test-"))
        self.command, self.environment = [], clean_environment()

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                list(map(str, self.command)),
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )
        wait_until(lambda: self.process.poll() is not None or self.is_ready())
        assert self.process.poll() is None, self.log

    def is_ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def send(self, path, body, length=None):
        """Sends a POST on a connection of its own, and returns that without waiting for a reply."""
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        head = f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length or len(body)}\r\n\r\n"
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        connection.sendall(head.encode() + body)
        return connection

    def stop(self):
        self.process.terminate()
        return self.process.wait(40)

    def kill(self):
        family = self.family()
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.kill()
        self.process.wait()
        wait_until(lambda: not any(map(is_alive, family)))  # a child may hold the port

    def family(self):
        """The process and all that it started."""
        if self.process.poll() is not None:
            return []
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)


class Service(Process):
    """`coinrow serve`. Keyword arguments become COINROW_* settings."""

    def __init__(self, *flags, program=COINROW, **settings):
        super().__init__()
        self.command = [program, "serve", "--port", self.port, *flags]
        variables = {f"COINROW_{name.upper()}": value for name, value in settings.items()}
        self.environment = clean_environment(TMPDIR=self.folder, **variables)
        self.http = httpx2.Client(base_url=self.url, timeout=60, trust_env=False)

    def run_at_start_up(self, code):
        """Every Python process of the service runs this code before its own."""
        (self.folder / "sitecustomize.py").write_text(code)
        self.environment["PYTHONPATH"] = str(self.folder)

    def is_ready(self):
        with suppress(httpx2.TransportError):
            return self.http.get("/healthz").is_success
        return False

    def post(self, path, **fields):
        return self.http.post(path, json=fields)

    def redis_state(self):
        return self.http.get("/readyz").json()["redis"]

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http.get("/metrics").text)
        samples = (sample for family in families for sample in family.samples)
        return sum(
            s.value for s in samples if s.name == name and labels.items() <= s.labels.items()
        )

    def __exit__(self, *_):
        self.http.close()
        super().__exit__()


class PatientService(Service):
    """A service that never takes a worker to be stuck, so one can stay frozen for minutes."""

    def __init__(self):
        super().__init__()
        script = (
            "from coinrow.api.work import workers; workers._STUCK_SECONDS = 10**6; "
            "from coinrow.cli.main import main; main()"
        )
        self.command[:1] = [sys.executable, "-c", script]


class StaticSite(Process):
    """Serves the files in `folder`."""

    def __init__(self):
        super().__init__()
        self.command = [sys.executable, "-m", "http.server", "-b", "127.0.0.1", self.port]


class Redis(Process):
    def __init__(self, *options):
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.command = ["redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", ""]
        self.command += options

    def ask(self, *command):
        with redis.Redis.from_url(self.url) as client:
            return client.execute_command(*command)


class ClusterNode(Redis):
    def __init__(self):
        self.bus_port = free_port()
        clustered = "--cluster-enabled", "yes", "--cluster-port", self.bus_port
        super().__init__(*clustered, "--cluster-node-timeout", 1000)


@contextmanager
def redis_cluster():
    """Three primaries, once they agree."""
    with ExitStack() as stack:
        nodes = [stack.enter_context(ClusterNode()) for _ in range(3)]
        addresses = [f"127.0.0.1:{node.port}" for node in nodes]
        create = ["redis-cli", "--cluster", "create", *addresses, "--cluster-yes"]
        subprocess.run(create, check=True, capture_output=True, timeout=60)
        wait_until(lambda: all("state changed: ok" in node.log for node in nodes))
        yield nodes


class Relay(socketserver.ThreadingTCPServer):
    """An address that leads to the port `target`, `delay` seconds away in each direction."""

    daemon_threads = True

    def __init__(self, target, delay=0):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.target, self.delay = self.server_address[1], target, delay
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def finish_request(self, near, _):
        with socket.create_connection(("127.0.0.1", self.target)) as far:
            threading.Thread(target=self._carry, args=(far, near), daemon=True).start()
            self._carry(near, far)

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(2**16):
                time.sleep(self.delay)
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Nginx(Process):
    """The shipped configuration, with this machine's addresses and folders put in."""

    def __init__(self, *replicas, edits=()):
        super().__init__()
        config = (ROOT / "deploy/nginx/nginx.conf").read_text()
        local = ("/tmp/", f"{self.folder}/"), ("listen 8080", f"listen 127.0.0.1:{self.port}")
        for old, new in (*local, *edits):
            assert old in config
            config = config.replace(old, new)
        servers = (f"server 127.0.0.1:{replica.port} max_fails=0;" for replica in replicas)
        (self.folder / "replicas.conf").write_text("\n".join(servers))
        (self.folder / "nginx.conf").write_text(config)
        self.folder.chmod(0o755)  # started by root, the workers run as nobody
        self.command = ["nginx", "-c", self.folder / "nginx.conf", "-g", "daemon off;"]
