"""What a strategy is: a rule for the chance of taking the right end."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from coinrow.game.forecast.playouts import Player
from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps
from coinrow.game.search.linear import Solution
from coinrow.game.search.sweeps import Array, Odds


@dataclass(frozen=True)
class Strategy(ABC):
    """Only `odds` is required. Every default is safe, and what overrides it saves work."""

    name: str
    description: str

    deterministic: ClassVar = False
    perfect: ClassVar = False
    lookahead = 0  # the moves that `chance_of_right` searches through

    @abstractmethod
    def odds(self, rows: Array) -> Odds:
        """The rule, for every sub-row at once."""

    def chance_of_right(self, row: Row, solved: Solution | None = None) -> float:
        """The rule for one row. An override takes linear time."""
        return float(sweeps.whole_row(self.odds(sweeps.as_array(row)))[0])

    def player(self, rows: Array) -> Player:
        """A player that has worked out its odds for every position on these rows."""
        table = list(self.odds(rows))
        return lambda games: games.look_up(table[games.length - 1])

    def facing(self, opponent: "Strategy") -> "Strategy":
        """The strategy as it plays against this opponent."""
        return self

    def passes(self, length: int) -> int:
        """Roughly how many array operations `odds` spends on a sub-row."""
        return 50

    @property
    def quadratic(self) -> bool:
        """Whether one move needs a whole sweep."""
        return type(self).chance_of_right is Strategy.chance_of_right

    @property
    def adapts(self) -> bool:
        """Whether its play depends on the opponent."""
        return type(self).facing is not Strategy.facing


class Plain(Strategy):
    """A strategy that leaves nothing to chance, and whose sweep is a cheap one."""

    deterministic = True

    def passes(self, length: int) -> int:
        return 5
