"""The limits, the cache and the forecasts trust what a strategy says of itself."""

import numpy as np
import pytest

from benchmarks.strength import percentage
from coinrow import strategies
from coinrow.game.registry import BY_NAME, find_strategy
from coinrow.game.search import sweeps
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.playouts import Board
from coinrow.game.strategies import OPTIMAL
from coinrow.game.terms import Scores
from tests.support import oracle
from tests.support.rows import random_row

ROWS = [random_row(11, seed) for seed in range(20)]


def every_chance(strategy, lead=0):
    games, chances = Board(np.array(ROWS).T).new_games(), []
    games.lead += lead
    while games.length:
        chances.append(strategy.odds_in(games))
        games = games.after(np.arange(len(ROWS)) % 2 == 0)
    return np.concatenate(chances)


@pytest.mark.parametrize("strategy", BY_NAME.values(), ids=list(BY_NAME))
def test_a_strategy_is_what_it_claims(strategy, monkeypatch):
    chances = every_chance(strategy.facing(OPTIMAL))
    assert strategy.deterministic in (None, chances.dtype == bool)
    against_bozo = every_chance(strategy.facing(find_strategy("bozo")))
    assert strategy.adapts != np.array_equal(chances, against_bozo)
    assert strategy.uses_scores != np.array_equal(chances, every_chance(strategy, -100))
    for row in ROWS if strategy.perfect else ():
        left, right = oracle.end_margins(row)
        assert strategy.odds(OneRow(row)) == (right > left)

    swept = []
    monkeypatch.setattr(sweeps, "as_array", lambda row: swept.append(row) or np.array(row))
    for row in ROWS:
        strategy.odds(OneRow(row, Scores(0, 100)))
    assert strategy.quadratic == bool(swept)


def test_each_strength_is_that_of_a_seeded_tournament():
    listed = {each.name: each.strength for each in strategies()}
    assert listed == {name: round(percentage(name, "greedy"), 1) for name in listed}
