"""What a strategy's rule looks at.

A rule is written once. Given one position it reads plain numbers, and given many it reads arrays,
so a move, a forecast, a book and a tournament all run the same rule.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, Self

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps
from coinrow.game.search.sweeps import Array
from coinrow.game.terms import Scores

Numbers = float | Array  # one for each position
Truths = bool | Array
Pair = tuple[Numbers, Numbers]  # for the left end and the right

Sweep = Callable[..., Iterator[Any]]  # yields values for all sub-rows, as those in sweeps.py do
Rule = Callable[..., Any]  # takes `Positions`, and gives a value for each
PlainFunction = Callable[[Row, Scores], float]  # gives the chance of right in one position


def where(condition: Truths, then: Numbers, otherwise: Numbers) -> Numbers:
    """`then if condition else otherwise`, in each position."""
    if isinstance(condition, np.ndarray):
        return np.where(condition, then, otherwise)
    return then if condition else otherwise


def everywhere(condition: Truths) -> bool:
    return bool(condition.all() if isinstance(condition, np.ndarray) else condition)


def gap(one: Numbers, other: Numbers) -> Numbers:
    return (one - other).__abs__()  # mypy cannot follow abs() of a number or an array


class Positions(ABC):
    """One position or many. Subclasses differ in which they hold, and in how they store them."""

    __slots__ = ()

    length: int | Array
    """The number of coins left."""

    @property
    def ends(self) -> Pair:
        """The coin at each end."""
        return self.from_sweep(sweeps.end_coins)

    @property
    def margins(self) -> Pair:
        """What each end gains the mover from here on, under perfect play by both."""
        return self.from_sweep(sweeps.perfect_margins)

    @property
    def abs_total(self) -> Numbers:
        """The sum of the absolute coins, or 1 where all are 0."""
        return np.asarray(self.from_sweep(sweeps.total_sizes))

    @property
    def alternating_sum(self) -> Numbers:
        """The first coin, less the second, plus the third, and so on."""
        return np.asarray(self.from_sweep(sweeps.alternating_sums))

    def margins_ahead(self, depth: int) -> Pair:
        """As `margins`, over this move and `depth` more."""
        return self.from_sweep(sweeps.horizon_margins, depth)

    @abstractmethod
    def from_sweep(self, sweep: Sweep, *args: Any) -> Pair:
        """What a sweep gives for these positions. Most give a value for each end."""

    def evaluate(self, rule: Rule, *args: Any) -> Any:
        """`rule(self, *args)`, for a rule that ignores the scores. Playouts keep it in a table."""
        return rule(self, *args)

    def call_on_each(self, function: PlainFunction) -> Numbers:
        """Call a plain function on each position. Sub-rows outside a game get scores of 0."""
        return np.asarray(self.from_sweep(_answers, function))


def _answers(rows: Array, rule: PlainFunction) -> Iterator[Array]:
    side_by_side = rows.reshape(len(rows), -1).T.tolist()
    for length in range(1, len(rows) + 1):
        starts = range(len(rows) - length + 1)
        parts = (row[start : start + length] for start in starts for row in side_by_side)
        yield np.array([rule(part, Scores(0, 0)) for part in parts]).reshape(-1, *rows.shape[1:])


class ByLength(Positions):
    """The sub-rows of each length in turn, from 1 up. Only one length is in memory at a time."""

    length: int

    def __init__(self, rows: Array) -> None:
        self._rows = rows
        self._running: dict[object, tuple[Iterator[Any], int, Any]] = {}

    def __iter__(self) -> Iterator[Self]:
        for length in range(1, len(self._rows) + 1):
            self.length = length
            yield self

    def from_sweep(self, sweep: Sweep, *args: Any) -> Any:
        # Each sweep is started once, and then advanced to the current length.
        steps, reached, step = self._running.get((sweep, args)) or (sweep(self._rows, *args), 0, 0)
        for _ in range(reached, self.length):
            step = next(steps)
        self._running[sweep, args] = steps, self.length, step
        return step
