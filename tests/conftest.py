import shutil
from functools import partial

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from tests.support.command import run_command
from tests.support.processes import Redis, Service

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
expect.set_options(timeout=30_000)  # a busy machine can take longer than the usual five seconds

PACKAGES = {"node": "nodejs", "nginx": "nginx-light"}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail where a program is missing.")


@pytest.fixture(scope="session")
def need(pytestconfig):
    """Returns a program's path, or skips the test with a line on how to install it."""

    def find(program):
        if path := shutil.which(program):
            return path
        give_up = pytest.fail if pytestconfig.getoption("--no-skips") else pytest.skip
        return give_up(f"Needs {program} on PATH: apt install {PACKAGES.get(program, program)}")

    return find


@pytest.fixture(scope="session")
def service():
    with Service() as running:
        yield running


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
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need("chromium"), args=offline)


@pytest.fixture
def page(browser):
    """A page that fails its test on any error in its script or its console."""
    errors = []
    context = browser.new_context(reduced_motion="reduce", has_touch=True)
    page = context.new_page()
    page.expected_errors = []  # Chromium itself logs each refused or failed request
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    yield page
    context.close()
    assert [e for e in errors if not any(words in e for words in page.expected_errors)] == []
