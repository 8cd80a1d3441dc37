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
from typing import Any, TypeVar, cast

from coinrow.api import metrics
from coinrow.game.errors import BusyError

log = logging.getLogger("coinrow.workers")
T = TypeVar("T")

_TRIES = 2  # work has no side effects, so it can run again if its worker dies


class Workers:
    """Worker processes, `count` of which may be busy at once. They start on first use, and stay."""

    def __init__(self, count: int) -> None:
        self.count = count
        self._idle: list[_Worker] = []
        # Talking to a worker blocks, so each that is busy has a thread to wait for it.
        self._threads = ThreadPoolExecutor(count, thread_name_prefix="coinrow")

    async def perform(self, work: Callable[[], T]) -> T:
        """Call `work` in a worker, and return or raise what it does."""
        metrics.WORKER_JOBS.inc()
        for _ in range(_TRIES):
            try:
                result, error = await self._call_free_worker(work)
            except (OSError, EOFError, pickle.UnpicklingError) as fault:
                log.warning("A worker died or could not start, and is being replaced: %r", fault)
                continue
            if error:
                raise error
            return cast(T, result)
        raise BusyError("The worker for this request failed twice. Try again later.")

    async def _call_free_worker(self, work: Callable[[], Any]) -> tuple[Any, Exception | None]:
        worker = self._free_worker()
        try:
            answer = await asyncio.wrap_future(self._threads.submit(worker.call, work))
        except BaseException:  # it has died, or the server is stopping
            worker.stop()
            raise
        self._idle.append(worker)
        return answer

    def _free_worker(self) -> "_Worker":
        while self._idle:
            worker = self._idle.pop()
            if worker.is_alive():
                return worker
        return _Worker()


class _Worker:
    """One process. It runs a module of ours, and so nothing of the program that mounts us."""

    def __init__(self) -> None:
        # It finds modules just where this process does: -P keeps the current folder off its path.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "coinrow.api.work.worker_main"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        # Besides being called, this runs if the worker is thrown away, or when Python exits.
        self.stop = weakref.finalize(self, _kill, self._process)

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, work: Callable[[], Any]) -> tuple[Any, Exception | None]:
        """Send the work, and block until its result or its error comes back."""
        assert self._process.stdin
        assert self._process.stdout
        pickle.dump(work, self._process.stdin)
        self._process.stdin.flush()
        result, error = pickle.load(self._process.stdout)
        return result, error


def _kill(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # leaving the block closes the pipes, and waits for the end
        process.kill()
