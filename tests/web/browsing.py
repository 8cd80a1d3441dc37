"""Steps that the tests of both pages take."""

from urllib.parse import parse_qsl, urlsplit

from tests.support.processes import wait_until

SMALL_PHONE = {"width": 320, "height": 600}


def press(page, name):
    page.get_by_role("button", name=name).click()


def address(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).fragment))


def hold(page, pattern):
    """Keep such requests from the server. Returns a function that lets the first one go."""
    held = []
    page.route(pattern, lambda route: held.append(route))

    def release():
        wait_until(lambda: page.title() and held)  # routes are handled only during a call
        with page.expect_event("requestfinished", lambda request: request == held[0].request):
            held[0].continue_()

    return release
