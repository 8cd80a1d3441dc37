"""Where work runs: on the event loop if it is brief, and otherwise in another process."""

import asyncio
import atexit
import logging
import math
import signal
from collections.abc import Callable, Coroutine, Hashable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process
from anyio.from_thread import BlockingPortal, start_blocking_portal

from coinrow.api import metrics
from coinrow.api.work.limits import QUEUE_SECONDS
from coinrow.game.errors import BusyError

log = logging.getLogger("coinrow.heavy")
T = TypeVar("T")

INSTANT_SECONDS = 0.002
INLINE_SECONDS = 0.01
LONG_SECONDS = 1.5  # more than any move on 200 coins

# Retiring an idle worker fails the job in hand if that worker has died already.
to_process.WORKER_MAX_IDLE_TIME = math.inf  # type: ignore[assignment]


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
    holders: int = 0  # its callers, and its worker


class _Lane:
    def __init__(self, workers: int, queue: int) -> None:
        self._workers = CapacityLimiter(workers)
        self._most_jobs, self._most_seconds = workers + queue, workers * QUEUE_SECONDS
        self._runs: dict[Hashable, _Run] = {}

    async def run(self, key: Hashable, seconds: float, job: Callable[[], T], caller: Caller) -> T:
        run = self._runs.get(key) or self._admit(key, seconds, job)
        run.holders += 1
        gone = asyncio.create_task(caller.raise_once_gone())
        try:
            done, _ = await asyncio.wait([run.task, gone], return_when=asyncio.FIRST_COMPLETED)
            result: T = (gone if gone in done else run.task).result()
            return result
        finally:
            gone.cancel()
            self._let_go(key)

    def _admit(self, key: Hashable, seconds: float, job: Callable[[], object]) -> _Run:
        in_hand = sum(run.seconds for run in self._runs.values())
        if len(self._runs) >= self._most_jobs or in_hand + seconds > self._most_seconds:
            raise BusyError("The queue for heavy work is full. Try again in a moment.")
        metrics.HEAVY_JOBS.inc()
        metrics.HEAVY_QUEUED.inc()
        self._runs[key] = _Run(asyncio.create_task(self._take_turn(key, job)), seconds)
        return self._runs[key]

    async def _take_turn(self, key: Hashable, job: Callable[[], T]) -> T:
        async with self._workers:
            # From here it outlives its callers: stopping it would cost the next job its worker.
            run = self._runs[key]
            run.holders += 1
            run.task.add_done_callback(lambda _: self._let_go(key))
            return await asyncio.wrap_future(_own_loop().start_task_soon(_in_worker, job))

    def _let_go(self, key: Hashable) -> None:
        self._runs[key].holders -= 1
        if not self._runs[key].holders:
            # This drops a job that waits, and keeps an ended one's unread error out of the log.
            self._runs.pop(key).task.cancel()
            metrics.HEAVY_QUEUED.dec()


@cache
def _own_loop() -> BlockingPortal:
    # On Windows the loop that can share a port among server processes cannot start a process.
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(start_blocking_portal())


async def _in_worker(job: Callable[[], T]) -> T:
    """Only the end of the server's event loop cancels this, which kills the worker."""
    admitted = CapacityLimiter(1)  # by its lane; anyio's own limit is the number of cores
    # Jobs are pure, so one whose worker died can run again in its replacement.
    for _ in range(2):
        try:
            return await to_process.run_sync(_work, job, cancellable=True, limiter=admitted)
        except BrokenWorkerProcess:
            log.warning("A heavy worker died and is being replaced")
    raise BusyError("The worker for this request was stopped twice. Try again later.")


def _work(job: Callable[[], T]) -> T:
    # Ctrl-C reaches the whole process group, but the server finishes its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return job()
