"""Where work runs: on the event loop if it is brief, and otherwise in another process."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from anyio import CapacityLimiter

from coinrow.api import metrics
from coinrow.api.work.limits import QUEUE_SECONDS
from coinrow.api.work.processes import run_in_worker
from coinrow.game.errors import BusyError

T = TypeVar("T")

INSTANT_SECONDS = 0.0005
INLINE_SECONDS = 0.01
LONG_SECONDS = 1.5  # more than any move on 200 coins


class Caller(NamedTuple):
    raise_once_gone: Callable[[], Coroutine[Any, Any, Any]]
    in_bulk: bool = False  # what it asks for is no step of a game that someone is waiting on


class WorkerPool:
    """Games and long work each have a lane of their own, so neither waits for the other."""

    def __init__(self, workers: int, queue: int) -> None:
        self._games, self._long = _Lane(workers, queue), _Lane(workers, queue)
        self._event_loop = asyncio.Lock()

    async def run(self, key: Hashable, seconds: float, job: Callable[[], T], caller: Caller) -> T:
        """Run a job that should take about `seconds`. Callers with equal keys share one run."""
        if seconds < INSTANT_SECONDS:
            return job()
        if seconds < INLINE_SECONDS:
            # One in each turn of the loop, so that quicker requests get in between.
            async with self._event_loop:
                await asyncio.sleep(0)
                return job()
        lane = self._long if caller.in_bulk or seconds > LONG_SECONDS else self._games
        return await lane.run(key, seconds, job, caller)


@dataclass
class _Run:
    task: asyncio.Task[Any]
    seconds: float
    callers: int = 0


class _Lane:
    def __init__(self, workers: int, queue: int) -> None:
        self._workers = CapacityLimiter(workers)
        self._most_jobs, self._most_seconds = workers + queue, workers * QUEUE_SECONDS
        self._runs: dict[Hashable, _Run] = {}

    async def run(self, key: Hashable, seconds: float, job: Callable[[], T], caller: Caller) -> T:
        run = self._runs.get(key) or self._admit(key, seconds, job)
        run.callers += 1
        gone = asyncio.create_task(caller.raise_once_gone())
        try:
            done, _ = await asyncio.wait([run.task, gone], return_when=asyncio.FIRST_COMPLETED)
            result: T = (gone if gone in done else run.task).result()
            return result
        finally:
            gone.cancel()
            run.callers -= 1
            if not run.callers:
                run.task.cancel()
                del self._runs[key]
                metrics.HEAVY_QUEUED.dec()

    def _admit(self, key: Hashable, seconds: float, job: Callable[[], object]) -> _Run:
        in_hand = sum(run.seconds for run in self._runs.values())
        if len(self._runs) >= self._most_jobs or in_hand + seconds > self._most_seconds:
            raise BusyError("The queue for heavy work is full. Try again in a moment.")
        metrics.HEAVY_JOBS.inc()
        metrics.HEAVY_QUEUED.inc()
        self._runs[key] = _Run(asyncio.create_task(run_in_worker(job, self._workers)), seconds)
        return self._runs[key]
