"""The daily puzzle, and its ending."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.web.browsing import address, double_tap, press, settle
from tests.web.playing import choose, follow_hints, status, take, your_move

PUZZLE = "#coins=5,100,1,3&against=master&seat=first&seed=1&daily=2030-03-02"


@pytest.fixture
def context(browser):
    """One for each test, as a fixed clock holds for all of a context's pages."""
    with browser.new_context(
        reduced_motion="reduce", has_touch=True, timezone_id="Pacific/Auckland"
    ) as context:
        yield context


def test_the_daily_puzzle_is_that_of_the_player_s_own_date(page, service, visit):
    page.clock.set_fixed_time(datetime(2030, 3, 1, 20, tzinfo=UTC))
    visit("#coins=1,2,3&seat=second")
    press(page, "Daily puzzle")
    expect(page.locator("#bot-name")).to_have_text("master")
    page.reload()
    your_move(page)
    dealt = service.http.get("/deal?kind=master&seed=2030-03-02").json()["coins"]
    expect(page.locator("#row .coin")).to_have_text(list(map(str, dealt)))
    expect(page.locator("#caption")).to_contain_text("2030-03-02")


def test_a_puzzle_is_failed_and_after_midnight_is_solved(page, visit):
    page.clock.set_fixed_time(datetime(2030, 3, 1, 12, tzinfo=UTC))
    visit()
    press(page, "Daily puzzle")
    expect(page.locator("#caption")).to_contain_text("find the win")
    puzzle = address(page)
    press(page, "Hint")
    while row := list(map(int, page.locator("#row .coin").all_inner_texts())):
        take(page, "left" if row[0] >= row[-1] else "right")
    expect(status(page)).to_contain_text("Not solved, with a hint.")
    expect(page.locator("#caption")).not_to_contain_text("find the win")

    page.clock.set_fixed_time(datetime(2030, 3, 2, 12, tzinfo=UTC))
    choose(page, "easy")
    page.get_by_label("You move").select_option("second")
    double_tap(page, "Retry this puzzle")
    assert address(page) == puzzle | {"used": "hint,undo"}
    while row := list(map(int, page.locator("#row .coin").all_inner_texts())):
        left, right = oracle.end_margins(row)
        take(page, "left" if left >= right else "right")
    expect(status(page)).to_contain_text("Solved, with a hint and an undo.")


def test_the_bar_and_the_outlook_are_hidden_until_the_end(page, visit):
    visit(PUZZLE)
    for end in ("right", "left"):
        expect(page.locator("#bar")).to_be_hidden()
        expect(page.locator("#outlook")).to_be_empty()
        take(page, end)
    expect(status(page)).to_contain_text("Solved, with no hint or undo.")
    expect(page.locator("#bar")).to_be_visible()
    expect(page.locator("#outlook")).to_contain_text("you win by 97")
    press(page, "Retry this puzzle")
    expect(page.locator("#bar")).to_be_hidden()


def test_pressing_daily_puzzle_again_keeps_the_moves_and_the_help(page, visit):
    visit()
    press(page, "Daily puzzle")
    expect(page.locator("#caption")).to_contain_text("Master puzzle")
    press(page, "Hint")
    page.locator(".hinted").first.click()
    settle(page)
    under_way, entries = address(page), page.evaluate("history.length")
    press(page, "Daily puzzle")
    settle(page)
    assert (address(page), page.evaluate("history.length")) == (under_way, entries)
    for name in ("New game", "Daily puzzle"):
        press(page, name)
        settle(page)
    assert address(page) == under_way
    follow_hints(page)
    press(page, "Daily puzzle")
    settle(page)
    assert (address(page).get("moves"), address(page)["used"]) == (None, "hint,undo")


def test_going_back_to_an_earlier_try_keeps_the_help(page, visit):
    visit()
    for name in ("Daily puzzle", "New game", "Daily puzzle", "Hint"):
        press(page, name)
        settle(page)
    for _ in range(2):
        page.go_back()
        settle(page)
    expect(page.locator("#caption")).to_contain_text("Master puzzle")
    assert address(page)["used"] == "hint"


def test_the_help_that_was_used_outlasts_a_reload(page, visit):
    visit(PUZZLE)
    take(page, "left")
    press(page, "Undo")
    page.reload()
    follow_hints(page)
    page.reload()
    expect(status(page)).to_contain_text("Solved, with a hint and an undo.")


def test_another_try_from_the_review_counts_as_an_undo(page, visit):
    visit(f"{PUZZLE}&moves=LLRL")
    press(page, "Move 1 gave away the win")
    press(page, "Try again from here")
    take(page, "right")
    take(page, "left")
    expect(status(page)).to_contain_text("Solved, with an undo.")


def test_its_row_cannot_be_tried_under_other_settings_before_the_end(page, visit):
    visit(PUZZLE)
    expect(page.get_by_role("button", name="Same row, these settings")).to_be_disabled()


def test_its_row_under_other_settings_is_no_puzzle(page, visit):
    visit(f"{PUZZLE}&moves=LLRL")
    choose(page, "easy")
    press(page, "Same row, these settings")
    expect(page.locator("#bot-name")).to_have_text("easy")
    expect(page.locator("#caption")).to_be_empty()
