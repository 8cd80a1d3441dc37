"""The table holds still, and the focus stays in sight."""

import pytest
from playwright.sync_api import expect

from tests.support.rows import random_row
from tests.web.browsing import (
    SIDEWAYS_PHONE,
    SMALL_PHONE,
    SMALL_SIDEWAYS_PHONE,
    button,
    expect_focus_in_sight,
    expect_uncovered,
    middle,
    settle,
)
from tests.web.playing import (
    UNDER_WAY,
    ask_for_the_move,
    link_to,
    status,
    still_under_way,
    type_row,
)


def places(page):
    parts = page.locator("#row li, #status, #dock button:visible")
    place = "(part) => [part.id, part.getBoundingClientRect().toJSON()]"
    return parts.evaluate_all(f"all => all.map({place})")


@pytest.mark.parametrize("width", [320, 1000])
def test_nothing_moves_in_a_whole_game(page, visit, width):
    page.set_viewport_size({"width": width, "height": 800})
    visit(link_to(random_row(10, 1), f"&moves={'LR' * 5}"))
    at_the_end, undo = places(page), middle(button(page, "Undo"))
    for taken in range(8, -1, -2):
        page.touchscreen.tap(*undo)
        expect(page.locator(".chip")).to_have_count(taken)
        ask_for_the_move(page)
        assert places(page) == at_the_end


@pytest.mark.parametrize(
    ("width", "height", "length"), [(480, 240, 8), (360, 520, 40), (320, 568, 200), (844, 340, 40)]
)
def test_the_buttons_never_hide_a_coin(page, visit, width, height, length):
    page.set_viewport_size({"width": width, "height": height})
    visit(link_to(random_row(length, 1)))
    for scrolled in range(0, 1200, 100):
        page.evaluate(f"scrollTo(0, {scrolled})")
        row, dock = (page.locator(part).bounding_box() for part in ("#row", "#dock"))
        assert dock["y"] >= row["y"] + row["height"] or dock["x"] >= row["x"] + row["width"]


def test_forty_coins_on_a_short_phone_show_both_ends(page, visit):
    page.set_viewport_size({"width": 360, "height": 520})
    visit(link_to(random_row(40, 1)))
    for end in ("left", "right"):
        expect_uncovered(button(page, f"from the {end}"))


@pytest.mark.parametrize(
    "coins",
    [random_row(8, 1), random_row(40, 1), [10**10, 5, -99_999, 3] * 2],
    ids=["8", "40", "long values"],
)
def test_on_a_small_phone_the_ends_are_named_and_large_and_values_legible(page, visit, coins):
    page.set_viewport_size(SMALL_PHONE)
    visit(link_to(coins, "&moves=LLLL"))
    assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    for end in ("left", "right"):
        coin = button(page, f"from the {end}")
        expect(coin.get_by_text(end)).to_be_visible()
        assert coin.evaluate("coin => parseFloat(getComputedStyle(coin, '::before').height)") >= 44
    sizes = "coins => coins.map((coin) => parseFloat(getComputedStyle(coin).fontSize))"
    assert min(page.locator(".coin, .chip").evaluate_all(sizes)) >= 10


def test_the_focus_stays_in_sight_through_a_game_and_its_history(page, visit):
    page.set_viewport_size(SMALL_PHONE)
    visit(UNDER_WAY)
    type_row(page, "7 8 9")
    expect_focus_in_sight(page)
    button(page, "from the left").press("Enter")
    settle(page)
    expect_focus_in_sight(page)
    button(page, "Hint").press("ArrowLeft")  # the last coin, so Hint is switched off
    settle(page)
    expect_focus_in_sight(page)
    page.go_back()
    still_under_way(page)
    expect_focus_in_sight(page)
    button(page, "from the left").focus()
    page.go_forward()
    expect(status(page)).to_contain_text("You win")
    expect_focus_in_sight(page)


def test_a_focused_coin_is_not_hidden_behind_the_buttons(page, visit):
    page.set_viewport_size(SMALL_PHONE)
    visit(link_to(random_row(64, 1)))
    button(page, "from the left").press("Tab")
    expect(button(page, "from the right")).to_be_focused()
    expect_focus_in_sight(page)


def test_an_arrow_takes_no_coin_with_a_modifier_or_out_of_sight(page, visit):
    page.set_viewport_size(SMALL_PHONE)
    visit(UNDER_WAY)
    page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.press("Control+ArrowRight")
    page.get_by_text("For developers").press("ArrowLeft")
    still_under_way(page)
    page.locator("#row").scroll_into_view_if_needed()
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#your-total")).to_have_text("23")


@pytest.mark.parametrize(
    ("screen", "length"),
    [(SIDEWAYS_PHONE, 8), (SIDEWAYS_PHONE, 40), (SMALL_SIDEWAYS_PHONE, 40), (SMALL_PHONE, 40)],
    ids=str,
)
def test_on_a_phone_both_ends_the_totals_and_the_buttons_are_in_view(page, visit, screen, length):
    page.set_viewport_size(screen)
    visit(link_to(random_row(length, 1)))
    for name in ("from the left", "from the right", "Hint"):
        expect_uncovered(button(page, name))
    for total in page.locator(".total").all():
        expect(total).to_be_in_viewport(ratio=0.99)


def test_a_middle_coin_says_that_only_the_ends_can_be_taken(page, visit):
    visit(UNDER_WAY)
    page.locator("#row .coin").nth(2).tap()
    expect(status(page)).to_have_text("Only the coins at the two ends can be taken. Your move.")
    still_under_way(page)
