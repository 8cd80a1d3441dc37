"""Many games played in step, as arrays."""

from collections.abc import Callable

import numpy as np

from coinrow.game.search.sweeps import Array


class Playouts:
    """`copies` games on each column of `rows`, all at the same turn."""

    def __init__(self, rows: Array, copies: int = 1) -> None:
        self.rows = rows
        self.length, self._width = len(rows), len(rows[0])
        # Each game's left end, as an index into the flattened rows or into a step of a sweep.
        self._left = np.tile(np.arange(self._width), copies)
        self.margins = np.zeros(len(self._left), rows.dtype)  # for the first player

    @property
    def seat(self) -> int:
        """0 when the first player is to move, 1 when the second is."""
        return (len(self.rows) - self.length) % 2

    def look_up(self, step: Array) -> Array:
        """Each game's entry in a sweep's step for the present length."""
        return step.take(self._left)

    def remaining(self) -> list[list[int]]:
        offsets = np.arange(self.length) * self._width
        remaining: list[list[int]] = self.rows.take(self._left[:, None] + offsets).tolist()
        return remaining

    def take(self, right: Array) -> None:
        coins = self.rows.take(self._left + right * ((self.length - 1) * self._width))
        self.margins += -coins if self.seat else coins
        self._left += ~right * self._width
        self.length -= 1


Player = Callable[[Playouts], Array]  # the odds of taking right, in each game


def decide(odds: Array, dice: np.random.Generator) -> Array:
    return odds if odds.dtype == bool else dice.random(len(odds)) < odds


def play_out(
    rows: Array, players: list[Player], dice: np.random.Generator
) -> tuple[Array, list[Array]]:
    """Play a game on each row. Returns the first player's margins, and who went right each turn."""
    games = Playouts(rows)
    moves = []
    while games.length:
        moves.append(decide(players[games.seat](games), dice))
        games.take(moves[-1])
    return games.margins, moves
