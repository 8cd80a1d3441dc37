"""Running a job in a worker process, or in a thread where no process can start."""

import asyncio
import atexit
import logging
import math
import signal
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache, partial
from typing import TypeVar

from anyio import BrokenWorkerProcess, CapacityLimiter, to_process, to_thread
from anyio.from_thread import BlockingPortal, start_blocking_portal

from coinrow.game.errors import BusyError

log = logging.getLogger("coinrow.heavy")
T = TypeVar("T")

# anyio's retiring of an idle worker fails the next job if that worker has died already.
to_process.WORKER_MAX_IDLE_TIME = math.inf  # type: ignore[assignment]

_processes_start: bool | None = None  # unknown until the first job


async def run_in_worker(job: Callable[[], T]) -> T:
    """Only the end of the server's event loop cancels this, which kills the worker."""
    if not await _can_start_a_process():
        return await to_thread.run_sync(job)
    # Jobs are pure, so one whose worker died can run again in its replacement.
    for _ in range(2):
        try:
            return await _run_in_process(job)
        except BrokenWorkerProcess:
            log.warning("A heavy worker died and is being replaced")
    raise BusyError("The worker for this request was stopped twice. Try again later.")


async def _can_start_a_process() -> bool:
    """A new worker runs the program's main file again, which not every host's file allows."""
    global _processes_start
    for is_last_try in (False, True):  # one failure could be bad luck
        try:
            if _processes_start is None:
                _processes_start = await _run_in_process(partial(bool, 1))
        except Exception as error:
            if is_last_try and _processes_start is None:  # another job may have found out meanwhile
                _processes_start, cause = False, error.__cause__ or error
                log.warning("Heavy work runs in threads, as no worker can start: %r", cause)
    return bool(_processes_start)


async def _run_in_process(job: Callable[[], T]) -> T:
    async def run() -> T:
        own = CapacityLimiter(1)  # never blocks, as the lanes set the limit. anyio's would
        return await to_process.run_sync(_work, job, cancellable=True, limiter=own)

    return await asyncio.wrap_future(_own_loop().start_task_soon(run))


@cache
def _own_loop() -> BlockingPortal:
    """An event loop in a thread. On Windows the server's own may be unable to start a process."""
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(start_blocking_portal())


def _work(job: Callable[[], T]) -> T:
    # Ctrl-C reaches the whole process group, but the server finishes its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return job()
