"""Strategies that play from the row alone, whatever the scores."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from coinrow.game.search import sweeps
from coinrow.game.search.positions import Numbers, Positions, Truths, gap, where
from coinrow.game.search.sweeps import Array, EndValues
from coinrow.game.strategies.base import Adaptive, Cost, Strategy


@dataclass(frozen=True, eq=False)
class Nearsighted(Strategy):
    goes_right: Callable[[Numbers, Numbers], Truths]  # given the left coin and the right one

    cost = Cost.GLANCE
    deterministic = True

    def odds(self, positions: Positions) -> Truths:
        return self.goes_right(*positions.ends)


class Optimal(Strategy):
    cost = Cost.GLANCE
    deterministic = True
    perfect = True

    def odds(self, positions: Positions) -> Truths:
        left, right = positions.margins
        return right > left


@dataclass(frozen=True, eq=False)
class Ahead(Strategy):
    lookahead: int

    cost = Cost.LOOKAHEAD
    deterministic = True

    def odds(self, positions: Positions) -> Truths:
        left, right = positions.margins_ahead(self.lookahead)
        return right >= left


class Parity(Strategy):
    """Takes every other coin, starting from the end where they add up to more.

    On an odd row the opponent gets that choice, and the larger end is never worth less.
    """

    cost = Cost.GLANCE
    deterministic = True

    def odds(self, positions: Positions) -> Numbers:
        left, right = positions.ends
        gain_from_left = positions.alternating_sum
        has_a_plan = (positions.length % 2 == 0) & (gain_from_left != 0)
        return where(has_a_plan, gain_from_left < 0, right > left)


class Optimist(Strategy):
    deterministic = True

    def odds(self, positions: Positions) -> Truths:
        left, right = positions.from_sweep(sweeps.helped_totals)
        return right >= left


class Exploit(Adaptive):
    deterministic = True

    def odds(self, positions: Positions) -> Truths:
        left, right = positions.from_sweep(self._best_responses)
        if self.expected.deterministic:
            return right > left
        # Expected margins are floats, and their rounding must not break a tie.
        return right - left > positions.abs_total / positions.length * 1e-12

    def _best_responses(self, rows: Array) -> EndValues:
        return sweeps.margins_against(rows, self.expected.sweep(rows))


class Bozo(Strategy):
    cost = Cost.GLANCE

    def odds(self, positions: Positions) -> Numbers:
        return np.full(np.shape(positions.ends[0]), 0.5)


@dataclass(frozen=True, eq=False)
class Noisy(Strategy):
    """Leans to the better end, the more so the more a mistake would cost in average coins."""

    sharpness: float

    cost = Cost.WEIGHING

    def odds(self, positions: Positions) -> Numbers:
        left, right = positions.margins
        advantage = (right - left) / positions.abs_total * positions.length
        # The logistic curve, in the form that cannot overflow.
        leaning: float = np.tanh(np.float64(advantage * (self.sharpness / 2)))
        return 0.5 + 0.5 * leaning


@dataclass(frozen=True, eq=False)
class Humanlike(Strategy):
    """Makes each move by one of its habits. It may choose at random if the ends are close."""

    habits: tuple[tuple[Strategy, int], ...]  # each with the tenths of the moves that it makes
    at_random: float = 0  # the share of close calls in which it chooses at random
    closeness: int = 1  # ends are close when their gap is at most the mean coin / closeness

    cost = Cost.WEIGHING

    def odds(self, positions: Positions) -> Numbers:
        by_habit = sum(tenths * habit.odds(positions) for habit, tenths in self.habits) / 10
        if not self.at_random:
            return by_habit
        left, right = positions.ends
        close = gap(left, right) * positions.length <= positions.abs_total // self.closeness
        partly_at_random = by_habit + self.at_random * (0.5 - by_habit)
        return where(close & (positions.length > 2), partly_at_random, by_habit)
