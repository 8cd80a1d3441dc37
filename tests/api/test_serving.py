import json
import logging
import re
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest
import yaml
from fastapi.testclient import TestClient

from coinrow.api import create_app
from coinrow.api.error_codes import ERROR_CODES
from coinrow.api.logs import JsonFormatter
from coinrow.api.work.jobs import Job
from tests.support.processes import ROOT, Service, is_alive, wait_until


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("COINROW_PORT", "tcp://service:80"),
        ("COINROW_WORKERS", "0"),
        ("COINROW_LOG_FORMAT", "xml"),
        ("COINROW_CORS_ORIGINS", "game.example"),
        ("COINROW_ROOT_PATH", "http://x/y"),
        ("COINROW_REDIS_URL", "http://:hunter2@127.0.0.1"),
        ("COINROW_REDIS_URL", "redis://:hunter2/x@127.0.0.1"),
        ("REDIS_URL", "redis://:hunter2@127.0.0.1?no_such_option=1"),
    ],
)
def test_a_bad_setting_stops_the_start_with_one_line(run, variable, value):
    done = run("serve", **{variable: value})
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert line.startswith(f"coinrow: Bad setting {variable}")
    assert "hunter2" not in line


@pytest.mark.parametrize("url", ["redis://:hunter2@127.0.0.1/1", "unix:///hunter2.sock"])
def test_a_url_that_no_cluster_has_stops_the_start(run, url):
    done = run("serve", COINROW_REDIS_URL=url, COINROW_REDIS_CLUSTER="true")
    [line] = done.stderr.splitlines()
    assert "a cluster has only database 0" in line
    assert "hunter2" not in line


def test_a_taken_port_stops_the_start_with_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", taken.getsockname()[1])
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert "in use" in line


@pytest.mark.slow
def test_every_log_line_is_json_when_asked():
    with Service(log_format="JSON", access_log=True) as service:
        service.http.get('/a"b\\c')
        service.stop()
        records = [json.loads(line) for line in service.log.splitlines()]
    assert {record["logger"] for record in records} >= {"coinrow.cache", "uvicorn.access"}


@pytest.mark.parametrize("log_format", ["text", "json"])
@pytest.mark.slow
def test_a_request_s_id_is_returned_and_logged_as_text(log_format):
    ids = {
        b"game-7/move:3=": "game-7/move:3=",
        b'%s "a"\t\xff\x9b': "%25s%20%22a%22%09%FF%9B",
        b"x" * 5000: "x" * 200,
        b'"' * 5000: ("%22" * 67)[:200],
    }
    with Service(access_log=True, log_format=log_format) as service:
        for sent, kept in ids.items():
            reply = service.http.get("/%25s", headers={"X-Request-ID": sent})
            assert reply.headers["X-Request-ID"] == kept
            line = service.log.splitlines()[-1]
            if log_format == "json":
                assert json.loads(line)["request_id"] == kept
            else:
                assert line.endswith(f'"GET /%25s HTTP/1.1" 404 {kept}')


def test_a_request_without_an_id_gets_a_new_one_that_a_browser_can_read(service):
    sent = [{"Origin": "https://game.example"}, {"X-Request-ID": ""}, {}]
    replies = [service.http.get("/healthz", headers=headers) for headers in sent]
    ids = {reply.headers["X-Request-ID"] for reply in replies}
    assert len(ids) == 3
    assert all(re.fullmatch("[0-9a-f]{32}", each) for each in ids)
    assert "X-Request-ID" in replies[0].headers["Access-Control-Expose-Headers"]


def test_a_bug_is_logged_beside_its_request_s_id(monkeypatch, caplog):
    monkeypatch.setattr(Job, "run", None)
    reply = TestClient(create_app()).get("/solve?coins=1")
    assert reply.status_code == 500
    [line] = [json.loads(JsonFormatter().format(each)) for each in caplog.records if each.exc_info]
    assert line["request_id"] == reply.headers["X-Request-ID"]
    assert line["request_id"] in line["message"]


def test_a_browser_checks_its_copy_of_a_script(service):
    first = service.http.get("/assets/play.js")
    again = service.http.get("/assets/play.js", headers={"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304
    assert first.headers["Cache-Control"] == again.headers["Cache-Control"] == "no-cache"


@pytest.mark.parametrize("page", ["/arena", "/docs"])
def test_a_trailing_slash_reaches_a_page(service, page):
    reply = service.http.get(f"{page}/", follow_redirects=True)
    assert (reply.status_code, reply.url.path) == (200, page)


def test_a_traceback_stays_in_one_json_line():
    error = ValueError("one\ntwo")
    record = logging.makeLogRecord({"msg": "a\nb", "exc_info": (ValueError, error, None)})
    [line] = JsonFormatter().format(record).splitlines()
    assert json.loads(line)["exception"] == "ValueError: one\ntwo"


@pytest.mark.slow
def test_a_killed_server_process_leaves_the_queue_s_gauge():
    with Service("--workers", "2") as service, ThreadPoolExecutor() as pool:
        wait_until(lambda: service.log.count("startup complete") == 2)
        workers = server_processes(service)
        pool.submit(httpx2.post, f"{service.url}/tournament", json={"count": 400_000})
        busy = wait_until(lambda: next((each for each in workers if each.children()), None))
        [heavy] = busy.children()
        heavy.suspend()
        assert service.metric("coinrow_heavy_queued") == 1
        busy.kill()
        heavy.kill()
        wait_until(lambda: service.log.count("startup complete") == 3)
        assert service.metric("coinrow_heavy_queued") == 0


def server_processes(service):
    return [member for member in service.family() if "spawn_main" in str(member.cmdline())]


def test_errors_are_counted_by_their_code(service):
    def counts():
        codes = "unknown_strategy", "game_over", "not_found"
        return [service.metric("coinrow_errors_total", code=code) for code in codes]

    before = counts()
    service.post("/move", coins=[1], strategy="gredy")
    service.post("/move", coins=[])
    service.http.get("/made-up")
    service.post("/move", coins=[1])
    assert counts() == [count + 1 for count in before]


@pytest.mark.parametrize("workers", ["1", pytest.param("2", marks=pytest.mark.slow)])
def test_each_error_code_is_counted_from_0_before_it_first_occurs(workers):
    with Service("--workers", workers) as fresh:
        scraped = fresh.http.get("/metrics").text
    series = re.findall(r'coinrow_errors_total{code="(\w+)"} (.*)', scraped)
    assert dict(series) == dict.fromkeys(ERROR_CODES, "0.0")


@pytest.mark.slow
def test_two_server_processes_start_though_their_imports_are_slow():
    service = Service("--workers", "2")
    service.run_at_start_up(
        "import sys, time\nif '--multiprocessing-fork' in sys.argv: time.sleep(7)"
    )
    with service:
        wait_until(lambda: service.log.count("startup complete") == 2)
        assert "died" not in service.log


def test_metric_labels_are_bounded(service):
    service.http.request("PURGE", "/made-up")
    assert service.metric("coinrow_requests_total", route="other", method="other") >= 1
    assert "made-up" not in service.http.get("/metrics").text


@pytest.mark.slow
def test_two_workers_add_up_their_metrics_and_leave_nothing_behind():
    with Service("--workers", "2") as service:
        wait_until(lambda: service.log.count("startup complete") == 2)
        workers = server_processes(service)
        for frozen in workers:  # so that the other one answers
            frozen.suspend()
            httpx2.post(f"{service.url}/tournament", json={"count": 5000}, timeout=30)
            assert httpx2.get(f"{service.url}/solve?coins=1,2").headers["X-Cache"] == "miss"
            httpx2.get(f"{service.url}/made-up")
            frozen.resume()
        assert service.metric("coinrow_requests_total", route="/solve", status="200") == 2
        assert service.metric("coinrow_request_seconds_count", route="/tournament") == 2
        assert service.metric("coinrow_cache_lookups_total", tier="miss") == 2
        assert service.metric("coinrow_errors_total", code="not_found") == 2

        family = service.family()
        assert service.stop() == 0
        wait_until(lambda: not any(map(is_alive, family)), 5)
        assert [file.name for file in service.folder.iterdir()] == ["log"]


@pytest.mark.slow
def test_it_serves_on_while_draining():
    with Service(drain_seconds=2) as service:
        service.process.terminate()
        wait_until(lambda: "Lame duck" in service.log)
        assert httpx2.get(f"{service.url}/solve?coins=1").is_success
        assert service.process.wait(20) == 0


@pytest.mark.slow
def test_with_compose_s_setting_the_access_log_shows_the_caller_behind_the_proxy():
    service = Service(access_log=True)
    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["coinrow"]
    service.environment["FORWARDED_ALLOW_IPS"] = compose["environment"]["FORWARDED_ALLOW_IPS"]
    as_the_proxy = httpx2.HTTPTransport(local_address="127.0.0.9")
    with service, httpx2.Client(transport=as_the_proxy) as http:
        http.get(f"{service.url}/healthz", headers={"X-Forwarded-For": "192.0.2.7"})
        assert "192.0.2.7" in service.log
