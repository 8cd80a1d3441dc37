"""Where work runs: on the event loop if it is brief, and otherwise in a queue for a worker."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

from coinrow.api import metrics
from coinrow.api.work.limits import QUEUE_SECONDS
from coinrow.api.work.processes import run_in_worker
from coinrow.game.errors import BusyError

T = TypeVar("T")

INSTANT_SECONDS = 0.002
INLINE_SECONDS = 0.01
LONG_SECONDS = 1.5  # more than any move on 200 coins


class Caller(NamedTuple):
    raise_on_hang_up: Callable[[], Coroutine[Any, Any, Any]]
    in_bulk: bool = False  # a batch or a tournament


class WorkerPool:
    """Short jobs and long ones each have a lane, so that a game never waits for long work."""

    def __init__(self, workers: int, queue: int) -> None:
        self._short, self._long = _Lane(workers, queue), _Lane(workers, queue)
        self._inline_turn = asyncio.Lock()

    async def run(self, key: Hashable, seconds: float, job: Callable[[], T], caller: Caller) -> T:
        """Run a job that should take about `seconds`. Queued jobs with equal keys share one run."""
        if seconds < INSTANT_SECONDS:
            return job()
        if seconds < INLINE_SECONDS:
            # One in each turn of the loop, so that quicker requests get in between.
            async with self._inline_turn:
                await asyncio.sleep(0)
                return job()
        lane = self._long if caller.in_bulk or seconds > LONG_SECONDS else self._short
        return await lane.run(key, seconds, job, caller)


@dataclass
class _Run:
    task: asyncio.Task[Any]
    seconds: float
    # One for each waiting caller, and one while a worker is on it. At 0 it leaves the lane.
    references: int = 0


class _Lane:
    """A queue with workers of its own, limited both in jobs and in estimated seconds."""

    def __init__(self, workers: int, queue: int) -> None:
        self._free_workers = asyncio.Semaphore(workers)
        self._most_jobs, self._most_seconds = workers + queue, workers * QUEUE_SECONDS
        self._runs: dict[Hashable, _Run] = {}

    async def run(self, key: Hashable, seconds: float, job: Callable[[], T], caller: Caller) -> T:
        run = self._runs.get(key) or self._admit(key, seconds, job)
        run.references += 1
        hang_up = asyncio.create_task(caller.raise_on_hang_up())
        try:
            done, _ = await asyncio.wait([run.task, hang_up], return_when=asyncio.FIRST_COMPLETED)
            result: T = (hang_up if hang_up in done else run.task).result()
            return result
        finally:
            hang_up.cancel()
            self._release(key)

    def _admit(self, key: Hashable, seconds: float, job: Callable[[], object]) -> _Run:
        queued = sum(run.seconds for run in self._runs.values())
        if len(self._runs) >= self._most_jobs or queued + seconds > self._most_seconds:
            raise BusyError("The queue for heavy work is full. Try again in a moment.")
        metrics.HEAVY_JOBS.inc()
        metrics.HEAVY_QUEUED.inc()
        self._runs[key] = _Run(asyncio.create_task(self._wait_and_run(key, job)), seconds)
        return self._runs[key]

    async def _wait_and_run(self, key: Hashable, job: Callable[[], T]) -> T:
        async with self._free_workers:
            # From here it goes on even if its callers leave, as stopping it would kill the worker.
            run = self._runs[key]
            run.references += 1
            run.task.add_done_callback(lambda _: self._release(key))
            return await run_in_worker(job)

    def _release(self, key: Hashable) -> None:
        self._runs[key].references -= 1
        if not self._runs[key].references:
            # This drops a job that waits, and keeps an ended one's unread error out of the log.
            self._runs.pop(key).task.cancel()
            metrics.HEAVY_QUEUED.dec()
