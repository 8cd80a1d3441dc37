import json
from dataclasses import asdict

import pytest
from hypothesis import given, settings

import coinrow
from coinrow import Game
from coinrow.client import Client
from tests.support.games import by_a_plain_loop, choices, seats
from tests.support.rows import any_strategy, random_row, rows, seeds


@settings(max_examples=60)
@given(rows(14), any_strategy, seats, seeds, choices)
def test_a_game_over_http_is_a_plain_loop_over_the_bot(service, row, against, seat, seed, ends):
    reply = service.post("/game", coins=row, against=against, seat=seat, seed=seed).json()
    yours = iter(ends)
    while not reply["over"]:
        before, reply = reply, service.post("/game", game=reply["game"], take=next(yours)).json()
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
        assert reply["lessons"] == list(map(asdict, game.lessons()))
        assert reply["hint"] == (None if game.over else asdict(game.hint()))
    assert "£1" in reply["review"]["moves"][0]["advice"]


@pytest.mark.parametrize("against", ["easy", "medium", "hard", "master", "rival"])
@pytest.mark.parametrize("seat", ["first", "second"])
@pytest.mark.parametrize("money", ["", "copper=1, silver=5, gold=25, gem=100"])
def test_a_game_deals_itself_and_following_the_hints_wins_it(service, against, seat, money):
    settings = {"against": against, "seat": seat, "money": money, "seed": "2026-12-29"}
    reply = service.post("/game", **settings, coach=True).json()
    assert Game(**reply["game"]) == Game(**settings)
    while not reply["over"]:
        turn = {"game": reply["game"], "take": reply["hint"]["end"], "coach": True}
        reply = service.post("/game", **turn).json()
    assert (reply["winner"], reply["lessons"]) == ("you", [])


def test_level_and_length_shape_the_deal(service):
    settings = {"against": "master", "level": "hard", "length": 12, "seed": "2026-12-31"}
    assert Game(**service.post("/game", **settings).json()["game"]) == Game(**settings)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"coins": [1], "level": "easy"}, "'level' or 'coins', not both"),
        ({"game": {"against": "easy"}, "length": 8}, "'length' or 'game', not both"),
        ({"game": {"level": "easy"}}, "no field of a saved game"),
        ({"level": "fair"}, "level must be one of"),
        ({"length": 101}, "from 1 to 100"),
    ],
)
def test_level_and_length_are_only_for_a_new_row(service, fields, cause):
    problem = service.post("/game", **fields).json()
    assert problem["code"] == "invalid_request"
    assert cause in problem["detail"]


@pytest.mark.parametrize("strategy", ["master", "rival"])
def test_a_bot_that_reads_the_scores_moves_only_with_them(service, run, strategy):
    advice = "0 and 0 at the start of a game"
    fields = {"coins": [2, 6, 7, 6, 4], "strategy": strategy}
    in_json = '{"mover": 0, "opponent": 0}'
    for reply, example in (
        (service.post("/move", **fields), in_json),
        (service.post("/batch", requests=[fields]), in_json),
        (service.http.get("/move", params=fields), "mover_score=0&opponent_score=0"),
    ):
        assert reply.json()["code"] == "invalid_request"
        assert f"{advice}: {example}" in reply.json()["detail"]
    with Client(service.url) as client:
        for refused in (coinrow.move, client.move, lambda **item: client.batch([item])):
            with pytest.raises(coinrow.InvalidRequestError, match=advice):
                refused(**fields)
    assert f"{advice}: --scores 0 0" in run("move", 2, 6, "--strategy", strategy).stderr
    assert service.http.get("/move", params=fields | {"opponent_score": 0}).is_success
    assert service.post("/forecast", **fields).is_success


def test_a_hint_takes_the_scores_everywhere(service, run):
    row = [5, 100, 1, 3]
    lost = coinrow.hint(row, None, (0, 98))
    assert lost.result == "loss"
    with Client(service.url) as client:
        assert client.hint(row, None, (0, 98)) == lost
        assert client.hint(row).result is None
    assert run("hint", *row, "--scores", 0, 98).stdout == f"{lost.text}\n"


def test_new_games_against_a_bot_without_luck_each_get_their_own_row(service):
    games = [service.post("/game", against="master").json()["game"] for _ in range(2)]
    assert games[0]["coins"] != games[1]["coins"]
    for game in games:
        assert tuple(game["coins"]) == Game(against="master", seed=game["seed"]).coins


def test_without_the_coach_there_are_no_lessons(service):
    assert service.post("/game", coins=[1, 2], take="left").json()["lessons"] is None


def test_spaces_around_a_move_are_ignored(service):
    game = {"coins": [1, 2, 3], "moves": [" r"], "against": "person"}
    assert service.post("/game", game=game, take="Left ").json()["row"] == [2]


@pytest.mark.parametrize("name", ["gem", "ruby", '"seed":0', "<b>{0}</b>"])
def test_a_shared_reply_keeps_each_caller_s_names_and_seed(service, name):
    saved = {"coins": [5, 100, 1, 3], "against": "master", "money": f"{name}=100"}
    replies = [service.post("/game", **saved, seed=seed, coach=True) for seed in (7, 8)]
    assert [reply.headers["X-Cache"] for reply in replies] == ["miss", "memory"]
    for seed, reply in zip((7, 8), replies, strict=True):
        assert Game(**reply.json()["game"]) == Game(**saved, seed=seed)
        assert reply.json()["hint"]["text"].endswith(f"uncover the {name}.")
    hint = service.post("/hint", coins=saved["coins"], money=saved["money"], scores={}).json()
    assert hint == replies[0].json()["hint"]


def test_cents_may_be_those_of_euros(service):
    cached = {"against": "master", "money": "€"}
    sent = service.post("/game", coins=["50c", "20c"], **cached).json()["game"]
    assert (sent["coins"], sent["money"]) == ([50, 20], "€")
    dollars = service.post("/game", coins=["$0.50", "20c"], **cached)
    assert "mixes currencies" in dollars.text


def test_an_engine_s_floats_and_unset_fields(service):
    unset = dict.fromkeys(("moves", "against", "seat", "money", "take"), "")
    sent = service.post("/game", coins=[5.0, 1.0], seed=1.0, undo=False, **unset)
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
    expected = getattr(coinrow, path[1:])(**following)
    assert service.post(path, **following).json() == asdict(expected)
