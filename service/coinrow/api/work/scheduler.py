"""Where work runs. Each place has a lane of its own, so short jobs do not wait behind long ones.

A game's turn can be a long job too, as when it is coached on 800 coins.
"""

import asyncio
import threading
from typing import Any

from coinrow.api.work.lane import EventLoopLane, Lane, Work
from coinrow.api.work.workers import Workers

INSTANT_SECONDS = 0.002  # a shorter job runs at once, and waits in no lane
BRIEF_SECONDS = 0.01  # a shorter one is not worth the trip to a worker
LONG_SECONDS = 1.5  # more than any move on 200 coins


class Scheduler(threading.local):
    """The lanes of one application.

    A lane belongs to one event loop. So each thread that runs one, as a test client's do, gets its
    own lanes, over the same workers.
    """

    def __init__(self, for_games: Workers, for_long_work: Workers, queue: int) -> None:
        self.parsing = Lane(_on_thread, at_once=1, queue=queue)  # of large requests
        self.brief = EventLoopLane(queue)
        self.games = Lane(for_games.perform, at_once=for_games.count, queue=queue)
        self.long = Lane(for_long_work.perform, at_once=for_long_work.count, queue=queue)

    def lane_for(self, seconds: float, *, bulk: bool) -> Lane | None:
        """None for a job that should run at once. `bulk` work keeps out of players' way."""
        if seconds < INSTANT_SECONDS:
            return None
        if seconds < BRIEF_SECONDS:
            return self.brief
        if bulk or seconds > LONG_SECONDS:
            return self.long
        return self.games


async def _on_thread(work: Work, seconds: float) -> Any:
    return await asyncio.to_thread(work)
