"""Choosing the next game, and keeping the last."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import address, double_tap, press, settle
from tests.web.playing import UNDER_WAY, choose, coins_dealt, still_under_way, type_row, your_move


def test_the_levels_lead_and_the_others_follow_by_strength(page, service, visit):
    visit()
    listed = {each["name"]: each for each in service.http.get("/strategies").json()["strategies"]}
    levels = [listed.pop(name) for name in ("easy", "medium", "hard", "master", "rival")]
    others = sorted(listed.values(), key=lambda each: each["strength"])
    lines = [f"{each['name']} {each['description']}" for each in levels + others]
    shown = page.get_by_role("group", name="How the computer plays").locator("label:visible")
    expect(shown).to_have_text(lines[:5])
    page.get_by_text("More opponents").click()
    expect(shown).to_have_text(lines)


def test_choosing_the_opponent_seat_and_row(page, visit):
    visit()
    page.get_by_text("More opponents").click()
    choose(page, "worst")
    page.get_by_label("You move").select_option("second")
    type_row(page, "[£1; 50 p; 2p]")
    expect(page.get_by_role("status")).to_contain_text("The computer took 2p from the right.")
    expect(page.locator("#row .coin")).to_have_text(["£1", "50p"])


@pytest.mark.parametrize(
    ("against", "seat", "level"),
    [("easy", "second", "easy"), ("master", "first", "master"), ("rival", "second", "close")],
)
def test_the_usual_deal_suits_the_opponent_and_the_seat(page, visit, against, seat, level):
    visit()
    choose(page, against)
    page.get_by_label("You move").select_option(seat)
    with page.expect_request(f"**/deal?kind={level}&seat={seat}&seed=*"):
        press(page, "Deal and play")
    settle(page)
    assert address(page)["level"] == level
    assert page.get_by_label("Coins", exact=True).get_attribute("placeholder") == str(
        len(coins_dealt(page))
    )


@pytest.mark.parametrize(
    ("seat", "kind", "length", "advice", "mended"),
    [
        ("second", "suited", "8", "Set “Coins” to an odd number, or “You move” to first.", "9"),
        ("first", "master", "4", "Set “Coins” to an odd number, or leave it empty.", "5"),
        ("second", "master", "1", "Leave “Coins” empty", ""),
        ("first", "puzzle", "2", "Leave “Coins” empty", ""),
    ],
)
def test_a_refusal_uses_the_form_s_labels_and_its_advice_works(
    page, visit, seat, kind, length, advice, mended
):
    page.expected_errors = ["status of 422"]
    visit(UNDER_WAY)
    page.get_by_label("You move").select_option(seat)
    page.get_by_role("combobox", name="Deal").select_option(kind)
    page.get_by_label("Coins", exact=True).fill(length)
    press(page, "Deal and play")
    expect(page.get_by_role("alert")).to_contain_text(advice)
    page.get_by_label("Coins", exact=True).fill(mended)
    press(page, "Deal and play")
    settle(page)
    expect(page.get_by_role("alert")).to_be_hidden()
    assert page.evaluate("location.hash") != UNDER_WAY


def test_a_british_deal_has_its_own_size_and_money_and_leaves_the_typed_size(page, visit):
    visit()
    page.get_by_label("Coins", exact=True).fill("20")
    page.get_by_role("combobox", name="Deal").select_option("british")
    press(page, "Deal and play")
    expect(page.locator("#your-total")).to_have_text("0p")
    expect(page.locator("#row .coin")).to_have_count(8)
    expect(page.locator("#row .seven-sided")).to_have_count(2)
    page.get_by_role("combobox", name="Deal").select_option("random")
    press(page, "Deal and play")
    expect(page.locator("#row .coin")).to_have_count(20)


def test_each_game_has_one_history_entry(page, visit):
    visit(UNDER_WAY)
    entries = page.evaluate("history.length")
    press(page, "New game")
    settle(page)
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#row .coin")).to_have_count(6)
    second = page.locator("#row .coin").all_inner_texts()
    assert page.evaluate("history.length") == entries + 1
    page.go_back()
    still_under_way(page)
    page.go_forward()
    expect(page.locator("#row .coin")).to_have_text(second)


def test_settings_wait_for_the_next_game_and_outlast_a_reload(page, visit):
    visit(UNDER_WAY)
    choose(page, "hard")
    page.get_by_label("You move").select_option("second")
    page.get_by_role("combobox", name="Deal").press("ArrowRight")
    page.get_by_label("Coins", exact=True).fill("13")
    page.keyboard.press("Tab")
    page.reload()
    still_under_way(page)
    with page.expect_request("**/deal?kind=easy&seat=second&length=13&seed=*"):
        press(page, "New game")
    expect(page.locator("#bot-name")).to_have_text("hard")
    expect(page.locator("#row .coin")).to_have_count(12)


def test_a_coin_clicked_after_typing_a_setting_is_taken(page, visit):
    visit(UNDER_WAY)
    page.get_by_label("Coins", exact=True).fill("12")
    press(page, "Take 14")
    expect(page.locator(".total")).to_have_text(["23", "41"])


def test_a_finished_game_keeps_its_opponent_and_a_replay_is_another_game(page, visit):
    visit("#coins=1,9,2&moves=RRL&against=worst&seat=second")
    choose(page, "optimal")
    expect(page.locator("#bot-name")).to_have_text("worst")
    assert address(page)["against"] == "worst"
    press(page, "Same row, these settings")
    expect(page.locator("#bot-name")).to_have_text("optimal")
    your_move(page)
    assert address(page)["coins"] == "1,9,2"
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("You win, 9 to 3.")


def test_playing_a_row_again_keeps_the_opponent_and_the_seat(page, visit):
    visit("#coins=1,9,2&moves=LLL&against=worst&seat=second&seed=4")
    choose(page, "hard")
    page.get_by_label("You move").select_option("first")
    entries = page.evaluate("history.length")
    double_tap(page, "Play this row again")
    your_move(page)
    assert page.evaluate("history.length") == entries + 1
    assert page.evaluate("location.hash") == "#coins=1,9,2&moves=L&against=worst&seat=second&seed=4"


def test_a_second_enter_in_the_row_field_takes_nothing(page, visit):
    visit()
    type_row(page, "7 8 9")
    expect(page.locator("#row .coin")).to_have_count(3)
    page.keyboard.press("Enter")
    assert "moves" not in address(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#your-total")).to_have_text("9")


@pytest.mark.parametrize(("label", "typed"), [("Or type a row", "1 2 x"), ("Coins", "500")])
def test_a_refused_setting_makes_no_history_entry_and_outlasts_a_reload(page, visit, label, typed):
    page.expected_errors = ["status of 422"]
    visit(UNDER_WAY)
    entries = page.evaluate("history.length")
    field = page.get_by_label(label, exact=True)
    field.fill(typed)
    field.press("Enter")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.reload()
    still_under_way(page)
    expect(field).to_have_value(typed)
    assert page.evaluate("history.length") == entries
