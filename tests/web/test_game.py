"""Playing a game."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from coinrow import Game
from tests.support import oracle
from tests.support.rows import random_row
from tests.web.browsing import Held, press, settle
from tests.web.playing import JACOBY, UNDER_WAY, coins_dealt, link_to, type_row, your_move


@pytest.mark.parametrize("by", ["mouse", "touch", "arrow", "enter"])
def test_a_whole_game(page, visit, by):
    visit(JACOBY)
    right_end = page.get_by_role("button", name=re.compile("Take .* from the right"))
    right_end.focus()
    for _ in range(4):
        your_move(page)
        if by in ("mouse", "touch"):
            right_end.click() if by == "mouse" else right_end.tap()
        else:
            page.keyboard.press("ArrowRight" if by == "arrow" else "Enter")
    expect(page.get_by_role("status")).to_contain_text("You win, £3.30 to 58p.")
    page.keyboard.press("Enter")  # one too many must not deal again
    expect(page.locator("#row .yours")).to_have_text(["£2", "£1", "10p", "20p"])
    expect(page.locator("#review li")).to_have_count(8)


def test_it_opens_on_the_first_level_and_a_game_that_the_address_keeps(page, service):
    reply = page.goto(service.url)
    assert "default-src 'none'" in reply.headers["content-security-policy"]
    expect(page.locator("#bot-name")).to_have_text("easy")
    coins = coins_dealt(page)
    assert oracle.level_of(coins, "first") == "easy"
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#row .bots")).to_have_count(1)
    before = page.locator("#table").inner_text()
    page.reload()
    expect(page.locator("#table")).to_have_text(before, use_inner_text=True)


def test_undo_and_the_bar(page, visit):
    visit("#coins=5,100,1,3")
    expect(page.locator("#outlook")).to_contain_text("you win by 97")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#outlook")).to_contain_text("the computer wins by 93")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#review")).to_be_visible()
    press(page, "Undo")
    expect(page.locator("#your-total")).to_have_text("5")
    expect(page.locator("#review")).to_be_hidden()


def test_a_slow_computer_is_seen_to_think_and_is_sent_the_game_and_your_move(page, visit):
    visit(UNDER_WAY)
    move = Held(page, "**/game")
    with page.expect_request("**/game") as sent:
        page.keyboard.press("ArrowLeft")
    assert sent.value.post_data_json["take"] == "left"
    assert Game(**sent.value.post_data_json["game"]).row == [14, 3, 27, 8, 6, 11]
    expect(page.get_by_text("The computer is thinking")).to_be_visible()
    move.release()
    your_move(page)


def test_the_computer_pauses_before_its_move(browser, service):
    with browser.new_context(reduced_motion="no-preference") as context:
        page = context.new_page()
        page.clock.install()
        page.goto(f"{service.url}/{UNDER_WAY}")
        your_move(page)
        page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
        move = Held(page, "**/game")
        page.keyboard.press("ArrowLeft")
        page.clock.run_for(400)
        expect(page.get_by_text("The computer is thinking")).to_be_visible()
        assert not move.routes
        page.clock.run_for(200)
        move.release()
        your_move(page)


def test_the_curl_command_repeats_the_request(page, visit, need):
    need("curl")
    visit("#coins=5,100,1,3&seat=second&against=greedy")
    page.get_by_text("For developers").click()
    reply = subprocess.check_output(page.locator("#request").inner_text(), shell=True, text=True)
    assert reply.startswith('{"game":{"coins":[5,100,1,3],"moves":["left"],"against":"greedy"')


@pytest.mark.parametrize("pressed", [None, "Daily puzzle", "from the left"])
def test_the_copied_command_gives_the_reply_that_the_panel_shows(page, visit, need, pressed):
    need("curl")
    visit()
    if pressed:
        press(page, pressed)
        settle(page)
    page.get_by_text("For developers").click()
    reply = subprocess.check_output(page.locator("#request").inner_text(), shell=True, text=True)
    status, shown = page.locator("#reply").inner_text().split("\n", 1)
    assert (status, json.loads(shown)) == ("200", json.loads(reply))


@pytest.mark.parametrize(
    ("typed", "shown", "lead"),
    [
        ("5 100 1 2", ["5", "100", "1", "2"], "96"),
        ("£1.50, 50p, 25p", ["£1.50", "50p", "25p"], "£1.25"),
        ("$2 -25c", ["$2", "-25c"], "$2.25"),
        ("60c 70c 60c", ["60c", "70c", "60c"], "50c"),
        ("€0.90 €0.10 €0.90", ["90c", "10c", "90c"], "10c"),
    ],
)
def test_money_is_shown_as_it_was_given(page, visit, typed, shown, lead):
    visit()
    type_row(page, typed)
    expect(page.locator("#row .coin")).to_have_text(shown)
    page.reload()
    expect(page.locator("#row .coin")).to_have_text(shown)
    expect(page.locator("#outlook")).to_contain_text(f"you win by {lead}.")


def test_a_link_holds_200_coins(page, visit):
    visit(link_to(random_row(200, 1)))
    expect(page.locator("#row .coin")).to_have_count(200)
