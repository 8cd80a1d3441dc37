"""Climbing from easy to master."""

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.web.browsing import (
    PHONE,
    SMALL_PHONE,
    address,
    double_tap,
    expect_uncovered,
    press,
    settle,
)
from tests.web.playing import choose, coins_dealt, follow_hints, link_to, status, take

TRAP = "#coins=5,100,1,3&against=hard&seat=first&seed=1"
TIPS = {
    "easy": "Take the larger end.",
    "medium": "subtract the best coin that the computer could take next",
    "hard": "Take the end with the larger sum.",
    "master": "60 − 90 + 40 = 10",
}


def lit(page):
    return page.locator(".lit")


def test_each_win_leads_to_the_next_level_with_one_tap(page, visit):
    page.set_viewport_size(PHONE)
    visit()
    for number, level, following in (
        (1, "easy", "medium"),
        (2, "medium", "hard"),
        (3, "hard", "master"),
    ):
        expect(page.locator("#caption")).to_have_text(f"Level {number} of 4: {level}")
        expect(page.locator("#bot-name")).to_have_text(level)
        assert oracle.level_of(coins_dealt(page), "first") == level
        follow_hints(page)
        page.reload()
        expect(lit(page)).to_have_text(f"Next level: {following}")
        expect_uncovered(lit(page))
        advice = status(page).get_by_text("is no longer enough")
        expect(advice).to_be_in_viewport(ratio=0.99)
        expect(advice).to_contain_text(f"At {following}")
        double_tap(page, "Next level")
        expect(page.locator("#tip")).to_contain_text(TIPS[following])
    follow_hints(page)
    expect(lit(page)).to_have_text("New game")
    won = coins_dealt(page)
    lit(page).tap()
    settle(page)
    expect(page.locator("#caption")).to_have_text("Level 4 of 4: master")
    assert coins_dealt(page) != won


@pytest.mark.parametrize("seat", ["first", "second"])
@pytest.mark.parametrize("level", TIPS)
def test_a_level_chosen_in_the_settings_starts_with_its_whole_tip_in_view(page, visit, level, seat):
    page.set_viewport_size(SMALL_PHONE)
    visit()
    choose(page, level)
    page.get_by_label("You move").select_option(seat)
    press(page, "Deal and play")
    settle(page)
    tip = page.locator("#tip")
    expect(tip).to_contain_text(TIPS[level])
    expect_uncovered(tip)
    assert tip.evaluate("tip => tip.scrollHeight <= tip.clientHeight")


def test_a_row_against_another_level_s_opponent_is_no_level(page, visit):
    visit("#coins=5,100,1,3&against=easy&level=master")
    expect(page.locator("#caption")).to_be_empty()
    expect(page.locator("#tip")).to_be_hidden()
    follow_hints(page)
    expect(status(page)).to_contain_text("You win")
    expect(status(page)).not_to_contain_text("level")


def test_the_next_level_keeps_the_seat_and_has_its_own_length(page, visit):
    visit("#coins=1,9,2&moves=LLL&against=easy&seat=second&seed=1&level=easy")
    page.get_by_label("Coins", exact=True).fill("3")
    press(page, "Next level: medium")
    settle(page)
    assert oracle.level_of(coins_dealt(page), "second") == "medium"
    assert len(coins_dealt(page)) == 9


def test_a_loss_leads_to_the_review_and_another_try_at_the_same_level(page, visit):
    visit(f"{TRAP}&level=hard&moves=LLRL")
    expect(status(page)).to_contain_text("The review is below.")
    expect(lit(page)).to_have_text("Play this row again")
    lit(page).click()
    expect(page.locator("#caption")).to_have_text("Level 3 of 4: hard")


def test_the_same_row_keeps_its_level_only_from_the_same_seat(page, visit):
    visit(f"{TRAP}&level=hard")
    press(page, "Same row, these settings")
    settle(page)
    expect(page.locator("#caption")).to_have_text("Level 3 of 4: hard")
    page.get_by_label("You move").select_option("second")
    press(page, "Same row, these settings")
    expect(page.locator("#caption")).to_be_empty()


def test_a_row_that_was_not_dealt_has_no_level_and_a_win_leads_to_a_new_game(page, visit):
    visit(f"{TRAP}&moves=RLLL")
    expect(page.locator("#caption")).to_be_empty()
    expect(lit(page)).to_have_text("New game")
    assert "level" not in address(page)


@pytest.mark.parametrize("width", [360, 600])
@pytest.mark.parametrize("length", [8, 9, 11])
def test_a_level_s_row_is_readable_on_one_line(page, visit, length, width):
    page.set_viewport_size(PHONE | {"width": width})
    visit(link_to(range(190, 190 + length)))
    assert len({place.bounding_box()["y"] for place in page.locator("#row li").all()}) == 1
    size = "coin => parseFloat(getComputedStyle(coin).fontSize)"
    assert min(coin.evaluate(size) for coin in page.locator(".coin").all()) >= 12
    for _ in range(2):
        for end in ("left", "right"):
            expect(page.locator("#row").get_by_text(end)).to_be_in_viewport(ratio=0.99)
        take(page, "left")


def test_in_a_row_that_wraps_only_the_ends_are_bright_and_named(page, visit):
    page.set_viewport_size(PHONE)
    visit(link_to(range(24)))
    filters = "all => all.map((coin) => getComputedStyle(coin).filter !== 'none')"
    assert page.locator(".coin").evaluate_all(filters) == [False, *[True] * 22, False]
    expect(page.locator("#row small")).to_have_text(["left", "right"])
