"""The smallest types, which both the readers of input and the results use."""

from dataclasses import MISSING, dataclass, fields
from typing import Any, ClassVar, Literal, cast

End = Literal["left", "right"]
Seat = Literal["first", "second"]


class Documented:
    """A result. pydantic copies its attribute docstrings into the OpenAPI schema."""

    __slots__ = ()
    __pydantic_config__: ClassVar = {
        "use_attribute_docstrings": True,
        "json_schema_serialization_defaults_required": True,
    }

    def __setstate__(self, state: tuple[None, dict[str, object]]) -> None:
        # An older pickle lacks the newer fields, which get their default, or else None.
        for field in fields(cast(Any, self)):
            default = None if field.default is MISSING else field.default
            setattr(self, field.name, state[1].get(field.name, default))


@dataclass(slots=True)
class Scores(Documented):
    """The two players' totals."""

    mover: int
    """The total of the player whose turn it is."""
    opponent: int
    """The other player's total."""
