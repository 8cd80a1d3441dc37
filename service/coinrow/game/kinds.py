"""The kinds of deal, and how to tell a row of each.

`rows` holds many rows side by side, as in sweeps.py, and a test gives a boolean for each.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from coinrow.game.search import sweeps
from coinrow.game.search.positions import ByLength
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies import AHEAD, GREEDY, OPTIMAL
from coinrow.game.strategies.base import Strategy
from coinrow.game.terms import Seat

# Whether each strategy wins a row of that level, playing from your seat against `optimal`.
_WINNERS = {
    "easy": {OPTIMAL: True, GREEDY: True, AHEAD[1]: True, AHEAD[3]: True},
    "medium": {OPTIMAL: True, GREEDY: False, AHEAD[1]: True, AHEAD[3]: True},
    "hard": {OPTIMAL: True, GREEDY: False, AHEAD[1]: False, AHEAD[3]: True},
    "master": {OPTIMAL: True, GREEDY: False, AHEAD[1]: False, AHEAD[3]: False},
}
LEVELS = tuple(_WINNERS)
KINDS = ("british", "random", "fair", "tricky", "puzzle", *LEVELS)


class RowFilter(NamedTuple):
    """How rows of a kind are found among random ones."""

    fits: Callable[[Array], Array]
    tries: int  # before giving up on the first row
    tries_per_row: int  # which are added for each row that is found

    def most_tries(self, found: int) -> int:
        return self.tries + self.tries_per_row * found


def filter_for(kind: str, seat: Seat, *, has_denominations: bool) -> RowFilter | None:
    """None for a kind that takes any row."""
    if kind in LEVELS:
        # Of rows of 1, 5, 25 and 100, about 1 in 400 is a master's.
        tries_per_row = 1000 if kind == "master" else 200
        return RowFilter(partial(_is_level, kind, seat), tries=16384, tries_per_row=tries_per_row)
    if kind == "fair" and has_denominations:
        # Of rows of 1, 10 and 100, about 1 in 900 fits.
        return RowFilter(_is_fair_with_a_choice, tries=32768, tries_per_row=2000)
    if kind == "fair":
        return RowFilter(_is_fair, tries=2048, tries_per_row=100)
    if kind == "tricky":
        return RowFilter(_is_tricky, tries=2048, tries_per_row=50)
    if kind == "puzzle":
        return RowFilter(_is_puzzle, tries=16384, tries_per_row=300)
    return None


def _is_level(level: str, seat: Seat, rows: Array) -> Array:
    fits = np.ones(rows.shape[1], bool)
    for strategy, should_win in _WINNERS[level].items():
        wins = _margin_against_optimal(strategy, seat, rows[:, fits]) > 0
        fits[fits] = wins == should_win  # only the rows that still fit were tested
    return fits


def _is_fair(rows: Array) -> Array:
    """Perfect play ends within 2% of the total."""
    margin = _end_margins(rows).max(axis=0)
    total = abs(rows).sum(axis=0)
    return np.asarray(abs(margin) <= total // 50)


def _is_fair_with_a_choice(rows: Array) -> Array:
    """Fair, and the first move matters. With few values, most other fair rows end in a tie."""
    fits = _is_fair(rows)
    left, right = _end_margins(rows[:, fits])
    fits[fits] = left != right  # only the fair rows were tested
    return fits


def _is_tricky(rows: Array) -> Array:
    """The first player can force a win, but loses by playing greedily."""
    can_win = _end_margins(rows).max(axis=0) > 0
    greedy_loses = _margin_against_optimal(GREEDY, "first", rows) < 0
    return np.asarray(can_win & greedy_loses)


def _is_puzzle(rows: Array) -> Array:
    """The smaller end wins, and the larger end loses."""
    left, right = _end_margins(rows)
    only_left_wins = (left > 0) & (right < 0)
    only_right_wins = (right > 0) & (left < 0)
    return np.asarray(
        (only_left_wins & (rows[0] < rows[-1])) | (only_right_wins & (rows[-1] < rows[0]))
    )


def _end_margins(rows: Array) -> Array:
    """What the left end and the right one gain the first player under perfect play."""
    return np.concatenate(sweeps.whole_row(sweeps.perfect_margins(rows)))


def _margin_against_optimal(strategy: Strategy, seat: Seat, rows: Array) -> Array:
    """How far ahead `strategy` ends, playing from `seat`."""
    players = (strategy, OPTIMAL) if seat == "first" else (OPTIMAL, strategy)

    def odds_of_the_mover() -> Odds:
        for positions in ByLength(rows):
            coins_gone = len(rows) - positions.length
            yield np.asarray(players[coins_gone % 2].odds(positions))

    [first_margin] = sweeps.whole_row(sweeps.margins_played(rows, odds_of_the_mover()))
    return np.asarray(first_margin if seat == "first" else -first_margin)
