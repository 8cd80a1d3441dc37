"""Every position of one short row, in flat arrays.

On a short row the cost of NumPy is the number of calls, so a rule runs once for all lengths.
After `gone` coins, `start` of them from the left, a position is entry `first_entry(gone) + start`.
"""

from functools import lru_cache
from types import EllipsisType
from typing import Any, NamedTuple

import numpy as np

from coinrow.game.search import sweeps
from coinrow.game.search.positions import Positions, Sweep
from coinrow.game.search.sweeps import Array

LONGEST = 100


def first_entry(gone: int) -> int:
    return gone * (gone + 1) // 2


class _Layout(NamedTuple):
    steps: list[tuple[EllipsisType, slice]]  # the entries of each length, from 1 up
    lengths: Array
    ends: Array  # for each end and entry, the place in the row of that coin
    after: Array  # and the entry that taking it leads to. The empty rows follow the last entry


@lru_cache(LONGEST)
def _layout(coins: int) -> _Layout:
    gone, starts = np.tril_indices(coins)
    after_right = np.arange(len(gone)) + gone + 1
    ends = np.array([starts, starts + coins - gone - 1])
    steps = [(..., slice(first_entry(t), first_entry(t + 1))) for t in reversed(range(coins))]
    return _Layout(steps, coins - gone, ends, np.array([after_right + 1, after_right]))


class Triangle(Positions):
    def __init__(self, coins: Array) -> None:
        self._coins = coins
        self._steps, self.length, self._ends, self.after = _layout(len(coins))
        self._known: dict[object, Any] = {}

    def read(self, sweep: Sweep, *args: Any) -> Any:
        if (sweep, args) not in self._known:
            self._known[sweep, args] = self._work_out(sweep, *args)
        return self._known[sweep, args]

    def by_length(self, values: Array) -> list[Array]:
        return [values[step] for step in self._steps]

    def _work_out(self, sweep: Sweep, *args: Any) -> Any:
        match sweep, args:
            case sweeps.end_coins, _:
                return self._coins[self._ends]
            case sweeps.total_sizes, _:
                sizes = abs(self._coins)
                through = np.add.accumulate(sizes)
                total = through[self._ends[1]] - (through - sizes)[self._ends[0]]
                return np.maximum(total, 1)
            case sweeps.perfect_margins, _:
                worth = perfect_worth(self._coins.tolist())
                return self._margins(np.array(worth, self._coins.dtype))
            case sweeps.horizon_margins, (depth,) if depth < 6:
                margins = self.read(sweeps.end_coins)
                best = np.zeros(first_entry(len(self._coins) + 1), self._coins.dtype)
                for _ in range(depth):
                    np.maximum(margins[0], margins[1], out=best[: len(self.length)])
                    margins = self._margins(best)
                return margins
        return np.concatenate(list(sweep(self._coins, *args))[::-1], axis=-1)

    def _margins(self, worth: Array) -> Any:
        """Each end's margin, given what every entry is worth to its mover."""
        return self.read(sweeps.end_coins) - worth[self.after]


def perfect_worth(row: list[int]) -> list[int]:
    """What each entry gains its mover under perfect play."""
    worth = [0] * first_entry(len(row) + 1)
    for gone in range(len(row) - 1, -1, -1):
        entry, span = first_entry(gone), len(row) - gone - 1
        if_right = worth[entry + gone + 1]
        for start in range(gone + 1):
            if_left = worth[entry + gone + 2]
            left, right = row[start] - if_left, row[start + span] - if_right
            worth[entry] = left if left > right else right
            entry, if_right = entry + 1, if_left
    return worth
