import tracemalloc
from collections import Counter
from contextlib import ExitStack
from dataclasses import astuple
from functools import partial
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given, settings

from coinrow import InvalidRequestError, forecast, move
from coinrow.game.forecast import many_games, prediction
from coinrow.game.registry import find_strategy
from coinrow.game.search import triangle
from coinrow.game.search.one_row import OneRow
from tests.support import oracle
from tests.support.rows import (
    OF_CHANCE,
    any_strategy,
    deterministic,
    random_row,
    rows,
    score_blind,
    scores,
)


@settings(max_examples=400)
@given(rows(14), deterministic, deterministic, scores)
def test_an_outcome_is_the_game_played_out_through_move(row, mover, waiter, so_far):
    first = reply = move(row, mover, waiter, scores=so_far)
    while not reply.game_over:
        strategies = reply.opponent_strategy, reply.strategy
        reply = move(reply.next.coins, *strategies, scores=reply.next.scores, predict=False)
    totals = astuple(reply.next.scores)[:: -1 if len(row) % 2 else 1]
    assert astuple(first.outcome.scores) == totals
    assert first.outcome.exact
    lead = totals[0] - totals[1]
    assert astuple(first.outcome.chances) == (lead > 0, lead == 0, lead < 0)


@settings(max_examples=300)
@given(rows(7), any_strategy, any_strategy, scores)
def test_chances_are_those_of_every_possible_game(row, mover, waiter, so_far):
    reply = move(row, mover, waiter, scores=so_far, seed=1)
    coin, rest = oracle.take(row, reply.end)
    lead = so_far[0] - so_far[1] + coin
    finals = {lead - m: p for m, p in oracle.margin_chances(rest, waiter, mover, -lead).items()}
    win, loss = (sum(p for m, p in finals.items() if m * side > 0) for side in (1, -1))

    outcome = reply.outcome
    assert astuple(outcome.chances) == pytest.approx((win, 1 - win - loss, loss), abs=2e-4)
    assert outcome.margin == pytest.approx(sum(m * p for m, p in finals.items()), abs=1.001)
    assert outcome.margin == outcome.scores.mover - outcome.scores.opponent
    assert sum(astuple(outcome.scores)) == sum(row) + sum(so_far)
    chances = dict(zip(("mover", "draw", "opponent"), astuple(outcome.chances), strict=True))
    assert chances[outcome.winner] == max(chances.values())


@given(rows(11, 3), score_blind, score_blind, scores)
def test_every_way_to_a_forecast_agrees(row, mover, waiter, so_far):
    def outcome_with(*settings):
        with ExitStack() as stack:
            for setting in settings:
                stack.enter_context(patch.object(*setting))
            return move(row, mover, waiter, scores=so_far, seed=1).outcome

    asked = outcome_with((prediction, "FEW_COINS", 99))
    by_table = prediction, "FEW_COINS", 0
    for other, error in (
        (outcome_with(by_table), 2e-4),
        (outcome_with(by_table, (prediction, "_FEW_GAMES", 0)), 2e-4),
        (outcome_with(by_table, (triangle, "LONGEST", 0)), 2e-3),
        (
            outcome_with(
                by_table,
                (many_games, "EXACT_COINS", 0),
                (many_games, "_MOST_FOLLOWED", 1),
                (prediction, "_FEW_GAMES", 0),
            ),
            0.03,
        ),
    ):
        assert astuple(other.chances) == pytest.approx(astuple(asked.chances), abs=error)
        assert other.margin == pytest.approx(asked.margin, abs=2)


@pytest.mark.parametrize("length", [16, 19, 22, 26])
@pytest.mark.parametrize(
    "pair", [("bozo", "bozo"), ("easy", "medium"), ("level7", "optimal"), ("greedy", "level3")]
)
@pytest.mark.parametrize("longest", [triangle.LONGEST, 0], ids=["short", "as if long"])
def test_sampled_chances_are_right_to_three_points_in_an_even_game(
    pair, length, longest, monkeypatch
):
    monkeypatch.setattr(triangle, "LONGEST", longest)
    for seed in range(3):
        row = random_row(length, seed)
        first = move(row, *pair, seed=1)
        coin, rest = oracle.take(row, first.end)
        gains = {coin - theirs: p for theirs, p in every_gain(rest, *pair[::-1]).items()}
        mean = sum(gain * p for gain, p in gains.items())
        assert first.outcome.margin == pytest.approx(mean, abs=1.001)

        lead = -first.outcome.margin
        win, loss = (sum(p for g, p in gains.items() if (lead + g) * s > 0) for s in (1, -1))
        sampled = move(row, *pair, scores=(lead, 0), seed=1).outcome
        assert astuple(sampled.chances) == pytest.approx((win, 1 - win - loss, loss), abs=0.03)
        assert 0.1 < win < 0.9


def every_gain(row, mover, waiter):
    """The exact chance of each gain for the mover, with equal games merged."""
    games, players = {(0, 0): 1.0}, (find_strategy(mover), find_strategy(waiter))
    for gone in range(len(row)):
        length, following = len(row) - gone, Counter()
        parts = [row[start : start + length] for start in range(gone + 1)]
        odds = [float(players[gone % 2].odds(OneRow(part))) for part in parts]
        for (start, gain), chance in games.items():
            following[start + 1, gain + parts[start][0] * (-1) ** gone] += chance * (
                1 - odds[start]
            )
            following[start, gain + parts[start][-1] * (-1) ** gone] += chance * odds[start]
        games = following
    gains = Counter()
    for (_, gain), chance in games.items():
        gains[gain] += chance
    return gains


def test_a_long_row_s_mean_is_exact_and_its_tables_are_small():
    row = [10**9 * coin for coin in random_row(2000, 1)]
    tracemalloc.start()
    reply = move(row, "bozo", "bozo", seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.5 * len(row) ** 2

    coin, rest = oracle.take(row, reply.end)
    coins, margins = np.array(rest), np.zeros(len(row))
    for cut in range(len(rest)):
        margins = (coins[: len(rest) - cut] - margins[1:] + coins[cut:] - margins[:-1]) / 2
    assert reply.outcome.margin == pytest.approx(coin - margins[0], abs=2)


def test_an_estimate_depends_on_the_end_and_not_the_seed():
    replies = [move(random_row(30, 1), "bozo", "level3", seed=seed) for seed in range(10)]
    assert len({(reply.end, repr(reply.outcome)) for reply in replies}) == 2


@pytest.mark.parametrize(
    "pair",
    [
        ("greedy", "ahead3"),
        ("exploit", "level5"),
        ("bozo", "optimist"),
        ("medium", "master"),
        ("rival", "hard"),
    ],
)
@pytest.mark.parametrize("times", [1, 4])
def test_coins_beyond_64_bits(pair, times):
    row = [3, 1, 100, 5, 7] * times
    small = {
        (reply := move(row, *pair, scores=(0, 0), seed=s)).end: reply.outcome for s in range(9)
    }
    large = move([coin * 10**30 for coin in row], *pair, scores=(0, 0), seed=1)
    assert large.outcome.chances == small[large.end].chances
    assert sum(astuple(large.outcome.scores)) == sum(row) * 10**30


def test_coins_beyond_floats_are_refused():
    with pytest.raises(InvalidRequestError, match="too large"):
        move([10**400, 1] * 5, "bozo")
    with pytest.raises(InvalidRequestError, match="too large"):
        forecast([10**400, 1, 3], "bozo")


def test_between_equally_likely_results_the_margin_names_the_winner():
    outcome = move([1, 9, 1], "greedy", "bozo", scores=(2, 0)).outcome
    assert (outcome.chances.win, outcome.chances.loss, outcome.margin) == (0.5, 0.5, 3)
    outcome = move([1, 9, 1], "greedy", "bozo", scores=(0, 4)).outcome
    assert (outcome.chances.win, outcome.chances.loss, outcome.winner) == (0.5, 0.5, "opponent")


@settings(max_examples=400)
@given(rows(10), any_strategy, any_strategy, scores)
def test_a_forecast_is_that_of_plain_search(row, mover, waiter, so_far):
    outcome, lead = forecast(row, mover, waiter, scores=so_far), so_far[0] - so_far[1]
    finals = {lead + m: p for m, p in oracle.margin_chances(row, mover, waiter, lead).items()}
    win, loss = (sum(p for m, p in finals.items() if m * side > 0) for side in (1, -1))
    assert astuple(outcome.chances) == pytest.approx((win, 1 - win - loss, loss), abs=2e-4)
    assert outcome.margin == pytest.approx(sum(m * p for m, p in finals.items()), abs=1.001)
    assert outcome.exact == {mover, waiter}.isdisjoint(OF_CHANCE)


@pytest.mark.parametrize("length", [22, 101])
def test_a_sampled_forecast_weighs_both_ends(length):
    row = [coin % 7 for coin in random_row(length, 1)]
    gains, outcome = every_gain(row, "bozo", "easy"), forecast(row, "bozo", "easy")
    assert outcome.margin == pytest.approx(sum(g * p for g, p in gains.items()), abs=1.001)
    level = forecast(row, "bozo", "easy", scores=(-outcome.margin, 0))
    win = sum(p for gain, p in gains.items() if gain > outcome.margin)
    assert level.chances.win == pytest.approx(win, abs=0.03)


def test_a_sampled_forecast_with_a_planner_has_the_mean_of_all_its_games(monkeypatch):
    ask = partial(forecast, random_row(24, 1), "master", "bozo")
    sampled = ask()
    monkeypatch.setattr(many_games, "EXACT_COINS", 24)
    assert sampled.margin == pytest.approx(ask().margin, abs=15)
