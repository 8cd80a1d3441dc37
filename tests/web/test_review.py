"""A review that teaches."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import (
    SIDEWAYS_PHONE,
    SMALL_PHONE,
    address,
    button,
    double_tap,
    expect_focus_in_sight,
    middle,
    press,
    settle,
)
from tests.web.playing import choose, follow_hints, status, take

LOST_ON_MOVE_1 = "#coins=5,100,1,3&moves=LLRL&against=optimal&seat=first&seed=1"
WIN_THEN_DRAW_LOST = "182,177,47,174,35,15,180,68&moves=LLRRLLLL&against=medium"


def test_a_lost_game_is_won_from_its_decisive_move_by_the_hints(page, visit):
    visit("#coins=144,176,142,192,105,24,120,103&against=optimal&seed=7")
    for end in ("right", "right", "right", "left"):
        take(page, end)
    expect(status(page)).to_contain_text("You lose")
    lost = address(page)
    choose(page, "easy")  # for the next game, and not for another try at this one

    press(page, "Move 1 gave away the win")
    expect(page.locator("#row .coin")).to_have_count(8)
    expect(page.locator(".hinted .coin")).to_have_text("144")
    press(page, "Try again from here")
    follow_hints(page)
    expect(status(page)).to_contain_text("You win")
    assert address(page) | {"moves": lost["moves"]} == lost

    page.go_back()
    expect(status(page)).to_contain_text("You lose")
    assert address(page) == lost


@pytest.mark.parametrize(
    ("game", "named", "verdict"),
    [
        ("2,1,1&moves=RLL", ["Move 1 gave away the win"], ""),
        ("5,100,1,3&moves=LRRL", ["Move 3 gave away the win"], ""),
        (WIN_THEN_DRAW_LOST, ["Move 3 gave away the win", "Move 5 gave away the most"], ""),
        ("5&moves=L&seat=second", [], ""),
        ("1,1,5,5&moves=LRLL", ["Move 3 gave away the draw"], ""),
        ("1,2,3,50&moves=RRLL", ["Move 3 gave away the most"], ""),
        (
            "5,100,1,3&moves=LRLL",
            ["Move 1 gave away the win"],
            "The computer's slip at move 2 let you win.",
        ),
        (
            "2,1,1&moves=RLL&seat=second",
            [],
            "You played perfectly. The computer's slip at move 1 let you draw.",
        ),
        (
            "1,2,3,50&moves=RRLL&seat=second",
            [],
            "You played perfectly. The computer never gave you a chance to win.",
        ),
    ],
)
def test_it_leads_with_your_move_that_lost_the_win(page, visit, game, named, verdict):
    visit(f"#coins={game}")
    expect(page.locator("#key-moves button")).to_have_text(named)
    expect(page.locator("#verdict")).to_have_text(verdict)


def test_a_mistake_shows_one_figure_and_it_is_the_hint_s(page, visit):
    visit("#coins=1,139,159,43&moves=LRRL")
    press(page, "Move 1 gave")
    expect(status(page)).to_contain_text("= 182. With the 1, you can be sure of only 160.")
    expect(page.locator("#moves small").first).to_have_text("Gave away 22: now the computer wins.")
    visit("#coins=1,2,3,50&moves=RRLL")
    expect(page.locator("#moves small").nth(2)).to_have_text("Gave away 1: as before, you win.")


def test_the_graph_marks_the_mistakes_and_has_a_text_form(page, visit):
    visit("#coins=5p,£1,1p,3p&moves=LLRL&seat=second")
    expect(page.locator("#graph label")).to_have_class(["decisive", "", "", ""])
    first = page.get_by_role("radiogroup", name="Who should win").get_by_role("radio").first
    expect(first).to_have_accessible_name("Move 1: Gave away 95p: now you win.")
    expect(page.locator("#review li").first).to_contain_text(
        "The computer took 5p from the left. Gave away 95p: now you win."
    )


@pytest.mark.parametrize("within", ["#graph", "#moves"])
def test_on_a_small_phone_a_tapped_move_is_on_the_board_with_its_reason(
    page, service, visit, within
):
    page.set_viewport_size(SMALL_PHONE)
    visit("#coins=8,5,100,1,3,9,2,6&moves=LRRRLLLL")
    page.locator(f"{within} input").nth(4).tap()
    expect(status(page)).to_contain_text(service.post("/hint", coins=[5, 100, 1, 3]).json()["text"])
    expect(status(page)).to_contain_text("Move 5: You took 5 from the left.")
    expect(page.locator("#row .coin")).to_have_text(["5", "100", "1", "3"])
    expect(page.locator(".played .coin")).to_have_text("5")
    expect(page.locator("#review :checked")).to_have_count(2)
    for part in (page.locator("#row"), status(page), button(page, "Try again from here")):
        expect(part).to_be_in_viewport(ratio=0.95)


def test_the_keyboard_steps_through_the_moves_and_back_to_the_end(page, visit):
    visit(LOST_ON_MOVE_1)
    button(page, "Move 1 gave").press("Enter")
    page.keyboard.press("ArrowDown")
    expect(status(page)).to_contain_text("Move 2: The computer took 100")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(status(page)).to_contain_text("Move 3: You took 3")
    expect(page.locator("#moves label:has(:focus)")).to_have_css("outline-style", "solid")
    button(page, "Show the end").press("Enter")
    expect(status(page)).to_contain_text("You lose")
    expect_focus_in_sight(page)
    assert page.evaluate("location.hash") == LOST_ON_MOVE_1


def test_taking_a_coin_in_the_review_tries_again_from_there(page, visit):
    visit(LOST_ON_MOVE_1)
    press(page, "Move 1 gave")
    take(page, "right")
    assert address(page)["moves"] == "RL"
    page.go_back()
    expect(status(page)).to_contain_text("You lose")


@pytest.mark.parametrize(
    ("key", "tag", "moves"), [("ArrowLeft", "← ", "LL"), ("ArrowRight", " →", "RL")]
)
def test_an_arrow_takes_the_coin_whose_tag_shows_it(page, visit, key, tag, moves):
    visit(LOST_ON_MOVE_1)
    press(page, "Move 1 gave")
    assert f'"{tag}"' in arrows_on_tags(page)
    page.keyboard.press(key)
    settle(page)
    assert address(page)["moves"] == moves


def arrows_on_tags(page):
    added = """tags => tags.flatMap((tag) => ["::before", "::after"].map(
        (side) => getComputedStyle(tag, side).content))"""
    return set(page.locator("#row small").evaluate_all(added)) - {"none"}


def test_the_computer_s_move_cannot_be_tried_again(page, visit):
    visit(LOST_ON_MOVE_1)
    page.locator("#moves input").nth(1).click()
    expect(page.locator("#key")).to_have_text("What it takes in one perfect game")
    expect(button(page, "Try again from here")).to_be_hidden()
    assert not arrows_on_tags(page)
    page.keyboard.press("ArrowRight")
    page.locator("#again").click(force=True)
    expect(status(page)).to_contain_text("Move 2: The computer took 100")
    assert page.evaluate("location.hash") == LOST_ON_MOVE_1


def test_a_double_tap_shows_the_end_or_tries_again_and_does_no_more(page, visit):
    visit(f"#coins={WIN_THEN_DRAW_LOST}")
    press(page, "Move 3 gave")
    double_tap(page, "Show the end")
    expect(status(page)).to_contain_text("You lose")
    press(page, "Move 3 gave")
    double_tap(page, "Try again from here")
    expect(status(page)).to_contain_text("Your move.")
    assert address(page)["moves"] == "LL"


def test_a_double_tap_on_a_move_takes_no_coin_that_scrolls_under_it(page, visit):
    page.set_viewport_size(SIDEWAYS_PHONE)
    visit(f"#coins={WIN_THEN_DRAW_LOST}")
    move = button(page, "Move 3 gave away the win")
    move.evaluate("(move) => scrollBy(0, move.getBoundingClientRect().top - 130)")
    place = middle(move)
    page.mouse.click(*place)
    settle(page)
    assert page.evaluate(
        "([x, y]) => !!document.elementFromPoint(x, y).closest('#row button')", place
    )
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(page)
    assert address(page)["moves"] == "LLRRLLLL"
