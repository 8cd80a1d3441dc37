"""A review that teaches."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE, address, button, expect_focus_in_sight, press
from tests.web.playing import choose, follow_hints, status, take

LOST_ON_MOVE_1 = "#coins=5,100,1,3&moves=LLRL&against=optimal&seat=first&seed=1"


def test_a_lost_game_is_won_from_its_decisive_move_by_the_hints(page, visit):
    visit("#coins=144,176,142,192,105,24,120,103&against=optimal&seed=7")
    for end in ("right", "right", "right", "left"):
        take(page, end)
    expect(status(page)).to_contain_text("You lose")
    lost = address(page)
    choose(page, "easy")  # for the next game, and not for another try at this one

    press(page, "Move 1 cost you the game")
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
    ("game", "named"),
    [
        ("5,100,1,3&moves=LLRL", ["Move 1 cost you the game"]),
        ("5,100,1,3&moves=LRRL", ["Move 3 cost you the game"]),
        ("2,1,1&moves=RLL", ["Move 1 cost you the win"]),
        ("1,2,3,50&moves=RRLL", ["Move 3 cost you most"]),
        (
            "2,10,200,100,5,50,1,20&moves=RRRRRRRL&against=medium&seat=second&seed=1391809925",
            ["Move 5 cost the computer the game", "Move 2 cost you most"],
        ),
    ],
)
def test_it_names_the_decisive_move_and_your_costliest(page, visit, game, named):
    visit(f"#coins={game}")
    expect(page.locator("#key-moves button")).to_have_text(named)


def test_a_perfect_loss_is_nobody_s_fault(page, visit):
    visit("#coins=1,9,1&moves=LLL")
    expect(page.locator("#verdict")).to_contain_text("You played perfectly. Only a slip")
    expect(page.locator("#key-moves button")).to_have_count(0)


def test_the_graph_marks_the_mistakes_and_has_a_text_form(page, visit):
    visit("#coins=5p,£1,1p,3p&moves=LLRL&seat=second")
    expect(page.locator("#graph label")).to_have_class(["decisive", "", "", ""])
    first = page.get_by_role("radiogroup", name="Who should win").get_by_role("radio").first
    expect(first).to_have_accessible_name("Move 1: Gave away £1.90: now you win by 93p.")
    expect(page.locator("#review li").first).to_contain_text(
        "The computer took 5p from the left. Gave away £1.90: now you win by 93p."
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
    button(page, "Move 1 cost").press("Enter")
    page.keyboard.press("ArrowRight")
    expect(status(page)).to_contain_text("Move 2: The computer took 100")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(status(page)).to_contain_text("Move 3: You took 3")
    expect(page.locator("#moves label:has(:focus)")).to_have_css("outline-style", "solid")
    button(page, "Show the end").press("ArrowLeft")  # takes no coin in a review
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("You lose")
    expect_focus_in_sight(page)
    assert page.evaluate("location.hash") == LOST_ON_MOVE_1


def test_taking_a_coin_in_the_review_tries_again_from_there(page, visit):
    visit(LOST_ON_MOVE_1)
    press(page, "Move 1 cost")
    take(page, "right")
    assert address(page)["moves"] == "RL"
    page.go_back()
    expect(status(page)).to_contain_text("You lose")
