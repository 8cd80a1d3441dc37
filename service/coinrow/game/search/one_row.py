"""One position, read in plain Python and in linear time wherever that can be done."""

from functools import cached_property
from typing import Any

import numpy as np

from coinrow.game.inputs.coins import Row
from coinrow.game.results import Scores
from coinrow.game.search import sweeps
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.search.playouts import LEVEL, Board, Playouts
from coinrow.game.search.positions import Pair, PlainRule, Positions, Sweep


class OneRow(Positions):
    length: int

    def __init__(self, row: Row, scores: Scores = LEVEL, solved: Solution | None = None) -> None:
        self.row, self.length, self.scores = row, len(row), scores
        self._solved = solved

    @property
    def ends(self) -> Pair:
        return self.row[0], self.row[-1]

    @property
    def margins(self) -> Pair:
        return (self._solved or solve_row(self.row, with_line=False))[:2]

    @property
    def size(self) -> int:
        return sum(map(abs, self.row)) or 1

    def margins_ahead(self, depth: int) -> Pair:
        row, horizon = self.row, min(depth + 1, self.length)
        # worth[k] is the position with `gone` coins taken, k of them from the left.
        worth = [0] * (horizon + 1)
        for gone in range(horizon - 1, 0, -1):
            worth = [
                max(row[k] - worth[k + 1], row[k - gone - 1] - worth[k]) for k in range(gone + 1)
            ]
        return row[0] - worth[1], row[-1] - worth[0]

    @property
    def lead(self) -> int:
        # All leads beyond what the row can make up are alike, and the least of them fits arrays.
        reach = sum(map(abs, self.row)) + 1
        return max(-reach, min(self.scores.mover - self.scores.opponent, reach))

    @cached_property
    def games(self) -> Playouts:
        return Board(sweeps.as_array(self.row), self.scores, self.lead).new_games()

    def read(self, sweep: Sweep, *args: Any) -> Any:
        return np.transpose(sweeps.whole_row(sweep(self.games.board.rows, *args)))[0]

    def ask(self, rule: PlainRule) -> float:
        return rule(self.row[:], Scores(self.scores.mover, self.scores.opponent))
