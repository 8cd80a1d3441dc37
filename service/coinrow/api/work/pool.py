"""Heavy work, run in other processes so that small requests stay quick."""

import asyncio
import logging
import signal
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from coinrow.api import metrics
from coinrow.game.errors import BusyError

log = logging.getLogger("coinrow.heavy")
T = TypeVar("T")

INLINE_SECONDS = 0.01


class WorkerPool:
    def __init__(self, workers: int, queue: int) -> None:
        self._workers = CapacityLimiter(workers)
        self._capacity = workers + queue
        self._in_flight: dict[Hashable, asyncio.Task[Any]] = {}

    async def run(self, key: Hashable, seconds: float, job: Callable[[], T]) -> T:
        """Run a job that should take about `seconds`. Callers with equal keys share one run."""
        if seconds < INLINE_SECONDS:
            return job()
        if key not in self._in_flight:
            if len(self._in_flight) >= self._capacity:
                raise BusyError("The queue for heavy work is full. Try again in a moment.")
            self._in_flight[key] = asyncio.create_task(self._run_in_worker(key, job))
        result: T = await asyncio.shield(self._in_flight[key])
        return result

    async def _run_in_worker(self, key: Hashable, job: Callable[[], T]) -> T:
        metrics.HEAVY_JOBS.inc()
        try:
            with metrics.HEAVY_QUEUED.track_inprogress():
                # Jobs are pure, so one whose worker died can run again in its replacement.
                for _ in range(2):
                    try:
                        return await to_process.run_sync(_work, job, limiter=self._workers)
                    except BrokenWorkerProcess:
                        log.warning("A heavy worker died and is being replaced")
                raise BusyError("The worker for this request was stopped twice. Try again later.")
        finally:
            del self._in_flight[key]


def _work(job: Callable[[], T]) -> T:
    # Ctrl-C reaches the whole process group, but the server finishes its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return job()
