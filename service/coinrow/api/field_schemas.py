"""What each kind of field allows, in JSON Schema."""

from typing import Any

from coinrow.api.limits import MAX_COIN, MAX_QUADRATIC_COINS
from coinrow.game.chance import ENGINE_SEEDS, LONGEST_TEXT_SEED, MAX_SEED
from coinrow.game.inputs.coins import digits, label_pattern
from coinrow.game.inputs.money import CURRENCIES
from coinrow.game.kinds import KINDS
from coinrow.game.registry import BY_NAME, OPPONENTS, PERSON, is_numbered

Schema = dict[str, Any]


def one_of(*names: str) -> Schema:
    return {"type": "string", "enum": list(dict.fromkeys(names))}


def any_of(*schemas: Schema) -> Schema:
    return {"anyOf": list(schemas)}


def text_like(pattern: str) -> Schema:
    return {"type": "string", "pattern": f"^{pattern}$"}


def list_of(item: Schema, fewest: int, most: int) -> Schema:
    return {"type": "array", "items": item, "minItems": fewest, "maxItems": most}


def row_in_query(most: int) -> Schema:
    """Typed, as in coins=3,9, or listed, as in coins=3&coins=9."""
    return any_of({"type": "string", "format": "coin-row"}, list_of(COIN, 1, most))


UNSET = one_of("")  # engines write empty text for a field that was never set

_MOST_DIGITS = len(str(MAX_COIN - 1))
_LABEL = label_pattern(minor=f"{digits(_MOST_DIGITS)}|{MAX_COIN}", major=digits(_MOST_DIGITS - 2))
_COIN_VALUE = {"type": "integer", "minimum": -MAX_COIN, "maximum": MAX_COIN}
COIN = any_of(_COIN_VALUE, text_like(f" *{_LABEL} *".replace(r"\s", " ")))

_NAMED_COIN = "[^,=]+= *-?[0-9]+ *"
MONEY = text_like(f"([{''.join(CURRENCIES)}]?|{_NAMED_COIN}(,{_NAMED_COIN})*)")

_END = one_of("left", "right")
_SHORT_END = one_of("L", "R")
MOVES = any_of(list_of(any_of(_END, _SHORT_END), 0, MAX_QUADRATIC_COINS), UNSET)
TAKE = any_of(_END, _SHORT_END, UNSET)
SEAT = any_of(one_of("first", "second"), UNSET)
KIND = one_of(*KINDS)

_WORDS = [*OPPONENTS, *(name for name in BY_NAME if not is_numbered(name))]
_NUMBERED = "ahead[1-9][0-9]?|level[1-9]|level10"
STRATEGY = any_of(one_of(*_WORDS, ""), text_like(f"({_NUMBERED})"))
STRATEGY_MENU = one_of(*_WORDS, *BY_NAME, "")  # the form in /docs offers only the first of an anyOf
AGAINST = any_of(one_of(*_WORDS, PERSON, ""), text_like(f"({_NUMBERED})"))

SEED = any_of(
    {"type": "integer", "minimum": ENGINE_SEEDS[0], "maximum": 2**63 - 1},
    {"type": "integer", "minimum": 0, "maximum": ENGINE_SEEDS[-1], "format": "uint64"},
    {"type": "string", "maxLength": LONGEST_TEXT_SEED},
)

# The fields of a saved game, as a reply gives them.
SAVED_COINS = list_of(_COIN_VALUE, 0, MAX_QUADRATIC_COINS)
SAVED_MOVES = list_of(_END, 0, MAX_QUADRATIC_COINS)
SAVED_AGAINST = text_like(f"({'|'.join(dict.fromkeys([*_WORDS, PERSON]))}|{_NUMBERED})")
SAVED_SEED = {"type": "integer", "minimum": 0, "maximum": MAX_SEED}
