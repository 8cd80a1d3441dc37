import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import SMALL_PHONE, address, hold, press


@pytest.fixture
def arena(page, service):
    page.goto(f"{service.url}/arena")
    expect(page.get_by_label("medium")).to_be_checked()
    return page


def run(page):
    """Returns the service's reply."""
    with page.expect_response("**/tournament") as reply:
        press(page, "Run")
    expect(page.locator("#results")).to_be_visible()
    return reply.value.json()


def test_a_result_says_what_made_it(arena, service):
    arena.get_by_label("worst").check()
    arena.get_by_label("Deal").select_option("fair")
    fields = {"Rows": "50", "Coins in a row": "6", "Largest coin": "90", "Seed": "run7"}
    for label, value in fields.items():
        arena.get_by_label(label).fill(value)
    result = run(arena)
    expect(arena.get_by_role("status")).to_have_text(
        "2,800 games. Deal: fair. Rows: 50. Coins in a row: 6. Largest coin: 90. Seed: run7."
    )
    asked = {"kind": "fair", "count": 50, "length": 6, "max_coin": 90, "seed": "run7"}
    entrants = address(arena)["strategies"].split(",")
    assert result == service.post("/tournament", strategies=entrants, **asked).json()
    expect(arena.locator("#leaderboard li").last).to_contain_text("worst")
    expect(arena.locator("#grid tr").last.locator("td.behind")).to_have_count(7)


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


def test_an_edit_takes_the_result_away_and_back_returns_it(arena):
    seed = run(arena)["seed"]
    arena.get_by_label("Rows").press_sequentially("55")
    expect(arena.locator("#results")).to_be_hidden()
    expect(arena.get_by_role("status")).to_be_empty()
    arena.go_back()
    expect(arena.get_by_role("status")).to_contain_text(f"Seed: {seed}.")
    expect(arena.get_by_label("Rows")).to_have_value("1000")


def test_a_late_result_is_not_shown_under_an_edited_form(arena):
    release = hold(arena, "**/tournament")
    press(arena, "Run")
    expect(arena.get_by_role("status")).to_have_text("Playing…")
    arena.get_by_label("Rows").fill("5")
    release()
    arena.evaluate("fetch('healthz')")  # a round trip, for the page to read the reply in
    expect(arena.locator("#results")).to_be_hidden()


def test_a_british_deal_has_its_own_size(arena):
    arena.get_by_label("Coins in a row").fill("20")
    arena.get_by_label("Deal").select_option("british")
    run(arena)
    expect(arena.get_by_role("status")).to_contain_text("Coins in a row: 8. Largest coin: 200.")


def test_descriptions_and_counts_need_no_hover(arena):
    arena.get_by_text("How each one plays").tap()
    expect(arena.get_by_text("Takes the smaller end.")).to_be_visible()
    arena.get_by_label("Rows").fill("100")
    result = run(arena)
    first, second = (each["strategy"] for each in result["leaderboard"][:2])
    [met] = [each for each in result["matchups"] if {each["a"], each["b"]} == {first, second}]
    wins = {met["a"]: met["a_wins"], met["b"]: met["b_wins"]}
    counts = [f"{wins[first]} won", f"{met['draws']} drawn", f"{wins[second]} lost"]
    cell = arena.locator("#grid td:has(b)").first
    expect(cell.locator("small:visible")).to_have_text(counts)


def test_mirror_cells_add_to_100(arena):
    arena.get_by_label("Rows").fill("100")
    arena.get_by_label("Seed").fill("1")
    matchups = run(arena)["matchups"]
    on_a_half = [each for each in matchups if (each["a_wins"] - each["b_wins"]) % 4 == 2]
    assert on_a_half
    scores = [int(text[:-1]) for text in arena.locator("#grid b").all_inner_texts()]
    assert sorted(scores) == sorted(100 - score for score in scores)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("length=200000", "Set “Coins in a row” to a whole number from 1 to 2,000."),
        ("length=5000", "Set “Coins in a row” to a whole number from 1 to 2,000."),
        ("count=0.5", "Set “Rows” to a whole number"),
        ("kind=fair&length=1", "Set “Coins in a row” to an even number"),
        ("kind=none", "Choose a deal."),
        ("strategies=easy", "Tick at least two strategies."),
    ],
)
def test_a_bad_setting_is_a_message_until_the_form_is_edited(page, service, fields, message):
    page.expected_errors = ["status of 422"]
    page.goto(f"{service.url}/arena#{fields}")
    press(page, "Run")
    expect(page.get_by_role("alert")).to_contain_text(message)
    page.get_by_label("bozo").check()
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize("fields", ["length=2000", "length=20&count=100000&kind=fair"])
def test_too_much_work_gives_a_size_that_fits(page, service, fields):
    page.expected_errors = ["status of 422"]
    page.goto(f"{service.url}/arena#{fields}&run=1")
    for label, size in re.findall(r"“(.+?)” to (\d+)", page.get_by_role("alert").inner_text()):
        page.get_by_label(label).fill(size)
    run(page)


def test_on_a_phone_the_result_comes_into_view_and_the_grid_keeps_its_names(arena):
    arena.set_viewport_size(SMALL_PHONE)
    run(arena)
    expect(arena.locator("#leaderboard li").first).to_be_in_viewport()
    assert arena.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]
    arena.locator("#grid td").last.scroll_into_view_if_needed()
    assert arena.locator(".scroll").evaluate("grid => grid.scrollLeft") > 0
    edges = {cell.bounding_box()["x"] for cell in arena.locator("#grid tr > :first-child").all()}
    assert len(edges) == 1


def test_the_strategies_can_be_fetched_again(page, service):
    page.expected_errors = ["net::ERR_"]
    page.route("**/strategies", lambda route: route.abort(), times=1)
    page.goto(f"{service.url}/arena#count=10&run=1")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    press(page, "Try again")
    expect(page.locator("#leaderboard li")).to_have_count(7)
