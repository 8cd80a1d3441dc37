"""examples/web_game.html, from a static host with no service."""

import json
import shutil
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from coinrow import Game
from tests.support.processes import ROOT, StaticSite
from tests.web.browsing import SIDEWAYS_PHONE, SMALL_SIDEWAYS_PHONE

STORAGE_KEY = "coinrow-game"


@pytest.fixture(scope="module")
def address():
    with StaticSite() as site:
        shutil.copy(ROOT / "examples/web_game.html", site.folder / "index.html")
        shutil.copy(ROOT / "examples/coinrow.js", site.folder)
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
    page.get_by_label("Next game").select_option("master")
    game = saved_game(page)
    assert game.against == "master"
    assert game == Game(against="master", seed=game.seed)

    press(page, "from the right")
    assert saved_game(page) == game.take("right")
    page.reload()
    expect(page.locator("#you")).to_have_text(str(game.coins[-1]))
    expect(page.get_by_label("Next game")).to_have_value("master")
    press(page, "Undo")
    assert saved_game(page) == game

    while not game.over:
        press(page, "Hint")
        expect(page.get_by_role("status")).to_have_text(game.hint().text)
        page.locator(".best").first.click()
        game = game.take(game.hint().end)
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
    for _ in range(5):  # one too many must not deal again
        page.keyboard.press("Enter")
    assert saved_game(page).moves[::2] == ("left",) * 4


def test_a_game_outlasts_a_change_of_opponent_and_ends_with_its_lessons(page, address):
    game = Game([5, 100, 1, 3], against="master", seed=1).take("left")
    page.add_init_script(f"""localStorage.setItem("{STORAGE_KEY}", '{json.dumps(asdict(game))}')""")
    page.goto(address)
    page.get_by_label("Next game").select_option("easy")
    assert saved_game(page) == game
    expect(page.get_by_role("status")).to_contain_text("Your next game is against easy.")
    press(page, "from the left")
    lessons = " ".join(each.text for each in game.take("left").lessons())
    expect(page.get_by_role("status")).to_have_text(f"You lose by 97. {lessons}")
    press(page, "New game")
    assert saved_game(page).against == "easy"


@pytest.mark.parametrize("screen", [SIDEWAYS_PHONE, SMALL_SIDEWAYS_PHONE], ids=str)
def test_all_of_it_is_in_view_on_a_phone_held_sideways(page, address, screen):
    page.set_viewport_size(screen)
    page.goto(address)
    page.get_by_label("Next game").select_option("master")
    press(page, "Hint")
    parts = page.locator("button, select, #status, .scores").all()
    assert len(parts) == 17
    for part in parts:
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("width", [320, 1000])
def test_the_buttons_stay_put_and_the_whole_hint_shows(page, address, width):
    game = Game(against="master", seed=101)
    page.add_init_script(f"""localStorage.setItem("{STORAGE_KEY}", '{json.dumps(asdict(game))}')""")
    page.set_viewport_size({"width": width, "height": 800})
    page.goto(address)
    expect(page.locator("#row button")).to_have_count(11)
    before = page.locator("#hint").bounding_box()
    press(page, "Hint")
    expect(page.get_by_role("status")).to_contain_text("fuse the three")
    assert page.locator("#hint").bounding_box() == before
    assert page.get_by_role("status").evaluate("words => words.scrollHeight <= words.clientHeight")


def test_holding_enter_takes_one_coin(page, address):
    page.goto(address)
    page.get_by_role("button", name="from the left").focus()
    for _ in range(3):
        page.keyboard.down("Enter")  # with no `up`, each after the first is a repeat
    assert len(saved_game(page).moves) == 2
