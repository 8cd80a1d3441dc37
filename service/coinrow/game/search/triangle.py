"""Every position of one short row, in flat arrays.

On a short row the cost of NumPy is the number of calls, so a rule runs once for all lengths.
After `gone` coins, `start` of them from the left, a position is entry `first_entry(gone) + start`.
So taking right leads `gone + 1` entries on, and taking left one more than that.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np

from coinrow.game.search import sweeps
from coinrow.game.search.positions import Positions, Sweep
from coinrow.game.search.sweeps import Array

LONGEST = 100


def first_entry(gone: int) -> int:
    return gone * (gone + 1) // 2


class _Layout(NamedTuple):
    lengths: Array  # of each entry's sub-row
    places: Array  # of its left coin and of its right one
    after: Array  # the entry that taking left leads to, and taking right
    by_length: list[slice]  # the entries of each length, from 1 up


def _layout(count: int) -> _Layout:
    gone, starts = np.tril_indices(count)
    places = np.array([starts, starts + count - gone - 1])
    after_right = np.arange(len(gone)) + gone + 1  # the empty rows follow the last entry
    by_length = [slice(first_entry(t), first_entry(t + 1)) for t in reversed(range(count))]
    return _Layout(count - gone, places, np.array([after_right + 1, after_right]), by_length)


_short_layout = cache(_layout)  # a long row's is too large to keep


class Triangle(Positions):
    length: Array

    def __init__(self, coins: Array) -> None:
        self._coins = coins
        layout = _short_layout if len(coins) <= LONGEST else _layout
        self.length, self._places, self._after, self._steps = layout(len(coins))
        self._known: dict[object, Any] = {}

    def from_sweep(self, sweep: Sweep, *args: Any) -> Any:
        if (sweep, args) not in self._known:
            self._known[sweep, args] = self._work_out(sweep, *args)
        return self._known[sweep, args]

    def by_length(self, values: Array) -> list[Array]:
        return [values[..., step] for step in self._steps]

    def _work_out(self, sweep: Sweep, *args: Any) -> Any:
        """Common sweeps are redone here in a few NumPy calls. Any other is run and flattened."""
        coins = self._coins
        left, right = self._places
        match sweep:
            case sweeps.end_coins:
                return coins[self._places]
            case sweeps.total_sizes:
                through = abs(coins).cumsum()
                return np.maximum(through[right] - (through - abs(coins))[left], 1)
            case sweeps.perfect_margins:
                worth = np.array(_perfect_worth(coins.tolist()), coins.dtype)
                return self.ends - worth[self._after]
            case sweeps.horizon_margins:
                margins = self.ends
                worth = np.zeros(first_entry(len(coins) + 1), coins.dtype)
                for _ in range(min(*args, len(coins))):
                    np.maximum(*margins, out=worth[: len(left)])
                    margins = self.ends - worth[self._after]
                return margins
        return np.concatenate(list(sweep(coins, *args))[::-1], axis=-1)


def _perfect_worth(row: list[int]) -> list[int]:
    """What each entry gains its mover under perfect play."""
    worth = [0] * first_entry(len(row) + 1)
    for gone in range(len(row) - 1, -1, -1):
        entry = first_entry(gone)
        span = len(row) - gone - 1
        if_right = worth[entry + gone + 1]
        for start in range(gone + 1):
            if_left = worth[entry + gone + 2]
            left = row[start] - if_left
            right = row[start + span] - if_right
            worth[entry] = left if left > right else right
            entry += 1
            if_right = if_left
    return worth
