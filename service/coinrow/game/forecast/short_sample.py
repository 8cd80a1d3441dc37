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
_FRACTION_BITS = 32


def sample(at: Triangle, tables: list[Array], chance_moves: int, right: bool) -> Spread:
    """The spread after the first move. `tables` has the odds of the mover and the opponent."""
    odds, gain, leads_to = _edges(at, tables)
    mean = _mean(int(at.length[0]), odds, gain, right)
    # In fixed point, a left edge plus its odds plus a roll carries over to the right edge.
    choice = ((np.arange(0, len(gain), 2) + odds) * 2**_FRACTION_BITS).astype(np.int64)

    first = int(right)
    choosing, gains = choice[leads_to[first]], gain[first]
    if bool in (tables[0].dtype, tables[1].dtype):
        # One player leaves nothing to chance, so each edge can take in that reply.
        reply = choice[leads_to] >> _FRACTION_BITS
        gain, leads_to = gain + gain[reply], leads_to[reply]
        if tables[1].dtype == bool:
            choosing, gains = choice[leads_to[first]], gain[first]

    next_choice = choice[leads_to]
    for rolls in _luck()[:chance_moves]:
        edges = choosing + rolls
        edges >>= _FRACTION_BITS
        gains += gain[edges]
        choosing = next_choice[edges]
    return spread_of(gains + gain[choosing >> _FRACTION_BITS], mean)


def _edges(at: Triangle, tables: list[Array]) -> tuple[Array, Array, Array]:
    """Each entry's odds, and each edge's gain for the first mover and the entry that follows."""
    coins, entries, ends = at.length[0], len(at.length), at.read(sweeps.end_coins)
    theirs = (coins - at.length) & 1
    # The empty rows follow the entries. They gain nothing, and lead to the last of them.
    size = triangle.first_entry(coins + 1)
    odds, gain = np.zeros(size), np.zeros((size, 2), ends.dtype)
    leads_to = np.full((size, 2), size - 1)
    odds[:entries] = np.where(theirs, tables[1], tables[0])
    gain[:entries], leads_to[:entries] = (ends * (1 - 2 * theirs)).T, at.after.T
    return odds, gain.ravel(), leads_to.ravel()


@cache
def _luck() -> Array:
    """A roll for each move and game. Each move's rolls are evenly spaced, and then shuffled."""
    evenly = (np.arange(0.5, MOST_GAMES) / MOST_GAMES * 2**_FRACTION_BITS).astype(np.int64)
    return np.random.default_rng(0).permuted(np.tile(evenly, (_MOST_MOVES, 1)), axis=1)


def _mean(coins: int, odds: Array, gain: Array, right: bool) -> float:
    """The exact mean gain, worked back from the last coin."""
    chances = odds.tolist()
    worth = sweeps.expected(odds, gain[::2], gain[1::2]).tolist()
    for gone in range(coins - 2, 0, -1):
        first = triangle.first_entry(gone)
        if_right = worth[first + gone + 1]
        for entry in range(first, first + gone + 1):
            if_left = worth[entry + gone + 2]
            worth[entry] += if_left + chances[entry] * (if_right - if_left)
            if_right = if_left
    mean: float = gain[int(right)] + worth[2 - right]
    return mean
