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
    """Up to `count` worker processes, which start on first use and then stay.

    The caller must not ask for more than `count` at a time.
    """

    def __init__(self, count: int) -> None:
        self._idle: list[_Worker] = []
        # Talking to a worker blocks, so each that is busy has a thread to wait for it.
        self._threads = ThreadPoolExecutor(count, thread_name_prefix="coinrow")

    async def perform(self, work: Callable[[], T]) -> T:
        """Call `work` in a worker, and return or raise what it does."""
        metrics.HEAVY_JOBS.inc()
        for _ in range(_TRIES):
            worker = self._free_worker()
            try:
                result, error = await asyncio.wrap_future(self._threads.submit(worker.call, work))
            except (OSError, EOFError, pickle.UnpicklingError):
                log.warning("A worker died and is being replaced")
                worker.stop()
                continue
            except asyncio.CancelledError:  # the server is stopping
                worker.stop()
                raise
            self._idle.append(worker)
            if error:
                raise error
            return cast(T, result)
        raise BusyError("The worker for this request was stopped twice. Try again later.")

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
