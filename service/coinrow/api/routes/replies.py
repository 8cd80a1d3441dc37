"""The replies that only the service has."""

from dataclasses import dataclass
from typing import Literal

from coinrow.game.results import Documented, MoveResult, StrategyInfo

REPEATABLE = "public, max-age=3600"  # Cache-Control for a reply that will not change


@dataclass(slots=True)
class RowResult(Documented):
    """A typed row, as it was read."""

    coins: list[int]
    """The row, left to right, in minor units."""


@dataclass(slots=True)
class BatchResult(Documented):
    """The replies of /move, in the order asked."""

    results: list[MoveResult]
    """One for each request."""


@dataclass(slots=True)
class StrategyList(Documented):
    """The strategies on offer. Of ahead1 to ahead99 it lists 1, 3 and 5."""

    strategies: list[StrategyInfo]
    """One for each canonical name."""


@dataclass(slots=True)
class Health(Documented):
    """The process is alive."""

    status: Literal["ok"]
    """Always ok."""


@dataclass(slots=True)
class Readiness(Documented):
    """The service can answer, which it also does without Redis."""

    status: Literal["ok"]
    """Always ok."""
    cache: Literal["memory", "redis"]
    """The furthest tier in use."""
    redis: Literal["off", "up", "down"]
    """`off` when no Redis URL is set."""
