"""Callers who ask for costly moves and leave, as games do at an undo or a closed tab."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.processes import wait_until
from tests.support.rows import random_row

WAVES, CALLERS = 3, 16
MOST_WORKERS = 4  # two lanes of two
MOST_MEGABYTES = 100
LONG_ROW = [1000 + coin for coin in random_row(80_000, 1)]
PAIRING = {"strategy": "exploit", "opponent_strategy": "ahead99"}


def hang_up(service):
    """Returns the worker processes that are left once the lanes are empty again."""

    def call(number):
        time.sleep(number % CALLERS * 0.03)
        with service.send("/move", {"coins": random_row(600, number), **PAIRING}):
            time.sleep(0.2)

    with ThreadPoolExecutor(CALLERS) as callers:
        for first in range(0, WAVES * CALLERS, CALLERS):
            list(callers.map(call, range(first, first + CALLERS)))
    wait_until(lambda: service.metric("coinrow_heavy_queued") == 0)
    return service.family()[1:]


def memory_left_by_hang_ups(service, path, fields, count=300):
    """The megabytes that the server process has gained once so many callers have left its queue."""

    def held():
        return service.family()[0].memory_info().rss / 10**6

    def hung_up():
        return service.metric("coinrow_requests_total", status="499")

    # The lane's workers are frozen on jobs of their own, so that every other job has to wait.
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda n: service.post(path, **fields(-n)).raise_for_status(), (1, 2)))
    workers, before, earlier = service.family()[1:], held(), hung_up()
    for worker in workers:
        worker.suspend()
    for number in range(count):
        queued = service.metric("coinrow_heavy_queued")
        with service.send(path, fields(number)):
            wait_until(lambda: service.metric("coinrow_heavy_queued") > queued)  # noqa: B023
            time.sleep(0.03)  # for it to be parsed, and to go on to a worker's lane
        wait_until(lambda: hung_up() > earlier + number)  # noqa: B023
    gained = held() - before
    for worker in workers:
        worker.resume()
    return gained


def long_solve(number):
    return {"coins": [number, *LONG_ROW[1:]]}


def large_batch(number):
    return {"requests": [long_solve(number)] * 8}


LARGE_REQUESTS = {"/solve": long_solve, "/batch": large_batch}
