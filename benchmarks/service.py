"""The service under load, on loopback."""

import json
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from itertools import count
from pathlib import Path

import coinrow
from benchmarks.timing import Comparison, duration
from coinrow.api.routes.game import routes
from tests.support.processes import ROOT, Process, Redis, Service, wait_until
from tests.support.rows import random_row

KNOWN = json.dumps({"coins": random_row(8, 1)})
ALWAYS_NEW = '{"coins": [%d, 170, 153, 52, 100, 90, 131, 158]}'
COSTLIEST = {"strategy": "exploit", "opponent_strategy": "ahead99"}
STEERING = {"strategy": "rival", "opponent_strategy": "hard", "scores": {}}
PAIRINGS = [
    *((mover, "optimal") for mover in ("optimal", "greedy", "level5")),
    (*COSTLIEST.values(),),
]

GAMES = {  # by the coins dealt: each strategy's target, as a share of the empty route
    8: {"medium": 0.55, "level7": 0.55, "master": 0.33},
    20: {"medium": 0.35, "level7": 0.35},
    40: {"medium": 0.22, "level7": 0.22},
}

_first_numbers = count(0, 10**6)


def posting(url, body, connections=32):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(body)
        file.flush()
        return wrk(url, connections, "post.lua", file.name)


def playing(url, strategy, dealt):
    return wrk(url, 32, "games.lua", strategy, dealt)


def taking_turns(url, against, dealt):
    return wrk(url, 32, "turns.lua", against, dealt)


def wrk(url, connections, script, *arguments):
    """Requests a second, over one second."""
    load = ["wrk", "-t1", f"-c{connections}", "-d1", "-s", Path(__file__).with_name(script), url]
    command = map(str, [*load, *arguments, next(_first_numbers)])
    report = subprocess.check_output(list(command), text=True)
    assert not re.search("Non-2xx|Socket errors", report), report
    return float(re.search(r"Requests/sec:\s*([\d.]+)", report)[1])


def median_rates(*loads, send=posting):
    """Fifteen rounds of each load, interleaved so that they meet the same noise."""
    rounds = [[send(*load) for load in loads] for _ in range(15)]
    return map(statistics.median, zip(*rounds, strict=True))


def rate(work, ours, name, theirs, target):
    return Comparison(work, f"{ours:,.0f}/s", f"{name}: {theirs:,.0f}/s", ours / theirs, target)


def baseline_server(redis):
    server = Process()
    server.command = [sys.executable, "-m", "uvicorn", "benchmarks.baseline_app:app"]
    server.command += ["--app-dir", ROOT, "--port", server.port, "--no-access-log"]
    server.environment["BASELINE_REDIS_URL"] = redis.url
    return server


def turns():
    with Redis() as redis, Service() as service, baseline_server(redis) as base:
        for dealt in GAMES:
            loads = (
                (url, "medium", dealt) for url in (f"{base.url}/no-game", f"{service.url}/game")
            )
            nothing, ours = median_rates(*loads, send=taking_turns)
            yield rate(f"`/game`, `medium`, {dealt} coins", ours, "the empty route", nothing, 0.6)


def against_a_release(program):
    """The rates of this code and of another installed `coinrow` command."""
    with Service() as service, Service(program=program) as release:
        for path, send in (("/game", taking_turns), ("/move", playing)):
            for strategy, dealt in (("medium", 8), ("medium", 40), ("master", 12)):
                loads = ((each.url + path, strategy, dealt) for each in (service, release))
                ours, theirs = median_rates(*loads, send=send)
                yield rate(
                    f"`{path}`, `{strategy}`, {dealt} coins", ours, "the release", theirs, 0.9
                )


def games():
    with Redis() as redis, Service() as service, baseline_server(redis) as base:
        for dealt, targets in GAMES.items():
            loads = [(f"{service.url}/move", strategy, dealt) for strategy in targets]
            empty = f"{base.url}/nothing", "medium", dealt
            nothing, *rates = median_rates(empty, *loads, send=playing)
            for (strategy, target), ours in zip(targets.items(), rates, strict=True):
                work = f"`{strategy}`, games of {dealt} coins"
                yield rate(work, ours, "the empty route", nothing, target)


def comparisons():
    with Redis() as redis, Service(redis_url=redis.url) as service, baseline_server(redis) as base:
        move = f"{service.url}/move"
        requests = [{"coins": random_row(8, seed)} for seed in range(1000)]
        expected = [asdict(coinrow.move(**request)) for request in requests]
        assert [service.post("/move", **request).json() for request in requests] == expected
        assert service.post("/batch", requests=requests).json()["results"] == expected

        batch = (f"{service.url}/batch", json.dumps({"requests": requests}), 4)
        singles, nothing, batches = median_rates(
            (move, KNOWN), (f"{base.url}/nothing", KNOWN), batch
        )
        yield rate("`/move`, a known position", singles, "the empty route", nothing, 0.75)
        ours, theirs = median_rates((move, ALWAYS_NEW), (f"{base.url}/one-get", ALWAYS_NEW))
        assert service.metric("coinrow_redis_errors_total") == 0
        yield rate("`/move`, always new, with Redis", ours, "a route with one GET", theirs, 0.7)
        yield rate("`/batch` of 1,000, in positions", batches * 1000, "`/move`", singles, 5)
        yield beside_the_costliest(service)


def timed(service, path, **fields):
    body = json.dumps(fields)
    started = time.perf_counter()
    reply = service.http.post(path, content=body).raise_for_status()
    return time.perf_counter() - started, reply


def beside_the_costliest(service):
    small = []
    with ThreadPoolExecutor() as pool:
        rows = [random_row(2000, seed) for seed in range(2)]  # one for each worker of the long lane
        costly = [pool.submit(timed, service, "/move", coins=row, **COSTLIEST) for row in rows]
        while not any(each.done() for each in costly):
            small.append(timed(service, "/move", coins=random_row(8, -1 - len(small)))[0])
    p95, cost = statistics.quantiles(small, n=20)[-1], min(each.result()[0] for each in costly)
    work = "p95 of small requests beside the costliest"
    return Comparison(
        work, duration(p95), f"the costliest: {duration(cost)}", p95 / cost, 0.1, True
    )


def largest_requests():
    """Time, and the peak memory of the server and its worker together (Linux only)."""

    def random_rows(length):
        return [random_row(length, seed) for seed in range(5)]

    rising_rows = [list(range(first, first + 2000)) for first in range(5)]
    all_left = {"moves": ["L"] * 2000}
    for work, path, rows, fields in (
        ("100,000 coins", "/solve", random_rows(100_000), {}),
        ("2,000 coins, `exploit` against `ahead99`", "/move", random_rows(2000), COSTLIEST),
        ("200 coins, `rival` against `hard`", "/move", random_rows(200), STEERING),
        ("2,000 coins, `rival` against `hard`", "/move", random_rows(2000), STEERING),
        ("2,000 rising coins, all taken from the left", "/review", rising_rows, all_left),
    ):
        with Service() as service:
            took = statistics.median(timed(service, path, coins=row, **fields)[0] for row in rows)
            reports = (Path(f"/proc/{each.pid}/status").read_text() for each in service.family())
            peak = sum(int(re.search(r"VmHWM:\s*(\d+)", report)[1]) for report in reports)
        route = next(each for each in routes if each.path == path)
        estimate = route.job_for(json.dumps({"coins": rows[0], **fields}).encode()).seconds
        missed = " MISSES" * (path == "/review" and took > estimate)
        yield (
            f"`{path}`, {work}",
            duration(took),
            duration(estimate) + missed,
            f"{peak / 1024:.0f} MB",
        )


def workers():
    with Service() as one, Service("--workers", "2") as two:
        wait_until(lambda: two.log.count("startup complete") == 2)
        single, double = median_rates((f"{one.url}/move", KNOWN), (f"{two.url}/move", KNOWN))
    yield f"{single:,.0f}/s", f"{double:,.0f}/s", f"{double / single:.2f}×"


def redis_payoff():
    """How many times faster a Redis hit answers than computing does, one request at a time."""
    with (
        Redis() as redis,
        Service(memory_cache_mb=0) as computing,
        Service(memory_cache_mb=0, redis_url=redis.url) as fetching,
    ):
        for length in (8, 30, 100, 1000, 2000):
            cells = [f"{length:,}"]
            for mover, opponent in PAIRINGS:
                fields = {"coins": random_row(length, 1), "seed": 1}
                fields |= {"strategy": mover, "opponent_strategy": opponent}
                cells.append(f"{_payoff(computing, fetching, fields):.1f}×")
            yield cells


def redis_misses():
    """What Redis costs where every position is new, and so never there."""
    with Redis() as redis, Service(redis_url=redis.url) as with_redis, Service() as without:
        for connections in (32, 2):
            loads = (
                (f"{each.url}/move", ALWAYS_NEW, connections) for each in (with_redis, without)
            )
            ours, theirs = median_rates(*loads)
            work = f"new positions of 8 coins, {connections} connections"
            yield rate(work, ours, "with no Redis", theirs, 0.5)


def _payoff(computing, fetching, fields):
    assert (
        timed(computing, "/move", **fields)[1].json()
        == timed(fetching, "/move", **fields)[1].json()
    )
    time.sleep(0.2)  # the write to Redis follows the reply
    computed, fetched, until = [], [], time.monotonic() + 1
    while time.monotonic() < until or len(computed) < 3:
        computed.append(timed(computing, "/move", **fields)[0])
        took, reply = timed(fetching, "/move", **fields)
        assert reply.headers["X-Cache"] == "redis"
        fetched.append(took)
    return statistics.median(computed) / statistics.median(fetched)
