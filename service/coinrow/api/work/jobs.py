"""A job: one call of the library, and what it is expected to cost."""

import hashlib
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from pydantic_core import to_json

from coinrow.game.inputs.coins import Money

VERSION = version("coinrow")


class Job(NamedTuple):
    function: Callable[..., Any]
    arguments: dict[str, Any]
    seconds: float

    def key(self) -> str:
        """Equal keys have equal replies. The version keeps a reply from outliving an upgrade."""
        coins = self.arguments.get("coins")
        currency = vars(coins) if isinstance(coins, Money) else None  # the row's JSON leaves it out
        digest = hashlib.blake2b(to_json([self.arguments, currency]), digest_size=20).hexdigest()
        return f"coinrow:{VERSION}:{self.function.__name__}:{digest}"

    def reply(self) -> bytes:
        return as_json(self.function(**self.arguments))


def as_json(result: object) -> bytes:
    kind: type = type(result)
    return _serializer(kind)(result)


@cache
def _serializer(result: type) -> Callable[[Any], bytes]:
    return TypeAdapter(result).serializer.to_json
