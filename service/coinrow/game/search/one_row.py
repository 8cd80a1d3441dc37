"""One position, read in plain Python and in linear time wherever that can be done."""

from functools import cached_property
from typing import Any

import numpy as np

from coinrow.game.errors import require_coins
from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps
from coinrow.game.search.linear import solve_row
from coinrow.game.search.playouts import ZERO_SCORES, Board, Playouts, ScoredPositions
from coinrow.game.search.positions import Pair, PlainFunction, Sweep
from coinrow.game.terms import Scores


class OneRow(ScoredPositions):
    length: int
    _margins: tuple[int, int] | None = None  # cached_property takes a lock on Python 3.11

    def __init__(self, row: Row, scores: Scores = ZERO_SCORES) -> None:
        require_coins(row)
        self.row = row
        self.length = len(row)
        self.scores = scores

    @property
    def ends(self) -> Pair:
        return self.row[0], self.row[-1]

    @property
    def margins(self) -> tuple[int, int]:
        self._margins = self._margins or solve_row(self.row, with_line=False)[:2]
        return self._margins

    @property
    def abs_total(self) -> int:
        return sum(map(abs, self.row)) or 1

    @property
    def alternating_sum(self) -> int:
        return sum(self.row[::2]) - sum(self.row[1::2])

    def margins_ahead(self, depth: int) -> Pair:
        row = self.row
        horizon = min(depth + 1, self.length)
        # worth[k] is the position with `gone` coins taken: k from the left, and the rest from the
        # right. So its right end is row[-1 - (gone - k)].
        worth = [0] * (horizon + 1)
        for gone in range(horizon - 1, 0, -1):
            worth = [
                max(row[k] - worth[k + 1], row[k - gone - 1] - worth[k]) for k in range(gone + 1)
            ]
        return row[0] - worth[1], row[-1] - worth[0]

    @property
    def lead(self) -> int:
        # A lead that the row cannot make up decides the game whatever its size, so it is cut
        # down to one that fits the arrays' integers.
        reach = sum(map(abs, self.row)) + 1
        return max(-reach, min(self.scores.mover - self.scores.opponent, reach))

    @cached_property
    def games(self) -> Playouts:
        return Board(sweeps.as_array(self.row), self.scores, self.lead).new_games()

    def from_sweep(self, sweep: Sweep, *args: Any) -> Any:
        return np.transpose(sweeps.whole_row(sweep(self.games.board.rows, *args)))[0]

    def call_on_each(self, function: PlainFunction) -> float:
        return function(self.row[:], Scores(self.scores.mover, self.scores.opponent))
