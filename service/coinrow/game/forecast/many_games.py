"""Following games as arrays: every one while they fit, and from then on a sample."""

from collections.abc import Callable

import numpy as np

from coinrow.game.chance import dice
from coinrow.game.forecast.spread import CERTAIN, Spread, rounded_mean
from coinrow.game.search.playouts import Playouts, decide
from coinrow.game.search.sweeps import Array

EXACT_COINS = 14
# That is every game on so many coins. As a sample it puts a chance's standard error below 0.008.
MOST_GAMES = 2 ** (EXACT_COINS - 2)
_QUANTILES = 250  # what a longer row keeps of its spread, at a cost of 0.002

Player = Callable[[Playouts], Array]  # the odds of whoever is to move


def follow(start: Playouts, player: Player, right: bool) -> tuple[Spread, bool]:
    """The spread after the first move, and whether it comes from a sample."""
    games, weights, luck = start.after(np.array([right])), np.ones(1), None
    while games.length > 1:
        odds = player(games)
        if odds.dtype == bool:
            games = games.after(odds)
        elif luck:
            games = games.after(decide(odds, luck))
        elif 2 * len(weights) <= MOST_GAMES:
            games, weights = _branch(games, weights, odds)
        else:
            games, weights = _sample(*_branch(games, weights, odds))
            luck = dice(0, "prediction")

    gains = games.final_lead() * (-1 if games.seat else 1) - start.lead
    order = gains.argsort()
    gains, weights = gains[order], weights[order]
    lowest, at_most = int(gains[0]), weights.cumsum()
    mean = rounded_mean(lowest, ((gains - lowest) * weights).sum())
    if start.length > EXACT_COINS and len(gains) > _QUANTILES:
        gains = gains[at_most.searchsorted(_evenly(_QUANTILES))]
        at_most = np.arange(1, _QUANTILES + 1) / _QUANTILES
    in_parts = np.rint(at_most * CERTAIN).astype(int)
    return Spread(mean, gains.tolist(), in_parts.tolist()), luck is not None


def _branch(games: Playouts, weights: Array, odds: Array) -> tuple[Playouts, Array]:
    if_right = weights * odds
    games, weights = games.after_both_ends(), np.concatenate((weights - if_right, if_right))
    if np.count_nonzero(weights) == len(weights):
        return games, weights
    [possible] = weights.nonzero()
    return games.only(possible), weights[possible]


def _sample(games: Playouts, weights: Array) -> tuple[Playouts, Array]:
    """Games of equal weight, spaced evenly through these, so the moves so far add little error."""
    # The fewer moves are left to chance, the fewer games it takes.
    count = MOST_GAMES if 3 * games.length > len(games.board.rows) else MOST_GAMES // 2
    order = games.lead.argsort()
    chosen = order[weights[order].cumsum().searchsorted(_evenly(count))]
    return games.only(chosen), np.full(count, 1 / count)


def _evenly(count: int) -> Array:
    return np.arange(0.5, count) / count
