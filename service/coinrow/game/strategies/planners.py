"""Strategies that read the scores, and plan for how the game ends against a given opponent."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from coinrow.game.search import sweeps
from coinrow.game.search.playouts import Playouts, ScoredPositions
from coinrow.game.search.positions import (
    ByLength,
    Numbers,
    Pair,
    Positions,
    Truths,
    everywhere,
    gap,
    where,
)
from coinrow.game.search.sweeps import Array, EndValues
from coinrow.game.strategies.base import Adaptive, Cost, Strategy

SEARCHED_COINS = 12  # every game is searched on a row up to this long
_NODES_AT_ONCE = 2**16  # few enough to stay in the processor's cache


class ForcedMove(NamedTuple):
    """The end that a planner's own rule makes it take, in the positions where there is one."""

    exists: Truths
    is_right: Truths


class Planner(Adaptive):
    """Plays the forced move, if there is one. Otherwise it takes the end that is worth most to it.

    That is found by searching every game on a short row, and estimated on a longer one.
    """

    cost = Cost.SEARCH
    deterministic = True
    uses_scores = True

    @abstractmethod
    def forced_move(self, positions: ScoredPositions) -> ForcedMove: ...

    @abstractmethod
    def payoff(self, final_lead: Numbers) -> Array:
        """What a finished game is worth to it."""

    @abstractmethod
    def estimate(self, positions: ScoredPositions) -> Pair:
        """Numbers that rank the left end and the right one about as their worth does."""

    def facing(self, opponent: Strategy) -> Strategy:
        # Perfect play would leave no trap to set, and no slip to steer around.
        return self if opponent.perfect else super().facing(opponent)

    def odds(self, positions: Positions) -> Numbers:
        assert isinstance(positions, ScoredPositions), "It uses the scores, so it has no table."
        forced = self.forced_move(positions)
        if positions.length == 1 or everywhere(forced.exists):
            return forced.is_right
        if positions.length > SEARCHED_COINS:
            left, right = self.estimate(positions)
        else:
            left, right = self._search(positions, forced)
        # Equal within a relative tolerance, as rounding must not break a tie.
        tied = gap(left, right) <= 1e-12 * gap(left + right, 0)
        left_margin, right_margin = positions.margins
        prefers_right = where(tied, right_margin > left_margin, right > left)
        return where(forced.exists, forced.is_right, prefers_right)

    def _search(self, positions: ScoredPositions, forced: ForcedMove) -> Pair:
        """What each end is worth, in the games that have no forced move."""
        worth = np.zeros((2, np.size(forced.exists)))
        free = np.flatnonzero(np.logical_not(forced.exists))
        at_once = _NODES_AT_ONCE >> positions.games.length  # each search has 2**length nodes
        for start in range(0, len(free), at_once):
            some = free[start : start + at_once]
            replies = positions.games.only(some).after_both_ends()
            worth[:, some] = self._worth(replies, moving=False).reshape(2, -1)
        return tuple(worth.reshape(2, *np.shape(forced.exists)))

    def _worth(self, games: Playouts, *, moving: bool) -> Array:
        """Expectimax: it takes its best end, and the opponent each end as often as expected."""
        if games.length == 1:
            lead = games.after_the_last().lead  # of whoever did not take the last coin
            return self.payoff(-lead if moving else lead)
        if moving:
            left, right = self._worth(games.after_both_ends(), moving=False).reshape(2, -1)
            forced = self.forced_move(games)
            return np.where(where(forced.exists, forced.is_right, right > left), right, left)
        odds: Array = games.evaluate(self.expected.odds)
        if odds.dtype == bool:
            return self._worth(games.after(odds), moving=True)
        left, right = self._worth(games.after_both_ends(), moving=True).reshape(2, -1)
        return np.asarray(left * (1 - odds) + right * odds)


class Master(Planner):
    """Keeps any win or draw that it can force. Otherwise it plays for its chance of winning."""

    def forced_move(self, positions: ScoredPositions) -> ForcedMove:
        left, right = positions.margins
        forced_lead = positions.lead + where(right > left, right, left)
        can_win = forced_lead > 0
        only_one_end_draws = (forced_lead == 0) & (left != right)
        # Even where both ends win, it takes the better margin.
        return ForcedMove(can_win | only_one_end_draws, right > left)

    def payoff(self, final_lead: Numbers) -> Array:
        return np.asarray(np.sign(final_lead) + 1, float)  # 2 for a win, 1 for a draw

    def estimate(self, positions: ScoredPositions) -> Pair:
        left, right, left_spread, right_spread = np.asarray(positions.from_sweep(self._best_play))
        # A lead that the row cannot make up is cut down, as `OneRow.lead` does for one move.
        reach = np.asarray(positions.abs_total + 1, float)
        lead = np.asarray(positions.lead, float).clip(-reach, reach)
        # How many standard deviations lie between the expected end and a draw. A spread can be 0.
        return (lead + left) / (left_spread + 0.5), (lead + right) / (right_spread + 0.5)

    def _best_play(self, rows: Array) -> Iterator[tuple[Array, ...]]:
        return sweeps.margins_and_spreads_against(rows, self.expected.sweep(rows))


@dataclass(frozen=True, eq=False)
class Rival(Planner):
    """Plays for a close finish, but never makes a senseless move."""

    judges: tuple[Strategy, ...]

    def forced_move(self, positions: ScoredPositions) -> ForcedMove:
        return ForcedMove(*positions.evaluate(self._obvious_end))

    def _obvious_end(self, positions: Positions) -> ForcedMove:
        """The larger of the last two coins, or a far larger coin that every judge would take."""
        left, right = positions.ends
        # The gap is more than the mean coin.
        obvious = gap(left, right) * positions.length > positions.abs_total
        for judge in self.judges:
            obvious &= judge.odds(positions) == (right > left)
        last_two = (positions.length == 2) & (left != right)
        return ForcedMove(last_two | obvious, right > left)

    def payoff(self, final_lead: Numbers) -> Array:
        return np.asarray(-gap(final_lead, 0), float)

    def estimate(self, positions: ScoredPositions) -> Pair:
        left, right = positions.from_sweep(self._average_play)
        return self.payoff(positions.lead + left), self.payoff(positions.lead + right)

    def _average_play(self, rows: Array) -> EndValues:
        # It counts on average play from its own free moves, which leaves room to steer either way.
        forced = map(self._obvious_end, ByLength(rows))
        own = (np.where(exists, is_right, 0.5) for exists, is_right in forced)
        return sweeps.margins_against(rows, self.expected.sweep(rows), own)
