import json
from dataclasses import asdict

import numpy as np
import pytest

from coinrow import Game, InvalidRequestError, hint, review
from coinrow.client import Client
from tests.support.names import NAMES_AS_GAMES_WRITE_THEM, UNSAFE_CODES

NAMES = {"copper": 1, "silver": 5, "gold piece": 25, "gem": 100}
AS_TEXT = "copper=1, silver=5, gold piece=25, gem=100"


@pytest.mark.parametrize(
    "given",
    [
        NAMES,
        AS_TEXT,
        " copper = 1,silver=5 ,gold piece=25,  gem=100 ",
        {name: np.float32(value) for name, value in NAMES.items()},
    ],
)
def test_names_are_kept_as_text_and_survive_a_save(given):
    game = Game(against="hard", money=given, seed=1).take("left")
    assert (game.money, game.coins) == (AS_TEXT, (1, 25, 25, 25, 1, 100, 100, 1))
    assert Game(**json.loads(json.dumps(asdict(game)))) == game


def test_the_order_of_the_names_changes_no_deal():
    backwards = dict(reversed(NAMES.items()))
    game = Game(against="hard", money=NAMES, seed=1)
    assert Game(against="hard", money=backwards, seed=1) == game
    as_text = "gem=100, gold piece=25, silver=5, copper=1"
    assert Game(against="hard", money=as_text, seed=1).coins == game.coins


def test_a_name_with_an_article_gets_no_second_one():
    names = {"a ruby": 5, "The Crown": 100, "An egg": 3, "Theatre ticket": 1}
    [lesson] = Game([5, 100, 1, 3], "L", money=names).lessons()
    assert lesson.text == (
        "On move 1, taking a ruby on the left gave away the win. "
        "Take An egg on the right. Taking a ruby would uncover The Crown."
    )
    assert hint([1], names).text == "Take the last coin, the Theatre ticket."
    isolated = "\u2068The Crown\u2069"
    assert hint([1], {isolated: 1}).text == f"Take the last coin, {isolated}."


@pytest.mark.parametrize("name", NAMES_AS_GAMES_WRITE_THEM, ids=ascii)
def test_a_name_as_games_write_it(name):
    game = Game([1], money={name: 1})
    assert Game(**json.loads(json.dumps(asdict(game)))).label(1) == name


def test_a_coin_goes_by_its_name_and_a_total_by_its_number():
    assert hint([5, 100, 1, 3], NAMES).text == (
        "Take the 3 on the right. Taking the silver would uncover the gem."
    )
    assert hint([25, 25], NAMES).text == "Take either end. Both make sure of 25 from these coins."
    assert "copper + silver + gold piece = 31." in hint([1, 2, 5, 21, 25, 7], NAMES).text


def test_a_review_and_the_clients_take_names(service):
    row = [5, 100, 1, 3]
    assert review(row, "L", NAMES).moves[0].advice == hint(row, NAMES).text
    with Client(service.url) as client:
        assert client.hint(row, NAMES) == hint(row, NAMES)
        assert client.review(row, "L", money=AS_TEXT) == review(row, "L", NAMES)


@pytest.mark.parametrize(
    ("money", "coin", "label"),
    [(NAMES, 5, "silver"), (NAMES, 7, "7"), ("£", 50, "50p"), ("€", -150, "-€1.50"), ({}, 7, "7")],
)
def test_a_game_writes_a_coin(money, coin, label):
    assert Game([1], money=money).label(coin) == label


def test_a_label_is_of_a_whole_number():
    with pytest.raises(InvalidRequestError, match="coin must be a whole number"):
        Game([1]).label(0.5)


@pytest.mark.parametrize("name", ["{}", "{0", "%s", "[b]", "- x", "é💎", "\U0001fa8e", "7", "£"])
def test_any_name_stays_text(name):
    assert f": {name} + 5 + 25 = 31." in hint([1, 2, 5, 21, 25, 7], {name: 1}).text


@pytest.mark.parametrize(
    ("money", "cause"),
    [
        ("gold", "money must be £, $, €, or names"),
        (["gold"], "money must be"),
        ("gold=1, silver", "'silver' has no value"),
        ("gold=1,", "'' has no value"),
        ("gold=1,000", "'000' has no value"),
        ("gold=1 silver=5", "the value of 'gold' must be a whole number, not '1 silver=5'"),
        ("gold=0.5", "the value of 'gold' must be a whole number"),
        ({"gold": True}, "the value of 'gold' must be a whole number"),
        ("=1", "the name '' must have from 1 to 40"),
        ({"x" * 41: 1}, "must have from 1 to 40"),
        ({"a,b": 1}, "'a,b' has a comma or ="),
        ({"a=b": 1}, "'a=b' has a comma or ="),
        ({"\x1b[31m": 1}, r"'\x1b[31m' has the character U+001B, which is not printable"),
        *(({f"a{chr(code)}b": 1}, f"U+{code:04X}") for code in UNSAFE_CODES),
        ({"\u3000": 1}, "nothing but spaces"),
        ({"\u2068\u200b\u2069": 1}, "nothing but spaces and invisible marks"),
        ({1: "copper"}, "the name 1 is not text"),
        ("gold=1, gold=2", "'gold' comes twice"),
        ({"gold": 1, "gem": 1}, "'gold' and 'gem' are both worth 1"),
        ({f"coin {n}": n for n in range(101)}, "more than 100"),
        (",".join(f"coin {n}={n}" for n in range(5000)), "more than 100"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_bad_names(money, cause):
    with pytest.raises(InvalidRequestError) as refusal:
        Game([1], money=money)
    assert cause in refusal.value.detail
