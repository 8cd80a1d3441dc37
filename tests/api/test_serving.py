import json
import logging
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx2
import psutil
import pytest

from coinrow.api.logs import JsonFormatter
from tests.support.processes import Service, wait_until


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


def test_a_taken_port_stops_the_start_with_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", taken.getsockname()[1])
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert "in use" in line


def test_every_log_line_is_json_when_asked():
    with Service(log_format="JSON", access_log=True) as service:
        service.http.get('/a"b\\c')
        service.stop()
        records = [json.loads(line) for line in service.log.splitlines()]
    assert {record["logger"] for record in records} >= {"coinrow.cache", "uvicorn.access"}


def test_a_traceback_stays_in_one_json_line():
    error = ValueError("one\ntwo")
    record = logging.makeLogRecord({"msg": "a\nb", "exc_info": (ValueError, error, None)})
    [line] = JsonFormatter().format(record).splitlines()
    assert json.loads(line)["exception"] == "ValueError: one\ntwo"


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


def test_metric_labels_are_bounded(service):
    service.http.request("PURGE", "/made-up")
    assert service.metric("coinrow_requests_total", route="other", method="other") >= 1
    assert "made-up" not in service.http.get("/metrics").text


def test_two_workers_add_up_their_metrics_and_leave_nothing_behind():
    with Service("--workers", "2") as service:
        wait_until(lambda: service.log.count("startup complete") == 2)
        workers = server_processes(service)
        for frozen in workers:  # so that the other one answers
            frozen.suspend()
            httpx2.post(f"{service.url}/tournament", json={"count": 5000}, timeout=30)
            assert httpx2.get(f"{service.url}/solve?coins=1,2").headers["X-Cache"] == "miss"
            frozen.resume()
        assert service.metric("coinrow_requests_total", route="/solve", status="200") == 2
        assert service.metric("coinrow_request_seconds_count", route="/tournament") == 2
        assert service.metric("coinrow_cache_lookups_total", tier="miss") == 2

        family = service.family()
        assert service.stop() == 0
        wait_until(lambda: not any(map(is_alive, family)), 5)
        assert [file.name for file in service.folder.iterdir()] == ["log"]


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_it_serves_on_while_draining():
    with Service(drain_seconds=2) as service:
        service.process.terminate()
        wait_until(lambda: "Lame duck" in service.log)
        assert httpx2.get(f"{service.url}/solve?coins=1").is_success
        assert service.process.wait(20) == 0
