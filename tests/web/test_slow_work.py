"""Slow, unwanted and failed requests on the play page."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE, Held, button, expect_focus_in_sight, press, settle
from tests.web.playing import JACOBY, UNDER_WAY, still_under_way, take, type_row, your_move


@pytest.mark.parametrize(
    ("name", "route"),
    [
        ("New game", "deal?*"),
        ("Play this row", "row?*"),
    ],
)
def test_slow_work_and_its_failure_show_at_the_button_that_began_it(page, visit, name, route):
    page.expected_errors = ["net::ERR_"]
    page.set_viewport_size(SMALL_PHONE)
    visit(UNDER_WAY)
    page.get_by_label("Or type a row").fill("7 8 9")
    held = Held(page, f"**/{route}")
    control = page.get_by_role("button", name=name, exact=True)
    control.dblclick()
    expect(control).to_have_attribute("aria-busy", "true")
    held.wait()
    held.routes[0].abort()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    expect(control).to_be_in_viewport()
    assert len(held.routes) == 1

    page.unroute_all()
    button(page, "Try again").press("Enter")
    settle(page)
    expect(page.get_by_role("alert")).to_be_hidden()
    expect_focus_in_sight(page)


def test_a_move_cancels_what_was_asked_before_it(page, visit):
    visit(UNDER_WAY)
    held = Held(page, "**/deal?*")
    press(page, "New game")
    held.wait()
    take(page, "left")
    held.expect_cancelled()
    your_move(page)


def test_back_cancels_the_computer_s_move(page, visit):
    visit(UNDER_WAY)
    type_row(page, "7 8 9")
    move = Held(page, "**/game")
    page.keyboard.press("ArrowLeft")
    move.wait()
    page.go_back()
    move.expect_cancelled()
    still_under_way(page)
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    ("label", "typed", "message"),
    [
        ("Or type a row", "1 <b>x</b>", "Coin 2 is '<b>x</b>'"),
        ("Or type a row", "1,500 2,500", "thousands"),
        ("Or type a row", "", "A row needs from 1 to 200 coins"),
        pytest.param("Or type a row", "1 " * 201, "from 1 to 200 coins", id="201 coins"),
        ("Coins", "0", "Set “Coins” to a whole number from 1 to 100."),
    ],
)
def test_a_bad_field_is_a_message_until_it_is_edited(page, visit, label, typed, message):
    page.expected_errors = ["status of 422"]
    visit(UNDER_WAY)
    field = page.get_by_label(label, exact=True)
    field.fill(typed)
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()
    still_under_way(page)
    field.fill("6")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_script_s_own_error_goes_to_the_console_and_not_to_the_player(page, visit):
    page.expected_errors = ["Cannot read properties"]
    visit(UNDER_WAY)
    page.route("**/game", lambda route: route.fulfill(json={}))
    with page.expect_event("pageerror"):
        press(page, "from the left")
    expect(page.get_by_role("alert")).to_have_text(
        "Something went wrong on this page. Reload it to go on."
    )


def test_the_game_goes_on_after_the_computer_s_move_failed(page, visit):
    page.expected_errors = ["net::ERR_"]
    visit(JACOBY)
    page.route("**/game", lambda route: route.abort(), times=1)
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    expect(page.get_by_text("The computer is thinking")).to_be_hidden()
    press(page, "Try again to get the computer's move")
    expect(page.locator(".total")).to_have_text(["20p", "50p"])


def test_an_outage_is_one_message_that_says_what_it_will_retry(page, visit):
    page.expected_errors = ["net::ERR_"]
    offer = button(page, "Try again")
    page.route(re.compile(r"/(game$|deal)"), lambda route: route.abort())
    visit(UNDER_WAY)
    press(page, "Hint")  # which needs no service
    expect(page.locator("#status em")).to_be_visible()
    take(page, "left")
    expect(offer).to_have_text("Try again to get the computer's move")
    press(page, "Deal and play")
    settle(page)
    expect(offer).to_have_text("Try again to start the new game")
    expect(page.get_by_role("alert")).to_have_count(1)
    page.unroute_all()
    offer.click()
    your_move(page)
    expect(page.locator("#outlook")).to_contain_text("With perfect play")
    expect(page.locator(".problem")).to_have_count(0)
