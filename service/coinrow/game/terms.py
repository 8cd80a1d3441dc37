"""The smallest types, which both the readers of input and the results use."""

from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, Literal, cast

End = Literal["left", "right"]
Seat = Literal["first", "second"]


class Result:
    """The base of every dataclass that coinrow returns."""

    __slots__ = ()
    # This makes the docstrings of a result's fields their descriptions in the OpenAPI schema.
    __pydantic_config__: ClassVar[dict[str, object]] = {
        "use_attribute_docstrings": True,
        "json_schema_serialization_defaults_required": True,
    }

    def __setstate__(self, state: tuple[None, dict[str, object]]) -> None:
        """Open a pickle. An older one lacks the newer fields: they get their default, or None."""
        _, stored = state
        for field in fields(cast(Any, self)):
            default = None if field.default is MISSING else field.default
            setattr(self, field.name, stored.get(field.name, default))


@dataclass(slots=True)
class Scores(Result):
    """The two players' totals."""

    mover: int
    """The total of the player whose turn it is."""
    opponent: int
    """The other player's total."""


@dataclass(slots=True)
class SeatScores(Result):
    """What each player has taken."""

    first: int
    """The total of the player who moved first."""
    second: int
    """The other player's total."""
