"""examples/web_game.html, from a static host with no service."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from coinrow import Game, solve
from tests.javascript.module import MODULE
from tests.support.processes import ROOT, StaticSite

STORAGE_KEY = "coinrow-game"


@pytest.fixture(scope="module")
def address():
    with StaticSite() as site:
        shutil.copy(ROOT / "examples/web_game.html", site.folder / "index.html")
        shutil.copy(MODULE, site.folder)
        yield f"{site.url}/"


def saved_game(page):
    return Game(**json.loads(page.evaluate("key => localStorage.getItem(key)", STORAGE_KEY)))


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_whole_game_with_hints_an_undo_and_a_reload(page, address):
    requested = set()
    page.on("request", lambda request: requested.add(request.url))
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(address)
    page.get_by_label("Opponent", exact=True).select_option("master")
    game = saved_game(page)
    assert game.against == "master"
    assert 0 < solve(game.coins).margin <= 0.02 * sum(game.coins)

    press(page, "from the right")
    assert saved_game(page) == game.take("right")
    page.reload()
    expect(page.locator("#you")).to_have_text(str(game.coins[-1]))
    expect(page.get_by_label("Opponent", exact=True)).to_have_value("master")
    press(page, "Undo")
    assert saved_game(page) == game

    while not game.over:
        press(page, "Best end")
        page.locator(".best").first.click()
        game = game.take(solve(game.row).best[0])
    assert saved_game(page) == game
    lead = game.scores.you - game.scores.opponent
    expect(page.get_by_role("status")).to_have_text(f"You win by {lead}!")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert requested == {address, f"{address}coinrow.js"}

    press(page, "New game")
    assert saved_game(page).coins != game.coins


def test_a_damaged_save_gives_a_new_game_that_a_keyboard_can_play(page, address):
    page.add_init_script(f"""localStorage.setItem("{STORAGE_KEY}", '{{"coins": ["<b>"]}}')""")
    page.goto(address)
    page.get_by_role("button", name="from the left").focus()
    for _ in range(4):
        page.keyboard.press("Enter")
    assert saved_game(page).moves[::2] == ("left",) * 4


def test_in_a_clone_the_module_is_already_beside_it():
    assert (ROOT / "examples/coinrow.js").resolve() == MODULE.resolve()
