"""Who can enter a tournament: a strategy by name, or a user's own function."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from inspect import signature
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row
from coinrow.game.inputs.values import is_list_like, read_end
from coinrow.game.registry import find_strategy
from coinrow.game.results import End, Scores
from coinrow.game.search.playouts import Playouts
from coinrow.game.search.positions import Positions
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Strategy
from coinrow.game.wording import excerpt

BotFunction = Callable[..., str]  # of a row, and of `scores` if it has that parameter
Chooser = Callable[[Row, Scores], str]


def as_chooser(function: BotFunction) -> Chooser:
    """The function, as one that can always be given the scores."""
    with suppress(ValueError):  # a built-in may have no signature
        if asked := signature(function).parameters.get("scores"):
            if asked.kind is asked.POSITIONAL_ONLY:
                return function
            return lambda row, scores: function(row, scores=scores)
    return lambda row, scores: function(row)


@dataclass(frozen=True, eq=False)
class OwnBot(Strategy):
    chooser: Chooser

    deterministic = True  # as far as a strategy that studies it can tell

    def choose(self, row: Row, scores: Scores) -> End:
        return read_end(f"The answer of {self.name}", self.chooser(row, scores))

    def odds_in(self, games: Playouts) -> Array:
        rows = games.remaining()
        taken = games.board.rows.sum(axis=0) - rows.sum(axis=1)
        totals = ((taken + games.lead) // 2).tolist(), ((taken - games.lead) // 2).tolist()
        ends = map(self.choose, rows.tolist(), map(Scores, *totals))
        return np.array([end == "right" for end in ends])

    def odds(self, at: Positions) -> Any:
        return at.read(self._study)

    def _study(self, rows: Array) -> Odds:
        """Its answer on every sub-row, at level scores, for a strategy that plans against it."""
        for length in range(1, len(rows) + 1):
            parts = sliding_window_view(rows, length, axis=0).tolist()
            ends = [[self.choose(row, Scores(0, 0)) for row in starting] for starting in parts]
            yield np.array(ends) == "right"


def read_entrants(entrants: object) -> list[Strategy]:
    if not is_list_like(entrants):
        raise InvalidRequestError(f"strategies must be a list of names, not {excerpt(entrants)}.")
    strategies: list[Strategy] = []
    uses: Counter[str] = Counter()
    for entrant in entrants:
        if isinstance(entrant, str):
            strategies.append(find_strategy(entrant))
        elif callable(entrant):
            name = getattr(entrant, "__name__", type(entrant).__name__)
            uses[name] += 1
            name = f"{name}#{uses[name]}".removesuffix("#1")
            strategies.append(OwnBot(name, "", as_chooser(entrant)))
        else:
            raise InvalidRequestError(
                f"An entrant is a name, or a function such as bot.choose, not {excerpt(entrant)}."
            )
    if len(strategies) < 2:
        raise InvalidRequestError("A tournament needs at least two strategies.")
    return strategies
