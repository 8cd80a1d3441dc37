"""One press takes one coin, and the pages follow the browser's settings."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, address, button, double_tap, settle
from tests.web.playing import MASTER_ROW, ask_for_the_move

ELEVEN = "#coins=4,9,2,7,3,8,6,1,5,10,11&against=greedy"


def test_holding_enter_takes_one_coin(page, visit):
    visit("#coins=3,1,20,2,5,9&against=optimal")
    button(page, "from the left").focus()
    for _ in range(4):
        page.keyboard.down("Enter")  # with no `up`, each after the first is a repeat
        settle(page)
    page.keyboard.up("Enter")
    assert len(address(page)["moves"]) == 2


@pytest.mark.parametrize("end", ["left", "right"])
def test_a_double_tap_takes_one_coin(page, visit, end):
    page.set_viewport_size(PHONE)
    visit(ELEVEN)
    double_tap(page, f"from the {end}")
    assert len(address(page)["moves"]) == 2


@pytest.mark.parametrize("moves", ["", "LR", "L" * 9, "R" * 9])
def test_an_end_is_pressed_only_within_its_own_coin(page, visit, moves):
    page.set_viewport_size(PHONE)
    visit(f"{ELEVEN}&moves={moves}&seat={'second' if len(moves) % 2 else 'first'}")
    pixels_outside = """(button) => {
        const { left, right, y, height } = button.getBoundingClientRect();
        const hits = (x) => button.contains(document.elementFromPoint(x, y + height / 2));
        return [...Array(innerWidth).keys()].filter((x) => hits(x) && (x < left - 1 || x > right));
    }"""
    for end in ("left", "right"):
        assert button(page, f"from the {end}").evaluate(pixels_outside) == []


@pytest.mark.parametrize("path", ["", "arena"])
def test_the_pages_follow_the_browser_s_font_size(page, visit, path):
    browser = page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    visit(path)
    expect(page.locator(".lede")).to_have_css("font-size", "24px")


@pytest.mark.parametrize("size", [24, 32])
def test_a_large_font_cuts_off_no_words(page, visit, size):
    page.set_viewport_size(PHONE)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": size}})
    visit(MASTER_ROW)
    is_whole = "all => all.every((part) => part.scrollHeight <= part.clientHeight + 1)"
    assert page.locator("#aids, #tip").evaluate_all(is_whole)
    ask_for_the_move(page)
    assert page.locator("#status").evaluate_all(is_whole)


def test_in_forced_colours_the_coins_and_the_hint_s_marks_can_be_told_apart(page, visit):
    page.emulate_media(forced_colors="active")
    visit(f"{MASTER_ROW}&moves=LR")
    ask_for_the_move(page)
    expect(page.locator(".chip").first).to_have_css("text-decoration-line", "line-through")
    expect(page.locator(".coin").nth(1)).to_have_css("border-top-style", "solid")
    expect(page.locator(".hinted .coin")).to_have_css("outline-style", "solid")
    colour = "part => getComputedStyle(part).backgroundColor"
    for one, other in ("#bar", "#bar div"), (".best b", ".end:not(.best) b"):
        assert page.locator(one).evaluate(colour) != page.locator(other).evaluate(colour)


def test_in_forced_colours_the_graph_is_drawn(page, visit):
    page.emulate_media(forced_colors="active")
    visit("#coins=5,100,1,3&moves=LLRL")
    colour = "(part, pseudo) => getComputedStyle(part, pseudo).backgroundColor"
    paper = page.locator("body").evaluate(colour)
    for part, pseudo in ("#graph", "::before"), ("#graph .decisive", "::after"):
        assert page.locator(part).evaluate(colour, pseudo) not in (paper, "rgba(0, 0, 0, 0)")
