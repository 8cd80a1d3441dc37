"""Strategies that leave their moves to chance."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from coinrow.game.search import sweeps
from coinrow.game.search.positions import Positions
from coinrow.game.strategies.base import Strategy


class Bozo(Strategy):
    quadratic = False

    def odds(self, at: Positions) -> Any:
        return np.full(np.shape(at.read(sweeps.end_coins)[0]), 0.5)

    def passes(self, length: int) -> int:
        return 5


@dataclass(frozen=True, eq=False)
class Level(Strategy):
    """Leans to the better end, the more so the more a mistake would cost in average coins."""

    sharpness: float

    quadratic = False

    def odds(self, at: Positions) -> Any:
        left, right = at.read(sweeps.perfect_margins)
        advantage = (right - left) / at.read(sweeps.total_sizes) * at.length
        # The logistic curve, in the form that cannot overflow.
        return 0.5 + 0.5 * np.tanh(np.float64(advantage * (self.sharpness / 2)))

    def passes(self, length: int) -> int:
        return 35


@dataclass(frozen=True, eq=False)
class Humanlike(Strategy):
    """Makes each move by one of its habits. It may toss a coin only where the ends are close."""

    habits: tuple[tuple[Strategy, int], ...]  # each with the tenths of the moves that it makes
    tosses: float = 0  # the share of close calls that it leaves to a coin
    closeness: int = 1  # ends are close when they differ by no more than the mean coin over this

    quadratic = False

    def odds(self, at: Positions) -> Any:
        odds = sum(tenths * habit.odds(at) for habit, tenths in self.habits) / 10
        if not self.tosses:
            return odds
        left, right = at.read(sweeps.end_coins)
        close = abs(left - right) * at.length <= at.read(sweeps.total_sizes) // self.closeness
        return odds + (close & (at.length > 2)) * self.tosses * (0.5 - odds)

    def passes(self, length: int) -> int:
        return 25 + sum(habit.passes(length) for habit, _ in self.habits)
