"""Strategies that leave their moves to chance."""

from dataclasses import dataclass

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Strategy


class Bozo(Strategy):
    def odds(self, rows: Array) -> Odds:
        even = np.full(rows.shape, 0.5)
        return (even[cut:] for cut in range(len(rows)))

    def chance_of_right(self, row: Row, solved: Solution | None = None) -> float:
        return 0.5

    def passes(self, length: int) -> int:
        return 5


@dataclass(frozen=True)
class Level(Strategy):
    """Leans to the better end, the more so the more a mistake would cost in average coins."""

    sharpness: float

    def odds(self, rows: Array) -> Odds:
        steps = zip(sweeps.perfect_margins(rows), sweeps.mean_sizes(rows), strict=True)
        return (self._lean((right - left) / size) for (left, right), size in steps)

    def chance_of_right(self, row: Row, solved: Solution | None = None) -> float:
        left, right, _ = solved or solve_row(row)
        return float(self._lean((right - left) * len(row) / (sum(map(abs, row)) or 1)))

    def _lean(self, advantage: Array | float) -> Array:
        # The logistic curve, in the form that cannot overflow.
        lean: Array = np.tanh(np.asarray(advantage, float) * (self.sharpness / 2))
        return 0.5 + 0.5 * lean

    def passes(self, length: int) -> int:
        return 35
