"""Callers who ask for heavy moves and leave, as games do at an undo or a closed tab."""

import time
from concurrent.futures import ThreadPoolExecutor

from tests.support.processes import wait_until
from tests.support.rows import random_row

WAVES, CALLERS = 3, 16
MOST_WORKERS = 4  # two lanes of two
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
