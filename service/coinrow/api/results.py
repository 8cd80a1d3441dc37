"""The replies that are not the library's own results. The docstrings are the API's reference."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from pydantic import WithJsonSchema

from coinrow.api import field_schemas as schemas
from coinrow.game.results import (
    GameScores,
    GameWinner,
    HintResult,
    Lesson,
    MoveResult,
    Player,
    ReviewResult,
    StrategyInfo,
    Turn,
)
from coinrow.game.terms import End, Result, Seat


@dataclass(slots=True)
class SavedGame(Result):
    """A whole game. Send it back to /game, or store it: every later version opens it."""

    __pydantic_config__: ClassVar = Result.__pydantic_config__ | {"extra": "forbid"}

    coins: Annotated[tuple[int, ...], WithJsonSchema(schemas.SAVED_COINS)]
    """The starting row, left to right."""
    moves: Annotated[tuple[End, ...], WithJsonSchema(schemas.MOVES)]
    """Both sides' moves so far."""
    against: Annotated[str, WithJsonSchema(schemas.AGAINST)]
    """A strategy's canonical name, or `person`."""
    seat: Seat
    """Whether you move first or second."""
    seed: Annotated[int, WithJsonSchema(schemas.SAVED_SEED)]
    """The seed of the deal and of the bot's luck, as a number."""
    money: Annotated[str, WithJsonSchema(schemas.MONEY)]
    """What hints call the coins: £, $, €, names such as `copper=1, silver=5`, or empty."""


@dataclass(slots=True)
class GameResult(Result):
    """A game, and all that is needed to draw it."""

    game: SavedGame
    """The game after this request, with the bot's reply made."""
    row: list[int]
    """The coins that are left."""
    turns: list[Turn]
    """Each move so far."""
    scores: GameScores
    """The totals so far."""
    to_move: Player | None
    """Whose turn it is, which against a bot is always you. Null once the game is over."""
    over: bool
    """Whether the row is empty."""
    winner: GameWinner | None
    """Null until the game is over."""
    hint: HintResult | None
    """With `coach`, the best end of `row`, until the game is over. Otherwise null."""
    review: ReviewResult | None
    """With `coach`, what each move so far gave away. Otherwise null."""
    lessons: list[Lesson] | None
    """With `coach`, up to two of your moves to learn from: the last that gave away a win, or
    failing that a draw, and then the costliest if that is another. Otherwise null."""


@dataclass(slots=True)
class BatchResult(Result):
    """The replies of /move, in the order asked."""

    results: list[MoveResult]
    """One for each request."""


@dataclass(slots=True)
class RowResult(Result):
    """A typed row, as it was read."""

    coins: list[int]
    """The row, left to right, in minor units."""


@dataclass(slots=True)
class StrategyList(Result):
    """The strategies on offer. Of ahead1 to ahead99 it lists 1, 3 and 5."""

    strategies: list[StrategyInfo]
    """One for each canonical name."""


@dataclass(slots=True)
class Health(Result):
    """The process is alive."""

    status: Literal["ok"]
    """Always ok."""


@dataclass(slots=True)
class Readiness(Result):
    """The service can answer, which it also does without Redis."""

    status: Literal["ok"]
    """Always ok."""
    cache: Literal["memory", "redis"]
    """The furthest tier in use."""
    redis: Literal["off", "up", "down"]
    """`off` when no Redis URL is set."""
