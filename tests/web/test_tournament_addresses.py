"""A tournament's address means what it says, or gets a message."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE, address, expect_focus_in_sight, press
from tests.web.competing import run


def test_the_address_keeps_the_settings_the_result_and_a_drawn_seed(arena):
    arena.get_by_role("checkbox", name="easy").uncheck()
    arena.get_by_label("Rows").fill("30")
    arena.reload()
    expect(arena.get_by_label("Rows")).to_have_value("30")
    expect(arena.get_by_role("checkbox", name="easy")).not_to_be_checked()
    seed = run(arena)["seed"]
    shown = arena.locator("#results").inner_text()
    arena.reload()
    expect(arena.get_by_role("status")).to_contain_text(f"Seed: {seed}")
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
    expect(page.get_by_role("status")).to_contain_text(f"Seed: {address(page)['seed']}")


@pytest.mark.parametrize(
    "path",
    [
        "arena?strategies=easy,hard&count=50&kind=master#run=1",
        "arena/?count=50&kind=master#strategies=easy,hard&run=1",
        "arena/?strategies=easy,hard&count=50&kind=master&run=1",
    ],
)
def test_settings_count_wherever_they_stand(page, visit, path):
    with page.expect_request("**/tournament") as linked:
        visit(path)
    named = {"strategies": ["easy", "hard"], "count": 50, "kind": "master"}
    assert linked.value.post_data_json.items() >= named.items()
    expect(page.locator("#leaderboard li")).to_have_count(2)


def test_a_query_adds_the_settings_that_a_whole_address_lacks(page, visit):
    visit("arena?seed=7&length=12&count=9#strategies=easy,hard&kind=fair&count=50&run=1")
    expect(page.get_by_role("status")).to_contain_text(
        "Rows: 50. Coins in a row: 12. Largest coin: 200. Seed: 7"
    )


def test_a_misspelt_setting_in_the_query_is_named_beside_the_result(page, visit):
    page.set_viewport_size(SMALL_PHONE)
    visit("arena?seed=7&lenght=12#strategies=easy,hard&kind=fair&count=50&run=1")
    expect(page.get_by_role("status")).to_contain_text("Seed: 7")
    expect(page.get_by_role("alert")).to_contain_text("“lenght” was ignored.")
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("added", "seed"), [("7?length=12", "7"), ("why?#length=12", "why?")])
def test_a_setting_that_was_added_to_the_end_of_a_link_counts(page, visit, added, seed):
    visit(f"arena#strategies=easy,hard&run=1&count=50&seed={added}")
    expect(page.get_by_role("status")).to_contain_text(
        f"Coins in a row: 12. Largest coin: 200. Seed: {seed}"
    )


def test_an_unknown_setting_at_the_end_of_a_link_is_not_taken_for_part_of_the_seed(page, visit):
    visit("arena#strategies=easy,hard&run=1&seed=7?max-coin=9")
    expect(page.get_by_role("alert")).to_contain_text("“max-coin” is not one of its settings")


def test_an_overruled_setting_is_named_and_does_not_come_back(page, visit):
    visit("arena?length=12#strategies=easy,hard&kind=fair&count=50&length=10&seed=1&run=1")
    expect(page.get_by_role("alert")).to_contain_text("“length=12” was ignored")
    page.get_by_label("Coins in a row").clear()
    run(page)
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("Coins in a row: 8.")
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_british_address_that_gives_its_own_size_runs(page, visit):
    visit("arena#strategies=easy,hard&kind=british&length=8&max_coin=200&seed=1&run=1")
    expect(page.locator("#leaderboard li")).to_have_count(2)


def test_a_stored_even_master_length_runs_with_one_coin_more(page, visit):
    visit("arena#strategies=easy,hard&kind=master&count=100&length=8&max_coin=200&seed=1&run=1")
    expect(page.get_by_role("status")).to_contain_text("Coins in a row: 9.")
    expect(page.get_by_role("alert")).to_contain_text("9 coins, one more than the link asks for")
    page.get_by_label("Coins in a row").fill("10")
    press(page, "Run")
    expect(page.get_by_role("alert")).to_contain_text("Set “Coins in a row” to an odd number")


def test_a_stored_link_with_more_master_rows_than_now_fit_runs_those_that_do(page, visit):
    page.expected_errors = ["status of 422"]
    fields = "kind=master&count=5000&length=8&max_coin=200&seed=1&run=1"
    visit(f"arena#strategies=easy,medium,hard,greedy,optimal&{fields}")
    expect(page.locator("#leaderboard li")).to_have_count(5)
    rows = f"{int(address(page)['count']):,}"
    expect(page.get_by_role("status")).to_contain_text(f"Rows: {rows}. Coins in a row: 9.")
    expect(page.get_by_role("alert")).to_contain_text("one more than the link asks for")
    expect(page.get_by_role("alert")).to_contain_text(f"too long, so this plays {rows}.")


def test_a_query_of_unknown_settings_gets_a_message(page, visit):
    visit("arena?strategy=easy&rows=50")
    expect(page.get_by_role("alert")).to_contain_text("“strategy” was ignored")
    expect(page.get_by_role("alert")).to_contain_text("“rows” was ignored")


def test_run_0_fills_the_form_and_does_not_run(page, visit):
    visit("arena#count=10&run=0")
    expect(page.get_by_label("Rows")).to_have_value("10")
    expect(page.locator("#results")).to_be_hidden()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_damaged_link_keeps_its_sound_fields_and_does_not_run(page, visit):
    visit("arena#strategies=easy,hard&count=1,000&kind=Fair&length=12&seed=1&run=1")
    expect(page.get_by_role("alert")).to_have_text(
        "This link is damaged. "
        "“count” is “1,000”, but must be a whole number from 1 to 100000000, without commas."
    )
    expect(page.locator("#results")).to_be_hidden()
    page.get_by_label("Rows").fill("5")
    run(page)
    kept = {"strategies": "easy,hard", "kind": "fair", "length": "12", "seed": "1"}
    assert kept.items() <= address(page).items()


@pytest.mark.parametrize(
    ("fields", "faults"),
    [
        (
            "strategies=optimal,<b>gredy</b>,minimax,easy&rows=10&seed=1&Seed=2&run=1",
            [
                "“rows” is not one of its settings: strategies, kind, count, length,",
                "“seed” is “1” and “2”, but must be given once.",
                "“strategies” has “<b>gredy</b>”, but takes only the names above",
                "“strategies” has “optimal” twice",
            ],
        ),
        (
            f"kind=none&count=0.5&length=2001&seed={'x' * 101}&run=yes",
            [
                "“kind” is “none”, but must be “easy”, “medium”, “hard”, “master”, “close”, "
                "“fair”, “puzzle”, “tricky”, “random” or “british”.",
                "“count” is “0.5”, but must be a whole number",
                "“length” is “2001”, but must be a whole number from 1 to 2000",
                "but must be one line of up to 100 characters.",
                "“run” is “yes”, but must be “0” or “1”.",
            ],
        ),
        ("kind=british&length=12&run=1", ["“12”, but must be left out with British coins."]),
        ("denominations=1,5&max_coin=9&run=1", ["“9”, but must be left out with denominations."]),
    ],
    ids=["names", "values", "british", "denominations"],
)
def test_a_damaged_link_names_every_fault(page, visit, fields, faults):
    visit(f"arena#{fields}")
    _, *lines = page.get_by_role("alert").inner_text().splitlines()
    for line, fault in zip(lines, faults, strict=True):
        assert fault in line
    expect(page.locator("#results")).to_be_hidden()


def test_settings_may_follow_a_question_mark_and_be_in_any_case(page, visit):
    visit("arena?Strategies=Easy,HARD&COUNT=10&Kind=Tricky&seed=Cup&Run=1")
    expect(page.get_by_role("status")).to_contain_text("20 games. Deal: tricky. Rows: 10.")
    assert (page.evaluate("location.search"), address(page)["seed"]) == ("", "Cup")


def test_a_drawn_seed_stays_in_view_while_it_is_typed_or_pasted_back(page, visit):
    visit("arena#count=10")
    drawn, field = run(page), page.get_by_label("Seed")
    page.get_by_role("status").locator("code").click()
    assert page.evaluate("getSelection().toString()") == str(drawn["seed"])
    field.press_sequentially("1.")
    expect(field).to_have_value("1.")
    expect(page.locator("#drawn code")).to_have_text(str(drawn["seed"]))
    expect(page.locator("#drawn")).to_be_in_viewport()
    field.clear()
    page.keyboard.insert_text(f" {drawn['seed']}. ")
    assert run(page) == drawn


def test_an_edit_takes_the_result_away_and_back_returns_it(arena):
    arena.get_by_label("Rows").fill("20")
    seed = run(arena)["seed"]
    arena.get_by_label("Rows").press_sequentially("55")
    expect(arena.locator("#results")).to_be_hidden()
    arena.go_back()
    expect(arena.get_by_role("status")).to_contain_text(f"Seed: {seed}")
    expect(arena.get_by_label("Rows")).to_have_value("20")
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
