"""Steps that the tests of the play page take."""

from playwright.sync_api import expect

from tests.web.browsing import address, press, settle

JACOBY = "#coins=1p,£2,5p,£1,2p,10p,50p,20p&against=optimist"
MASTER_ROW = "#coins=9,98,191,95,10,24,150,129,12,174,164&against=master&level=master"
UNDER_WAY = "#coins=9,14,3,27,8,6,11,30&moves=LR&against=greedy&seat=first&seed=1"


def link_to(coins, rest=""):
    return f"#coins={','.join(map(str, coins))}{rest}"


def coins_dealt(page):
    return list(map(int, address(page)["coins"].split(",")))


def status(page):
    return page.get_by_role("status")


def your_move(page):
    expect(status(page)).to_contain_text("Your move.")


def take(page, end):
    press(page, f"from the {end}")
    settle(page)


def ask_for_the_move(page):
    """The first press of Hint gives only a nudge."""
    for _ in range(2):
        press(page, "Hint")


def follow_hints(page):
    """Play to the end of the game. Returns the hints' sentences."""
    said = []
    settle(page)
    while page.locator("#row button").count():
        ask_for_the_move(page)
        said.append(status(page).locator("em").inner_text())
        page.locator(".hinted").first.click()
        settle(page)
    return said


def type_row(page, row):
    page.get_by_label("Or type a row").fill(row)
    page.keyboard.press("Enter")
    settle(page)


def choose(page, opponent):
    page.locator(f"[name=against][value={opponent}]").check()


def still_under_way(page):
    expect(page.locator("#row .coin")).to_have_text(["14", "3", "27", "8", "6", "11"])
    expect(page.locator("#bot-name")).to_have_text("greedy")
    assert page.evaluate("location.hash") == UNDER_WAY
