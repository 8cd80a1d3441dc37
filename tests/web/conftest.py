import pytest
from playwright.sync_api import sync_playwright

from tests.web.browsing import settle


@pytest.fixture(scope="package")
def browser(need):
    """Not for the whole run: Playwright keeps an event loop going, which other tests would meet."""
    offline = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=need("chromium"), args=offline)


@pytest.fixture(scope="package")
def context(browser):
    """Shared, as a new one costs as much as a test. The pages store nothing in it."""
    return browser.new_context(reduced_motion="reduce", has_touch=True)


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
