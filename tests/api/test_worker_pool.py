"""Real worker processes, called directly. The work is mostly to say which process does it."""

import asyncio
import os
import shutil
import signal
import sys
import time
from functools import partial

import psutil
import pytest

from coinrow import BusyError
from coinrow.api.work import workers
from coinrow.api.work.workers import Workers

pytestmark = pytest.mark.anyio


async def process_that_works(pool):
    return await asyncio.wait_for(pool.perform(os.getpid, seconds=0), 60)


async def test_a_worker_is_used_again():
    pool = Workers(2)
    assert await process_that_works(pool) == await process_that_works(pool) != os.getpid()


async def test_what_a_start_up_hook_or_the_work_prints_is_not_read_as_a_reply(
    tmp_path, monkeypatch, caplog
):
    hook = "print('Tracing on', flush=True); print('x' * 100_000, end='', flush=True)"
    (tmp_path / "sitecustomize.py").write_text(hook)
    monkeypatch.syspath_prepend(tmp_path)
    pool = Workers(1)
    assert await pool.perform(partial(len, bytes(10**6)), seconds=0) == 10**6  # more than a pipe
    assert await pool.perform(partial(print, "Tracing", flush=True), seconds=0) is None
    assert not caplog.records


@pytest.mark.parametrize(
    ("attribute", "value"),
    [
        ("frozen", True),
        ("executable", None),
        ("executable", "/no/such/python"),
        ("executable", shutil.which("false")),
    ],
    ids=["frozen", "no interpreter", "a missing interpreter", "another program"],
)
async def test_where_no_worker_can_start_the_work_is_done_here(monkeypatch, attribute, value):
    monkeypatch.setattr(sys, attribute, value, raising=False)
    assert await process_that_works(Workers(1)) == os.getpid()


@pytest.mark.slow
async def test_a_stopped_worker_is_replaced_and_its_job_runs_once_more(monkeypatch, caplog):
    pool = Workers(1)
    stopped = await process_that_works(pool)
    os.kill(stopped, signal.SIGSTOP)
    monkeypatch.setattr(workers, "_STUCK_SECONDS", 5)  # the new worker needs time to start
    assert await process_that_works(pool) not in (stopped, os.getpid())
    assert not psutil.pid_exists(stopped)
    assert "gave no answer in 5 s" in caplog.text


async def test_a_job_gets_ten_times_its_estimate_and_is_refused_if_it_is_stuck_twice(monkeypatch):
    monkeypatch.setattr(workers, "_STUCK_SECONDS", 0.01)
    pool = Workers(1)
    assert await pool.perform(partial(time.sleep, 0.05), seconds=6) is None
    with pytest.raises(BusyError, match="failed twice"):
        await pool.perform(partial(time.sleep, 60), seconds=0)
