"""Both pages under the shipped nginx.conf."""

import pytest
from playwright.sync_api import expect

from tests.support.processes import Nginx, Service
from tests.web.browsing import press, settle
from tests.web.playing import UNDER_WAY, follow_hints, status


@pytest.fixture(scope="module", autouse=True)
def _needs_nginx(need):
    need("nginx")


def test_both_pages_work(page, service):
    with Nginx(service) as proxy:
        page.goto(f"{proxy.url}/#coins=5,100,1,3&moves=LLRL")
        press(page, "Move 1 gave away the win")
        press(page, "Try again from here")
        follow_hints(page)
        expect(status(page)).to_contain_text("You win")
        page.get_by_role("link", name="Tournament").click()
        press(page, "Run")
        expect(page.locator("#leaderboard li")).to_have_count(7)
        page.close()  # before the proxy, as the browser may still be fetching the icon


def test_its_503_and_429_are_messages_and_nothing_is_lost(page):
    page.expected_errors = ["status of 429", "status of 503", "net::ERR_"]  # the last, for its icon
    slow = ("200r/s", "1r/m"), ("burst=400", "burst=60")
    with Service() as service, Nginx(service, edits=slow) as proxy:
        page.goto(f"{proxy.url}/{UNDER_WAY}")
        settle(page)
        service.kill()
        press(page, "Take 14")
        expect(page.get_by_role("alert")).to_contain_text("The server is unavailable")

        service.start()
        while page.request.get(f"{proxy.url}/strategies").status != 429:
            pass
        press(page, "Try again")
        expect(page.get_by_role("alert")).to_contain_text("too many requests")

        proxy.kill()  # a new one has forgotten the count
        proxy.start()
        press(page, "Try again")
        expect(page.locator("#bot-total")).to_have_text("41")
