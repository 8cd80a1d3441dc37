"""The types of request fields: the game's own readers, with the service's limits and schemas."""

import re
from typing import Annotated, Any

from pydantic import Field, PlainValidator, ValidationInfo, WithJsonSchema

from coinrow.api.work.limits import MAX_BOOK_COINS, MAX_COIN, MAX_COINS, MAX_QUADRATIC_COINS
from coinrow.game.chance import ENGINE_SEEDS, LONGEST_TEXT_SEED, read_seed
from coinrow.game.deal import KINDS, MAX_DENOMINATIONS, read_denominations, read_kind
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import CURRENCIES, Row, digits, label_pattern, read_row
from coinrow.game.inputs.values import read_end, read_flag, read_moves, read_seat, read_whole
from coinrow.game.registry import BY_NAME, OPPONENTS, PERSON, find_strategy, is_numbered
from coinrow.game.results import End
from coinrow.game.wording import excerpt

IN_QUERY = "query"  # the validation context
_WHOLE = re.compile(r"(-?[0-9]{1,30})(\.0+)?")


def whole(low: int, high: int, name: str = "") -> PlainValidator:
    """An integer field that takes 5.0 but not true. In a query string it arrives as text."""

    def read(value: object, info: ValidationInfo) -> int:
        if info.context == IN_QUERY and (text := _WHOLE.fullmatch(str(value))):
            value = int(text[1])
        return read_whole(name or str(info.field_name), value, low, high)

    return PlainValidator(read, json_schema_input_type=Annotated[int, Field(ge=low, le=high)])


def _listed_row(most: int) -> PlainValidator:
    return PlainValidator(
        lambda coins: read_row(_short_list("coins", coins, "[5, 100, 1, 3]", most), MAX_COIN)
    )


def _read_moves(moves: object) -> list[End]:
    return read_moves(_short_list("moves", moves, '["left", "right"]', MAX_COINS))


def _short_list(name: str, items: object, example: str, most: int) -> list[object]:
    if not isinstance(items, list):
        raise InvalidRequestError(f"{name} must be a list such as {example}, not {excerpt(items)}.")
    if len(items) > most:
        raise InvalidRequestError(f"Send at most {most:,} {name}, not {len(items):,}.")
    return items


def _read_flag(text: object) -> bool:
    return read_flag("predict", {"true": True, "false": False}.get(str(text).lower(), text))


def _list_of(item: dict[str, Any], fewest: int, most: int) -> WithJsonSchema:
    return WithJsonSchema({"type": "array", "items": item, "minItems": fewest, "maxItems": most})


def _one_of(*names: str) -> dict[str, Any]:
    return {"type": "string", "enum": list(names)}


_DIGITS = len(str(MAX_COIN - 1))
_LABEL = label_pattern(f"{digits(_DIGITS)}|{MAX_COIN}", digits(_DIGITS - 2))
_COIN = {
    "anyOf": [
        {"type": "integer", "minimum": -MAX_COIN, "maximum": MAX_COIN},
        {"type": "string", "pattern": f"^ *{_LABEL} *$".replace(r"\s", " ")},
    ]
}

_CANONICAL_NAME = PlainValidator(lambda name: find_strategy(name).name)
_WORDS = [*OPPONENTS, *(name for name in BY_NAME if not is_numbered(name))]
_NUMBERED = {"type": "string", "pattern": "^(ahead[1-9][0-9]?|level[1-9]|level10)$"}
_STRATEGY = [_one_of(*dict.fromkeys(_WORDS), ""), _NUMBERED]
EVERY_STRATEGY = _one_of(*dict.fromkeys([*_WORDS, *BY_NAME]), "")
_ENDS = ("left", "right", "L", "R")

_SEED = {
    "anyOf": [
        {"type": "integer", "minimum": ENGINE_SEEDS[0], "maximum": 2**63 - 1},
        {"type": "integer", "minimum": 0, "maximum": ENGINE_SEEDS[-1], "format": "uint64"},
        {"type": "string", "maxLength": LONGEST_TEXT_SEED},
    ]
}
_TYPED = WithJsonSchema({"type": "string", "format": "coin-row"})

ListedRow = Annotated[Row, _listed_row(MAX_COINS), _list_of(_COIN, 0, MAX_COINS)]
RowInPlay = Annotated[Row, _listed_row(MAX_COINS), _list_of(_COIN, 1, MAX_COINS)]
BookRow = Annotated[Row, _listed_row(MAX_BOOK_COINS), _list_of(_COIN, 1, MAX_BOOK_COINS)]
# A longer one is read, to be refused as too much work.
ReviewedRow = Annotated[Row, _listed_row(MAX_COINS), _list_of(_COIN, 0, MAX_QUADRATIC_COINS)]
TypedRow = Annotated[Row, PlainValidator(lambda text: read_row(text, MAX_COIN)), _TYPED]
_Denominations = Annotated[Row | None, PlainValidator(lambda d: read_denominations(d, MAX_COIN))]
ListedDenominations = Annotated[_Denominations, _list_of(_COIN, 1, MAX_DENOMINATIONS)]
TypedDenominations = Annotated[_Denominations, _TYPED]
Moves = Annotated[
    list[End],
    PlainValidator(_read_moves),
    _list_of(_one_of(*_ENDS), 0, MAX_QUADRATIC_COINS),
]
NamedStrategy = Annotated[str, _CANONICAL_NAME, WithJsonSchema({"anyOf": _STRATEGY})]
Opponent = Annotated[
    str,
    PlainValidator(
        lambda name: PERSON if str(name).lower() == PERSON else find_strategy(name).name
    ),
    WithJsonSchema({"anyOf": [*_STRATEGY, _one_of(PERSON)]}),
]
Seat = Annotated[str, PlainValidator(read_seat), WithJsonSchema(_one_of("first", "second", ""))]
Money = Annotated[str, WithJsonSchema(_one_of(*CURRENCIES, ""))]
Take = Annotated[
    End | None,
    PlainValidator(lambda end: None if end == "" else read_end("take", end)),
    WithJsonSchema(_one_of(*_ENDS, "")),
]
Kind = Annotated[str | None, PlainValidator(read_kind), WithJsonSchema(_one_of(*KINDS))]
Seed = Annotated[int | None, PlainValidator(read_seed), WithJsonSchema(_SEED)]
LargestCoin = Annotated[int, whole(1, MAX_COIN)]
QueryFlag = Annotated[bool, PlainValidator(_read_flag, json_schema_input_type=bool)]
