"""A lane: a queue of work, and the one rule by which all work waits.

The cheapest goes first. When there is no room, the costliest is refused.
"""

import asyncio
from bisect import insort
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, TypeVar, cast

from coinrow.api import limits, metrics
from coinrow.game.errors import BusyError

T = TypeVar("T")
Work = Callable[[], Any]
Perform = Callable[[Work, float], Awaitable[Any]]  # takes the work and its estimated seconds
HangUp = asyncio.Future[None]  # is done once the caller has hung up
HANG_UP = "coinrow.hang_up"  # its key in a request's scope, where protocol.py puts it


class HungUpError(Exception):
    """The caller left before the work was done."""


@dataclass(eq=False)
class _Entry:
    """Work that is waiting or has begun."""

    work: Work
    seconds: float
    key: Hashable
    outcome: asyncio.Future[Any]  # cancelled if the work is refused after all
    deadline: asyncio.TimerHandle | None = None  # for it to begin
    callers: int = 0
    has_begun: bool = False


class Lane:
    """Has `perform` do up to `at_once` pieces of work at a time, while up to `queue` more wait.

    It also holds at most QUEUE_SECONDS of estimated work for each of `at_once`.
    """

    def __init__(self, perform: Perform, at_once: int, queue: int) -> None:
        self._perform = perform
        self._at_once = at_once
        self._most_entries = at_once + queue
        self._most_seconds = at_once * limits.QUEUE_SECONDS
        self._entries: dict[Hashable, _Entry] = {}  # by key
        self._waiting: list[_Entry] = []  # those that have not begun, cheapest first
        self._runners: list[asyncio.Task[None]] = []

    async def run(
        self, work: Callable[[], T], seconds: float, hang_up: HangUp, key: Hashable = None
    ) -> T:
        """Wait for the result of work that should take `seconds`. Equal keys share one run.

        Raises BusyError if the work is refused, and HungUpError if its caller leaves.
        """
        if key is None:
            key = object()  # which is shared with nobody
        entry = self._entries.get(key) or self._admit(work, seconds, key)
        entry.callers += 1
        try:
            await asyncio.wait([entry.outcome, hang_up], return_when=asyncio.FIRST_COMPLETED)
        finally:
            entry.callers -= 1
            # Work that has begun goes on, as stopping it would mean killing its worker.
            if not entry.callers and not entry.has_begun:
                self._drop(entry)
        if hang_up.done():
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
        # Without a deadline, cheaper work could overtake it for ever.
        entry.deadline = loop.call_later(limits.LONGEST_WAIT_SECONDS, self._drop, entry)
        self._entries[key] = entry
        insort(self._waiting, entry, key=attrgetter("seconds"))
        metrics.JOBS_IN_LANES.inc()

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
        while self._waiting:
            await self._run(self._waiting[0])

    async def _run(self, entry: _Entry) -> None:
        self._stop_waiting(entry)
        entry.has_begun = True
        try:
            entry.outcome.set_result(await self._perform(entry.work, entry.seconds))
        except Exception as error:
            entry.outcome.set_exception(error)
            entry.outcome.exception()  # or asyncio would log it, if every caller has left
        finally:
            entry.outcome.cancel()  # this has an effect only if the runner itself was cancelled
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
        metrics.JOBS_IN_LANES.dec()


class EventLoopLane(Lane):
    """A lane whose work is done on the event loop itself, one piece at a time."""

    def __init__(self, queue: int) -> None:
        super().__init__(_call, at_once=1, queue=queue)

    async def _run_until_none_waits(self) -> None:
        await self._let_newcomers_in()
        while self._waiting:
            await self._run(self._waiting[0])
            await self._let_newcomers_in()

    async def _let_newcomers_in(self) -> None:
        """Give the event loop turns for as long as the queue grows.

        The loop accepts one connection in a turn. If it also did a piece of work in each, a crowd
        would wait in the system's queue of connections, where the cheapest cannot go first.
        """
        while True:
            waiting_before = len(self._waiting)
            await asyncio.sleep(0)
            if len(self._waiting) <= waiting_before:
                return


async def _call(work: Work, seconds: float) -> Any:
    return work()


def _busy() -> BusyError:
    return BusyError("The server has too much work in hand. Try again in a moment.")
