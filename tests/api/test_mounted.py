import gc
import re
import signal
import sys

import httpx2
import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from prometheus_client import REGISTRY
from starlette.applications import Starlette

from coinrow.api import create_app
from tests.support.caching import new_rows, tier, wait_until_shared
from tests.support.problems import check_problem
from tests.support.processes import ROOT, Service

PREFIX = "/games/coinrow"


def mounted(kind):
    host = kind()
    host.mount(PREFIX, create_app())
    return TestClient(host, f"http://testserver{PREFIX}", headers={"Origin": "https://a.example"})


@pytest.fixture(scope="module", params=[FastAPI, Starlette])
def http(request):
    with mounted(request.param) as client:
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
    with host:
        assert httpx2.get(host.url).json()["play"] == "/coinrow/"
        assert tier(host, next(new_rows)) == "miss"
        wait_until_shared(host)
        assert host.post("/move", coins=[1, 2]).json()["end"] == "right"
        assert host.post("/tournament", count=5000).is_success
        assert host.metric("coinrow_heavy_jobs_total") == 1
        host.process.send_signal(ending)
        assert host.process.wait(20) in (0, -ending)
        assert [line for line in host.log.splitlines() if not line.startswith("INFO")] == []
