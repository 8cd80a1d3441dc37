"""A tournament's address means what it says, or gets a message."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import address, expect_focus_in_sight, press
from tests.web.competing import run


def test_the_address_keeps_the_settings_the_result_and_a_drawn_seed(arena):
    arena.get_by_label("easy").uncheck()
    arena.get_by_label("Rows").fill("30")
    arena.reload()
    expect(arena.get_by_label("Rows")).to_have_value("30")
    expect(arena.get_by_label("easy")).not_to_be_checked()
    seed = run(arena)["seed"]
    shown = arena.locator("#results").inner_text()
    arena.reload()
    expect(arena.get_by_role("status")).to_contain_text(f"Seed: {seed}.")
    expect(arena.locator("#results")).to_have_text(shown, use_inner_text=True)
    expect(arena.get_by_label("Seed")).to_be_empty()


def test_every_name_is_played_in_the_link_s_order(page, visit):
    with page.expect_request("**/tournament") as linked:
        visit("arena#strategies=ahead2,Medium,Random,Easy&count=20&seed=1&run=1")
    assert linked.value.post_data_json["strategies"] == ["ahead2", "medium", "bozo", "easy"]
    expect(page.locator("#leaderboard li")).to_have_count(4)
    with page.expect_request("**/tournament") as again:
        press(page, "Run")
    assert again.value.post_data_json == linked.value.post_data_json


def test_a_seed_drawn_for_a_link_reaches_the_address(page, visit):
    visit("arena#count=10&run=1")
    expect(page.get_by_role("status")).to_contain_text(f"Seed: {address(page)['seed']}.")


def test_run_0_fills_the_form_and_does_not_run(page, visit):
    visit("arena#count=10&run=0")
    expect(page.get_by_label("Rows")).to_have_value("10")
    expect(page.locator("#results")).to_be_hidden()
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ("strategies=easy,gredy&run=1", "“gredy”"),
        ("strategies=optimal,minimax&run=1", "“optimal” twice"),
        ("rows=10&run=1", "“rows”"),
        ("count=ten&run=1", "“count”"),
        ("kind=none&run=1", "“kind”"),
        ("kind=british&length=20&run=1", "“length”"),
        ("run=yes", "“run”"),
    ],
)
def test_a_damaged_link_names_its_fault_and_does_not_run(page, visit, fields, named):
    visit(f"arena#{fields}")
    expect(page.get_by_role("alert")).to_contain_text(named)
    expect(page.locator("#results")).to_be_hidden()
    page.get_by_label("Rows").fill("5")
    run(page)


def test_an_edit_takes_the_result_away_and_back_returns_it(arena):
    seed = run(arena)["seed"]
    arena.get_by_label("Rows").press_sequentially("55")
    expect(arena.locator("#results")).to_be_hidden()
    arena.go_back()
    expect(arena.get_by_role("status")).to_contain_text(f"Seed: {seed}.")
    expect(arena.get_by_label("Rows")).to_have_value("1000")
    expect_focus_in_sight(arena)
    arena.go_forward()
    expect(arena.locator("#results")).to_be_hidden()
    expect_focus_in_sight(arena)


def test_refused_settings_make_no_history_entry(arena):
    arena.expected_errors = ["status of 422"]
    entries = arena.evaluate("history.length")
    for length in ("0", "2000"):
        arena.get_by_label("Coins in a row").fill(length)
        press(arena, "Run")
        expect(arena.get_by_role("alert")).to_be_visible()
        assert "run" not in address(arena)
    assert arena.evaluate("history.length") == entries
