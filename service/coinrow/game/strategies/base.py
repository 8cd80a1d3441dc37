"""What a strategy is: a rule for the chance of taking the right end."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from coinrow.game.search.playouts import Playouts
from coinrow.game.search.positions import ByLength, Positions
from coinrow.game.search.sweeps import Array, Odds


@dataclass(frozen=True, eq=False)
class Strategy(ABC):
    """Only `odds` is required. Every default is safe, and a test checks what overrides it."""

    name: str
    description: str

    deterministic: ClassVar = False
    perfect: ClassVar = False
    uses_scores: ClassVar = False  # without it, `odds` is given no lead
    quadratic: ClassVar = True  # one move reads a sweep that OneRow has no shortcut for
    lookahead = 0  # the depth that one move searches to, where that is worth caching

    @abstractmethod
    def odds(self, at: Positions) -> Any:
        """The chance of taking right. It is a boolean where nothing is left to chance."""

    def facing(self, opponent: "Strategy") -> "Strategy":
        """The strategy as it plays against this opponent."""
        return self

    def passes(self, length: int) -> int:
        """Roughly how many array operations `odds` spends on a sub-row."""
        return 50

    def nodes(self, length: int) -> int:
        """How many positions `odds` searches for each game in play, besides its sweeps."""
        return 0

    @property
    def adapts(self) -> bool:
        """Whether its play depends on the opponent."""
        return type(self).facing is not Strategy.facing

    @property
    def predictable(self) -> bool:
        """Whether the row alone gives its odds, so that another strategy can plan against them."""
        return not (self.adapts or self.uses_scores)

    def sweep(self, rows: Array) -> Odds:
        return map(self.odds, ByLength(rows))

    def odds_in(self, games: Playouts) -> Any:
        return self.odds(games) if self.uses_scores else games.recall(self.odds)
