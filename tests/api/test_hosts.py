"""A mounted service in a real host's process: it works there, and touches nothing of the host's."""

import subprocess
import sys
from textwrap import dedent

import pytest

from tests.support.processes import Service, wait_until

pytestmark = pytest.mark.slow

APP = """
import os, uvicorn
from fastapi import FastAPI
from coinrow.api import create_app
app = FastAPI()
app.mount("/coinrow", create_app())
def run(**options): uvicorn.run(app, port=int(os.environ["GAME_PORT"]), **options)
"""
GUARDED_RUN = "if __name__ == '__main__': run()\n"


def host(files, *arguments, **variables):
    hosting = Service()
    for name, text in files.items():
        (hosting.folder / name).parent.mkdir(exist_ok=True)
        (hosting.folder / name).write_text(dedent(text))
    hosting.command = [sys.executable, *arguments]
    hosting.environment |= {"GAME_PORT": str(hosting.port), **variables}
    hosting.http.base_url = f"{hosting.url}/coinrow"
    return hosting


NO_SUBPROCESSES = """
import asyncio
asyncio.SelectorEventLoop.subprocess_exec = asyncio.AbstractEventLoop.subprocess_exec
"""
OWN_LOOP = """
import threading, time
threading.Thread(target=run, daemon=True).start()
time.sleep(100)
"""
COUNTING = "print('The main file runs', flush=True)\n"


@pytest.mark.parametrize(
    ("files", "arguments"),
    [
        (
            {
                "mygame/__main__.py": f"{COUNTING}from .web import run\n{GUARDED_RUN}",
                "mygame/web.py": APP,
            },
            ["-m", "mygame"],
        ),
        ({"game.py": f"{COUNTING}{APP}run()"}, ["game.py"]),
        ({"game.py": COUNTING + APP + OWN_LOOP}, ["game.py"]),
        ({"game.py": f"{COUNTING}{NO_SUBPROCESSES}{APP}run(loop='asyncio')"}, ["game.py"]),
    ],
    ids=["relative import", "unguarded", "a loop of its own", "no subprocesses, as on Windows"],
)
def test_any_host_gets_a_worker_and_its_main_file_runs_once(files, arguments):
    with host(files, *arguments) as hosting:
        for seed in range(3):
            assert hosting.post("/tournament", count=5000, seed=seed).json()["seed"] == seed
        assert len(hosting.family()) == 2
        assert hosting.log.count("The main file runs") == 1


USE_A_WORKER_AND_FORK = """
from fastapi.testclient import TestClient
assert TestClient(app).post("/coinrow/tournament", json={"count": 5000}).is_success
if os.fork():
    os.wait()
else:
    run()
"""


def test_a_host_that_forks_after_using_a_worker_as_gunicorn_s_preload_does():
    with host({"game.py": APP + USE_A_WORKER_AND_FORK}, "game.py") as hosting:
        assert hosting.post("/tournament", count=5000, seed=1).json()["seed"] == 1
        parent = hosting.family()[0]
        assert len(parent.children()) == 2  # its worker, and the fork
        assert len(hosting.family()) == 4  # the fork has started a worker of its own
        assert "worker" not in hosting.log


FORK_DURING_A_JOB = """
import asyncio, os, sys, threading, time
from functools import partial
from coinrow.api.work.workers import Workers
workers = Workers(1)
asyncio.run(workers.perform(os.getpid, 0))
job = threading.Thread(target=asyncio.run, args=[workers.perform(partial(time.sleep, 2), 0)])
job.start()
time.sleep(0.5)
if not os.fork():
    sys.exit(7)
print(os.waitstatus_to_exitcode(os.wait()[1]))
job.join()
"""


def test_a_fork_that_is_made_during_a_job_can_exit():
    command = sys.executable, "-W", "ignore::DeprecationWarning", "-c", FORK_DURING_A_JOB
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("7\n", "")


def test_a_frozen_host_is_not_launched_again():
    as_pyinstaller_does = "import sys\nsys.frozen = True\n"
    with host({"game.py": as_pyinstaller_does + APP + GUARDED_RUN}, "game.py") as hosting:
        assert hosting.post("/tournament", count=5000, seed=1).json()["seed"] == 1
        assert len(hosting.family()) == 1


REPLAYERS = {
    "for ever": """
        def replaying(inner):
            async def middleware(scope, receive, send):
                body = await receive() if scope["type"] == "http" else None
                async def again():
                    return body or await receive()
                await inner(scope, again, send)
            return middleware
        app.add_middleware(replaying)
    """,
    "and then a hang-up": """
        def replaying(inner):
            async def middleware(scope, receive, send):
                if scope["type"] != "http":
                    return await inner(scope, receive, send)
                messages = [await receive()]
                async def again():
                    return messages.pop() if messages else {"type": "http.disconnect"}
                await inner(scope, again, send)
            return middleware
        app.add_middleware(replaying)
    """,
    "through request._receive": """
        @app.middleware("http")
        async def replaying(request, call_next):
            body = await request.body()
            async def again():
                return {"type": "http.request", "body": body}
            request._receive = again
            return await call_next(request)
    """,
}


@pytest.mark.parametrize("replayer", REPLAYERS)
def test_under_a_middleware_that_replays_the_body(replayer):
    with host({"game.py": APP + dedent(REPLAYERS[replayer]) + GUARDED_RUN}, "game.py") as hosting:
        with hosting.send("/coinrow/tournament", {"count": 5000}) as waiting:
            assert waiting.recv(12) == b"HTTP/1.1 200"
        assert hosting.http.get(f"{hosting.url}/docs").is_success
        assert "Traceback" not in hosting.log


def test_the_host_s_multiprocess_metrics_are_neither_shown_nor_deleted(tmp_path):
    own = "from prometheus_client import Gauge\nGauge('secret', '', multiprocess_mode='livesum')\n"
    files = {"game.py": own + APP + GUARDED_RUN}
    with host(files, "game.py", PROMETHEUS_MULTIPROC_DIR=str(tmp_path)) as hosting:
        [gauges] = tmp_path.glob("gauge_livesum*")
        of_a_dead_process = tmp_path / "gauge_livesum_4194305.db"
        of_a_dead_process.write_bytes(gauges.read_bytes())
        wait_until(lambda: hosting.metric("coinrow_requests_total", route="/healthz"))
        assert "secret" not in hosting.http.get("/metrics").text
        assert of_a_dead_process.exists()
