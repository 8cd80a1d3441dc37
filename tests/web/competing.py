"""Steps that the tests of the tournament page take."""

from playwright.sync_api import expect

from tests.web.browsing import press


def run(page):
    """Returns the service's reply."""
    with page.expect_response("**/tournament") as reply:
        press(page, "Run")
    expect(page.locator("#results")).to_be_visible()
    return reply.value.json()
