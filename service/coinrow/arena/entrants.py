"""Who can enter a tournament: a strategy by name, or a user's own function."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from coinrow.game.errors import InvalidRequestError, excerpt
from coinrow.game.forecast.playouts import Player
from coinrow.game.inputs.coins import Row
from coinrow.game.inputs.values import is_list_like, read_end
from coinrow.game.registry import find_strategy
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Strategy

BotFunction = Callable[[Row], str]


@dataclass(frozen=True)
class OwnBot(Strategy):
    function: BotFunction

    deterministic = True  # as far as a strategy that studies it can tell

    def goes_right(self, rows: list[Row]) -> Array:
        answer = f"The answer of {self.name}"
        return np.array([read_end(answer, self.function(row)) == "right" for row in rows])

    def player(self, rows: Array) -> Player:
        return lambda games: self.goes_right(games.remaining())

    def odds(self, rows: Array) -> Odds:
        # Only exploit needs this: it studies a bot by asking it about every sub-row.
        for length in range(1, len(rows) + 1):
            starts = range(len(rows) - length + 1)
            yield np.array([self.goes_right(rows[at : at + length].T.tolist()) for at in starts])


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
            strategies.append(OwnBot(f"{name}#{uses[name]}".removesuffix("#1"), "", entrant))
        else:
            raise InvalidRequestError(
                f"An entrant is a name, or a function such as bot.choose, not {excerpt(entrant)}."
            )
    if len(strategies) < 2:
        raise InvalidRequestError("A tournament needs at least two strategies.")
    return strategies
