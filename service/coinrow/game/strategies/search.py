"""Strategies that look at the ends, or search beyond them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import starmap
from typing import Any

from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Plain, Strategy


@dataclass(frozen=True)
class Nearsighted(Plain):
    goes_right: Callable[[Any, Any], Any]  # given the left coin and the right one

    def odds(self, rows: Array) -> Odds:
        return starmap(self.goes_right, sweeps.end_coins(rows))

    def chance_of_right(self, row: Row, solved: Solution | None = None) -> float:
        return float(self.goes_right(row[0], row[-1]))


class Optimal(Plain):
    perfect = True

    def odds(self, rows: Array) -> Odds:
        return (right > left for left, right in sweeps.perfect_margins(rows))

    def chance_of_right(self, row: Row, solved: Solution | None = None) -> float:
        left, right, _ = solved or solve_row(row)
        return right > left


@dataclass(frozen=True)
class Ahead(Plain):
    lookahead: int

    def odds(self, rows: Array) -> Odds:
        margins = sweeps.horizon_margins(rows, min(self.lookahead, len(rows)))
        return (right >= left for left, right in margins)

    def chance_of_right(self, row: Row, solved: Solution | None = None) -> float:
        horizon = min(self.lookahead + 1, len(row))
        # margins[k] is the position with `gone` coins taken, k of them from the left.
        margins = [0] * (horizon + 1)
        for gone in range(horizon - 1, 0, -1):
            margins = [
                max(row[k] - margins[k + 1], row[k - gone - 1] - margins[k])
                for k in range(gone + 1)
            ]
        return row[-1] - margins[0] >= row[0] - margins[1]

    def passes(self, length: int) -> int:
        return 5 + 3 * min(self.lookahead, length)


class Optimist(Plain):
    def odds(self, rows: Array) -> Odds:
        return (right >= left for left, right in sweeps.helped_totals(rows))


@dataclass(frozen=True)
class Exploit(Plain):
    expected: Strategy | None = None  # None stands for perfect play

    def facing(self, opponent: Strategy) -> Strategy:
        # Two that each answered the other's play would never settle.
        return replace(self, expected=None if opponent.adapts else opponent)

    def odds(self, rows: Array) -> Odds:
        if self.expected is None:
            return (right > left for left, right in sweeps.perfect_margins(rows))
        margins = sweeps.margins_against(rows, self.expected.odds(rows))
        if self.expected.deterministic:
            return (right > left for left, right in margins)
        # Expected margins are floats, and their rounding must not break a tie.
        steps = zip(margins, sweeps.mean_sizes(rows), strict=True)
        return (right - left > size * 1e-12 for (left, right), size in steps)

    def passes(self, length: int) -> int:
        return 25 + self.expected.passes(length) if self.expected else 5
