"""A plain function, wherever a strategy's name goes."""

import pickle
import random
from dataclasses import astuple
from enum import Enum, IntEnum, StrEnum

import pytest
from hypothesis import given

from coinrow import Bot, InvalidRequestError, Position, Scores, book, forecast, move
from tests.release.bots import comeback
from tests.support.rows import any_strategy, random_row, rows, scores, seeds


def greedy(row):
    return "right" if row[-1] > row[0] else "left"


def bozo(row):
    return 0.5


def assert_plays_as_its_name(function, row, other, so_far, seed):
    for side in (1, -1):
        mine, ours = (function, other)[::side], (function.__name__, other)[::side]
        assert move(row, *mine, scores=so_far, seed=seed) == move(
            row, *ours, scores=so_far, seed=seed
        )
        assert forecast(row, *mine, scores=so_far) == forecast(row, *ours, scores=so_far)
        if mine[0] not in ("master", "rival"):
            assert book(row, *mine) == book(row, *ours)
        bot = Bot(mine[0], opponent_strategy=mine[1], seed=seed)
        assert bot.choose(row, so_far) == move(row, *ours, scores=so_far, seed=seed).end


@given(rows(16), any_strategy, scores, seeds)
def test_a_copy_of_greedy(row, other, so_far, seed):
    assert_plays_as_its_name(greedy, row, other, so_far, seed)


@given(rows(16, 4), any_strategy, scores, seeds)
def test_a_chance_of_a_half(row, other, so_far, seed):
    assert_plays_as_its_name(bozo, row, other, so_far, seed)


@pytest.mark.parametrize("function", [greedy, bozo])
@pytest.mark.parametrize("length", [8, 9, 40, 101])
def test_on_each_method_s_rows(function, length):
    assert_plays_as_its_name(function, random_row(length, 1), "exploit", (0, 9), 1)


def test_a_seed_is_drawn_only_for_a_chance():
    assert move([1, 2], greedy).seed is None
    drawn = move([1, 2, 3], bozo)
    assert drawn == move([1, 2, 3], bozo, seed=drawn.seed)


@pytest.mark.parametrize("length", [7, 10, 101])
@pytest.mark.parametrize("so_far", [(3, 40), (10**30, 5)])
def test_a_forecast_gives_a_function_the_real_scores(length, so_far):
    def mine(row, scores):
        seen.append((row, scores))
        return comeback(row, scores)

    seen, position = [], Position(random_row(length, 1), Scores(*so_far))
    outcome = forecast(position.coins, mine, mine, scores=so_far)
    while len(position.coins) > 1:
        assert (position.coins, position.scores) in seen
        position = position.after(comeback(position.coins, position.scores))
    assert astuple(outcome.scores) == astuple(position.after("left").scores)[:: (-1) ** length]
    with pytest.raises(InvalidRequestError, match="mine reads the scores"):
        book([1], mine)


@pytest.mark.parametrize("answer", [None, 1.5, -0.1, float("nan"), "up", [1]])
def test_a_bad_answer_names_the_function_and_the_row(answer):
    with pytest.raises(InvalidRequestError, match=r"answer of <lambda> is .* row \[4, 7\]"):
        move([4, 7], lambda row: row.clear() or answer)


def test_its_own_exception_is_left_alone():
    with pytest.raises(ZeroDivisionError):
        forecast([1, 0], lambda row: row[0] / row[1])


def test_a_bot_of_a_function_can_be_pickled():
    assert pickle.loads(pickle.dumps(Bot(greedy))).choose([1, 2]) == "right"


@pytest.mark.parametrize("ask", [forecast, book, move])
@pytest.mark.parametrize("side", [1, -1])
def test_a_function_that_draws_its_own_luck_is_told_to_return_the_chance(ask, side):
    luck, row = random.Random(1), [5, 100, 1, 3, 8, 9]
    pairing = (lambda row: luck.choice(["left", "right"]), "exploit")[::side]
    for _ in range(50):
        with pytest.raises(InvalidRequestError, match=r"two different answers.*return the chance"):
            ask(row, *pairing)
    assert move(row, *pairing, predict=False).end in ("left", "right")
    assert forecast(row, bozo, "greedy").chances.win == 0.125


@pytest.mark.parametrize("kind", [Enum, IntEnum, StrEnum])
def test_a_member_of_an_enum_is_read_by_its_name(kind):
    ends = kind("Move", "LEFT RIGHT")
    assert [Bot(lambda row, end=end: end).choose([1, 2]) for end in ends] == ["left", "right"]


def test_an_async_function_is_told_so():
    async def bot(row):
        return "left"

    with pytest.raises(InvalidRequestError, match="bot is an async function"):
        Bot(bot).choose([1, 2])
