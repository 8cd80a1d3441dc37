"""What a strategy is: a rule for the chance of taking the right end."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from inspect import Parameter, iscoroutine, signature
from itertools import count
from numbers import Real
from typing import ClassVar

import numpy as np

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row
from coinrow.game.inputs.values import as_end
from coinrow.game.search.playouts import Playouts
from coinrow.game.search.positions import ByLength, Numbers, Positions
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.terms import Scores
from coinrow.game.wording import excerpt


class Cost(Enum):
    """The kind of work in one move. The service turns it into seconds."""

    GLANCE = auto()  # one reading of the position
    WEIGHING = auto()  # several, and arithmetic on them
    LOOKAHEAD = auto()  # a search of the next few moves
    TABLE = auto()  # a value for every sub-row
    SEARCH = auto()  # that, and every game on a short row
    CALLS = auto()  # a call to a plain function


@dataclass(frozen=True, eq=False)
class Strategy(ABC):
    """Only `odds` is required. The traits allow short cuts, which their defaults do not take."""

    name: str
    description: str

    cost: ClassVar = Cost.TABLE
    deterministic: ClassVar[bool | None] = False  # None where only its answers can tell
    perfect: ClassVar = False  # always takes a best end
    adapts: ClassVar = False  # to the opponent
    uses_scores = False
    lookahead = 0  # the later moves that it searches, where that is a fixed number

    @abstractmethod
    def odds(self, positions: Positions) -> Numbers:
        """The chance of taking right. It is a boolean where nothing is left to chance."""

    def facing(self, opponent: "Strategy") -> "Strategy":
        """The strategy as it plays against this opponent."""
        return self

    def refusing_own_luck(self) -> "Strategy":
        """For a forecast or a book: made to raise if one position gets two answers."""
        return self

    @property
    def predictable(self) -> bool:
        """Whether the row alone gives its odds, so that another strategy can plan against them."""
        return not (self.adapts or self.uses_scores)

    @property
    def quadratic(self) -> bool:
        return self.cost in (Cost.TABLE, Cost.SEARCH)

    def sweep(self, rows: Array) -> Odds:
        return (np.asarray(self.odds(positions)) for positions in ByLength(rows))

    def odds_in(self, games: Playouts) -> Array:
        return np.asarray(self.odds(games) if self.uses_scores else games.evaluate(self.odds))


@dataclass(frozen=True, eq=False)
class Adaptive(Strategy):
    """Plans against `expected`, which `facing` replaces with a predictable opponent."""

    expected: Strategy

    adapts = True

    def facing(self, opponent: Strategy) -> Strategy:
        return replace(self, expected=opponent) if opponent.predictable else self


@dataclass(frozen=True, eq=False)
class Plain(Strategy):
    """A function on one position, written with `if`. New strategies and users' bots are these.

    It is given the row as a list, and `scores` (`.mover` and `.opponent`) if it has that parameter.
    It returns "left" or "right", or its chance of taking right. With `scores` it has no book.
    """

    function: Callable[..., object]

    cost = Cost.CALLS
    deterministic = None
    predictable = True  # those who plan against it give it scores of 0 and 0

    @cached_property
    def uses_scores(self) -> bool:  # type: ignore[override]
        return self._scores_parameter is not None

    @cached_property
    def _scores_parameter(self) -> Parameter | None:
        with suppress(ValueError):  # a built-in may have no signature
            return signature(self.function).parameters.get("scores")
        return None

    def refusing_own_luck(self) -> Strategy:
        return _AskedRepeatedly(self.name, self.description, self.function)

    def odds(self, positions: Positions) -> Numbers:
        return positions.call_on_each(self._chance)

    def _chance(self, row: Row, scores: Scores) -> float:
        asked = self._scores_parameter
        if asked is None:
            answer = self.function(row[:])
        elif asked.kind is asked.POSITIONAL_ONLY:
            answer = self.function(row[:], scores)
        else:
            answer = self.function(row[:], scores=scores)
        return self._read_answer(answer, row)

    def _read_answer(self, answer: object, row: Row) -> float:
        if iscoroutine(answer):
            answer.close()
            raise InvalidRequestError(f"{self.name} is an async function. Write it with plain def.")
        if isinstance(answer, Enum) and not isinstance(answer, str):
            answer = answer.name  # or LEFT = 1 would be read as a chance of 1
        if as_end(answer):
            return as_end(answer) == "right"
        if isinstance(answer, bool | np.bool_):
            return bool(answer)
        if isinstance(answer, Real) and 0 <= answer <= 1:  # type: ignore[operator]
            return float(answer)
        raise InvalidRequestError(
            f"The answer of {self.name} is {excerpt(answer)}, on the row {excerpt(row)}. "
            "Return left or right, or the chance of taking right, from 0 to 1."
        )


@dataclass(frozen=True, eq=False)
class _AskedRepeatedly(Plain):
    """Refuses a function that draws its own luck, as one draw would pass for its fixed choice."""

    positions_seen: Iterator[int] = field(default_factory=lambda: count(1))

    def _chance(self, row: Row, scores: Scores) -> float:
        # A short game has few positions to catch it in, so the first are asked up to 40 times.
        times = max(2, 40 // next(self.positions_seen))
        first, *others = {Plain._chance(self, row, scores) for _ in range(times)}
        if others:
            raise InvalidRequestError(
                f"{self.name} gave two different answers on the row {excerpt(row)}, so its games "
                "cannot be worked out. To leave a move to luck, return the chance of taking right."
            )
        return first
