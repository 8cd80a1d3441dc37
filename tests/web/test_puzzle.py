"""The daily puzzle, and its ending."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.web.browsing import address, button, double_tap, press, settle
from tests.web.playing import (
    ask_for_the_move,
    choose,
    coins_dealt,
    follow_hints,
    status,
    take,
    your_move,
)

PUZZLE = "#coins=5,100,1,3&against=master&seat=first&seed=1&daily=2030-03-02"


@pytest.fixture
def context(browser):
    """One for each test, as a context's pages share its clock and its storage."""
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
    play_out(page, larger_end)
    expect(status(page)).to_contain_text("Not solved, with a hint.")
    expect(page.locator("#caption")).not_to_contain_text("find the win")

    page.clock.set_fixed_time(datetime(2030, 3, 2, 12, tzinfo=UTC))
    choose(page, "easy")
    page.get_by_label("You move").select_option("second")
    double_tap(page, "Retry this puzzle")
    assert address(page) == puzzle | {"used": "hint", "tries": "2"}
    play_out(page, best_end)
    expect(status(page)).to_contain_text("Solved on a second try, with a hint.")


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
    ask_for_the_move(page)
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


def open_today_s(page, visit):
    page.clock.set_fixed_time(datetime(2030, 3, 1, 20, tzinfo=UTC))
    visit()
    press(page, "Daily puzzle")
    settle(page)


def play_out(page, choose_end):
    while row := list(map(int, page.locator("#row .coin").all_inner_texts())):
        take(page, choose_end(row))


def best_end(row):
    left, right = oracle.end_margins(row)
    return "left" if left >= right else "right"


def larger_end(row):
    return "left" if row[0] >= row[-1] else "right"


def test_it_outlasts_the_header_s_links_and_a_closed_tab(page, context, service, visit):
    open_today_s(page, visit)
    press(page, "Hint")  # a nudge is help too
    take(page, "left")
    under_way = address(page)
    assert under_way["used"] == "hint"
    assert page.evaluate("localStorage['coinrow-puzzle'] === location.hash")
    for link in ("Tournament", "Play"):
        page.get_by_role("link", name=link).click()
    your_move(page)
    page.close()
    with context.new_page() as reopened:
        reopened.goto(service.url)
        your_move(reopened)
        press(reopened, "Daily puzzle")
        settle(reopened)
        assert address(reopened) == under_way


def test_a_solved_puzzle_stays_solved_and_its_ending_never_changes(page, visit):
    open_today_s(page, visit)
    play_out(page, best_end)
    solved = address(page)
    expect(button(page, "Undo")).to_be_disabled()
    press(page, "Retry this puzzle")
    press(page, "Hint")
    play_out(page, larger_end)
    expect(status(page)).to_contain_text("Not solved on a second try, with a hint.")
    page.go_back()
    expect(status(page)).to_contain_text("Solved, with no hint or undo.")
    visit()
    press(page, re.compile("Daily puzzle ?, solved"))
    expect(status(page)).to_contain_text("Solved, with no hint or undo.")
    assert address(page) == solved


def test_playing_on_from_a_fresh_link_is_another_try_with_the_same_help(page, visit):
    open_today_s(page, visit)
    link = page.evaluate("location.hash")
    press(page, "Hint")
    play_out(page, larger_end)
    visit(link)
    play_out(page, best_end)
    expect(status(page)).to_contain_text("Solved on a second try, with a hint.")


def test_only_looking_at_a_link_or_playing_another_row_changes_nothing(page, visit):
    open_today_s(page, visit)
    link = page.evaluate("location.hash")
    take(page, "left")
    under_way = address(page)
    visit(link)
    visit(PUZZLE)  # today's date, but not today's row
    take(page, "left")
    press(page, "Daily puzzle")
    settle(page)
    assert address(page) == under_way


def test_the_computer_s_move_or_a_hint_in_an_older_position_keeps_the_progress(page, visit):
    open_today_s(page, visit)
    before_any_reply = page.evaluate("location.hash").replace("moves=", "moves=L")
    for _ in range(2):
        take(page, "left")
    under_way = address(page)
    visit(before_any_reply)
    your_move(page)
    for name in ("Hint", "Daily puzzle"):
        press(page, name)
        settle(page)
    assert address(page) == under_way | {"used": "hint"}


def test_yesterday_s_try_gives_way_to_today_s_puzzle(page, visit):
    open_today_s(page, visit)
    play_out(page, best_end)
    page.clock.set_fixed_time(datetime(2030, 3, 2, 20, tzinfo=UTC))
    press(page, "Daily puzzle")
    expect(page.locator("#caption")).to_contain_text("2030-03-03: find the win")
    expect(page.locator("#daily")).to_have_accessible_name("Daily puzzle")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })",
        "localStorage['coinrow-puzzle'] = '#coins=<b>&moves=X'",
    ],
    ids=["blocked", "damaged"],
)
def test_it_plays_whatever_has_become_of_the_storage(page, visit, script):
    page.add_init_script(script)
    open_today_s(page, visit)
    take(page, best_end(coins_dealt(page)))
    for name in ("New game", "Daily puzzle"):
        press(page, name)
        settle(page)
    expect(page.locator(".chip")).to_have_count(2)
    play_out(page, best_end)
    expect(status(page)).to_contain_text("Solved, with no hint or undo.")


def test_the_help_that_was_used_outlasts_a_reload(page, visit):
    visit(PUZZLE)
    take(page, "left")
    press(page, "Undo")
    page.reload()
    follow_hints(page)
    page.reload()
    expect(status(page)).to_contain_text("Solved, with a hint and an undo.")


def test_another_try_from_the_review_is_a_second_try(page, visit):
    visit(f"{PUZZLE}&moves=LLRL")
    press(page, "Move 1 gave away the win")
    press(page, "Try again from here")
    take(page, "right")
    take(page, "left")
    expect(status(page)).to_contain_text("Solved on a second try.")


def test_its_row_cannot_be_tried_under_other_settings_before_the_end(page, visit):
    visit(PUZZLE)
    expect(page.get_by_role("button", name="Same row, these settings")).to_be_disabled()


def test_its_row_under_other_settings_is_no_puzzle(page, visit):
    visit(f"{PUZZLE}&moves=LLRL")
    choose(page, "easy")
    press(page, "Same row, these settings")
    expect(page.locator("#bot-name")).to_have_text("easy")
    expect(page.locator("#caption")).to_be_empty()
