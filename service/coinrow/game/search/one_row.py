"""One position, read in plain Python and in linear time wherever that can be done."""

from typing import Any

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.search.playouts import Board, Playouts
from coinrow.game.search.positions import Positions, Sweep
from coinrow.game.search.triangle import first_entry, perfect_worth


class OneRow(Positions):
    _board: Board | None = None
    _whole: "OneRow | None" = None  # the position that this is a part of, and where in it
    _start = 0
    _worth: list[int] | None = None  # of all its parts, which is quicker than solving each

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
                if self._whole:
                    return self._margins_within(self._whole)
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

    def _margins_within(self, whole: "OneRow") -> tuple[int, int]:
        worth = whole._worth = whole._worth or perfect_worth(whole.row)
        after_right = first_entry(whole.length - self.length + 1) + self._start
        return self.row[0] - worth[after_right + 1], self.row[-1] - worth[after_right]


def _horizon_margins(row: Row, depth: int) -> tuple[int, int]:
    horizon = min(depth + 1, len(row))
    # margins[k] is the position with `gone` coins taken, k of them from the left.
    margins = [0] * (horizon + 1)
    for gone in range(horizon - 1, 0, -1):
        margins = [
            max(row[k] - margins[k + 1], row[k - gone - 1] - margins[k]) for k in range(gone + 1)
        ]
    return row[0] - margins[1], row[-1] - margins[0]
