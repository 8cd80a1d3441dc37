import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings

import coinrow
from coinrow import Game
from tests.support.games import by_a_plain_loop, choices, seats
from tests.support.rows import any_strategy, random_row, rows, seeds


@settings(max_examples=60)
@given(rows(14), any_strategy, seats, seeds, choices)
def test_a_game_over_http_is_a_plain_loop_over_the_bot(service, row, against, seat, seed, ends):
    reply = service.post("/game", coins=row, against=against, seat=seat, seed=seed).json()
    yours = iter(ends)
    while not reply["over"]:
        before, reply = reply, service.post("/game", **reply["game"], take=next(yours)).json()
        assert service.post("/game", **reply["game"], undo=True).json() == before
    turns = [tuple(turn.values()) for turn in reply["turns"]]
    assert turns == by_a_plain_loop(row, against, seat, seed, ends)
    game = Game(**reply["game"])
    assert (reply["scores"], reply["winner"]) == (asdict(game.scores), game.winner)


def test_two_people_play_with_a_coach(service):
    saved = {"coins": ["5p", "£1", 1, 3], "against": "person", "seed": 1}
    game = Game(**saved)
    for _ in range(4):
        game = game.take("left")
        reply = service.post("/game", **saved, take="L", coach=True).json()
        saved = reply["game"]
        assert saved == json.loads(json.dumps(asdict(game)))
        assert (reply["to_move"], reply["review"]) == (game.to_move, asdict(game.review()))
        assert reply["hint"] == (None if game.over else asdict(game.hint()))
    assert "£1" in reply["review"]["moves"][0]["advice"]


def test_cents_may_be_those_of_euros(service):
    cached = {"against": "master", "money": "€"}
    sent = service.post("/game", coins=["50c", "20c"], **cached).json()["game"]
    assert (sent["coins"], sent["money"]) == ([50, 20], "€")
    dollars = service.post("/game", coins=["$0.50", "20c"], **cached)
    assert "mixes currencies" in dollars.text


def test_an_engine_s_floats_and_unset_fields(service):
    unset = dict.fromkeys(("against", "seat", "money", "take"), "")
    sent = service.post("/game", coins=[5.0, 1.0], moves=[], seed=1.0, undo=False, **unset)
    assert sent.json() == service.post("/game", coins=[5, 1], seed=1).json()
    assert service.post("/game", coins=[1], seed="").json()["game"]["seed"] < 2**31


def test_a_costly_bot_s_reply_is_shared_and_each_game_keeps_its_seed(service):
    fields = {"coins": random_row(300, "costly"), "against": "rival", "take": "left"}
    before = service.metric("coinrow_heavy_jobs_total")
    replies = [service.post("/game", seed=seed, **fields) for seed in (5, 6, None)]
    assert [each.headers["X-Cache"] for each in replies] == ["miss", "memory", "memory"]
    assert service.metric("coinrow_heavy_jobs_total") == before + 1
    five, six, drawn = (each.json()["game"] for each in replies)
    assert (five["seed"], six, type(drawn["seed"])) == (5, five | {"seed": 6}, int)


@pytest.mark.parametrize("path", ["/hint", "/solve", "/forecast", "/move"])
def test_a_move_s_next_can_be_sent_as_it_is(service, path):
    following = service.post("/move", coins=[9, 5, 100, 1, 3]).json()["next"]
    scores = {} if path == "/hint" else {"scores": following["scores"]}
    expected = getattr(coinrow, path[1:])(following["coins"], **scores)
    assert service.post(path, **following).json() == asdict(expected)
