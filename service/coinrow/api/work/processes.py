"""Running a job in a worker process, or in a thread where no process can start."""

import asyncio
import atexit
import logging
import math
import signal
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import ExitStack
from functools import cache, partial
from typing import TypeVar

from anyio import (
    BrokenWorkerProcess,
    CapacityLimiter,
    EndOfStream,
    IncompleteRead,
    move_on_after,
    to_process,
    to_thread,
)
from anyio.from_thread import BlockingPortal, start_blocking_portal

from coinrow.game.errors import BusyError

log = logging.getLogger("coinrow.heavy")
T = TypeVar("T")

# anyio's retiring of an idle worker fails the next job if that worker has died already.
to_process.WORKER_MAX_IDLE_TIME = math.inf  # type: ignore[assignment]

START_SECONDS = 20  # a main file that runs for longer is taken to be a program that never returns


async def run_in_worker(job: Callable[[], T]) -> T:
    """Only the end of the server's event loop cancels this, which kills the worker."""
    if not await asyncio.shield(asyncio.wrap_future(_processes_start())):
        return await to_thread.run_sync(job)
    # Jobs are pure, so one whose worker died can run again in its replacement.
    for _ in range(2):
        try:
            return await asyncio.wrap_future(_own_loop().start_task_soon(_run_in_process, job))
        except BrokenWorkerProcess:
            log.warning("A heavy worker died and is being replaced")
    raise BusyError("The worker for this request was stopped twice. Try again later.")


@cache
def _processes_start() -> Future[bool]:
    """Found out once, as a new worker runs the program's main file again, with its side effects."""
    return _own_loop().start_task_soon(_try_a_process)


async def _try_a_process(tries: int = 2) -> bool:
    try:
        with move_on_after(START_SECONDS):
            return await _run_in_process(partial(bool, 1))
        cause = f"the main file did not return in {START_SECONDS} s"
    except Exception as error:
        # A worker that ends without a word may have been killed, which could be bad luck.
        if tries > 1 and isinstance(error.__cause__, EndOfStream | IncompleteRead):
            return await _try_a_process(tries - 1)
        cause = repr(error.__cause__ or error)
    log.warning("Heavy work runs in threads, as no worker can start: %s", cause)
    return False


async def _run_in_process(job: Callable[[], T]) -> T:
    own = CapacityLimiter(1)  # the lanes limit the workers, so anyio's shared limit must not
    return await to_process.run_sync(_work, job, cancellable=True, limiter=own)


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
