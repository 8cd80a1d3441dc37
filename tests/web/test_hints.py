"""Hints that say why."""

import pytest
from playwright.sync_api import expect

from tests.support import oracle
from tests.support.rows import random_row
from tests.web.browsing import press
from tests.web.playing import UNDER_WAY, follow_hints, link_to, status, type_row


@pytest.mark.parametrize("seat", ["first", "second"])
@pytest.mark.parametrize(
    "coins", [[7], [4, 4], random_row(7, 2), [5, -9, 5, 25, 1, 25, 5, 1]], ids=len
)
def test_a_hint_on_every_turn_leads_to_the_best_result(page, visit, coins, seat):
    visit(link_to(coins, f"&seat={seat}&against=optimal"))
    said = follow_hints(page)
    assert len(said) == (len(coins) + (seat == "first")) // 2
    you, bot = map(int, page.locator(".total").all_inner_texts())
    assert you - bot == oracle.margin(coins) * (1 if seat == "first" else -1)
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    ("coins", "marks"),
    [
        ([5, 100, 1, 3], ["give", "gain", "", "hinted"]),
        ([3, 1, 100, 5], ["hinted", "", "gain", "give"]),
        ([9, 2], ["gain hinted", "give"]),
        ([4, 4], ["hinted", "hinted"]),
        ([7], ["hinted"]),
    ],
    ids=str,
)
def test_the_hint_s_sentence_is_shown_and_its_coins_marked(page, service, visit, coins, marks):
    visit(link_to(coins))
    press(page, "Hint")
    expect(status(page)).to_have_text(service.post("/hint", coins=coins).json()["text"])
    marked = "li => `${li.className} ${li.querySelector('button')?.className ?? ''}`.trim()"
    assert [place.evaluate(marked) for place in page.locator("#row li").all()] == marks


@pytest.mark.parametrize("typed", ["5p £1 1p 3p", "€0.05 €1.50 €0.01 €0.03", "5c $1 -1c 3c"])
def test_a_hint_speaks_in_the_game_s_money(page, service, visit, typed):
    visit()
    type_row(page, typed)
    press(page, "Hint")
    expect(status(page)).to_have_text(service.post("/hint", coins=typed.split()).json()["text"])
    expect(status(page)).to_contain_text(f"the {page.locator('.hinted .coin').inner_text()} on")


def test_the_computer_s_last_move_stays_marked_under_a_hint(page, visit):
    visit(UNDER_WAY)
    press(page, "Hint")
    expect(status(page).locator("em")).to_be_visible()
    expect(status(page)).to_contain_text("The computer took 30 from the right.")
    expect(page.locator(".latest.bots")).to_have_text("30")
