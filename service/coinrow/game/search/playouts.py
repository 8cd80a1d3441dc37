"""Many games played in step, as arrays."""

from typing import Any

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.results import Scores
from coinrow.game.search import triangle
from coinrow.game.search.positions import ByLength, PlainRule, Positions, Rule, Sweep
from coinrow.game.search.sweeps import Array

LEVEL = Scores(0, 0)


class Board:
    """A row, or rows side by side, and what each rule has said of their sub-rows."""

    def __init__(self, rows: Array, scores: Scores = LEVEL, lead: int = 0) -> None:
        self.rows, self.coins, self.width = rows, rows.ravel(), rows.size // len(rows)
        self.scores, self.lead = scores, lead  # before the first move. The lead fits the arrays
        short = rows.ndim == 1 and len(rows) <= triangle.LONGEST
        self.triangle = triangle.Triangle(rows) if short else None
        self._known: dict[object, list[Array]] = {}

    def steps(self, rule: Rule, *args: Any) -> list[Array]:
        """The rule's values for each length from 1 up. The last axis runs over starts and rows."""
        if not (steps := self._known.get((rule, args))):
            steps = self._known[rule, args] = self._work_out(rule, *args)
        return steps

    def _work_out(self, rule: Rule, *args: Any) -> list[Array]:
        if self.triangle:
            return self.triangle.by_length(np.asarray(rule(self.triangle, *args)))
        steps = (np.asarray(rule(at, *args)) for at in ByLength(self.rows))
        return [step.reshape(*step.shape[: -self.rows.ndim], -1) for step in steps]

    def new_games(self) -> "Playouts":
        """A game on each row, before its first move."""
        leads = np.full(self.width, self.lead, self.rows.dtype)
        return Playouts(self, len(self.rows), np.arange(self.width), leads)


class Playouts(Positions):
    """Games on one board that all have `length` coins left."""

    __slots__ = ("board", "lead", "left", "length")

    length: int
    lead: Array

    def __init__(self, board: Board, length: int, left: Array, lead: Array) -> None:
        self.board, self.length, self.lead = board, length, lead
        self.left = left  # each game's left end, as an index into the board's coins or a step

    @property
    def seat(self) -> int:
        """0 when the first player is to move, 1 when the second is."""
        return (len(self.board.rows) - self.length) % 2

    @property
    def games(self) -> "Playouts":
        return self

    def read(self, sweep: Sweep, *args: Any) -> Any:
        return self.recall(_read, sweep, *args)

    def recall(self, rule: Rule, *args: Any) -> Any:
        return self.board.steps(rule, *args)[self.length - 1].take(self.left, -1)

    def ask(self, rule: PlainRule) -> Array:
        board, answers = self.board, []
        for left, gain in zip(self.left.tolist(), self.gains().tolist(), strict=True):
            start, column = divmod(left, board.width)
            whole = board.coins[column :: board.width].tolist()
            row = whole[start : start + self.length]
            answers.append(rule(row, scores_later(board.scores, whole, row, gain)))
        return np.array(answers)

    def gains(self) -> Array:
        """What the first player has gained on the second since the board's first move."""
        return np.asarray((-self.lead if self.seat else self.lead) - self.board.lead)

    def only(self, games: Array | slice) -> "Playouts":
        return Playouts(self.board, self.length, self.left[games], self.lead[games])

    def after(self, right: Array) -> "Playouts":
        """The games once each mover has taken an end."""
        board, rest = self.board, self.length - 1
        taken = board.coins[self.left + right * (rest * board.width)]
        step = ~right if board.width == 1 else ~right * board.width
        return Playouts(board, rest, self.left + step, -(self.lead + taken))

    def after_both_ends(self) -> "Playouts":
        """Twice the games: each after the left end is taken, then each after the right."""
        board, rest, left = self.board, self.length - 1, self.left
        taken = board.coins[left], board.coins[rest * board.width :][left]
        lefts = np.concatenate((left + board.width, left))
        return Playouts(board, rest, lefts, -np.concatenate([self.lead + coin for coin in taken]))

    def after_the_last(self) -> "Playouts":
        """The finished games, from those with one coin left."""
        return Playouts(self.board, 0, self.left, -(self.lead + self.board.coins[self.left]))


def scores_later(scores: Scores, whole: Row, rest: Row, gain: int) -> Scores:
    """The totals for whoever is to move on `rest`, once the first player has gained so much."""
    taken = (sum(whole) - sum(rest) + gain) // 2
    first, second = scores.mover + taken, scores.opponent + taken - gain
    return Scores(second, first) if (len(whole) - len(rest)) % 2 else Scores(first, second)


def _read(at: Positions, sweep: Sweep, *args: Any) -> Any:
    return at.read(sweep, *args)
