"""Sampling games on a short row, by the fewest array operations that will do.

A move is an *edge*: number 2 * entry for the left end of a Triangle's entry, and one more for the
right. Tables give each edge's gain and the position that it leads to.
"""

from functools import cache

import numpy as np

from coinrow.game.forecast.sample import MOST_GAMES, spread_of
from coinrow.game.forecast.spread import Spread
from coinrow.game.search import sweeps, triangle
from coinrow.game.search.sweeps import Array
from coinrow.game.search.triangle import Triangle

_MOST_MOVES = triangle.LONGEST


def sample(at: Triangle, tables: list[Array], chance_moves: int, right: bool) -> Spread:
    """The spread after the first move. `tables` has the odds of the mover and the opponent."""
    coins, entries = at.length[0], len(at.length)
    theirs = (coins - at.length) & 1
    # The empty rows follow the entries. They gain nothing, and lead to the last of them.
    size = triangle.first_entry(coins + 1)
    odds: Array
    gain: Array
    leads_to: Array
    odds, gain = np.zeros(size), np.zeros((size, 2), at.read(sweeps.end_coins).dtype)
    leads_to = np.full((size, 2), 2 * size - 2)
    odds[:entries] = np.where(theirs, tables[1], tables[0])
    gain[:entries] = (at.read(sweeps.end_coins) * (1 - 2 * theirs)).T
    leads_to[:entries] = 2 * at.after.T
    mean = _mean(coins, odds, gain, right)
    odds, gain, leads_to = odds.astype(np.float32).repeat(2), gain.ravel(), leads_to.ravel()

    start, first_gain = leads_to[int(right)], gain[int(right)]
    if bool in (tables[0].dtype, tables[1].dtype):
        # One player leaves nothing to chance, so each edge can take in that reply.
        reply = leads_to + (odds.take(leads_to) == 1)
        gain, leads_to = gain + gain.take(reply), leads_to.take(reply)
        if tables[1].dtype == bool:
            start, first_gain = leads_to[int(right)], gain[int(right)]

    edges, gains = np.full(MOST_GAMES, start), np.full(MOST_GAMES, first_gain, gain.dtype)
    for rolls in _luck()[:chance_moves]:
        edges += rolls < odds.take(edges)
        gains += gain.take(edges)
        edges = leads_to.take(edges)
    return spread_of(gains + gain.take(edges), mean)


@cache
def _luck() -> Array:
    """A roll for each move and game. Each move's rolls are evenly spaced, and then shuffled."""
    evenly = np.arange(0.5, MOST_GAMES, dtype=np.float32) / MOST_GAMES
    return np.random.default_rng(0).permuted(np.tile(evenly, (_MOST_MOVES, 1)), axis=1)


def _mean(coins: int, odds: Array, gain: Array, right: bool) -> float:
    """The exact mean gain, worked back from the last coin."""
    chances = odds.tolist()
    worth = sweeps.expected(odds, gain[:, 0], gain[:, 1]).tolist()
    for gone in range(coins - 2, 0, -1):
        for entry in range(triangle.first_entry(gone), triangle.first_entry(gone + 1)):
            if_left = worth[entry + gone + 2]
            worth[entry] += if_left + chances[entry] * (worth[entry + gone + 1] - if_left)
    mean: float = gain[0, int(right)] + worth[2 - right]
    return mean
