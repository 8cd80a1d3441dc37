"""The limits, the cache and the forecasts trust what a strategy says of itself."""

import numpy as np
import pytest

from coinrow import TooMuchWorkError
from coinrow.api.work import costs, limits
from coinrow.api.work.pool import INLINE_SECONDS
from coinrow.game.move import PendingMove
from coinrow.game.registry import BY_NAME, OPTIMAL, find_strategy
from coinrow.game.results import Scores
from coinrow.game.search import sweeps
from coinrow.game.strategies.base import Strategy
from tests.support import oracle
from tests.support.rows import random_row

ROWS = [random_row(11, seed) for seed in range(20)]


def every_chance(strategy):
    return np.concatenate(list(strategy.odds(np.array(ROWS).T)))


@pytest.mark.parametrize("strategy", BY_NAME.values(), ids=list(BY_NAME))
def test_a_strategy_is_what_it_claims(strategy, monkeypatch):
    chances = every_chance(strategy.facing(OPTIMAL))
    assert strategy.deterministic == (chances.dtype == bool)
    against_bozo = every_chance(strategy.facing(find_strategy("bozo")))
    assert strategy.adapts != np.array_equal(chances, against_bozo)
    for row in ROWS if strategy.perfect else ():
        left, right = oracle.end_margins(row)
        assert strategy.chance_of_right(row) == (right > left)

    swept = []
    monkeypatch.setattr(sweeps, "as_array", lambda row: swept.append(row) or np.array(row))
    strategy.facing(OPTIMAL).chance_of_right(random_row(30, 1))
    assert strategy.quadratic == bool(swept)


def test_a_strategy_with_only_its_rule_is_limited_and_kept_off_the_event_loop():
    class Bare(Strategy):
        def odds(self, rows):
            return (right > left for left, right in sweeps.end_coins(rows))

    def pending(length):
        return PendingMove([1] * length, Bare("bare", ""), OPTIMAL, Scores(0, 0), 1, False)

    with pytest.raises(TooMuchWorkError):
        limits.check_move(pending(100_000))
    assert pending(2000).needs_plan
    assert costs.plan_seconds(pending(2000)) > INLINE_SECONDS
