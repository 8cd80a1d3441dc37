"""What a strategy's rule looks at.

A rule is written once. Given one position it reads plain numbers, and given many it reads arrays,
so a move, a forecast, a book and a tournament all run the same rule.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.results import Scores
from coinrow.game.search import sweeps
from coinrow.game.search.sweeps import Array

if TYPE_CHECKING:
    from coinrow.game.search.playouts import Playouts

Numbers = float | Array  # one for each position
Truths = bool | Array
Pair = tuple[Numbers, Numbers]  # for the left end and the right

Sweep = Callable[..., Iterator[Any]]  # takes rows, as those in sweeps.py do
Rule = Callable[..., Any]  # takes positions
PlainRule = Callable[[Row, Scores], float]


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
    __slots__ = ()

    length: int | Array
    """The number of coins left."""

    @property
    def ends(self) -> Pair:
        """The coin at each end."""
        return self.read(sweeps.end_coins)

    @property
    def margins(self) -> Pair:
        """What each end gains the mover from here on, under perfect play by both."""
        return self.read(sweeps.perfect_margins)

    @property
    def size(self) -> Numbers:
        """The sum of the absolute coins, or 1 where all are 0."""
        return np.asarray(self.read(sweeps.total_sizes))

    @property
    def lead(self) -> Numbers:
        """The mover's total less the other's."""
        raise TypeError("Only a strategy that sets uses_scores may read the lead.")

    @property
    def games(self) -> "Playouts":
        """The same positions, as games that can be played on."""
        raise TypeError("Only a strategy that sets uses_scores is given games.")

    def margins_ahead(self, depth: int) -> Pair:
        """As `margins`, over this move and `depth` more."""
        return self.read(sweeps.horizon_margins, depth)

    @abstractmethod
    def read(self, sweep: Sweep, *args: Any) -> Pair:
        """What a sweep gives for these positions. Most give a value for each end."""

    def recall(self, rule: Rule, *args: Any) -> Any:
        """What a rule that ignores the scores gives. Games on one board work it out only once."""
        return rule(self, *args)

    def ask(self, rule: PlainRule) -> Numbers:
        """Call a plain function on each position. Outside a game, the scores are level."""
        return np.asarray(self.read(_answers, rule))


def _answers(rows: Array, rule: PlainRule) -> Iterator[Array]:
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

    def read(self, sweep: Sweep, *args: Any) -> Any:
        steps, reached, step = self._running.get((sweep, args)) or (sweep(self._rows, *args), 0, 0)
        for _ in range(reached, self.length):
            step = next(steps)
        self._running[sweep, args] = steps, self.length, step
        return step
