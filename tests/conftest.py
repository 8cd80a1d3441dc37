import shutil
from functools import partial

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect

from tests.support.browser import CONTEXT_OPTIONS, chromium
from tests.support.command import run_command
from tests.support.processes import Redis, Service

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)  # a busy machine can take longer than the usual five seconds

PACKAGES = {"node": "nodejs", "nginx": "nginx-light"}


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Run the slow tests too.")


def pytest_collection_modifyitems(config, items):
    """A test is slow if it is marked so, or if it needs an outside program."""
    if not config.getoption("--all"):
        slow = {i for i in items if i.get_closest_marker("slow") or "need" in i.fixturenames}
        config.hook.pytest_deselected(items=list(slow))
        items[:] = [item for item in items if item not in slow]


def pytest_terminal_summary(terminalreporter, config):
    if not config.getoption("--all"):
        terminalreporter.line(
            "Left out: the browser, JavaScript, Godot, proxy, Redis, overload and fuzzing tests.\n"
            "To run everything: make test ARGS=--all"
        )


@pytest.fixture(scope="session")
def need():
    """Returns a program's path, or fails the test with a line on how to install it."""

    def find(program):
        advice = f"Needs {program} on PATH: apt install {PACKAGES.get(program, program)}"
        return shutil.which(program) or pytest.fail(advice)

    return find


@pytest.fixture(scope="session")
def service():
    with Service() as running:
        yield running


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def redis(need):
    need("redis-server")
    with Redis() as running:
        yield running


@pytest.fixture
def run(tmp_path):
    """Runs the `coinrow` command in an empty folder."""
    return partial(run_command, folder=tmp_path)


@pytest.fixture(scope="module")
def browser(need):
    with chromium(need("chromium")) as running:
        yield running


@pytest.fixture
def context(browser):
    with browser.new_context(**CONTEXT_OPTIONS) as fresh:
        yield fresh


@pytest.fixture
def page(context):
    """A page that fails its test on any error in its script or its console."""
    errors = []
    page = context.new_page()
    page.expected_errors = []  # Chromium itself logs each refused or failed request
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    yield page
    page.close()
    assert [e for e in errors if not any(words in e for words in page.expected_errors)] == []
