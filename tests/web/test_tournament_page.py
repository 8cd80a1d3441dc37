"""Running a tournament, and reading its result."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import (
    PHONE,
    SMALL_PHONE,
    Held,
    address,
    button,
    press,
)
from tests.web.competing import run


def test_a_result_says_what_made_it(arena, service):
    arena.get_by_label("worst").check()
    arena.get_by_label("Deal").select_option("fair")
    fields = {"Rows": "50", "Coins in a row": "6", "Largest coin": "90", "Seed": "run7"}
    for label, value in fields.items():
        arena.get_by_label(label).fill(value)
    result = run(arena)
    expect(arena.get_by_role("status")).to_have_text(
        "2,800 games. Deal: fair. Rows: 50. Coins in a row: 6. Largest coin: 90. Seed: run7"
    )
    asked = {"kind": "fair", "count": 50, "length": 6, "max_coin": 90, "seed": "run7"}
    entrants = address(arena)["strategies"].split(",")
    assert result == service.post("/tournament", strategies=entrants, **asked).json()
    expect(arena.locator("#leaderboard li").last).to_contain_text("worst")
    expect(arena.locator("#grid tr").last.locator("td.behind")).to_have_count(7)


def test_a_game_s_own_denominations(arena, service):
    arena.get_by_label("Largest coin").fill("90")
    arena.get_by_label("Denominations").fill("1, 5, 25, 100")
    expect(arena.get_by_label("Largest coin")).to_be_disabled()
    result = run(arena)
    asked = {"strategies": address(arena)["strategies"].split(","), "seed": result["seed"]}
    assert result == service.post("/tournament", denominations=[1, 5, 25, 100], **asked).json()
    arena.reload()
    expect(arena.get_by_role("status")).to_contain_text("Denominations: 1, 5, 25, 100.")


def test_a_british_deal_has_its_own_coins_and_leaves_the_typed_ones(arena):
    typed = {"Coins in a row": "20", "Largest coin": "90", "Denominations": "3 7"}
    for label, value in typed.items():
        arena.get_by_label(label).fill(value)
    arena.get_by_label("Deal").select_option("british")
    run(arena)
    expect(arena.get_by_role("status")).to_contain_text("Deal: british. Rows: 1,000. Seed:")
    arena.get_by_label("Deal").select_option("fair")
    for label, value in typed.items():
        expect(arena.get_by_label(label)).to_have_value(value)


def test_on_a_phone_one_tournament_runs_at_a_time_and_an_edit_cancels_it(arena):
    arena.set_viewport_size(SMALL_PHONE)
    held = Held(arena, "**/tournament")
    button(arena, "Run").click(click_count=3)
    expect(button(arena, "Playing…")).to_be_in_viewport()
    held.wait()
    arena.get_by_label("Rows").fill("5")
    held.expect_cancelled()
    assert len(held.routes) == 1
    expect(button(arena, "Run")).to_be_visible()


def test_a_pair_s_wins_are_shown_by_seat_and_need_no_hover(page, visit):
    visit("arena#strategies=greedy,optimal&count=100&seed=1")
    page.get_by_text("How each one plays").tap()
    expect(page.get_by_text("Takes the smaller end.")).to_be_visible()
    [met] = run(page)["matchups"]
    for cell, side, other in zip(page.locator("#grid td:has(b)").all(), "ba", "ab", strict=True):
        wins, first, losses = met[f"{side}_wins"], met[f"{side}_wins_first"], met[f"{other}_wins"]
        expect(cell.locator("small:visible")).to_have_text(
            [
                f"moving first: {first}.0% ({first} of 100)",
                f"moving second: {wins - first}.0% ({wins - first} of 100)",
                f"score {(200 + wins - losses) / 4:.1f}%, {met['draws']} drawn",
            ]
        )
        expect(cell.locator("b")).to_have_text([f"{first}.0%", f"{wins - first}.0%"])


def test_a_level_s_rows_have_its_own_length_and_are_said_to_be_for_the_first_mover(page, visit):
    visit("arena#kind=master&seed=1&run=1")
    expect(page.get_by_role("status")).to_contain_text("Coins in a row: 11.")
    for note in ("#about-deal", "#first-move"):
        expect(page.locator(note)).to_contain_text("dealt for whoever moves first")


@pytest.mark.parametrize(
    ("wins", "losses", "shown"),
    [(1993, 7, ["0.3%", "99.7%"]), (19_999, 1, ["0.1%", "99.9%"]), (20, 0, ["0.0%", "100.0%"])],
)
def test_only_all_is_100_and_mirror_cells_add_to_it(page, service, visit, wins, losses, shown):
    result = service.post("/tournament", strategies=["greedy", "worst"], count=1).json()
    result["matchups"][0] |= {"a_wins": wins, "draws": 0, "b_wins": losses}
    page.route("**/tournament", lambda route: route.fulfill(json=result))
    visit("arena#strategies=greedy,worst&run=1")
    assert sorted(page.locator("#grid .overall span").all_inner_texts()) == shown


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("kind=fair&length=1", "Set “Coins in a row” to an even number"),
        ("denominations=1,x", "Check “Denominations”. Coin 2 is 'x'"),
        ("kind=master&denominations=1,2", "Add more values to “Denominations”"),
        ("kind=hard&max_coin=2", "Raise “Largest coin”, or set “Deal” to Random."),
        ("strategies=easy", "Tick at least two strategies."),
    ],
)
def test_a_bad_setting_is_a_message_until_the_form_is_edited(page, visit, fields, message):
    page.expected_errors = ["status of 422"]
    page.set_viewport_size(SMALL_PHONE)
    visit(f"arena#{fields}")
    press(page, "Run")
    expect(page.get_by_role("alert")).to_contain_text(message)
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(button(page, "Run")).to_be_in_viewport()
    page.get_by_label("bozo").check()
    expect(page.get_by_role("alert")).to_be_hidden()


def test_a_number_out_of_range_is_named_by_its_label(arena):
    arena.get_by_label("Coins in a row").fill("200000")
    press(arena, "Run")
    expect(arena.get_by_role("alert")).to_have_text(
        "Set “Coins in a row” to a whole number from 1 to 2,000."
    )


def test_it_says_what_moving_first_was_worth(page, service, visit):
    result = service.post("/tournament", strategies=["greedy", "worst"], count=50).json()
    counts = {"a_wins": 60, "a_wins_first": 45, "b_wins": 30, "b_wins_first": 25, "draws": 10}
    result["matchups"][0] |= counts
    page.route("**/tournament", lambda route: route.fulfill(json=result))
    visit("arena#strategies=greedy,worst&count=50&run=1")
    expect(page.locator("#first-move")).to_have_text(
        "Whoever moved first scored 75.0%: 70 won, 10 drawn, 20 lost."
    )


def test_the_default_grid_is_whole_on_a_laptop(page, visit):
    page.set_viewport_size({"width": 1280, "height": 800})
    visit("arena#seed=1&run=1")
    page.locator(".scroll").evaluate("grid => grid.scrollIntoView()")
    expect(page.locator("#grid")).to_be_in_viewport(ratio=0.999)


def test_too_much_work_gets_no_advice_that_cannot_be_followed(page, visit):
    page.expected_errors = ["status of 422"]
    visit("arena#strategies=easy,hard&kind=british&count=100000000&run=1")
    advice = re.compile(r"You can set “Rows” to [\d,]+ or fewer\.$")
    expect(page.get_by_role("alert")).to_have_text(advice)


def test_the_page_does_not_load_the_game_s_module(page, visit):
    requested = []
    page.on("request", lambda request: requested.append(request.url.split("/")[-1]))
    visit("arena")
    assert "arena.js" in requested
    assert "coinrow.js" not in requested


def test_the_grid_of_two_strategies_fits_a_phone(page, visit):
    page.set_viewport_size(PHONE)
    visit("arena#strategies=medium,hard&kind=hard&seed=1&run=1")
    expect(page.locator("#grid")).to_contain_text("moving first")
    assert page.locator(".scroll").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_on_a_phone_a_cell_of_the_default_grid_has_six_lines(page, visit):
    page.set_viewport_size({"width": 390, "height": 844})
    visit("arena#seed=1&run=1")
    lines = "part => part.offsetHeight / parseFloat(getComputedStyle(part).lineHeight)"
    parts = page.locator("#grid small")  # three to a cell
    assert set(parts.evaluate_all(f"all => all.map({lines})")) == {2}


def test_the_advice_for_too_much_work_is_accepted_when_followed(page, visit):
    page.expected_errors = ["status of 422"]
    visit("arena#kind=puzzle&length=200&seed=1&run=1")
    [rows] = re.findall(r"“Rows” to ([\d,]+) or fewer", page.get_by_role("alert").inner_text())
    page.get_by_label("Rows").fill(rows.replace(",", ""))
    with page.expect_response("**/tournament") as reply:
        press(page, "Run")
    assert reply.value.json().get("code") != "too_much_work"


def test_on_a_phone_the_result_comes_into_view_and_the_grid_keeps_its_names(arena):
    arena.set_viewport_size(SMALL_PHONE)
    run(arena)
    expect(arena.locator("#leaderboard li").first).to_be_in_viewport()
    assert arena.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    grid = arena.locator(".scroll")
    grid.evaluate("grid => { grid.scrollIntoView(); grid.scrollTo(9999, 9999) }")
    assert grid.evaluate("grid => grid.scrollLeft && grid.scrollTop")
    for names in ("[scope=col]", "[scope=row]"):
        expect(grid.locator(names).last).to_be_in_viewport(ratio=0.9)


def test_the_strategies_can_be_fetched_again(page, service):
    page.expected_errors = ["net::ERR_"]
    page.route("**/strategies", lambda route: route.abort(), times=1)
    page.goto(f"{service.url}/arena#count=10&run=1")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    press(page, "Try again to load the strategies")
    expect(page.locator("#leaderboard li")).to_have_count(7)
