"""Following games as arrays: every one while they fit, and from then on a sample."""

import math
from collections.abc import Callable

import numpy as np

from coinrow.game.forecast.sample import MOST_GAMES, QUANTILES, spread_of
from coinrow.game.forecast.spread import CERTAIN, Spread, rounded_mean
from coinrow.game.search.playouts import Playouts, decide
from coinrow.game.search.sweeps import Array

EXACT_COINS = 14  # every game is counted on a row up to this long
_MOST_FOLLOWED = 200  # on a longer row, before a sample takes over
_LUCK = np.random.SeedSequence(0)

Player = Callable[[Playouts], Array]  # the odds of whoever is to move


def follow(start: Playouts, player: Player, right: bool) -> Spread:
    """The spread after the first move."""
    games, weights = start.after(np.array([right])), np.ones(1)
    while games.length > 1:
        if start.length > EXACT_COINS and len(weights) > _MOST_FOLLOWED:
            return _sample(start, games, weights, player)
        odds = player(games)
        if odds.dtype == bool:
            games = games.after(odds)
            continue
        if_right = weights * odds
        games, weights = games.after_both_ends(), np.concatenate((weights - if_right, if_right))
        if np.count_nonzero(weights) < len(weights):
            [possible] = weights.nonzero()
            games, weights = games.only(possible), weights[possible]

    gains = _gains(start, games)
    order = gains.argsort()
    gains, weights = gains[order], weights[order]
    mean = rounded_mean(int(gains[0]), (gains - gains[0]) @ weights)
    at_most = np.rint(weights.cumsum() * CERTAIN).astype(int)
    return Spread(mean, gains.tolist(), at_most.tolist())


def _sample(start: Playouts, games: Playouts, weights: Array, player: Player) -> Spread:
    # Each game so far gets its exact share of the sample, so only the moves to come add error,
    # and the fewer they are, the fewer games it takes.
    per_quantile = math.ceil(MOST_GAMES * math.sqrt(games.length / start.length) / QUANTILES)
    order = games.lead.argsort(kind="stable")  # the default sort varies with the processor
    copies = np.rint(weights[order].cumsum() * (per_quantile * QUANTILES)).astype(int)
    copies[1:] -= copies[:-1]
    games, luck = games.only(order.repeat(copies)), np.random.default_rng(_LUCK)
    while games.length > 1:
        games = games.after(decide(player(games), luck))
    return spread_of(_gains(start, games))


def _gains(start: Playouts, games: Playouts) -> Array:
    final: Array = games.final_lead()
    return np.asarray((-final if games.seat else final) - start.lead)
