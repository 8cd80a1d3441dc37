"""A mounted service in a real host's process: it works there, and touches nothing of the host's."""

import sys
from concurrent.futures import ThreadPoolExecutor
from textwrap import dedent

import pytest

from tests.support.processes import Service, wait_until

pytestmark = pytest.mark.slow

APP = """
import os, uvicorn
from fastapi import FastAPI
from coinrow.api import create_app
app = FastAPI()
app.mount("/coinrow", create_app())
def run(**options): uvicorn.run(app, port=int(os.environ["GAME_PORT"]), **options)
"""
GUARDED_RUN = "if __name__ == '__main__': run()\n"


def host(files, *arguments, **variables):
    hosting = Service()
    for name, text in files.items():
        (hosting.folder / name).parent.mkdir(exist_ok=True)
        (hosting.folder / name).write_text(dedent(text))
    hosting.command = [sys.executable, *arguments]
    hosting.environment |= {"GAME_PORT": str(hosting.port), **variables}
    hosting.http.base_url = f"{hosting.url}/coinrow"
    return hosting


NO_SUBPROCESSES = """
import asyncio
asyncio.SelectorEventLoop.subprocess_exec = asyncio.AbstractEventLoop.subprocess_exec
"""
OWN_LOOP = """
import threading, time, coinrow.api.work.processes
coinrow.api.work.processes.START_SECONDS = 3
threading.Thread(target=run, daemon=True).start()
time.sleep(100)
"""


@pytest.mark.parametrize(
    ("files", "arguments", "cause"),
    [
        (
            {"mygame/__main__.py": f"from .web import run\n{GUARDED_RUN}", "mygame/web.py": APP},
            ["-m", "mygame"],
            "relative import",
        ),
        ({"game.py": f"{APP}run()"}, ["game.py"], "SystemExit"),
        ({"game.py": APP + OWN_LOOP}, ["game.py"], "did not return"),
        ({"game.py": NO_SUBPROCESSES + APP + GUARDED_RUN}, ["game.py"], "NotImplementedError"),
    ],
    ids=["relative import", "unguarded", "a loop of its own", "no subprocesses"],
)
def test_where_no_worker_can_start_heavy_work_runs_in_a_thread(files, arguments, cause):
    with host(files, *arguments) as hosting:
        for seed in range(3):
            assert hosting.post("/tournament", count=5000, seed=seed).json()["seed"] == seed
        [line] = [line for line in hosting.log.splitlines() if "Heavy work" in line]
    assert cause in line


def test_an_unguarded_main_file_is_run_again_only_once(tmp_path):
    runs = tmp_path / "runs"
    counting = f"with open({str(runs)!r}, 'a') as file: file.write('run ')\n"
    with (
        host({"game.py": f"{counting}{APP}run()"}, "game.py") as hosting,
        ThreadPoolExecutor() as pool,
    ):
        replies = pool.map(
            lambda seed: hosting.post("/tournament", count=5000, seed=seed), range(3)
        )
        assert all(reply.is_success for reply in replies)
    assert runs.read_text() == "run run "


REPLAYING = """
def replaying(inner):
    async def middleware(scope, receive, send):
        if scope["type"] != "http":
            return await inner(scope, receive, send)
        body = await receive()
        async def again():
            return body
        await inner(scope, again, send)
    return middleware
app.add_middleware(replaying)
"""


def test_a_middleware_that_replays_the_body_does_not_stall_the_host():
    with host({"game.py": APP + REPLAYING + GUARDED_RUN}, "game.py") as hosting:
        with hosting.send("/coinrow/tournament", {"count": 5000}) as waiting:
            assert waiting.recv(12) == b"HTTP/1.1 200"
        assert hosting.http.get(f"{hosting.url}/docs").is_success


def test_the_host_s_multiprocess_metrics_are_neither_shown_nor_deleted(tmp_path):
    own = "from prometheus_client import Gauge\nGauge('secret', '', multiprocess_mode='livesum')\n"
    files = {"game.py": own + APP + GUARDED_RUN}
    with host(files, "game.py", PROMETHEUS_MULTIPROC_DIR=str(tmp_path)) as hosting:
        [gauges] = tmp_path.glob("gauge_livesum*")
        of_a_dead_process = tmp_path / "gauge_livesum_4194305.db"
        of_a_dead_process.write_bytes(gauges.read_bytes())
        wait_until(lambda: hosting.metric("coinrow_requests_total", route="/healthz"))
        assert "secret" not in hosting.http.get("/metrics").text
        assert of_a_dead_process.exists()
