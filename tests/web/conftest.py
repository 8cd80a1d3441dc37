import pytest

from tests.support.browser import CONTEXT_OPTIONS, chromium
from tests.web.browsing import settle


@pytest.fixture(scope="package")
def browser(need):
    with chromium(need("chromium")) as running:
        yield running


@pytest.fixture(scope="package")
def context(browser):
    """Shared, as a new one costs as much as a test. The puzzle's tests have their own."""
    return browser.new_context(**CONTEXT_OPTIONS)


@pytest.fixture
def visit(page, service):
    """Loads a page of the service, and waits for its work."""

    def go(path=""):
        page.goto(f"{service.url}/{path}")
        settle(page)

    return go


@pytest.fixture
def arena(page, visit):
    visit("arena")
    return page
