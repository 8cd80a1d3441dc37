"""A lane: a queue of work, and the one rule by which all work waits.

The cheapest goes first. When there is no room, the costliest is refused.
"""

import asyncio
from asyncio import FIRST_COMPLETED
from bisect import insort
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar, cast

from coinrow.api import limits, metrics
from coinrow.game.errors import BusyError

T = TypeVar("T")
Work = Callable[[], Any]
HangUp = Callable[[], Coroutine[Any, Any, None]]  # returns once the caller has hung up


class HungUpError(Exception):
    """The caller left before the work was done."""


@dataclass(eq=False)
class _Entry:
    """Work that is waiting or has begun."""

    work: Work
    seconds: float
    key: Hashable
    outcome: asyncio.Future[Any]  # cancelled if the entry is dropped before it begins
    deadline: asyncio.TimerHandle | None = None  # for it to begin
    callers: int = 0
    has_begun: bool = False


class Lane:
    """Has `perform` do up to `at_once` pieces of work at a time, while up to `queue` more wait."""

    def __init__(self, perform: Callable[[Work], Awaitable[Any]], at_once: int, queue: int) -> None:
        self._perform = perform
        self._at_once = at_once
        self._most_entries = at_once + queue
        self._most_seconds = at_once * limits.QUEUE_SECONDS
        self._entries: dict[Hashable, _Entry] = {}  # by key
        self._waiting: list[_Entry] = []  # those that have not begun, cheapest first
        self._runners: list[asyncio.Task[None]] = []
        self._admitted = 0  # so far

    async def run(
        self, work: Callable[[], T], seconds: float, hang_up: HangUp, key: Hashable = None
    ) -> T:
        """Wait for the result of work that should take `seconds`. Equal keys share one run.

        Raises BusyError if the work is refused, and HungUpError if its caller leaves.
        """
        entry = self._entries.get(key) or self._admit(work, seconds, key or object())
        entry.callers += 1
        hung_up = asyncio.create_task(hang_up())
        try:
            done, _ = await asyncio.wait([entry.outcome, hung_up], return_when=FIRST_COMPLETED)
        finally:
            hung_up.cancel()
            entry.callers -= 1
            # Work that has begun goes on, as stopping it would mean killing its worker.
            if not entry.callers and not entry.has_begun:
                self._drop(entry)
        if hung_up in done:
            raise HungUpError
        if entry.outcome.cancelled():
            raise _busy()
        return cast(T, entry.outcome.result())

    def _admit(self, work: Work, seconds: float, key: Hashable) -> _Entry:
        if not self._has_room_for(seconds):
            if not self._waiting or self._waiting[-1].seconds <= seconds:
                raise _busy()
            self._drop(self._waiting[-1])  # which is costlier, and so leaves room enough

        loop = asyncio.get_running_loop()
        entry = _Entry(work, seconds, key, outcome=loop.create_future())
        # Cheaper work could overtake it for ever.
        entry.deadline = loop.call_later(limits.LONGEST_WAIT_SECONDS, self._drop, entry)
        self._entries[key] = entry
        insort(self._waiting, entry, key=attrgetter("seconds"))
        self._admitted += 1
        metrics.HEAVY_QUEUED.inc()

        self._runners = [runner for runner in self._runners if not runner.done()]
        if len(self._runners) < self._at_once:
            self._runners.append(asyncio.create_task(self._run_until_none_waits()))
        return entry

    def _has_room_for(self, seconds: float) -> bool:
        if len(self._entries) >= self._most_entries:
            return False
        seconds_in_hand = sum([entry.seconds for entry in self._entries.values()])
        return seconds_in_hand + seconds <= self._most_seconds

    async def _run_until_none_waits(self) -> None:
        while True:
            await self._let_newcomers_in()
            if not self._waiting:
                return
            await self._run(self._waiting[0])

    async def _let_newcomers_in(self) -> None:
        """Give the event loop turns until one admits nothing.

        It accepts one connection in a turn. If it also ran a job in each, a crowd would wait in the
        system's queue of connections, which serves the first to come and not the cheapest.
        """
        admitted_before = None
        while admitted_before != self._admitted:
            admitted_before = self._admitted
            await asyncio.sleep(0)

    async def _run(self, entry: _Entry) -> None:
        self._stop_waiting(entry)
        entry.has_begun = True
        try:
            entry.outcome.set_result(await self._perform(entry.work))
        except Exception as error:
            entry.outcome.set_exception(error)
            entry.outcome.exception()  # or asyncio would log it, if every caller has left
        finally:
            self._forget(entry)

    def _drop(self, entry: _Entry) -> None:
        """Take out an entry that has not begun. Any caller who still waits for it is refused."""
        if entry.outcome.cancelled():  # it was dropped before
            return
        entry.outcome.cancel()
        self._stop_waiting(entry)
        self._forget(entry)

    def _stop_waiting(self, entry: _Entry) -> None:
        self._waiting.remove(entry)
        if entry.deadline:
            entry.deadline.cancel()

    def _forget(self, entry: _Entry) -> None:
        del self._entries[entry.key]
        metrics.HEAVY_QUEUED.dec()


def _busy() -> BusyError:
    return BusyError("The server has too much work in hand. Try again in a moment.")
