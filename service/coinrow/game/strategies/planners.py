"""Strategies that read the scores, and plan for how the game ends against a given opponent."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from coinrow.game.search import sweeps
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.playouts import Playouts
from coinrow.game.search.positions import ByLength, Positions
from coinrow.game.search.sweeps import Array, EndValues
from coinrow.game.strategies.base import Strategy

SEARCHED_COINS = 12  # every game is searched on a row up to this long
_NODES_AT_ONCE = 2**16  # few enough to stay in the processor's cache
LEFT, FREE, RIGHT = -1, 0, 1


@dataclass(frozen=True, eq=False)
class Planner(Strategy):
    """Where it is free to choose, it takes the end that is worth most to its aim.

    That is found by expectimax on a short row, and estimated on a longer one.
    """

    expected: Strategy

    deterministic = uses_scores = True

    @abstractmethod
    def duty(self, at: Positions) -> Any:
        """LEFT or RIGHT where it has to take that end, and otherwise FREE."""

    @abstractmethod
    def aim(self, final_lead: Array) -> Array:
        """What a finished game is worth to it."""

    @abstractmethod
    def estimate(self, at: Positions) -> tuple[Any, Any]:
        """Numbers that rank the left end and the right one about as their worth does."""

    def facing(self, opponent: Strategy) -> Strategy:
        # Against perfect play a lost game would leave nothing to play for.
        errs = opponent.predictable and not opponent.perfect
        return replace(self, expected=opponent) if errs else self

    def odds(self, at: Positions) -> Any:
        duty = self.duty(at)
        if at.length == 1 or (duty if isinstance(duty, int) else duty.all()):
            return (duty > FREE) & (at.length > 1)
        left, right = self.estimate(at) if at.length > SEARCHED_COINS else self._search(at, duty)
        tied = abs(right - left) <= 1e-12 * abs(right + left)  # rounding must not break a tie
        left_margin, right_margin = at.read(sweeps.perfect_margins)
        prefers_right = np.where(tied, right_margin > left_margin, right > left)
        return np.where(duty, duty > FREE, prefers_right)

    def _search(self, at: Positions, duty: Any) -> Array:
        """What each end is worth, in the games where it is free."""
        if not isinstance(at, Playouts):
            assert isinstance(at, OneRow)
            return self._worth(at.as_game().after_both_ends(), moving=False)
        worth, [free] = np.zeros((2, len(duty))), (duty == FREE).nonzero()
        at_once = _NODES_AT_ONCE >> at.length
        for games in (free[start : start + at_once] for start in range(0, len(free), at_once)):
            replies = at.only(games).after_both_ends()
            worth[:, games] = self._worth(replies, moving=False).reshape(2, -1)
        return worth

    def _worth(self, games: Playouts, *, moving: bool) -> Array:
        if games.length == 1:
            return self.aim(games.final_lead() if moving else -games.final_lead())
        if not moving and self.expected.deterministic:
            return self._worth(games.after(games.recall(self.expected.odds)), moving=True)
        both = self._worth(games.after_both_ends(), moving=not moving)
        left, right = both[: len(both) // 2], both[len(both) // 2 :]
        if not moving:
            odds = games.recall(self.expected.odds)
            return np.asarray(left * (1 - odds) + right * odds)
        duty = self.duty(games)
        return np.where(np.where(duty, duty > FREE, right > left), right, left)

    def passes(self, length: int) -> int:
        return 50 + self.expected.passes(length) * (2 if length > SEARCHED_COINS else 1)

    def nodes(self, length: int) -> int:
        coins = min(length, SEARCHED_COINS)
        return int(2 ** (coins // 2 + 2 if self.expected.deterministic else coins))


class Master(Planner):
    """Keeps every result that it can force, and beyond that plays for its chance of winning."""

    def duty(self, at: Positions) -> Any:
        left, right = at.read(sweeps.perfect_margins)
        best = at.lead + left + (right > left) * (right - left)
        # Ends that both force a win are tied, so the better margin settles a won game.
        bound = (best > 0) | ((best == 0) & (left != right))
        return bound * ((right > left) * 2 - 1)

    def aim(self, final_lead: Array) -> Array:
        return np.asarray(np.sign(final_lead) + 1, float)

    def estimate(self, at: Positions) -> tuple[Any, Any]:
        left, right, left_spread, right_spread = at.read(_best_play, self.expected)
        # Leads that the row cannot make up are all alike, as they are to a single move.
        reach = np.asarray(at.read(sweeps.total_sizes) + 1, float)
        lead = np.asarray(at.lead, float).clip(-reach, reach)
        # How many standard deviations lie between the expected end and a draw.
        return (lead + left) / (left_spread + 0.5), (lead + right) / (right_spread + 0.5)


def _best_play(rows: Array, expected: Strategy) -> Any:
    return sweeps.margins_and_spreads_against(rows, expected.sweep(rows))


@dataclass(frozen=True, eq=False)
class Rival(Planner):
    """Plays for a close finish, but never makes a senseless move."""

    judges: tuple[Strategy, ...]

    def duty(self, at: Positions) -> Any:
        return at.recall(self._obvious_end)

    def _obvious_end(self, at: Positions) -> Any:
        """The larger of the last two coins, or a far larger coin that every judge would take."""
        left, right = at.read(sweeps.end_coins)
        larger = (right > left) * RIGHT + (right < left) * LEFT
        votes = sum(judge.odds(at) * 2 - 1 for judge in self.judges)
        far = abs(right - left) * at.length > at.read(sweeps.total_sizes)
        return larger * ((at.length == 2) | (far & (votes == larger * len(self.judges))))

    def aim(self, final_lead: Array) -> Array:
        return np.asarray(-abs(final_lead), float)

    def estimate(self, at: Positions) -> tuple[Any, Any]:
        left, right = at.read(self._middling_play)
        return self.aim(at.lead + left), self.aim(at.lead + right)

    def _middling_play(self, rows: Array) -> EndValues:
        # Aiming to draw with middling play from here on leaves room to steer either way.
        own = (np.asarray(self._obvious_end(at) + 1, float) / 2 for at in ByLength(rows))
        return sweeps.margins_against(rows, self.expected.sweep(rows), own)

    def passes(self, length: int) -> int:
        return super().passes(length) + 50
