"""Strategies that always take the same end of the same row."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from coinrow.game.search import sweeps
from coinrow.game.search.positions import Positions
from coinrow.game.search.sweeps import Array, EndValues
from coinrow.game.strategies.base import Strategy


class Fixed(Strategy):
    deterministic = True

    def passes(self, length: int) -> int:
        return 5


@dataclass(frozen=True, eq=False)
class Nearsighted(Fixed):
    goes_right: Callable[[Any, Any], Any]  # given the left coin and the right one

    quadratic = False

    def odds(self, at: Positions) -> Any:
        return self.goes_right(*at.read(sweeps.end_coins))


class Optimal(Fixed):
    perfect = True
    quadratic = False

    def odds(self, at: Positions) -> Any:
        left, right = at.read(sweeps.perfect_margins)
        return right > left


@dataclass(frozen=True, eq=False)
class Ahead(Fixed):
    lookahead: int

    quadratic = False

    def odds(self, at: Positions) -> Any:
        left, right = at.read(sweeps.horizon_margins, self.lookahead)
        return right >= left

    def passes(self, length: int) -> int:
        return 5 + 3 * min(self.lookahead, length)


class Optimist(Fixed):
    def odds(self, at: Positions) -> Any:
        left, right = at.read(sweeps.helped_totals)
        return right >= left


@dataclass(frozen=True, eq=False)
class Exploit(Fixed):
    expected: Strategy | None = None  # None stands for perfect play

    def facing(self, opponent: Strategy) -> Strategy:
        return replace(self, expected=opponent) if opponent.predictable else self

    def odds(self, at: Positions) -> Any:
        left, right = at.read(_best_responses, self.expected)
        if self.expected is None or self.expected.deterministic:
            return right > left
        # Expected margins are floats, and their rounding must not break a tie.
        return right - left > at.read(sweeps.total_sizes) / at.length * 1e-12

    def passes(self, length: int) -> int:
        return 25 + self.expected.passes(length) if self.expected else 5


def _best_responses(rows: Array, expected: Strategy | None) -> EndValues:
    if expected is None:
        return sweeps.perfect_margins(rows)
    return sweeps.margins_against(rows, expected.sweep(rows))
