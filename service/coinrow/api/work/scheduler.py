"""Where work runs. Each place has a lane of its own, so a game never waits for long work."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from coinrow.api.work.lane import Lane
from coinrow.api.work.workers import Workers

T = TypeVar("T")

INSTANT_SECONDS = 0.002  # a shorter job runs at once, and waits in no lane
BRIEF_SECONDS = 0.01  # a shorter one is not worth the trip to a worker
LONG_SECONDS = 1.5  # more than any move on 200 coins


class Scheduler:
    """The lanes of one application. The last two each have `workers` worker processes."""

    def __init__(self, workers: int, queue: int) -> None:
        self.parsing = Lane(asyncio.to_thread, at_once=1, queue=queue)  # of large requests
        self.brief = Lane(_on_the_event_loop, at_once=1, queue=queue)
        self.games = Lane(Workers(workers).perform, at_once=workers, queue=queue)
        self.long = Lane(Workers(workers).perform, at_once=workers, queue=queue)

    def lane_for(self, seconds: float, *, bulk: bool) -> Lane | None:
        """None for a job that should run at once. A `bulk` job holds many games."""
        if seconds < INSTANT_SECONDS:
            return None
        if seconds < BRIEF_SECONDS:
            return self.brief
        if bulk or seconds > LONG_SECONDS:
            return self.long
        return self.games


async def _on_the_event_loop(work: Callable[[], T]) -> T:
    return work()
