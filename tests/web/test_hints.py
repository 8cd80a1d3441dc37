"""Hints that say why."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.rows import random_row
from tests.web.browsing import (
    SIDEWAYS_PHONE,
    SMALL_PHONE,
    SMALL_SIDEWAYS_PHONE,
    expect_uncovered,
    press,
)
from tests.web.playing import (
    UNDER_WAY,
    ask_for_the_move,
    follow_hints,
    link_to,
    status,
    take,
    type_row,
)


@pytest.mark.parametrize(
    ("coins", "seat"), [(random_row(7, 2), "first"), ([5, -9, 5, 25, 1, 25, 5, 1], "second")]
)
def test_a_hint_on_every_turn_leads_to_the_best_result(page, visit, coins, seat):
    visit(link_to(coins, f"&seat={seat}&against=optimal"))
    said = follow_hints(page)
    assert len(said) == (len(coins) + (seat == "first")) // 2
    you, bot = map(int, page.locator(".total").all_inner_texts())
    assert you - bot == oracle.margin(coins) * (1 if seat == "first" else -1)
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    ("coins", "hinted", "kept", "key"),
    [
        ([5, 100, 1, 3], [3], [1, 3], "What you take in one perfect game"),
        ([5, 5, 2, 5, 10, 5], [0], [0, 2, 4], "What you take in one perfect game"),
        (
            [8, 110, 41, 31, 120, 155, 152, 16],
            [0],
            [0, 2, 4, 6],
            "Yours, by taking every other coin",
        ),
        ([114, 192, 187, 55, 199, 145, 1], [0], [], "Fused ends: left 109, right 1"),
        ([4, 4], [0, 1], [], ""),
    ],
    ids=str,
)
def test_a_hint_s_marks_fit_its_words(page, service, visit, coins, hinted, kept, key):
    visit(link_to([5, 5, *coins], "&moves=LL"))
    ask_for_the_move(page)
    text = service.post("/hint", coins=coins, scores={"mover": 5, "opponent": 5}).json()["text"]
    expect(status(page).locator("em")).to_have_text(text.replace(" - ", " − "))
    places = "all => all.map((li) => [...li.parentNode.children].indexOf(li) - 2)"
    assert page.locator("#row li:has(.hinted)").evaluate_all(places) == hinted
    assert page.locator(".kept").evaluate_all(places) == kept
    expect(page.locator("#key")).to_have_text(key)
    press(page, "Undo")
    expect(page.locator(".kept")).to_have_count(0)
    expect(page.locator("#key")).to_be_empty()


@pytest.mark.parametrize(
    "screen", [SMALL_PHONE, SIDEWAYS_PHONE, SMALL_SIDEWAYS_PHONE, {"width": 560, "height": 800}]
)
def test_a_long_hint_and_its_key_fit_under_the_last_move(page, visit, screen):
    page.set_viewport_size(screen)
    visit(link_to([1, 2, 114, 192, 187, 55, 199, 145, 1], "&moves=LL"))
    ask_for_the_move(page)
    for part in (status(page).locator("em"), page.get_by_text("The computer took 2")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect_uncovered(page.locator("#key"))
    expect(page.locator(".latest.bots")).to_have_text("2")


@pytest.mark.parametrize("typed", ["5p £1 1p 3p", "€0.05 €1.50 €0.01 €0.03", "5c $1 -1c 3c"])
def test_a_hint_speaks_in_the_game_s_money(page, service, visit, typed):
    visit()
    type_row(page, typed)
    ask_for_the_move(page)
    expect(status(page)).to_have_text(service.post("/hint", coins=typed.split()).json()["text"])
    expect(status(page)).to_contain_text(f"the {page.locator('.hinted .coin').inner_text()} on")


@pytest.mark.parametrize(
    ("coins", "nudge"),
    [
        ([7], "Only one coin is left."),
        ([1, 9, 1], "You cannot go wrong"),
        ([175, 79, 34], "which end the computer would most like"),
        ([5, 100, 1, 3], "Mind what each end would uncover."),
        ([16, 31, 189, 175, 135, 135], "Add up every other coin"),
        ([161, 45, 75, 199, 169], "Fuse the peaks."),
    ],
)
def test_the_first_press_names_the_idea_and_not_the_end(page, visit, coins, nudge):
    visit(link_to(coins))
    press(page, "Hint")
    expect(status(page)).to_contain_text(nudge)
    expect(status(page)).not_to_contain_text(re.compile(r"\d|on the (left|right)"))
    expect(page.locator(".hinted, .kept, .fusion")).to_have_count(0)
    press(page, "Hint")
    expect(status(page)).to_contain_text("Take ")
    expect(status(page)).not_to_contain_text("again")


def test_each_position_starts_with_a_nudge(page, visit):
    visit(UNDER_WAY)
    ask_for_the_move(page)
    take(page, "left")
    press(page, "Hint")
    expect(status(page)).to_contain_text("Press Hint again for the move.")
