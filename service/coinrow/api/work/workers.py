"""The server's side of the worker processes. worker_main.py is what they run."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import weakref
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from coinrow.api import metrics
from coinrow.api.work.worker_main import READY
from coinrow.game.errors import BusyError

log = logging.getLogger("coinrow.workers")
T = TypeVar("T")

# A worker is taken to be stuck once its job has passed both of these.
_STUCK_SECONDS = 30
_STUCK_TIMES_ESTIMATE = 10


class _CannotStartError(Exception):
    """No worker process could be started."""


class Workers:
    """Worker processes for a lane that keeps `count` busy. They start on first use, and stay."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._idle: list[_Worker] = []

    async def perform(self, work: Callable[[], T], seconds: float) -> T:
        """Call `work`, which should take `seconds`, in a worker. Return or raise what it does.

        Where no worker can be started, it is called on a thread.
        """
        metrics.WORKER_JOBS.inc()
        timeout = max(_STUCK_SECONDS, _STUCK_TIMES_ESTIMATE * seconds)
        # Work has no side effects, so if its worker fails it can run again in a new one.
        for get_worker in (self._idle_or_new_worker, _Worker):
            try:
                async with asyncio.timeout(timeout):
                    result, error = await self._call(get_worker(), work)
            except _CannotStartError as cause:
                log.warning("No worker could be started, so a job runs on a thread: %s", cause)
                return await _on_new_thread(work)
            except TimeoutError:
                log.warning("A worker gave no answer in %d s, and is being replaced", timeout)
            except (OSError, EOFError, pickle.UnpicklingError) as fault:
                log.warning("A worker died, and is being replaced: %r", fault)
            else:
                if error:
                    raise error
                return cast(T, result)
        raise BusyError("The worker for this request failed twice. Try again later.")

    async def _call(
        self, worker: "_Worker", work: Callable[[], Any]
    ) -> tuple[Any, Exception | None]:
        try:
            answer = await _on_new_thread(partial(worker.call, work))
        except BaseException:  # it has died or is stuck, or the server is stopping
            worker.stop()
            raise
        self._idle.append(worker)
        return answer

    def _idle_or_new_worker(self) -> "_Worker":
        while self._idle:
            worker = self._idle.pop()
            if worker.is_alive():
                return worker
        return _Worker()


class _Worker:
    """One process. It runs a module of ours, and so nothing of the program that mounts us."""

    def __init__(self) -> None:
        self._process = _start_process()
        self._is_ready = False
        # Besides being called, this runs if the worker is thrown away, or when Python exits.
        self.stop = weakref.finalize(self, _kill, self._process, os.getpid())

    def is_alive(self) -> bool:
        """In a fork of the server this is False, so the fork starts workers of its own."""
        return self._process.poll() is None

    def call(self, work: Callable[[], Any]) -> tuple[Any, Exception | None]:
        """Send the work, and block until its result or its error comes back."""
        assert self._process.stdin
        assert self._process.stdout
        while not self._is_ready:  # skip whatever Python's start-up hooks print
            line = self._process.stdout.readline()
            if not line:
                raise _CannotStartError(f"{sys.executable} ended before it was ready")
            self._is_ready = line.endswith(READY)
        pickle.dump(work, self._process.stdin)
        self._process.stdin.flush()
        result, error = pickle.load(self._process.stdout)
        return result, error


def _start_process() -> subprocess.Popen[bytes]:
    # In a frozen program, such as PyInstaller builds, sys.executable is the program itself.
    if getattr(sys, "frozen", False) or not sys.executable:
        raise _CannotStartError("this program has no Python interpreter to launch")
    try:
        # It finds modules just where this process does: -P keeps the current folder off its path.
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "coinrow.api.work.worker_main"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            process_group=0,  # its own, so that Ctrl-C cannot interrupt its imports
        )
    except OSError as error:
        raise _CannotStartError(error) from error


def _kill(process: subprocess.Popen[bytes], parent_id: int) -> None:
    # A fork would wait for ever to close a pipe that a thread of its parent was reading.
    if os.getpid() != parent_id:
        return
    with suppress(OSError), process:  # leaving the block closes the pipes, and waits for the end
        process.kill()


async def _on_new_thread(call: Callable[[], T]) -> T:
    # No pool is kept, as a fork of this process would inherit the pool without its threads.
    executor = ThreadPoolExecutor(1, thread_name_prefix="coinrow")
    result = executor.submit(call)
    executor.shutdown(wait=False)
    return await asyncio.wrap_future(result)
