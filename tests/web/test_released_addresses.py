"""Addresses that each release's own pages wrote, with what that release then opened from them.

`played_out` is the whole game when the player goes on by taking the left end,
and `ending` is what a puzzle then says.
c8198c1 wrote no address for a tournament. A seed is now trimmed, as the changelog says, so for
" Cup 42." the standings are those that 0.6.0 gave for "Cup 42.".
"""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browsing import address, press
from tests.web.playing import status, take

LINES = Path(__file__).with_name("released_addresses.jsonl").read_text("utf-8").splitlines()


def recorded(having):
    records = map(json.loads, LINES)
    return [pytest.param(each, id=each["release"]) for each in records if having in each]


def amounts(labels):
    """c8198c1 kept no currency: it guessed pence for coins, and showed totals as numbers."""
    return [re.sub(r"^£(\d)$", r"\g<1>00", label).removesuffix("p") for label in labels]


def money(labels):
    return [label.replace("¢", "c") for label in labels]


@pytest.mark.parametrize("game", recorded("played_out"))
def test_a_game(page, visit, game):
    visit(game["address"])
    read = amounts if game["release"] == "c8198c1" else money
    assert read(page.locator("#row .coin").all_text_contents()) == read(game["row"])
    assert read(page.locator(".total").all_text_contents()) == read(game["totals"])
    while page.locator("#row button").count():
        take(page, "left")
    assert address(page)["moves"] == game["played_out"]
    if "ending" in game:
        expect(status(page)).to_contain_text(game["ending"])


@pytest.mark.parametrize("tournament", recorded("standings"))
def test_a_tournament(page, visit, tournament):
    visit(f"arena{tournament['address']}")
    if "run=1" not in tournament["address"]:
        press(page, "Run")
    lines = [re.compile(line.replace(" ", r".*\b", 1)) for line in tournament["standings"]]
    expect(page.locator("#leaderboard li")).to_have_text(lines)
