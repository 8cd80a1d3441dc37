import gc
import mimetypes
import random
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

import anyio.to_process
import pytest
from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.middleware.cors import CORSMiddleware
from fastapi.testclient import TestClient
from prometheus_client import generate_latest
from starlette.applications import Starlette

from coinrow import InvalidRequestError
from coinrow.api import create_app
from coinrow.api.metrics import REGISTRY
from tests.support.caching import new_rows, tier, wait_until_shared
from tests.support.problems import check_problem
from tests.support.processes import ROOT, Service
from tests.support.schema import OPERATIONS, SCHEMA, example_request

PREFIX = "/games/coinrow"


def mounted(kind, **arguments):
    host = kind()
    host.mount(PREFIX, create_app(**arguments))
    return TestClient(host, f"http://testserver{PREFIX}", headers={"Origin": "https://a.example"})


@pytest.fixture(
    scope="module", params=[(FastAPI, []), (Starlette, []), (FastAPI, [Depends(lambda: None)])]
)
def http(request):
    kind, dependencies = request.param
    with mounted(kind, dependencies=dependencies, cors_origins="*") as client:
        yield client


@pytest.mark.parametrize("path", ["/", "/arena", "/arena/", "/docs", "/docs/"])
def test_a_page_and_all_that_it_links_to(http, path):
    page = http.get(path)
    links = re.findall(r"""(?:href=|src=|url: )["']([^"'#]+)""", page.text)
    assert len(links) > 2
    for link in map(page.url.join, links):
        assert link.path.startswith(PREFIX)
        assert http.get(link).is_success


def test_the_schema_names_the_prefix(http):
    assert http.get("/openapi.json").json()["servers"] == [{"url": PREFIX}]


@pytest.mark.parametrize("path", ["/move/", "/assets/nothing.js"])
def test_an_unknown_path(http, path):
    check_problem(http.get(path), 404, "not_found", f"listed at {PREFIX}/docs.")


@pytest.mark.parametrize(
    ("path", "allowed"),
    [
        ("/move", "GET, HEAD, POST"),
        ("/batch", "POST"),
        ("/assets/move", "GET, HEAD"),
        ("/openapi.json", "GET, HEAD"),
    ],
)
def test_a_wrong_method(http, path, allowed):
    reply = http.put(path)
    check_problem(reply, 405, "method_not_allowed")
    assert reply.headers["Allow"] == allowed


@pytest.mark.parametrize(
    ("path", "route", "status"), [("/solve?coins=1", "/solve", "200"), ("/x", "other", "404")]
)
def test_a_metric_names_the_route_without_the_prefix(http, path, route, status):
    labels = {"route": route, "method": "GET", "status": status}
    before = REGISTRY.get_sample_value("coinrow_requests_total", labels) or 0
    http.get(path)
    assert REGISTRY.get_sample_value("coinrow_requests_total", labels) == before + 1


def test_a_guard_covers_every_route_but_not_the_files():
    async def guard(request: Request, response: Response):
        response.set_cookie("session", "renewed")
        await request.body()  # as one that checks a signature does
        if request.headers.get("key") != "open":
            raise HTTPException(401)

    with mounted(FastAPI, dependencies=[Depends(guard)]) as http:
        pages = [(path, "get", {}) for path in ("/", "/arena", "/docs")]
        for path, method, operation in [*OPERATIONS, *pages]:
            request = example_request(path, method, operation)
            assert http.request(**request).status_code == 401, path
            reply = http.request(**request, headers={"key": "open"})
            assert reply.status_code == 200, path
            assert reply.headers["Set-Cookie"].count("session=renewed") == 1, path
        assert (
            "private" in http.get("/deal?seed=1", headers={"key": "open"}).headers["Cache-Control"]
        )
        assert http.get("/openapi.json").is_success
        assert http.get("/assets/api.js").is_success


@pytest.mark.parametrize("path", ["/strategies", "/solve?coins=1", "/"])
def test_a_guard_s_header_takes_the_place_of_ours(path):
    def guard(response: Response):
        response.headers["Cache-Control"] = "no-store"

    reply = mounted(FastAPI, dependencies=[Depends(guard)]).get(path)
    assert reply.headers["Cache-Control"] == "no-store"


def test_the_host_s_registry_and_ours_stay_apart(http):
    assert "python_info" in generate_latest().decode()
    assert "coinrow" not in generate_latest().decode()
    assert all("coinrow_" in line for line in http.get("/metrics").text.splitlines())


def test_a_reply_is_private_as_the_host_may_guard_by_middleware(http):
    assert http.get("/solve?coins=1").headers["Cache-Control"] == "private, max-age=3600"


def test_the_host_s_redis_and_address_are_not_read(monkeypatch):
    monkeypatch.setenv("REDIS_URL", "redis://127.0.0.1:1")
    monkeypatch.setenv("COINROW_PORT", "tcp://127.0.0.1:80")  # as Kubernetes sets it
    assert mounted(FastAPI).get("/readyz").json()["redis"] == "off"


@pytest.mark.parametrize(
    ("origins", "allowed"),
    [
        ("https://a.example/, https://b.example", True),
        ("*", False),
        ("https://a.example null", False),
    ],
)
def test_credentials_are_allowed_for_listed_origins_alone(origins, allowed):
    http = mounted(FastAPI, cors_origins=origins)
    preflight = http.options("/game", headers={"Access-Control-Request-Method": "POST"})
    for reply in (preflight, http.get("/healthz", headers={"Cookie": "a=1"})):
        assert "Access-Control-Allow-Origin" in reply.headers
        assert ("Access-Control-Allow-Credentials" in reply.headers) == allowed


@pytest.mark.parametrize(("origin", "allowed"), [("https://a.example", True), ("https://b", False)])
def test_the_host_s_list_of_origins_holds(origin, allowed):
    host = FastAPI()
    host.add_middleware(CORSMiddleware, allow_origins=["https://a.example"])
    host.mount(PREFIX, create_app())
    reply = TestClient(host).get(f"{PREFIX}/solve?coins=1", headers={"Origin": origin})
    assert reply.headers.get("Access-Control-Allow-Origin") == (origin if allowed else None)


def test_the_host_s_random_numbers_and_anyio_s_workers_are_left_alone(http):
    before = random.getstate()
    assert http.post("/tournament", json={"count": 5000}).is_success
    assert random.getstate() == before
    assert anyio.to_process.WORKER_MAX_IDLE_TIME == 300


@pytest.mark.parametrize("path", ["/assets/coinrow.js", "/assets/play.js"])
def test_a_script_has_its_type_whatever_the_system_says(http, path, monkeypatch):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")  # as Windows' registry can
    assert mimetypes.guess_type(path)[0] == "text/plain"
    assert http.get(path).headers["Content-Type"] == "text/javascript; charset=utf-8"


@pytest.mark.slow
def test_a_test_client_s_threads_can_each_run_their_own_event_loop():
    http = mounted(FastAPI, heavy_workers=1)  # outside a `with`, each request has its own
    with ThreadPoolExecutor(3) as pool:
        replies = pool.map(lambda n: http.post("/tournament", json={"count": n}), range(5000, 5003))
        assert [reply.status_code for reply in replies] == [200] * 3


def test_a_route_added_later_leaves_the_schema_whole():
    app = create_app()
    app.openapi()
    app.get("/mine")(lambda: 1)
    paths = app.openapi()["paths"]
    assert paths.pop("/mine")
    assert paths == SCHEMA["paths"]


def test_a_keyword_wins_over_the_environment(monkeypatch):
    monkeypatch.setenv("COINROW_REDIS_URL", "redis://127.0.0.1:1")
    http = mounted(FastAPI, redis_url=None, cors_origins=["https://b.example"])
    reply = http.get("/readyz")
    assert reply.json()["redis"] == "off"
    assert "Access-Control-Allow-Origin" not in reply.headers


@pytest.mark.parametrize(
    "setting", [{"heavy_workers": 0}, {"redis": None}, {"port": 1}, {"redis_url": "x"}]
)
def test_a_bad_keyword_is_named(setting):
    with pytest.raises(InvalidRequestError, match=f"Bad setting {next(iter(setting))}:"):
        create_app(**setting)


def test_redis_works_across_event_loops_and_is_closed_with_each(redis, monkeypatch):
    for name, value in {"REDIS_URL": redis.url, "REDIS_TIMEOUT": 10, "MEMORY_CACHE_MB": 0}.items():
        monkeypatch.setenv(f"COINROW_{name}", str(value))
    http = mounted(FastAPI)  # outside a `with`, each request has a loop of its own
    assert http.get("/readyz").json()["redis"] == "up"
    assert [http.get("/solve?coins=1,2").headers["X-Cache"] for _ in range(2)] == ["miss", "redis"]
    del http
    gc.collect()  # an open connection would warn


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_the_example_serves_with_redis_and_stops_cleanly(redis, ending):
    host = Service(redis_url=redis.url, redis_timeout=10, memory_cache_mb=0)
    uvicorn = [sys.executable, "-m", "uvicorn", "--port", host.port, "--no-access-log"]
    host.command = [*uvicorn, "--app-dir", ROOT / "examples", "mounted:app"]
    host.http.base_url = f"{host.url}/coinrow"
    host.environment["GAME_PASSWORD"], host.http.auth = "secret", ("me", "secret")
    with host:
        assert host.http.get("/solve?coins=1", auth=("me", "guess")).status_code == 401
        assert host.http.get(host.url).json()["play"] == "/coinrow/"
        assert tier(host, next(new_rows)) == "miss"
        wait_until_shared(host)
        assert host.post("/move", coins=[1, 2]).json()["end"] == "right"
        assert host.post("/tournament", count=5000).is_success
        assert host.metric("coinrow_heavy_jobs_total") == 1
        host.process.send_signal(ending)
        assert host.process.wait(20) in (0, -ending)
        assert [line for line in host.log.splitlines() if not line.startswith("INFO")] == []
