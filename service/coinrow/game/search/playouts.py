"""Many games played in step, as arrays."""

from typing import Any

import numpy as np

from coinrow.game.search import triangle
from coinrow.game.search.positions import ByLength, Positions, Rule, Sweep
from coinrow.game.search.sweeps import Array


class Board:
    """A row, or rows side by side, and what each rule has said of their sub-rows."""

    def __init__(self, rows: Array) -> None:
        self.rows, self.width = rows, rows.size // len(rows)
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
        leads = np.zeros(self.width, self.rows.dtype)
        return Playouts(self, len(self.rows), np.arange(self.width), leads)


class Playouts(Positions):
    """Games on one board that all have `length` coins left."""

    __slots__ = ("board", "lead", "left", "length")

    def __init__(self, board: Board, length: int, left: Array, lead: Array) -> None:
        self.board, self.length, self.lead = board, length, lead
        self.left = left  # each game's left end, as an index into the flattened rows or a step

    @property
    def seat(self) -> int:
        """0 when the first player is to move, 1 when the second is."""
        return int(len(self.board.rows) - self.length) % 2

    def read(self, sweep: Sweep, *args: Any) -> Any:
        return self.recall(_read, sweep, *args)

    def recall(self, rule: Rule, *args: Any) -> Any:
        return self.board.steps(rule, *args)[self.length - 1].take(self.left, -1)

    def remaining(self) -> Any:
        """Each game's coins."""
        return self.board.rows.take(self.left[:, None] + np.arange(self.length) * self.board.width)

    def final_lead(self) -> Any:
        """The mover's lead at the end, once there is nothing left to choose."""
        return self.lead + self.board.rows.take(self.left) if self.length else self.lead

    def only(self, games: Array) -> "Playouts":
        return Playouts(self.board, self.length, self.left[games], self.lead[games])

    def after(self, right: Array) -> "Playouts":
        """The games once each mover has taken an end."""
        board, rest = self.board, self.length - 1
        taken = board.rows.take(self.left + right * (rest * board.width))
        step = ~right if board.width == 1 else ~right * board.width
        return Playouts(board, rest, self.left + step, -(self.lead + taken))

    def after_both_ends(self) -> "Playouts":
        """Twice the games: each after the left end is taken, then each after the right."""
        board, rest, left = self.board, self.length - 1, self.left
        taken = board.rows.take(left), board.rows[rest:].take(left)
        lefts = np.concatenate((left + board.width, left))
        return Playouts(board, rest, lefts, -np.concatenate([self.lead + coin for coin in taken]))


def _read(at: Positions, sweep: Sweep, *args: Any) -> Any:
    return at.read(sweep, *args)


def decide(odds: Array, dice: np.random.Generator) -> Array:
    return odds if odds.dtype == bool else dice.random(len(odds)) < odds
