"""The types of request fields. Each joins one of the game's own readers to a limit and a schema."""

import re
from functools import partial
from typing import Annotated

from pydantic import Field, PlainValidator, ValidationInfo, WithJsonSchema

from coinrow.api import field_schemas as schemas
from coinrow.api.limits import (
    MAX_BOOK_COINS,
    MAX_COIN,
    MAX_COINS,
    MAX_DEAL_LENGTH,
    MAX_QUADRATIC_COINS,
)
from coinrow.game.chance import read_seed
from coinrow.game.deal import MAX_DENOMINATIONS, read_denominations, read_kind, read_level
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.inputs.money import read_money
from coinrow.game.inputs.values import read_end, read_flag, read_moves, read_seat, read_whole
from coinrow.game.registry import find_strategy, read_opponent
from coinrow.game.terms import End, Seat
from coinrow.game.wording import excerpt

IN_QUERY = "query"  # the validation context of a query string, whose values all arrive as text
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,30})(\.0+)?")


def whole(low: int, high: int, name: str = "") -> PlainValidator:
    """An integer field that takes 5.0 but not true."""

    def read(value: object, info: ValidationInfo) -> int:
        if info.context == IN_QUERY and (number := _WHOLE_NUMBER.fullmatch(str(value))):
            value = int(number[1])
        return read_whole(name or str(info.field_name), value, low, high)

    return PlainValidator(read, json_schema_input_type=Annotated[int, Field(ge=low, le=high)])


def _listed_row(most: int) -> PlainValidator:
    def read(coins: object) -> Row:
        _check_list("coins", coins, "[5, 100, 1, 3]", most)
        return read_row(coins, MAX_COIN)

    return PlainValidator(read)


def _read_moves(moves: object) -> list[End]:
    if moves == "":  # as an engine writes text that was never set
        return []
    _check_list("moves", moves, '["left", "right"]', MAX_COINS)
    return read_moves(moves)


def _check_list(name: str, items: object, example: str, most: int) -> None:
    if not isinstance(items, list):
        raise InvalidRequestError(f"{name} must be a list such as {example}, not {excerpt(items)}.")
    if len(items) > most:
        raise InvalidRequestError(f"Send at most {most:,} {name}, not {len(items):,}.")


def _read_take(end: object) -> End | None:
    return None if end == "" else read_end("take", end)


def _read_money(money: object) -> str:
    if isinstance(money, dict):  # a saved game holds it as text, so typed clients need one type
        raise InvalidRequestError('money must be text here, as in "copper=1, silver=5".')
    return read_money(money, MAX_COIN)


def _read_query_flag(text: object, info: ValidationInfo) -> bool:
    flag = {"true": True, "false": False}.get(str(text).lower(), text)
    return read_flag(str(info.field_name), flag)


def _read_strategy(name: object) -> str:
    return find_strategy(name).name


def _coin_list(fewest: int, most: int) -> WithJsonSchema:
    return WithJsonSchema(schemas.list_of(schemas.COIN, fewest, most))


AnyRow = Annotated[Row, _listed_row(MAX_COINS), _coin_list(0, MAX_COINS)]
RowInPlay = Annotated[Row, _listed_row(MAX_COINS), _coin_list(1, MAX_COINS)]
BookRow = Annotated[Row, _listed_row(MAX_BOOK_COINS), _coin_list(1, MAX_BOOK_COINS)]
# One that is longer than its schema allows is still read, to be refused as too much work.
StartingRow = Annotated[Row, _listed_row(MAX_COINS), _coin_list(0, MAX_QUADRATIC_COINS)]
QueryRow = Annotated[
    Row,
    PlainValidator(lambda coins: read_row(coins, MAX_COIN)),
    WithJsonSchema(schemas.TYPED_ROW),
]

_Denominations = Annotated[
    Row | None, PlainValidator(partial(read_denominations, largest=MAX_COIN))
]
Denominations = Annotated[_Denominations, _coin_list(1, MAX_DENOMINATIONS)]
QueryDenominations = Annotated[_Denominations, WithJsonSchema(schemas.TYPED_ROW)]
LargestCoin = Annotated[int | None, whole(1, MAX_COIN)]
Kind = Annotated[str | None, PlainValidator(read_kind), WithJsonSchema(schemas.KIND)]
Level = Annotated[str | None, PlainValidator(read_level), WithJsonSchema(schemas.LEVEL)]
DealLength = Annotated[int | None, whole(1, MAX_DEAL_LENGTH)]

StrategyName = Annotated[str, PlainValidator(_read_strategy), WithJsonSchema(schemas.STRATEGY)]
QueryStrategyName = Annotated[StrategyName, WithJsonSchema(schemas.STRATEGY_MENU)]
Against = Annotated[str, PlainValidator(read_opponent), WithJsonSchema(schemas.AGAINST)]

Moves = Annotated[list[End], PlainValidator(_read_moves), WithJsonSchema(schemas.MOVES)]
Take = Annotated[End | None, PlainValidator(_read_take), WithJsonSchema(schemas.END)]
YourSeat = Annotated[Seat, PlainValidator(read_seat), WithJsonSchema(schemas.SEAT)]
Seed = Annotated[int | None, PlainValidator(read_seed), WithJsonSchema(schemas.SEED)]
Money = Annotated[str, PlainValidator(_read_money), WithJsonSchema(schemas.MONEY)]
QueryFlag = Annotated[bool, PlainValidator(_read_query_flag, json_schema_input_type=bool)]
