"""The shipped nginx.conf under real nginx. Some tests shorten its times."""

import json
import resource
import socket
import socketserver
import threading
from contextlib import ExitStack, contextmanager
from http.client import HTTPResponse
from types import SimpleNamespace

import httpx2
import pytest
import yaml

from benchmarks.drill import Load
from coinrow import RateLimitedError
from coinrow.client import Client
from tests.support.problems import check_problem
from tests.support.processes import ROOT, Nginx, Relay, Service, StaticSite, free_port, wait_until

HASTY = [("proxy_read_timeout 3s", "proxy_read_timeout 100ms")]


@pytest.fixture(scope="module", autouse=True)
def _needs_nginx(need):
    need("nginx")


@pytest.fixture(scope="module")
def proxy(service):
    with Nginx(service) as nginx, httpx2.Client(base_url=nginx.url) as http:
        yield http


def send(port, request):
    """A connection that has sent these bytes, and has room for little of a reply."""
    connection = socket.socket()
    connection.settimeout(30)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    connection.connect(("127.0.0.1", port))
    connection.sendall(request)
    return connection


def post(path, body, length=None):
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length or len(body)}\r\n\r\n"
    return head.encode() + body


@contextmanager
def counted_request(nginx, path):
    # nginx asks for the body only once it has counted the request.
    asking = post(path, b"", 9).replace(b"Host", b"Expect: 100-continue\r\nHost")
    with send(nginx.port, asking) as connection:
        assert b"100 Continue" in connection.recv(100)
        yield


def sockets(nginx):
    return [each for member in nginx.family() for each in member.net_connections() if each.raddr]


@pytest.mark.parametrize("path", ["/metrics", "/metrics?x", "/%6Detrics"])
def test_metrics_stay_private(proxy, path):
    check_problem(proxy.get(path), 404, "not_found")


def test_bodies_pass_up_to_the_service_s_limit(proxy):
    body = b'{"coins":[2]}'.ljust(4 * 2**20)
    assert proxy.post("/solve", content=body).json()["margin"] == 2
    for path in ("/solve", "/batch"):
        check_problem(proxy.post(path, content=body + b" "), 413, "body_too_large")
        check_problem(proxy.post(path, content=iter([body, b" "])), 413, "body_too_large")
    assert proxy.get("/solve", params={"coins": "1 " * 20_000}).json()["winner"] == "draw"


@pytest.mark.parametrize(
    ("start", "status", "code"),
    [
        (b"GET /solve?coins=1 2 HTTP/1.1", 400, "bad_request"),
        (b"GET /%zz HTTP/1.1", 400, "bad_request"),
        (b"GET / HTTP/3.0", 400, "bad_request"),
        (b"TRACE / HTTP/1.1", 400, "bad_request"),
        (b"GET / HTTP/1.1\r\nCookie: " + b"x" * 66_000, 400, "bad_request"),
        (b"POST /move HTTP/1.1\r\nTransfer-Encoding: gzip", 400, "bad_request"),
        (
            b"POST /move HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\nz",
            400,
            "bad_request",
        ),
        (b"GET /solve?coins=" + b"1," * 33_000 + b" HTTP/1.1", 414, "url_too_long"),
    ],
    ids=lambda value: str(value)[:45],
)
def test_a_request_that_nginx_cannot_read_gets_a_problem_document(proxy, start, status, code):
    with (
        send(proxy.base_url.port, start + b"\r\nHost: x\r\n\r\n") as connection,
        HTTPResponse(connection) as raw,
    ):
        raw.begin()
        reply = httpx2.Response(raw.status, headers=raw.getheaders(), content=raw.read())
    check_problem(reply, status, code)


@pytest.mark.parametrize("path", ["/healthz", "/metrics"])
def test_a_request_s_id_is_kept_if_it_is_plain(proxy, path):
    def returned(sent):
        [only] = proxy.get(path, headers={"X-Request-ID": sent}).headers.get_list("X-Request-ID")
        return only

    assert returned("game-7/move:3") == "game-7/move:3"
    assert {len(returned(sent)) for sent in ("", 'a "b"', "x" * 201)} == {32}


def test_the_rate_limit_is_readable_by_a_browser(service):
    slow = ("200r/s", "1r/m"), ("burst=400", "burst=2")
    with Nginx(service, edits=slow) as nginx, httpx2.Client(base_url=nginx.url) as http:
        replies = [http.post("/solve", json={"coins": [1]}) for _ in range(4)]
        assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
        check_problem(replies[-1], 429, "rate_limited")
        assert replies[-1].headers["Retry-After"] == "1"
        preflight = {"Origin": "https://game.example", "Access-Control-Request-Method": "POST"}
        assert http.options("/solve", headers=preflight).is_success
        with Client(nginx.url, retries=0) as client, pytest.raises(RateLimitedError):
            client.solve([1])


@pytest.mark.parametrize(("path", "most"), [("/move", 100), ("/tournament", 8), ("/batch", 8)])
def test_one_address_has_only_so_many_requests_at_once(service, path, most):
    def status(path, address="127.0.0.1"):
        with httpx2.Client(transport=httpx2.HTTPTransport(local_address=address)) as http:
            return http.post(nginx.url + path, content=b"x").status_code

    with Nginx(service) as nginx, ExitStack() as held:
        for _ in range(most):
            held.enter_context(counted_request(nginx, path))
        assert status(path) == 429
        assert status(path, "127.0.0.2") == 400
        assert status("/solve") == (429 if path == "/move" else 400)


@pytest.fixture
def open_files():
    """Lets this process open as many files as it may."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


@pytest.mark.usefixtures("open_files")
def test_it_accepts_more_connections_than_a_container_has_files(service):
    edits = ("processes auto", "processes 1"), ("header_timeout 15s", "header_timeout 10m")
    nginx = Nginx(service, edits=edits)
    nginx.command[:0] = ["sh", "-c", 'ulimit -Sn 1024 && exec "$@"', "sh"]
    with nginx, ExitStack() as idle:
        for _ in range(1200):
            idle.enter_context(send(nginx.port, b""))
        assert httpx2.get(f"{nginx.url}/healthz", timeout=30).is_success


@pytest.mark.parametrize("name", ["proxy", "coinrow"])
def test_compose_allows_the_files_that_the_proxy_asks_for(name):
    container = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"][name]
    asked = f"worker_rlimit_nofile {container['ulimits']['nofile']};"
    assert asked in (ROOT / "deploy/nginx/nginx.conf").read_text()


@pytest.mark.parametrize("sent", [b"POST /move HTTP/1.1\r\n", post("/move", b"{", 9)])
def test_a_stalled_request_is_dropped(service, sent):
    short = [(f"{part}_timeout 15s", f"{part}_timeout 100ms") for part in ("header", "body")]
    with (
        Nginx(service, edits=short) as nginx,
        send(nginx.port, sent) as connection,
        pytest.raises(ConnectionResetError),
    ):
        connection.recv(1)


def large_batch(megabytes):
    """A request whose reply is a little over this size."""
    batch = {"requests": [{"coins": [10**10] * 90_000}] * megabytes}
    return post("/batch", json.dumps(batch).encode())


def test_replies_that_nobody_reads_are_held_by_the_proxy_and_not_the_service(service):
    # Without reuse, nginx leaves a replica just when it has taken the whole reply.
    edits = ('Connection ""', "Connection close"), ("long_requests 8", "long_requests 3")
    with Nginx(service, edits=edits) as nginx, ExitStack() as unread:
        for _ in range(3):
            reply = HTTPResponse(unread.enter_context(send(nginx.port, large_batch(3))))
            unread.enter_context(reply).begin()
            assert reply.length > 3 * 10**6
        wait_until(lambda: all(each.raddr.port != service.port for each in sockets(nginx)))
        # They are still nginx's, so they count against the address's limit.
        check_problem(httpx2.post(f"{nginx.url}/batch", json={}), 429, "rate_limited")


def test_a_reply_that_nobody_reads_is_dropped(service):
    with (
        Nginx(service, edits=[("send_timeout 15s", "send_timeout 100ms")]) as nginx,
        send(nginx.port, large_batch(1)) as connection,
    ):
        assert connection.recv(12) == b"HTTP/1.1 200"
        wait_until(lambda: all(each.laddr.port != nginx.port for each in sockets(nginx)))


@pytest.mark.parametrize("path", ["/solve", "/batch"])
def test_no_replica_answers(path):
    with Service() as gone, Nginx(gone) as nginx:
        gone.kill()
        check_problem(httpx2.post(nginx.url + path, json={}), 503, "unavailable")


def seen_by_a_game(page, url, credentials="omit"):
    """The status and code that a script on another origin gets for a POST with a preflight."""
    page.expected_errors.append("Failed to load resource")
    script = """async ([url, credentials]) => {
        const headers = {"Content-Type": "application/json", "Authorization": "Bearer 1"};
        const reply = await fetch(url, {method: "POST", headers, body: "{}", credentials});
        return [reply.status, (await reply.json()).code];
    }"""
    with StaticSite() as game:
        page.goto(game.url)
        return page.evaluate(script, [url, credentials])


@pytest.mark.parametrize("path", ["/move", "/batch"])
def test_a_browser_game_reads_that_no_replica_answers(page, path):
    with Nginx(SimpleNamespace(port=free_port())) as nginx:
        assert seen_by_a_game(page, nginx.url + path) == [503, "unavailable"]
        assert seen_by_a_game(page, nginx.url + path, "include") == [503, "unavailable"]


@pytest.mark.parametrize("path", ["/move", "/batch"])
def test_a_browser_game_reads_that_its_address_has_too_many_requests(page, service, path):
    with (
        Nginx(service, edits=[("connections 100", "connections 1")]) as nginx,
        counted_request(nginx, "/move"),
    ):
        assert seen_by_a_game(page, nginx.url + path) == [429, "rate_limited"]


def test_a_browser_game_reads_that_its_url_is_too_long(page, proxy):
    page.expected_errors.append("Failed to load resource")
    url = f"{proxy.base_url}/solve?coins={'1,' * 33_000}"
    with StaticSite() as game:
        page.goto(game.url)
        problem = page.evaluate("async url => (await fetch(url)).json()", url)
    assert problem["code"] == "url_too_long"


def test_a_replica_that_is_up_decides_which_origins_may_call():
    preflight = {"Origin": "https://other.example", "Access-Control-Request-Method": "POST"}
    with Service(cors_origins="https://game.example") as strict, Nginx(strict) as nginx:
        assert httpx2.options(f"{nginx.url}/move", headers=preflight).status_code == 400


@pytest.mark.parametrize(
    ("path", "body"), [("/solve", b'{"coins":[1]}'), ("/batch", b'{"requests":[{"coins":[1]}]}')]
)
def test_a_large_body_leaves_a_replica_that_does_not_read(service, path, body):
    with socket.socket() as deaf:
        # Loopback's own buffers would take the whole body.
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.bind(("127.0.0.1", 0))
        deaf.listen()
        with Nginx(SimpleNamespace(port=deaf.getsockname()[1]), service) as nginx:
            assert httpx2.post(
                nginx.url + path, content=body.ljust(4 * 2**20), timeout=30
            ).is_success
            assert "timed out) while sending request to upstream" in nginx.log


def test_a_game_s_request_leaves_a_frozen_replica(service):
    with Service() as frozen, Nginx(frozen, service, edits=[("timeout 3s", "timeout 1s")]) as nginx:
        frozen.family()[0].suspend()
        for _ in range(2):
            assert httpx2.post(f"{nginx.url}/move", json={"coins": [1]}, timeout=30).is_success
        assert "upstream timed out" in nginx.log


@pytest.mark.parametrize(
    ("path", "fields", "given_up"),
    [("/move", {"coins": [1, 2]}, 2), ("/tournament", {"count": 1, "seed": 1}, 0)],
)
def test_slow_work_still_finishes(service, path, fields, given_up):
    with Relay(service.port, delay=0.15) as slow, Nginx(slow, slow, edits=HASTY) as nginx:
        reply = httpx2.post(nginx.url + path, json=fields, timeout=30)
        assert reply.json() == service.post(path, **fields).json()
        assert nginx.log.count("upstream timed out") == given_up


@contextmanager
def replica_that_sends(*replies):
    remaining = iter(replies)

    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(2**16)
            self.request.sendall(next(remaining))
            self.request.shutdown(socket.SHUT_WR)
            while self.request.recv(2**16):
                pass

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield SimpleNamespace(port=server.server_address[1])
        server.shutdown()


def test_the_drill_repeats_a_reply_that_was_cut_short_but_only_once():
    head = b"HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: 2\r\n\r\n"
    with (
        replica_that_sends(head, head + b"{}", head, head) as dying,
        Nginx(dying) as nginx,
        httpx2.Client(base_url=nginx.url) as http,
    ):
        load = Load(nginx.url)
        assert load.post(http, {}).json() == {}
        assert len(load.cut_short) == 1
        with pytest.raises(httpx2.RemoteProtocolError):
            load.post(http, {})
