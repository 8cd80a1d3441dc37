"""The types of request fields: the game's own readers, with the service's limits and schemas."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, PlainValidator, StrictBool, WithJsonSchema

from coinrow.api.work.limits import MAX_COIN, MAX_COINS, MAX_SCORE
from coinrow.game.chance import MAX_SEED
from coinrow.game.deal import KINDS, read_kind
from coinrow.game.errors import InvalidRequestError, excerpt
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.inputs.values import END_NAMES, read_moves, read_whole
from coinrow.game.registry import BY_NAME, find_strategy
from coinrow.game.results import End
from coinrow.game.strategies.base import Strategy


def whole(name: str, low: int, high: int, *, in_query: bool = False) -> PlainValidator:
    """An integer field that takes 5.0 but not true. In a query string it arrives as text."""

    def read(value: object) -> int:
        if in_query and (digits := re.fullmatch(r"(-?[0-9]{1,30})(\.0+)?", str(value))):
            value = int(digits[1])
        return read_whole(name, value, low, high)

    schema = WithJsonSchema({"type": "integer", "minimum": low, "maximum": high})
    return PlainValidator(read, json_schema_input_type=Annotated[int, schema])


def _read_bounded_row(coins: object) -> Row:
    row = read_row(coins)
    if row and (max(row) > MAX_COIN or min(row) < -MAX_COIN):
        position = next(at for at, coin in enumerate(row, 1) if abs(coin) > MAX_COIN)
        raise InvalidRequestError(
            f"Coin {position} is {excerpt(row[position - 1])}. The limit is ±{MAX_COIN:,}."
        )
    return row


def _read_listed_row(coins: object) -> Row:
    return _read_bounded_row(_short_list("coins", coins, "[5, 100, 1, 3]"))


def _read_moves(moves: object) -> list[End]:
    return read_moves(_short_list("moves", moves, '["left", "right"]'))


def _short_list(name: str, items: object, example: str) -> list[object]:
    if not isinstance(items, list):
        raise InvalidRequestError(f"{name} must be a list such as {example}, not {excerpt(items)}.")
    if len(items) > MAX_COINS:
        raise InvalidRequestError(f"Send at most {MAX_COINS:,} {name}, not {len(items):,}.")
    return items


def _read_flag(text: object) -> object:
    return {"true": True, "false": False}.get(str(text).lower(), text)


def _any_case(*words: str) -> str:
    # JSON Schema's patterns have no flag for letter case.
    return "|".join(re.sub("[a-z]", lambda c: f"[{c[0]}{c[0].upper()}]", word) for word in words)


def _list_of(item: dict[str, Any], fewest: int = 0) -> WithJsonSchema:
    return WithJsonSchema(
        {"type": "array", "items": item, "minItems": fewest, "maxItems": MAX_COINS}
    )


def _text(pattern: str) -> dict[str, Any]:
    return {"type": "string", "pattern": f"^(?:{pattern})$"}


# The labels that game/inputs/coins.py reads, as far as MAX_COIN.
_PENCE = r"(?:0|[1-9][0-9]{0,9}|10{10})(?:\.00?)?(?: *[pP])?"
_POUNDS = r"(?:(?:0|[1-9][0-9]{0,7})(?:\.[0-9]{1,2}(?: *[pP])?)?|10{8}(?:\.00?(?: *[pP])?)?)"
_LABEL = f"[-−+]?(?:{_PENCE}|£ *{_POUNDS})"
_COIN = {
    "anyOf": [
        {"type": "integer", "minimum": -MAX_COIN, "maximum": MAX_COIN},
        _text(f" *{_LABEL} *"),
    ]
}
_NUMBERED = f"{_any_case('ahead')}[1-9][0-9]?|{_any_case('level')}(?:[1-9]|10)"
_STRATEGY = _text(f"{_any_case(*filter(str.isalpha, BY_NAME))}|{_NUMBERED}|")

ListedRow = Annotated[Row, PlainValidator(_read_listed_row), _list_of(_COIN)]
RowInPlay = Annotated[Row, PlainValidator(_read_listed_row), _list_of(_COIN, fewest=1)]
TypedRow = Annotated[
    Row, PlainValidator(_read_bounded_row), WithJsonSchema({"type": "string", "format": "coin-row"})
]
Moves = Annotated[list[End], PlainValidator(_read_moves), _list_of(_text(_any_case(*END_NAMES)))]
NamedStrategy = Annotated[Strategy, PlainValidator(find_strategy), WithJsonSchema(_STRATEGY)]
Kind = Annotated[str, PlainValidator(read_kind), WithJsonSchema(_text(_any_case(*KINDS)))]
Seed = Annotated[int, whole("seed", 0, MAX_SEED)]
QueryFlag = Annotated[StrictBool, BeforeValidator(_read_flag)]
QuerySeed = Annotated[int, whole("seed", 0, MAX_SEED, in_query=True)]


def score(name: str, *, in_query: bool = False) -> PlainValidator:
    return whole(name, -MAX_SCORE, MAX_SCORE, in_query=in_query)
