"""How long an 8-coin move waits beside eight very large requests, on one server."""

import argparse
import json
import random
import statistics
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from itertools import count
from os.path import abspath
from queue import LifoQueue

from benchmarks.timing import Comparison, duration, print_table
from tests.support import oracle
from tests.support.processes import COINROW, Service
from tests.support.rows import random_row

BODY_BYTES = 4 * 2**20
BATCHES, PLAYERS = 8, 32
MOVE_EVERY = 0.1  # more often, and a slowed server falls behind, which measures only the backlog
DIGITS = range(1, 10)
SHAPES = {  # the number of rows, their length and their coins
    "1,000 rows of digits": (1000, 2080, DIGITS),
    "21 rows of digits": (21, 99_800, DIGITS),
    "1,000 rows of whole floats": (1000, 1040, [float(each) for each in DIGITS]),
    "1,000 rows of labels": (1000, 830, [f"{each}p" for each in DIGITS]),
}
_STAMP = 7_777_777  # the first coin of each row, which is changed so that no row is in the cache
_stamps = count(1_000_000)


def batch_body(rows, length, coins):
    luck = random.Random(1)
    requests = [{"coins": [_STAMP, *luck.choices(coins, k=length - 1)]} for _ in range(rows)]
    return json.dumps({"requests": requests}, separators=",:").encode().ljust(BODY_BYTES)


def post(connection, path, body):
    # httpx would take more of the processor than the server spends on a move.
    connection.request("POST", path, body, {"Content-Type": "application/json"})
    reply = connection.getresponse()
    return reply.status, reply.read()


class Trial:
    """One server under one shape of batch. Its figures add up over the rounds."""

    def __init__(self, service, body, path="/batch"):
        self.service, self.body, self.path = service, body, path
        self.waits, self.statuses, self.seconds = [], [], 0

    def run(self, seconds):
        """Each answered batch is replaced for this long. Moves go on until the last is answered."""
        started = time.perf_counter()
        with ExitStack() as stack:
            free = LifoQueue()
            for _ in range(PLAYERS):
                free.put(stack.enter_context(self._connection()))
            pool = stack.enter_context(ThreadPoolExecutor(BATCHES + PLAYERS))
            senders = [pool.submit(self._send_batches, started + seconds) for _ in range(BATCHES)]
            moves = []
            # Moves go by the clock. Waiting for each reply would count a long stall only once.
            while wait(senders, timeout=MOVE_EVERY).not_done:
                moves.append(pool.submit(self._move, free, time.perf_counter()))
        self.statuses += [status for each in senders for status in each.result()]
        self.waits += [each.result() for each in moves]
        self.seconds += time.perf_counter() - started

    def _connection(self):
        connection = HTTPConnection("127.0.0.1", self.service.port, timeout=120)
        connection.connect()
        return closing(connection)

    def _send_batches(self, until):
        statuses = []
        with self._connection() as connection:
            while not statuses or time.perf_counter() < until:
                body = self.body.replace(b"[%d," % _STAMP, b"[%d," % next(_stamps))
                status, reply = post(connection, self.path, body)
                assert status in (200, 429), reply
                statuses.append(status)
        return statuses

    def _move(self, free, due):
        row, connection = random_row(8, due), free.get()
        try:
            _, reply = post(connection, "/move", json.dumps({"coins": row}).encode())
        finally:
            free.put(connection)
        waited = time.perf_counter() - due
        assert json.loads(reply)["outcome"]["margin"] == oracle.margin(row)
        return waited

    @property
    def p99(self):
        return statistics.quantiles(self.waits, n=100, method="inclusive")[-1]

    def __str__(self):
        return (
            f"{self.p99 * 1000:,.0f} ms (median {statistics.median(self.waits) * 1000:,.0f}), "
            f"{self.statuses.count(200) / self.seconds:.1f} batches a second, "
            f"{self.statuses.count(429)} refused"
        )


def measure(seconds, baseline=None):
    """Prints the waits. Raises at a wrong answer, and never because of a time."""

    def cells(name):
        body = batch_body(*SHAPES[name])
        trials = [Trial(service, body) for service in services]
        # They take turns, so that whatever else the machine does falls on both.
        for trial in trials * (2 if baseline else 1):
            trial.run(seconds)
        if not baseline:
            return name, *trials
        return name, *trials, f"{trials[0].p99 / trials[1].p99:.2f}"

    with ExitStack() as stack:
        programs = [COINROW, baseline] if baseline else [COINROW]
        services = [stack.enter_context(Service(program=each)) for each in programs]
        headers = ["beside eight batches of", "a move's 99th percentile"]
        print_table(headers + (["baseline", "ratio"] if baseline else []), map(cells, SHAPES))


def hints_against_solves():
    coins = [_STAMP, *random.Random(1).sample(range(10**6), 99_999)]
    with Service() as service:
        body = json.dumps({"coins": coins}).encode()
        hints, solves = (Trial(service, body, path) for path in ("/hint", "/solve"))
        for trial in [hints, solves] * 6:
            trial.run(5)
    work = "a move's 99th percentile beside eight hints on 100,000 coins"
    baseline = f"beside eight solves: {duration(solves.p99)}"
    return Comparison(work, duration(hints.p99), baseline, hints.p99 / solves.p99, 1, True)


def add_baseline(parser):
    parser.add_argument(
        "--baseline",
        type=abspath,
        metavar="PATH_TO_COINROW",
        help="another release's command, to compare with",
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.large_requests", description=__doc__)
    parser.add_argument("--seconds", type=float, default=6, help="how long batches are sent for")
    add_baseline(parser)
    measure(**vars(parser.parse_args()))
