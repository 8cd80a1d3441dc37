"""One strategy's play in every position of one row."""

from collections.abc import Sequence

import numpy as np

from coinrow.game.errors import InvalidRequestError, require_coins
from coinrow.game.inputs.coins import Coins, read_row
from coinrow.game.registry import find_strategy
from coinrow.game.results import BookResult
from coinrow.game.search import sweeps
from coinrow.game.search.triangle import Triangle
from coinrow.game.strategies.base import Strategy


def book(coins: Coins, strategy: str = "optimal", opponent_strategy: str = "optimal") -> BookResult:
    """Work out a whole game in advance: a bot's odds, and each end's margin, in every position."""
    return write_book(read_row(coins), find_strategy(strategy), find_strategy(opponent_strategy))


def write_book(coins: Sequence[int], strategy: Strategy, opponent: Strategy) -> BookResult:
    row = list(coins)
    require_coins(row)
    if strategy.uses_scores:
        raise InvalidRequestError(
            f"{strategy.name} reads the scores, so it has no book. Try hard or optimal."
        )
    positions = Triangle(sweeps.as_array(row))
    odds = np.asarray(strategy.facing(opponent).odds(positions), float).tolist()
    left, right = positions.read(sweeps.perfect_margins).tolist()
    return BookResult(row, strategy.name, opponent.name, odds, left, right)
