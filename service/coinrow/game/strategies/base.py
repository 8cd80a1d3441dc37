"""How each kind of strategy plays. A strategy is a rule for the chance of taking the right end.

`odds` states the rule for every sub-row at once, and all else can be derived from it. Where one
row has a much cheaper answer, `chance_of_right` gives it, and a property test holds them equal.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.search.sweeps import Array, Odds


@dataclass(frozen=True)
class Strategy(ABC):
    name: str
    description: str

    deterministic: ClassVar = True
    perfect: ClassVar = False
    searches: ClassVar = False  # a move needs more than the solved row
    quadratic: ClassVar = False  # a move needs a whole sweep

    @abstractmethod
    def odds(self, rows: Array, opponent: "Strategy") -> Odds: ...

    def chance_of_right(self, row: Row, opponent: "Strategy", solved: Solution | None) -> float:
        return float(sweeps.whole_row(self.odds(sweeps.as_array(row), opponent))[0])

    def passes(self, length: int, opponent: "Strategy") -> int:
        """Roughly how many array operations `odds` spends on a sub-row."""
        return 5


class Optimal(Strategy):
    perfect = True

    def odds(self, rows: Array, opponent: Strategy) -> Odds:
        return (right > left for left, right in sweeps.perfect_margins(rows))

    def chance_of_right(self, row: Row, opponent: Strategy, solved: Solution | None) -> float:
        left, right, _ = solved or solve_row(row)
        return right > left


class Greedy(Strategy):
    def odds(self, rows: Array, opponent: Strategy) -> Odds:
        return (right > left for left, right in sweeps.end_coins(rows))

    def chance_of_right(self, row: Row, opponent: Strategy, solved: Solution | None) -> float:
        return row[-1] > row[0]


class Worst(Strategy):
    def odds(self, rows: Array, opponent: Strategy) -> Odds:
        return (right < left for left, right in sweeps.end_coins(rows))

    def chance_of_right(self, row: Row, opponent: Strategy, solved: Solution | None) -> float:
        return row[-1] < row[0]


class Bozo(Strategy):
    deterministic = False

    def odds(self, rows: Array, opponent: Strategy) -> Odds:
        even = np.full(rows.shape, 0.5)
        return (even[cut:] for cut in range(len(rows)))

    def chance_of_right(self, row: Row, opponent: Strategy, solved: Solution | None) -> float:
        return 0.5


@dataclass(frozen=True)
class Ahead(Strategy):
    depth: int

    searches = True

    def odds(self, rows: Array, opponent: Strategy) -> Odds:
        margins = sweeps.horizon_margins(rows, min(self.depth, len(rows)))
        return (right >= left for left, right in margins)

    def chance_of_right(self, row: Row, opponent: Strategy, solved: Solution | None) -> float:
        horizon = min(self.depth + 1, len(row))
        # margins[k] is the position with `gone` coins taken, k of them from the left.
        margins = [0] * (horizon + 1)
        for gone in range(horizon - 1, 0, -1):
            margins = [
                max(row[k] - margins[k + 1], row[k - gone - 1] - margins[k])
                for k in range(gone + 1)
            ]
        return row[-1] - margins[0] >= row[0] - margins[1]

    def passes(self, length: int, opponent: Strategy) -> int:
        return 5 + 3 * min(self.depth, length)


class Optimist(Strategy):
    searches = quadratic = True

    def odds(self, rows: Array, opponent: Strategy) -> Odds:
        return (right >= left for left, right in sweeps.helped_totals(rows))


class Exploit(Strategy):
    searches = quadratic = True

    def odds(self, rows: Array, opponent: Strategy) -> Odds:
        if isinstance(opponent, Exploit):
            margins = sweeps.perfect_margins(rows)
        else:
            margins = sweeps.margins_against(rows, opponent.odds(rows, self))
        if opponent.deterministic:
            return (right > left for left, right in margins)
        # Expected margins are floats, and their rounding must not break a tie.
        steps = zip(margins, sweeps.mean_sizes(rows), strict=True)
        return (right - left > size * 1e-12 for (left, right), size in steps)

    def passes(self, length: int, opponent: Strategy) -> int:
        return 5 if isinstance(opponent, Exploit) else 25 + opponent.passes(length, self)


@dataclass(frozen=True)
class Level(Strategy):
    """Leans to the better end, the more so the more a mistake would cost in average coins."""

    sharpness: float

    deterministic = False

    def odds(self, rows: Array, opponent: Strategy) -> Odds:
        steps = zip(sweeps.perfect_margins(rows), sweeps.mean_sizes(rows), strict=True)
        return (self._lean((right - left) / size) for (left, right), size in steps)

    def chance_of_right(self, row: Row, opponent: Strategy, solved: Solution | None) -> float:
        left, right, _ = solved or solve_row(row)
        return float(self._lean((right - left) * len(row) / (sum(map(abs, row)) or 1)))

    def _lean(self, advantage: Array | float) -> Array:
        # The logistic curve, in the form that cannot overflow.
        lean: Array = np.tanh(np.asarray(advantage, float) * (self.sharpness / 2))
        return 0.5 + 0.5 * lean

    def passes(self, length: int, opponent: Strategy) -> int:
        return 35
