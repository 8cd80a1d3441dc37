import pytest

from tests.web.browsing import settle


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
