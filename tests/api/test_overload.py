"""One caller cannot stall the server. Each test asserts statuses, counts or memory, not speed."""

import random
import re
import select
import socket
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest

from tests.support.processes import Service, is_alive, wait_until
from tests.support.rows import random_row

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux to read peak memory"),
]

MIB = 2**20


@pytest.fixture
def send():
    """A service's `send`, whose connections close with the test."""
    with ExitStack() as stack:
        yield lambda service, *request: stack.enter_context(service.send(*request))


def status(connection):
    return int(connection.recv(4096).split()[1])


def answered(connections):
    return select.select(connections, [], [], 0)[0]


def peak_bytes(service):
    reports = (Path(f"/proc/{each.pid}/status").read_text() for each in service.family())
    return sum(int(re.search(r"VmHWM:\s*(\d+)", report)[1]) for report in reports) * 1024


def test_bodies_that_stop_arriving_are_counted_and_timed_out(send):
    with Service() as service:
        before = peak_bytes(service)
        stall = partial(send, service, "/solve", b" " * (4 * MIB - 1000), 4 * MIB)
        stalled = [stall() for _ in range(20)]
        wait_until(lambda: len(answered(stalled)) >= 12)
        assert service.post("/move", coins=[1, 2]).is_success
        # A long query is costed as a body is.
        assert service.http.get("/solve", params={"coins": "1 " * 32_000}).status_code == 429
        stalled += [stall() for _ in range(280)]
        assert status(send(service, "/solve", b"{", 10)) == 408

        assert Counter(map(status, stalled[:20])) == {429: 12, 408: 8}
        assert set(map(status, stalled[20:])) <= {429, 408}
        assert peak_bytes(service) < before + 100 * MIB
        assert service.http.get("/solve", params={"coins": "1 " * 32_000}).is_success


def test_a_flood_of_tournaments_holds_up_no_game(send):
    with Service() as service:
        flood = [send(service, "/tournament", {"count": 440_000, "seed": n}) for n in range(34)]
        wait_until(lambda: len(service.family()) == 3)
        busy = service.family()[1:]
        wait_until(lambda: all("numpy" in str(worker.memory_maps()) for worker in busy))
        for worker in busy:
            worker.suspend()
        # Each is estimated at about 4 of the 30 seconds that two workers may have queued.
        wait_until(lambda: len(answered(flood)) == 27)
        assert set(map(status, answered(flood))) == {429}

        for strategy in ("level7", "master", "rival"):
            move = {"strategy": strategy, "opponent_strategy": "hard", "scores": {}}
            assert service.post("/move", coins=random_row(200, 1), **move).is_success
        assert service.http.get("/deal?kind=puzzle&length=20").is_success
        assert service.metric("coinrow_heavy_queued") == 7

        for connection in flood:
            connection.close()
        wait_until(lambda: service.metric("coinrow_requests_total", status="499") == 7)
        assert service.metric("coinrow_heavy_queued") == len(busy)
        assert "Traceback" not in service.log


def test_a_shared_run_goes_on_while_anyone_waits(send):
    with Service() as service:
        leaving, staying = (
            send(service, "/tournament", {"count": 90_000, "seed": 1}) for _ in "ab"
        )
        wait_until(lambda: service.metric("coinrow_heavy_queued"))
        leaving.close()
        assert status(staying) == 200
        assert service.metric("coinrow_heavy_jobs_total") == 1


def test_a_health_check_overtakes_a_crowd_of_moves(send):
    with Service() as service:
        [server] = service.family()
        server.suspend()  # so that they all arrive at once
        moves = ({"coins": random_row(70, seed), "strategy": "level7"} for seed in range(256))
        crowd = [send(service, "/move", move) for move in moves]
        server.resume()
        wait_until(lambda: answered(crowd))
        # The server counts its own replies, so a slow test process cannot blur the order.
        assert service.metric("coinrow_requests_total", route="/move") < 200
        assert set(map(status, crowd)) == {200}


def test_batches_of_forecasts_stay_small():
    def batch(seed):
        luck, pairing = random.Random(seed), {"strategy": "level3", "opponent_strategy": "level3"}
        rows = (luck.choices(range(1, 10**6), k=length) for length in [14, 30] * 150)
        return service.post("/batch", requests=[{"coins": row, **pairing} for row in rows])

    with Service() as service, ThreadPoolExecutor() as pool:
        assert [reply.status_code for reply in pool.map(batch, (1, 2))] == [200, 200]
        assert peak_bytes(service) < 300 * 10**6


@pytest.mark.parametrize("processes", [1, 2])
def test_a_killed_parent_leaves_no_child_and_frees_the_port(send, processes):
    with Service(workers=processes) as service:
        wait_until(lambda: service.log.count("startup complete") == processes)
        assert service.post("/tournament", count=5000).is_success
        send(service, "/tournament", {"count": 200_000})
        wait_until(lambda: service.metric("coinrow_heavy_queued"))
        assert service.post("/tournament", count=5000).is_success  # so one is busy and one idle
        parent, *children = service.family()
        parent.kill()
        try:
            wait_until(lambda: not any(map(is_alive, children)))
        finally:
            for child in filter(is_alive, children):
                child.kill()
        socket.create_server(("127.0.0.1", service.port)).close()


def test_an_idle_worker_that_died_is_replaced():
    with Service() as service:
        assert service.post("/tournament", count=5000).is_success
        [_, worker] = service.family()
        worker.kill()
        wait_until(lambda: not is_alive(worker) and worker.num_threads() == 1)
        assert service.post("/tournament", count=5000).is_success
        assert "WARNING" not in service.log


def turn(length, seed, against="rival"):
    return {"coins": random_row(length, seed), "against": against, "take": "left"}


def send_at_once(service, send, turns):
    [server, *_] = service.family()
    server.suspend()
    connections = [send(service, "/game", each) for each in turns]
    server.resume()
    return connections


def turns_answered(service, status):
    return service.metric("coinrow_requests_total", route="/game", status=status)


def test_a_cheap_turn_overtakes_a_crowd_on_the_event_loop(send):
    with Service() as service:
        crowd = send_at_once(service, send, (turn(46, seed) for seed in range(250)))
        wait_until(lambda: service.metric("coinrow_heavy_queued") > 100)
        assert service.post("/game", **turn(12, 1, "master")).is_success
        assert turns_answered(service, "200") < 150
        assert set(map(status, crowd)) == {200}
        assert service.metric("coinrow_heavy_jobs_total") == 0


def test_a_crowd_on_the_event_loop_that_hangs_up_is_dropped(send):
    with Service() as service:
        crowd = send_at_once(service, send, (turn(46, seed) for seed in range(250)))
        wait_until(lambda: service.metric("coinrow_heavy_queued") > 100)
        for connection in crowd:
            connection.close()
        wait_until(lambda: service.metric("coinrow_heavy_queued") == 0)
        assert turns_answered(service, "499") == 250 - turns_answered(service, "200") > 100


@pytest.mark.parametrize("count", [250, 300])
def test_a_cheap_turn_overtakes_a_crowd_in_the_games_lane(send, count):
    with Service() as service:
        send_at_once(service, send, (turn(200, seed) for seed in range(count)))
        wait_until(lambda: service.metric("coinrow_heavy_queued") > 100)
        before = service.metric("coinrow_heavy_jobs_total")
        assert service.post("/game", **turn(50, 1)).is_success
        assert before < service.metric("coinrow_heavy_jobs_total") < before + 50


def test_moves_are_admitted_by_their_worst_case(send):
    # Rows of two values have many ties, which `hard` breaks by chance, so each move is slow.
    luck, pairing = (
        random.Random(1),
        {"strategy": "rival", "opponent_strategy": "hard", "scores": {}},
    )
    with Service() as service:
        [server] = service.family()
        server.suspend()  # so that they all arrive at once
        moves = ({"coins": luck.choices([5, 10], k=40), **pairing} for _ in range(250))
        crowd = [send(service, "/move", move) for move in moves]
        server.resume()
        wait_until(lambda: len(answered(crowd)) > 150)
        assert Counter(map(status, answered(crowd)))[429] > 140
        assert service.post("/move", coins=random_row(8, 1), strategy="rival", scores={}).is_success
