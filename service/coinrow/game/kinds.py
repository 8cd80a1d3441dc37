"""The kinds of deal, and how to tell a row of each that is not a level.

`rows` holds many rows side by side, as in sweeps.py, and a test gives a boolean for each.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from coinrow.game.levels import LEVELS, StandIn, can_win, final_margins
from coinrow.game.search.sweeps import Array, end_margins
from coinrow.game.strategies import GREEDY

KINDS = ("british", "random", "fair", "tricky", "puzzle", *LEVELS)


class RowFilter(NamedTuple):
    """How rows of a kind are found among random ones."""

    fits: Callable[[Array], Array]
    tries: int  # before giving up on the first row
    tries_per_row: int  # which are added for each row that is found

    def most_tries(self, found: int) -> int:
        return self.tries + self.tries_per_row * found


def filter_for(kind: str, *, has_denominations: bool) -> RowFilter | None:
    """None for a level, and for a kind that takes any row."""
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


def _is_fair(rows: Array) -> Array:
    """Perfect play ends within 2% of the total."""
    margin = end_margins(rows).max(axis=0)
    total = abs(rows).sum(axis=0)
    return np.asarray(abs(margin) <= total // 50)


def _is_fair_with_a_choice(rows: Array) -> Array:
    """Fair, and the first move matters. With few values, most other fair rows end in a tie."""
    fits = _is_fair(rows)
    left, right = end_margins(rows[:, fits])
    fits[fits] = left != right  # only the fair rows were tested
    return fits


def _is_tricky(rows: Array) -> Array:
    """The first player can force a win, but loses by playing greedily."""
    [greedy_loses] = final_margins([StandIn(GREEDY)], rows, "first") < 0
    return np.asarray(can_win(rows, "first") & greedy_loses)


def _is_puzzle(rows: Array) -> Array:
    """The smaller end wins, and the larger end loses."""
    left, right = end_margins(rows)
    only_left_wins = (left > 0) & (right < 0)
    only_right_wins = (right > 0) & (left < 0)
    return np.asarray(
        (only_left_wins & (rows[0] < rows[-1])) | (only_right_wins & (rows[-1] < rows[0]))
    )
