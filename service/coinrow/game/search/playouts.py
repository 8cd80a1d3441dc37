"""Many games played in step, as arrays.

A board's `rows` has the shape [place, row], and `coins` is that array flattened. So the coin in
place p of row r is `coins[p * width + r]`, and moving one place to the right adds `width`.
"""

from abc import abstractmethod
from typing import Any

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.rules import final_scores
from coinrow.game.search import triangle
from coinrow.game.search.positions import ByLength, Numbers, PlainFunction, Positions, Rule, Sweep
from coinrow.game.search.sweeps import Array
from coinrow.game.terms import Scores

ZERO_SCORES = Scores(0, 0)


class ScoredPositions(Positions):
    """Positions in a game, and not just sub-rows. A strategy that uses the scores gets these."""

    @property
    @abstractmethod
    def lead(self) -> Numbers:
        """The mover's total less the other's."""

    @property
    @abstractmethod
    def games(self) -> "Playouts":
        """The same positions, as games that can be played on."""


class Board:
    """A row, or `width` rows side by side, with the tables worked out for them so far."""

    def __init__(self, rows: Array, scores: Scores = ZERO_SCORES, lead: int = 0) -> None:
        self.rows = rows
        self.coins = rows.ravel()
        self.width = rows.size // len(rows)
        self.scores = scores  # before the first move
        self.lead = lead  # likewise
        short = rows.ndim == 1 and len(rows) <= triangle.LONGEST
        self._triangle = triangle.Triangle(rows) if short else None
        self._tables: dict[object, list[Array]] = {}

    def table(self, rule: Rule, *args: Any) -> list[Array]:
        """A rule's value on every sub-row, as `table[length - 1][..., index of its left coin]`."""
        if (rule, args) not in self._tables:
            self._tables[rule, args] = self._work_out(rule, *args)
        return self._tables[rule, args]

    def _work_out(self, rule: Rule, *args: Any) -> list[Array]:
        if self._triangle:
            return self._triangle.by_length(np.asarray(rule(self._triangle, *args)))
        steps = (np.asarray(rule(positions, *args)) for positions in ByLength(self.rows))
        # Each step's [start, row] is flattened, as `coins` is.
        return [step.reshape(*step.shape[: -self.rows.ndim], -1) for step in steps]

    def new_games(self) -> "Playouts":
        """A game on each row, before its first move."""
        leads = np.full(self.width, self.lead, self.rows.dtype)
        return Playouts(self, len(self.rows), np.arange(self.width), leads)


class Playouts(ScoredPositions):
    """Games on one board that all have `length` coins left."""

    __slots__ = ("board", "lead", "length", "starts")

    length: int
    lead: Array

    def __init__(self, board: Board, length: int, starts: Array, lead: Array) -> None:
        self.board = board
        self.length = length
        self.lead = lead
        self.starts = starts  # the index of each game's left coin in board.coins

    @property
    def seat(self) -> int:
        """0 when the first player is to move, 1 when the second is."""
        return (len(self.board.rows) - self.length) % 2

    @property
    def games(self) -> "Playouts":
        return self

    def from_sweep(self, sweep: Sweep, *args: Any) -> Any:
        return self.evaluate(_from_sweep, sweep, *args)

    def evaluate(self, rule: Rule, *args: Any) -> Any:
        return self.board.table(rule, *args)[self.length - 1].take(self.starts, -1)

    def call_on_each(self, function: PlainFunction) -> Array:
        board = self.board
        answers = []
        for start, gain in zip(self.starts.tolist(), self.gains().tolist(), strict=True):
            place, row_number = divmod(start, board.width)
            whole = board.coins[row_number :: board.width].tolist()
            rest = whole[place : place + self.length]
            answers.append(function(rest, scores_later(board.scores, whole, rest, gain)))
        return np.array(answers)

    def gains(self) -> Array:
        """What the first player has gained on the second since the board's first move."""
        return np.asarray((-self.lead if self.seat else self.lead) - self.board.lead)

    def only(self, games: Array | slice) -> "Playouts":
        return Playouts(self.board, self.length, self.starts[games], self.lead[games])

    def after(self, took_right: Array) -> "Playouts":
        """The games once each mover has taken an end. The lead is then the other player's."""
        board = self.board
        rest = self.length - 1
        taken = board.coins[self.starts + took_right * (rest * board.width)]
        # Taking left moves the left end one place on.
        step = ~took_right if board.width == 1 else ~took_right * board.width
        return Playouts(board, rest, self.starts + step, -(self.lead + taken))

    def after_both_ends(self) -> "Playouts":
        """Twice the games: each after the left end is taken, then each after the right."""
        board = self.board
        rest = self.length - 1
        starts = self.starts
        taken = board.coins[starts], board.coins[rest * board.width :][starts]
        leads = -np.concatenate([self.lead + coin for coin in taken])
        return Playouts(board, rest, np.concatenate((starts + board.width, starts)), leads)

    def after_the_last(self) -> "Playouts":
        """The finished games, from those with one coin left."""
        return Playouts(self.board, 0, self.starts, -(self.lead + self.board.coins[self.starts]))


def scores_later(scores: Scores, whole: Row, rest: Row, gain: int) -> Scores:
    """The totals for whoever is to move on `rest`, once the first player has gained so much."""
    totals = final_scores(sum(whole) - sum(rest), scores, gain)
    return Scores(totals.opponent, totals.mover) if (len(whole) - len(rest)) % 2 else totals


def _from_sweep(positions: Positions, sweep: Sweep, *args: Any) -> Any:
    return positions.from_sweep(sweep, *args)
