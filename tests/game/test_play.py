import dataclasses
import doctest
import json
import pickle
from dataclasses import asdict, astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import coinrow
from coinrow import Bot, Game, GameOverError, InvalidRequestError, UnknownStrategyError
from tests.release.bots import comeback
from tests.support.games import by_a_plain_loop, choices, seats
from tests.support.rows import any_strategy, rows, seeds


@given(rows(14), any_strategy | st.just(comeback), seats, seeds, choices)
def test_a_game_is_a_plain_loop_over_the_bot(row, against, seat, seed, ends):
    game, yours = Game(row, against=against, seat=seat, seed=seed), iter(ends)
    while not game.over:
        assert (game.to_move, game.winner) == ("you", None)
        game = game.take(next(yours))
    turns = by_a_plain_loop(row, against, seat, seed, ends)
    assert list(map(astuple, game.turns)) == turns
    you = sum(coin for player, _, coin in turns if player == "you")
    assert astuple(game.scores) == (you, other := sum(row) - you)
    assert game.winner == ("you" if you > other else "opponent" if other > you else "draw")
    assert (game.row, game.to_move) == ([], None)


@given(rows(10), any_strategy, seats, choices)
def test_saving_and_undoing_change_nothing(row, against, seat, ends):
    game = first = Game(row, against=against, seat=seat)
    for end in ends[: (len(game.row) + 1) // 2]:
        loaded = Game(**json.loads(json.dumps(asdict(game))))
        assert loaded == pickle.loads(pickle.dumps(game)) == game
        assert hash(loaded) == hash(game)
        game = game.take(end)
        assert game.undo() == loaded
        assert loaded.take(end) == game.undo().take(end) == game
    assert game.over
    assert first.undo() == first


@pytest.mark.parametrize(("seat", "winner"), [("first", "you"), ("second", "opponent")])
def test_two_people_play_with_a_coach_and_no_move_is_made_for_either(seat, winner):
    game = Game("5p £1 1p 3p", against="Person", seat=seat)
    assert game.hint().text == "Take the 3p on the right. Taking the 5p would uncover the £1."
    for number in range(4):
        assert len(game.moves) == number
        assert (game.to_move == winner) == (number % 2 == 0)
        before, game = game, game.take(game.hint().end)
        assert game.undo() == before
    assert (game.winner, [move.cost for move in game.review().moves]) == (winner, [0] * 4)


def test_recorded_moves_stand_and_money_outlasts_them():
    game = Game([9, 5, 100, 1, 3, 9], "LR", against="greedy", money="€")
    assert game.row == [5, 100, 1, 3]
    assert game.hint() == coinrow.hint("5c €1 1c 3c", scores=(9, 9))
    assert game.take("L").review().moves[2].advice == game.hint().text


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "master"])
@settings(max_examples=15)
@given(
    seats, seeds, st.sampled_from([None, "£", {"copper": 1, "silver": 5, "gem": 100, "gold": 25}])
)
def test_following_the_hints_wins_a_game_that_deals_itself(level, seat, seed, money):
    game = Game(against=level, seat=seat, seed=seed, money=money)
    coins = [1, 5, 25, 100] if isinstance(money, dict) else None
    assert list(game.coins) == coinrow.deal(level, denominations=coins, seat=seat, seed=seed).coins
    while not game.over:
        game = game.take(game.hint().end)
    assert (game.winner, game.lessons()) == ("you", [])


@pytest.mark.parametrize(
    ("against", "level"),
    [
        ("rival", "close"),
        ("person", "close"),
        ("parity", "medium"),
        (None, "medium"),
        (comeback, "medium"),
    ],
)
def test_the_level_for_any_other_opponent(against, level):
    assert Game(against=against, seed=1).row == coinrow.deal(level, seed=1).coins


def test_level_and_length_shape_the_deal_and_are_not_saved():
    game = Game(against="master", level="Hard", length=12, seed="2026-12-31")
    assert game.row == coinrow.deal("hard", length=12, seed="2026-12-31").coins
    assert list(asdict(game)) == ["coins", "moves", "against", "seat", "seed", "money"]
    assert len(Game(against="person", seat="second", length=6).row) == 6


def test_a_date_is_one_game_and_an_empty_row_is_a_finished_one():
    assert Game(against="Hard", seed="2026-12-29").row == [57, 21, 184, 178, 40, 160, 123, 66]
    assert Game([], against="hard").winner == Game("", against="hard").winner == "draw"


def test_spaces_around_a_move_are_ignored():
    assert Game([1, 2, 3], [" r"], against="person").take("Left ").row == [2]
    assert Game([1, 2, 3], against=lambda row: " right\n").take("l").row == [2]


def test_a_game_is_immutable_and_keeps_its_own_row():
    game = Game(row := [1, 2, 3])
    row.pop(), game.row.pop(), game.take("left")
    assert game.row == [1, 2, 3]
    with pytest.raises(dataclasses.FrozenInstanceError):
        game.seed = 1


def test_none_and_empty_text_are_the_defaults():
    for unset in (None, ""):
        assert Game([1, 2], unset, unset, unset, 1, unset, unset) == Game([1, 2], seed=1)


@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (lambda: Game(moves="L"), InvalidRequestError, "'moves' but no 'coins'"),
        (lambda: Game([1], level="hard"), InvalidRequestError, "'level' or 'coins', not both"),
        (lambda: Game([1], length=1), InvalidRequestError, "'length' or 'coins', not both"),
        (lambda: Game(level="fair"), InvalidRequestError, "level must be one of easy, .*, close,"),
        (lambda: Game(length=8, seat="second"), InvalidRequestError, "odd length"),
        (lambda: Game([1], "LL"), InvalidRequestError, "more moves"),
        (lambda: Game([1, 2], ["left", "up"]), InvalidRequestError, "Move 2 is 'up'"),
        (lambda: Game([1]).take("up"), InvalidRequestError, "'up'. Use left"),
        (lambda: Game([1], seat="third"), InvalidRequestError, "seat must be"),
        (lambda: Game([1], money="¥"), InvalidRequestError, "money must be"),
        (lambda: Game("£1", money="$"), InvalidRequestError, "mixes currencies"),
        (lambda: Game("$1 5c", money="€"), InvalidRequestError, "mixes currencies"),
        (lambda: Game("5c", money="£"), InvalidRequestError, "mixes currencies"),
        (lambda: Game([1], against="normal"), UnknownStrategyError, "easy, medium, hard"),
        (lambda: Game([1], against="human"), UnknownStrategyError, "two people, give 'person'"),
        (lambda: Game([1]).take("L").take("L"), GameOverError, "over"),
        (lambda: Game([1], seat="second").hint(), GameOverError, "over"),
    ],
)
def test_bad_input(make, error, cause):
    with pytest.raises(error, match=cause):
        make()


@pytest.mark.parametrize("documented", [Game, Bot])
def test_the_example_in_its_help_runs(documented):
    test = doctest.DocTestParser().get_doctest(documented.__doc__, vars(coinrow), "", None, 0)
    failed, tried = doctest.DocTestRunner().run(test)
    assert tried > failed == 0
