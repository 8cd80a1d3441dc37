import http.client
import json
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import asdict
from functools import partial

import httpx2
import pytest

import coinrow
from benchmarks.hang_ups import MOST_WORKERS, hang_up
from coinrow import BusyError
from coinrow.client import Client
from coinrow.client.replies import retry_delay
from tests.support.processes import Service, is_alive, wait_until
from tests.support.rows import random_row

pytestmark = pytest.mark.slow

WAIT_AS_A_WORKER_STARTS = """
import pathlib, sys, time
if "coinrow.api.work.worker_main" in sys.orig_argv:
    flag = pathlib.Path("starting")
    flag.touch()
    while flag.exists():
        time.sleep(0.01)
"""


def costly(seed):
    return {"coins": random_row(300, seed), "strategy": "level3", "seed": 1}


@pytest.fixture
def held():
    """A service with room for two jobs, and its one worker, frozen so that jobs wait."""
    with ThreadPoolExecutor(8) as pool, Service(heavy_workers=1, heavy_queue=1) as service:
        service.post("/move", **costly("start the worker"))
        [_, worker] = service.family()
        worker.suspend()

        def send(seed, queued):
            pending = pool.submit(service.post, "/move", **costly(seed))
            wait_until(lambda: service.metric("coinrow_heavy_queued") == queued)
            return pending

        yield service, worker, send


def test_a_full_queue_says_busy_while_small_requests_are_served(held):
    service, worker, send = held
    waiting = [send(1, queued=1), send(2, queued=2)]
    refused = service.post("/move", **costly(3))
    assert (refused.status_code, refused.json()["code"]) == (429, "busy")
    assert refused.headers["Retry-After"] == "1"
    with Client(service.url, retries=1) as client, pytest.raises(BusyError):
        client.move(**costly(3))
    assert service.metric("coinrow_requests_total", status="429") == 3
    assert service.post("/move", coins=[1, 2]).json()["end"] == "right"
    worker.resume()
    assert [each.result().status_code for each in waiting] == [200, 200]
    assert service.metric("coinrow_heavy_queued") == 0


def test_only_so_many_large_bodies_are_held():
    body = json.dumps(costly(1)).ljust(4 * 2**20)
    with Service(heavy_workers=1) as service:
        service.post("/move", **costly("start the worker"))
        [_, worker] = service.family()
        worker.suspend()
        with ThreadPoolExecutor(9) as pool:
            sent = [pool.submit(service.http.post, "/move", content=body) for _ in range(9)]
            wait_until(lambda: any(each.done() for each in sent))
            worker.resume()
        assert sorted(each.result().status_code for each in sent) == [200] * 8 + [429]
        assert service.http.post("/move", content=body).is_success


def test_identical_requests_in_flight_are_computed_once(held):
    service, worker, _ = held
    clients = [http.client.HTTPConnection("127.0.0.1", service.port) for _ in range(6)]
    for client in clients:
        client.request("POST", "/move", json.dumps(costly(1)))
    # All six are sent, so by the time later requests are answered they have been read.
    for _ in range(3):
        wait_until(lambda: service.metric("coinrow_heavy_queued") == 1)
    worker.resume()
    for client in clients:
        with closing(client):
            reply = client.getresponse()
            assert reply.headers["X-Cache"] == "miss"
            assert json.load(reply) == asdict(coinrow.move(**costly(1)))
    assert service.metric("coinrow_heavy_jobs_total") == 2  # one started the worker


def test_a_worker_that_dies_is_replaced_and_its_job_is_finished(held):
    service, worker, send = held
    waiting = send(1, queued=1)
    worker.kill()
    assert waiting.result().json() == asdict(coinrow.move(**costly(1)))
    assert "worker died" in service.log


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_finishes_the_work_in_hand_and_leaves_no_child(held, stop):
    service, worker, send = held
    waiting = send(1, queued=1)
    service.process.send_signal(stop)
    if stop == signal.SIGINT:
        worker.send_signal(stop)  # as a terminal does
    wait_until(lambda: "Waiting for connections" in service.log)
    worker.resume()
    assert waiting.result().status_code == 200
    assert service.process.wait(20) == 0
    assert not worker.is_running()
    assert "Traceback" not in service.log


def test_a_request_that_outlasts_the_shutdown_gets_a_problem_to_retry():
    service = Service(heavy_workers=1)
    serve = "from coinrow.api import server; server._FINISH_SECONDS = 1; server.serve()"
    service.command = [sys.executable, "-c", serve]
    service.environment["COINROW_PORT"] = str(service.port)
    with service, ThreadPoolExecutor() as pool:
        service.post("/move", **costly("start the worker"))
        [_, worker] = service.family()
        worker.suspend()
        running, waiting = (pool.submit(service.post, "/move", **costly(seed)) for seed in (1, 2))
        wait_until(lambda: service.metric("coinrow_heavy_queued") == 2)
        service.process.terminate()
        for reply in running.result(), waiting.result():
            assert (reply.status_code, reply.json()["code"]) == (503, "unavailable")
            assert retry_delay(reply, attempt=0) == 1
        assert service.process.wait(20) == 0
        assert not worker.is_running()
        assert "Traceback" not in service.log


def test_ctrl_c_while_a_worker_starts_prints_no_traceback():
    service = Service()
    service.command.insert(0, "setsid")  # a process group of its own, as a terminal gives it
    service.run_at_start_up(WAIT_AS_A_WORKER_STARTS)
    with service, ThreadPoolExecutor() as pool:
        waiting = pool.submit(service.post, "/move", **costly(1))
        wait_until((service.folder / "starting").exists)
        os.killpg(service.process.pid, signal.SIGINT)
        wait_until(lambda: "Shutting down" in service.log)
        (service.folder / "starting").unlink()
        assert waiting.result().status_code == 200
        assert service.process.wait(20) == 0
        assert "Traceback" not in service.log


def abandon(service, path, body):
    """Hang up once the request's job is in its lane."""
    queued = partial(service.metric, "coinrow_heavy_queued")
    left = partial(service.metric, "coinrow_requests_total", status="499")
    queued_before, left_before = queued(), left()
    with service.send(path, body):
        wait_until(lambda: queued() > queued_before)
    wait_until(lambda: left() > left_before)


def test_a_hang_up_drops_a_job_that_waits_and_not_one_that_has_begun(held):
    service, worker, send = held
    abandon(service, "/move", costly(1))
    abandon(service, "/move", costly(2))
    assert service.metric("coinrow_heavy_queued") == 1

    waiting = send(2, queued=2)
    assert service.post("/move", **costly(3)).status_code == 429  # the first still counts
    worker.resume()
    assert waiting.result().json() == asdict(coinrow.move(**costly(2)))
    assert service.family()[1:] == [worker]
    assert service.metric("coinrow_heavy_queued") == 0


def test_a_hang_up_is_seen_after_a_large_body(held):
    service, *_ = held
    abandon(service, "/move", json.dumps(costly(1)).ljust(2**20).encode())
    assert service.metric("coinrow_requests_total", status="499") == 1


def test_a_caller_who_comes_back_joins_the_run_that_it_left(held):
    service, worker, _ = held
    abandon(service, "/move", costly(1))
    with service.send("/move", costly(1)) as again:
        for _ in range(3):  # by the time these are answered it has been read
            assert service.metric("coinrow_heavy_queued") == 1
        worker.resume()
        assert again.recv(12) == b"HTTP/1.1 200"
    assert service.metric("coinrow_heavy_jobs_total") == 2  # one started the worker


def test_an_error_that_nobody_waits_for_is_not_logged(held):
    service, worker, _ = held
    impossible = {"kind": "puzzle", "length": 20, "max_coin": 1, "count": 1}
    abandon(service, "/tournament", impossible)
    worker.resume()
    wait_until(lambda: service.metric("coinrow_heavy_queued") == 0)
    assert service.post("/tournament", **impossible).json()["code"] == "no_such_deal"
    assert service.stop() == 0
    assert "ERROR" not in service.log


def test_a_stopping_server_does_not_wait_for_a_job_that_nobody_wants(held):
    service, worker, _ = held
    abandon(service, "/move", costly(1))
    assert service.stop() == 0
    assert not worker.is_running()
    assert "Traceback" not in service.log


def test_waves_of_hang_ups_leave_no_more_workers_than_the_lanes_allow():
    with Service() as service:
        workers = hang_up(service)
        assert 1 <= len(workers) <= MOST_WORKERS
        assert service.stop() == 0
        assert not any(map(is_alive, workers))
        assert "Traceback" not in service.log


def test_an_impatient_caller_is_answered_once_the_lane_is_warm():
    move = {"coins": random_row(200, 1), "strategy": "medium", "seed": 1}

    def attempt():
        with suppress(httpx2.TimeoutException):
            return service.http.post("/move", json=move, timeout=0.25)

    with Service() as service:
        assert wait_until(attempt).json() == asdict(coinrow.move(**move))
        assert service.metric("coinrow_heavy_jobs_total") >= 1


def test_distinct_long_rows_are_not_kept_and_old_entries_are_evicted():
    with Service(memory_cache_mb=1) as service:
        row = random_row(100_000, 1)

        def memory_after(numbers):
            for number in numbers:
                assert service.post("/move", coins=[number, *row[1:]]).is_success
            return sum(member.memory_info().rss for member in service.family())

        warm = memory_after(range(15))
        assert memory_after(range(15, 75)) < warm + 30 * 2**20  # the rows alone take 48 MB
        assert service.post("/move", coins=[0, *row[1:]]).headers["X-Cache"] == "miss"
