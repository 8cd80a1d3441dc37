"""The fusions that a hint draws under the row."""

import pytest
from playwright.sync_api import expect

from coinrow import hint
from tests.support.rows import random_row
from tests.web.browsing import PHONE, button, press
from tests.web.playing import MASTER_ROW, ask_for_the_move, link_to, status

DEEPLY_NESTED = [1, 150, 160, 170, 180, 200, 181, 171, 161, 151, 2]


def brackets(page, coins="#row li"):
    """Each bracket's worth, and the places of the first and the last coin that it lies under."""
    spans = """(all, coins) => all.map((bracket) => {
        const { left, right } = bracket.getBoundingClientRect();
        const under = [...document.querySelectorAll(coins)].flatMap((coin, place) => {
            const { x, width } = coin.getBoundingClientRect();
            return left < x + width / 2 && x + width / 2 < right ? [place] : [];
        });
        return [Number(bracket.textContent), under[0], under.at(-1)];
    })"""
    return page.locator(".fusion:not(.single)").evaluate_all(spans, coins)


def expected_brackets(row, gone=0):
    return [[each.worth, gone + each.first, gone + each.last] for each in hint(row).fusions]


@pytest.mark.parametrize("width", [360, 1000])
def test_each_fusion_lies_under_its_coins_and_the_ends_stand_out(page, visit, width):
    page.set_viewport_size(PHONE | {"width": width})
    visit(MASTER_ROW)
    ask_for_the_move(page)
    assert brackets(page) == [[2, 1, 3], [3, 5, 7], [-5, 1, 7], [2, 8, 10]]
    assert sorted(page.locator(".fusion.end").all_inner_texts()) == ["2", "9"]
    expect(page.locator(".fusion.best")).to_have_text("9")
    expect(page.locator(".kept")).to_have_count(0)
    expect(page.locator("#key")).to_have_text("Fused ends: left 9, right 2")


def test_a_screen_reader_gets_the_same_steps(page, visit):
    visit(MASTER_ROW)
    ask_for_the_move(page)
    expect(page.locator("#aids [aria-live]")).to_have_text(
        "98, 191, 95 fuse into 2. 24, 150, 129 fuse into 3. 2, 10, 3 fuse into -5. "
        "12, 174, 164 fuse into 2. That leaves 9, -5, 2."
    )


@pytest.mark.parametrize("coins", [DEEPLY_NESTED, [100, 200, 101] * 3 + [199, 198]], ids=str)
def test_eleven_coins_are_readable_on_a_phone_and_nothing_moves(page, visit, coins):
    page.set_viewport_size(PHONE)
    visit(link_to(coins, "&level=master"))
    before = button(page, "Hint").bounding_box()
    ask_for_the_move(page)
    assert button(page, "Hint").bounding_box() == before
    assert brackets(page) == expected_brackets(coins)
    for worth in page.locator(".fusion b").all():
        expect(worth).to_be_in_viewport(ratio=0.99)
        assert worth.evaluate("worth => parseFloat(getComputedStyle(worth).fontSize)") >= 12
    assert status(page).evaluate("words => words.scrollHeight <= words.clientHeight")


@pytest.mark.parametrize(
    "coins",
    [
        "9p,98p,£1.91,95p,10p,24p,£1.50,£1.29,12p,£1.74,£1.64",
        "-9,98,-191,95,-10,24,-150,129,12,4,7",
    ],
)
def test_eleven_coins_with_long_labels_show_both_fused_ends_on_a_phone(page, visit, coins):
    page.set_viewport_size(PHONE | {"height": 600})
    visit(f"#coins={coins}&level=master")
    top = "button => button.getBoundingClientRect().top + scrollY"
    before = button(page, "Hint").evaluate(top)
    ask_for_the_move(page)
    assert button(page, "Hint").evaluate(top) == before
    for end in page.locator(".fusion.end b").all():
        expect(end).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("level", "drawn"), [("&level=master", [[-94, 2, 4]]), ("&level=hard", []), ("", [])]
)
def test_a_simpler_hint_draws_them_only_on_a_master_row(page, visit, level, drawn):
    visit(link_to([7, 7, 5, 100, 1, 3], f"&moves=LL{level}"))
    ask_for_the_move(page)
    expect(status(page)).to_contain_text("would uncover the 100")
    assert brackets(page) == drawn


def test_where_either_end_will_do_both_fused_ends_are_lit(page, visit):
    visit(link_to([94, 26, 5, 116, 94], "&level=master"))
    ask_for_the_move(page)
    expect(status(page)).to_contain_text("Take either end.")
    expect(page.locator(".fusion.best")).to_have_count(2)
    expect(page.locator("#key")).to_have_text("Here the smaller fused end is as good")


def test_the_review_draws_them_and_takes_them_away(page, visit):
    visit(f"{MASTER_ROW}&moves={'R' * 11}")
    page.locator("#moves input").nth(2).click()
    assert brackets(page) == expected_brackets([9, 98, 191, 95, 10, 24, 150, 129, 12])
    press(page, "Show the end")
    expect(page.locator(".fusion")).to_have_count(0)
    expect(page.locator("#aids [aria-live]")).to_be_empty()


def test_a_row_that_wraps_gets_a_copy_on_one_line(page, visit):
    page.set_viewport_size(PHONE)
    coins = random_row(23, 1)
    visit(link_to(coins, "&moves=LR&level=master"))
    ask_for_the_move(page)
    expect(page.locator(".copy")).to_have_text(list(map(str, coins[1:-1])))
    assert brackets(page, ".copy") == expected_brackets(coins[1:-1])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
