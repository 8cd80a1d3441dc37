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

    cost, deterministic = Cost.GLANCE, True

    def odds(self, at: Positions) -> Truths:
        return self.goes_right(*at.ends)


class Optimal(Strategy):
    cost, deterministic, perfect = Cost.GLANCE, True, True

    def odds(self, at: Positions) -> Truths:
        left, right = at.margins
        return right > left


@dataclass(frozen=True, eq=False)
class Ahead(Strategy):
    lookahead: int

    cost, deterministic = Cost.LOOKAHEAD, True

    def odds(self, at: Positions) -> Truths:
        left, right = at.margins_ahead(self.lookahead)
        return right >= left


class Optimist(Strategy):
    deterministic = True

    def odds(self, at: Positions) -> Truths:
        left, right = at.from_sweep(sweeps.helped_totals)
        return right >= left


class Exploit(Adaptive):
    deterministic = True

    def odds(self, at: Positions) -> Truths:
        left, right = at.from_sweep(self._best_responses)
        if self.expected.deterministic:
            return right > left
        # Expected margins are floats, and their rounding must not break a tie.
        return right - left > at.abs_total / at.length * 1e-12

    def _best_responses(self, rows: Array) -> EndValues:
        return sweeps.margins_against(rows, self.expected.sweep(rows))


class Bozo(Strategy):
    cost = Cost.GLANCE

    def odds(self, at: Positions) -> Numbers:
        return np.full(np.shape(at.ends[0]), 0.5)


@dataclass(frozen=True, eq=False)
class Level(Strategy):
    """Leans to the better end, the more so the more a mistake would cost in average coins."""

    sharpness: float

    cost = Cost.WEIGHING

    def odds(self, at: Positions) -> Numbers:
        left, right = at.margins
        advantage = (right - left) / at.abs_total * at.length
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

    def odds(self, at: Positions) -> Numbers:
        by_habit = sum(tenths * habit.odds(at) for habit, tenths in self.habits) / 10
        if not self.at_random:
            return by_habit
        left, right = at.ends
        close = gap(left, right) * at.length <= at.abs_total // self.closeness
        return where(
            close & (at.length > 2), by_habit + self.at_random * (0.5 - by_habit), by_habit
        )
