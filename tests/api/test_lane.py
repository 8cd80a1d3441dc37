"""The one rule by which work waits. Here the test decides when each piece of work ends."""

import asyncio

import pytest

from coinrow import BusyError
from coinrow.api import limits
from coinrow.api.metrics import REGISTRY
from coinrow.api.work.lane import HungUpError, Lane


class Trial:
    """A lane that runs named pieces of work. Each gives its own name."""

    def __init__(self, queue, at_once=1):
        self.lane = Lane(self._perform, at_once=at_once, queue=queue)
        self.may_end = asyncio.Event()
        self.begun, self.callers, self.hang_ups = [], {}, {}

    async def _perform(self, work, seconds):
        self.begun.append(work())
        await self.may_end.wait()
        return work()

    async def send(self, key=None, **seconds_by_name):
        for name, seconds in seconds_by_name.items():
            self.hang_ups[name] = asyncio.Future()
            running = self.lane.run(lambda name=name: name, seconds, self.hang_ups[name], key)
            self.callers[name] = asyncio.create_task(running)
            await asyncio.sleep(0.001)

    async def finish(self):
        """The type of error of each caller who got one."""
        self.may_end.set()
        ends = await asyncio.gather(*self.callers.values(), return_exceptions=True)
        assert REGISTRY.get_sample_value("coinrow_heavy_queued") == 0
        return {
            name: type(end) for name, end in zip(self.callers, ends, strict=True) if end != name
        }


pytestmark = pytest.mark.anyio


async def test_the_cheapest_goes_first_and_equals_in_their_order():
    trial = Trial(queue=9)
    await trial.send(first=3, costly=2, cheap=1, equal=1, cheapest=0.5)
    assert REGISTRY.get_sample_value("coinrow_heavy_queued") == 5
    assert await trial.finish() == {}
    assert trial.begun == ["first", "cheapest", "cheap", "equal", "costly"]


async def test_without_a_place_the_costliest_that_waits_is_refused():
    trial = Trial(queue=2)
    await trial.send(begun=5, costly=3, middling=2, cheap=1, equal=2, late=4)
    assert await trial.finish() == dict.fromkeys(["costly", "equal", "late"], BusyError)
    assert trial.begun == ["begun", "cheap", "middling"]


async def test_without_the_seconds_too():
    trial = Trial(queue=9)
    await trial.send(begun=5, costly=9, cheap=2)
    assert await trial.finish() == {"costly": BusyError}


async def test_work_that_does_not_begin_in_time_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "LONGEST_WAIT_SECONDS", 0.05)
    trial = Trial(queue=9)
    await trial.send(begun=1, overtaken=2)
    await asyncio.wait([trial.callers["overtaken"]], timeout=10)
    assert await trial.finish() == {"overtaken": BusyError}


async def test_a_hang_up_drops_only_work_that_waits():
    trial = Trial(queue=9)
    await trial.send(begun=1, dropped=1, wanted=1)
    for name in ("begun", "dropped"):
        trial.hang_ups[name].set_result(None)
        await asyncio.wait([trial.callers[name]], timeout=10)
    assert await trial.finish() == dict.fromkeys(["begun", "dropped"], HungUpError)
    assert trial.begun == ["begun", "wanted"]


async def test_shared_work_keeps_its_place_when_one_of_its_callers_hangs_up():
    trial = Trial(queue=9)
    await trial.send(begun=1)
    await trial.send(key="the same", staying=1, leaving=1)
    trial.hang_ups["leaving"].set_result(None)
    await asyncio.wait([trial.callers["leaving"]], timeout=10)
    assert await trial.finish() == {"leaving": HungUpError}
    assert trial.begun == ["begun", "staying"]


async def test_a_lane_runs_as_many_at_once_as_it_is_told():
    trial = Trial(queue=9, at_once=2)
    await trial.send(first=1, second=1, third=1)
    assert trial.begun == ["first", "second"]
    assert await trial.finish() == {}
