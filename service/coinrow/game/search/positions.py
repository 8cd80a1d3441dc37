"""What a strategy's rule looks at.

A rule is written once, as arithmetic on what it reads. Given one row it reads plain numbers, and
given many positions it reads arrays, so a move, a forecast and a tournament all run the same rule.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any, Self

from coinrow.game.search.sweeps import Array

Sweep = Callable[..., Iterator[Any]]  # takes rows, as those in sweeps.py do
Rule = Callable[..., Any]  # takes positions


class Positions(ABC):
    __slots__ = ()

    length: Any
    """The number of coins left."""
    lead: Any
    """The mover's total less the other's. Only a strategy that `uses_scores` is given it."""

    @abstractmethod
    def read(self, sweep: Sweep, *args: Any) -> Any:
        """What a sweep gives for these positions."""

    def recall(self, rule: Rule, *args: Any) -> Any:
        """What a rule that ignores the lead gives for these positions."""
        return rule(self, *args)


class ByLength(Positions):
    """The sub-rows of each length in turn, from 1 up. Only one length is in memory at a time."""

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
