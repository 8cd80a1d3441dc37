"""One position, read in plain Python and in linear time wherever that can be done."""

from typing import Any

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.search.playouts import Board, Playouts
from coinrow.game.search.positions import Positions, Sweep


class OneRow(Positions):
    _board: Board | None = None
    _whole: "OneRow | None" = None  # the position that this is a part of, and where in it
    _start = 0

    def __init__(self, row: Row, solved: Solution | None = None, lead: int | None = None) -> None:
        self.row, self.length, self.lead = row, len(row), lead
        self._solved = solved

    def part(self, start: int, length: int, lead: int | None) -> "OneRow":
        """A later position of the same game, which shares this one's board."""
        part = OneRow(self.row[start : start + length], None, lead)
        part._whole, part._start = self, start
        return part

    @property
    def board(self) -> Board:
        if self._board is None:
            self._board = self._whole.board if self._whole else Board(sweeps.as_array(self.row))
        return self._board

    def as_game(self) -> Playouts:
        lead = np.array([self.lead or 0], self.board.rows.dtype)
        return Playouts(self.board, self.length, np.array([self._start]), lead)

    def read(self, sweep: Sweep, *args: Any) -> Any:
        match sweep:
            case sweeps.perfect_margins:
                return (self._solved or solve_row(self.row, with_line=False))[:2]
            case sweeps.end_coins:
                return self.row[0], self.row[-1]
            case sweeps.total_sizes:
                return sum(map(abs, self.row)) or 1
            case sweeps.horizon_margins:
                return _horizon_margins(self.row, *args)
        if self.board.triangle:
            return self.as_game().read(sweep, *args).T[0]
        return np.transpose(sweeps.whole_row(sweep(self.board.rows, *args)))[0]


def _horizon_margins(row: Row, depth: int) -> tuple[int, int]:
    horizon = min(depth + 1, len(row))
    # margins[k] is the position with `gone` coins taken, k of them from the left.
    margins = [0] * (horizon + 1)
    for gone in range(horizon - 1, 0, -1):
        margins = [
            max(row[k] - margins[k + 1], row[k - gone - 1] - margins[k]) for k in range(gone + 1)
        ]
    return row[0] - margins[1], row[-1] - margins[0]
