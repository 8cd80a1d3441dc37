"""Steps that the tests of both pages take."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

from tests.support.processes import wait_until

PHONE = {"width": 360, "height": 640}
SMALL_PHONE = {"width": 320, "height": 568}
SIDEWAYS_PHONE = {"width": 844, "height": 340}
SMALL_SIDEWAYS_PHONE = {"width": 667, "height": 331}


def button(page, name):
    return page.get_by_role("button", name=name)


def press(page, name):
    button(page, name).click()


def settle(page):
    """Wait for all that the page has asked for. Work marks its control in the step that asks."""
    # Playwright's own waits look ever more rarely, and so overshoot by up to half a second.
    idle = """async () => {
        for (let looks = 0; looks < 3000 && document.querySelector("[aria-busy]"); looks++) {
            await new Promise((resolve) => setTimeout(resolve, 10));
        }
        return !document.querySelector("[aria-busy]");
    }"""
    assert page.evaluate(idle)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def double_tap(page, name):
    """The second tap lands on whatever is in that place once the first has been answered."""
    button(page, name).scroll_into_view_if_needed()
    place = middle(button(page, name))
    for _ in range(2):
        page.touchscreen.tap(*place)
        settle(page)


def expect_uncovered(locator):
    expect(locator).to_be_in_viewport(ratio=0.99)
    uncovered = """(part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const hit = (down) => document.elementFromPoint(x + width / 2, y + height * down);
        return [0.1, 0.5, 0.9].every((down) => part.parentNode.contains(hit(down)));
    }"""
    assert locator.evaluate(uncovered)


def address(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).fragment))


def expect_focus_in_sight(page):
    """The focus is on something that has an outline, is on the screen and is not covered."""
    focused = page.locator(":focus")
    expect(focused).to_be_in_viewport()
    expect(focused).to_have_css("outline-style", "solid")
    on_top = "(focused, [x, y]) => focused.contains(document.elementFromPoint(x, y))"
    assert focused.evaluate(on_top, list(middle(focused)))


class Held:
    """Keeps such requests from the server."""

    def __init__(self, page, pattern):
        self.page, self.routes, self.failed = page, [], []
        page.route(pattern, lambda route: self.routes.append(route))
        page.on("requestfailed", lambda request: self.failed.append(request))

    def _until(self, condition):
        wait_until(lambda: self.page.title() and condition())  # events come only during a call

    def wait(self):
        self._until(lambda: self.routes)

    def release(self):
        self.wait()
        self.routes[0].continue_()

    def expect_cancelled(self):
        self._until(lambda: self.routes[0].request in self.failed)
