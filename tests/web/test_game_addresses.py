"""A game's address means what it says, or gets a message."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import address, button, press
from tests.web.playing import type_row, your_move


def test_a_link_to_the_eight_british_coins_needs_no_currency(page, visit):
    visit("#coins=1,200,5,100,2,10,50,20&moves=RR&against=optimist&seat=first&seed=1")
    expect(page.locator(".total")).to_have_text(["20p", "50p"])


def test_the_same_numbers_typed_stay_numbers(page, visit):
    visit()
    type_row(page, "1 2 5 10 20 50 100 200")
    page.reload()
    expect(page.locator("#row .coin")).to_have_text(["1", "2", "5", "10", "20", "50", "100", "200"])


@pytest.mark.parametrize(
    ("fields", "against", "totals"),
    [
        ("", "optimal", ["0", "0"]),
        ("&against=", "optimal", ["0", "0"]),
        ("&Against=MiniMax&SEAT=Second", "optimal", ["0", "3"]),
        ("&against=ahead7&moves=l", "ahead7", ["5", "100"]),
        ("&moves=LR&against=level6&seat=first&seed=1", "level6", ["5", "3"]),
    ],
)
def test_a_link_may_leave_fields_out_and_use_any_name(page, visit, fields, against, totals):
    visit(f"#coins=5,100,1,3{fields}")
    expect(page.locator("#bot-name")).to_have_text(against)
    expect(page.locator(".total")).to_have_text(totals)


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ("coin=1,2,3", "“coin” is not one of its settings: coins, moves,"),
        ("moves=LR&against=easy", "no “coins”"),
        ("coins=1,2&coins=3", "“coins” is “1,2” and “3”, but must be given once."),
        ("coins=1,2,x", "Coin 3"),
        ("coins=1,2&daily=2026-99-99", "“2026-99-99”, but must be a date"),
        ("coins=1,2&daily=2026-02-30", "“2026-02-30”, but must be a date"),
        ("coins=1,2&moves=LLL", "more moves than coins"),
        ("coins=1,2&against=<b>x</b>", "“<b>x</b>”. Try “easy”, “medium”,"),
    ],
)
def test_a_damaged_link_names_its_fault_and_offers_a_new_game(page, visit, fields, named):
    page.expected_errors = ["status of 422"]
    visit(f"#{fields}")
    expect(page.get_by_role("alert")).to_contain_text("This link is damaged.")
    expect(page.get_by_role("alert")).to_contain_text(named)
    expect(button(page, "Try again")).to_be_hidden()
    press(page, "New game")
    your_move(page)
    expect(page.get_by_role("alert")).to_be_hidden()


def test_every_bad_field_is_named_with_its_value_and_what_is_allowed(page, visit):
    visit("#coins=1,2&moves=LX&seat=<i>third</i>&seed=-1&money=yen&daily=x&used=luck")
    assert page.get_by_role("alert").inner_text().splitlines() == [
        "This link is damaged.",
        "“moves” is “LX”, but must be L or R for each move.",
        "“seat” is “<i>third</i>”, but must be “first” or “second”.",
        "“seed” is “-1”, but must be a whole number from 0 to 9007199254740991.",
        "“money” is “yen”, but must be “£”, “$”, “€” or “none”.",
        "“daily” is “x”, but must be a date such as 2030-03-02.",
        "“used” is “luck”, but must be “hint”, “undo” or “hint,undo”.",
    ]


def test_settings_after_a_question_mark_move_behind_the_hash(page, visit):
    visit("?coins=5,100,1,3&moves=LL&utm_source=mail&fbclid=1")
    expect(page.locator(".total")).to_have_text(["5", "100"])
    assert (page.evaluate("location.search"), address(page)["moves"]) == ("", "LL")


@pytest.mark.parametrize(
    ("path", "coins"),
    [
        ("?from=mail", 8),
        ("?coins=1,2,3#moves=L+R", 1),
        ("?coins=1,2&x=1#coins=1,2,3&moves=&against=easy&seat=first&seed=1", 3),
    ],
    ids=["a tracker", "split", "left over beside what the page wrote"],
)
def test_a_query_counts_unless_it_is_a_tracker_s_or_left_over(page, visit, path, coins):
    visit(path)
    expect(page.locator("#row .coin")).to_have_count(coins)


@pytest.mark.parametrize(
    ("path", "named"),
    [
        ("?row=1,2", "“row” was ignored. Its settings are coins, moves,"),
        ("?coins=1#coins=2", "“coins=1” was ignored, as it also has “coins=2”."),
        ("?<b>x</b>=1#coins=2", "“<b>x</b>” was ignored."),
    ],
)
def test_what_is_ignored_of_a_query_is_named_until_the_next_game(page, visit, path, named):
    visit(path)
    your_move(page)
    expect(page.get_by_role("alert")).to_contain_text(named)
    press(page, "New game")
    expect(page.get_by_role("alert")).to_be_hidden()
