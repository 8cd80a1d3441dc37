"""What each kind of field allows, in JSON Schema.

Go and Java have no union of two kinds of text, so a field states one. The service also takes the
forms in docs/api.md: L and R for an end, empty text for a default, and a query's row as a list.
"""

from typing import Any

from coinrow.api.limits import MAX_COIN, MAX_QUADRATIC_COINS
from coinrow.game.chance import ENGINE_SEEDS, LONGEST_TEXT_SEED, MAX_SEED
from coinrow.game.inputs.coins import digits, label_pattern
from coinrow.game.inputs.money import CURRENCIES
from coinrow.game.kinds import KINDS
from coinrow.game.levels import LEVELS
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


TYPED_ROW = {"type": "string", "format": "coin-row"}

_MOST_DIGITS = len(str(MAX_COIN - 1))
_LABEL = label_pattern(minor=f"{digits(_MOST_DIGITS)}|{MAX_COIN}", major=digits(_MOST_DIGITS - 2))
_COIN_VALUE = {"type": "integer", "minimum": -MAX_COIN, "maximum": MAX_COIN}
COIN = any_of(_COIN_VALUE, text_like(f" *{_LABEL} *".replace(r"\s", " ")))

_NAMED_COIN = "[^,=]+= *-?[0-9]+ *"
MONEY = text_like(f"([{''.join(CURRENCIES)}]?|{_NAMED_COIN}(,{_NAMED_COIN})*)")

END = one_of("left", "right")
MOVES = list_of(END, 0, MAX_QUADRATIC_COINS)
SEAT = one_of("first", "second")
KIND = one_of(*KINDS)
LEVEL = one_of(*LEVELS)

_WORDS = list(dict.fromkeys([*OPPONENTS, *(name for name in BY_NAME if not is_numbered(name))]))
_ANY_STRATEGY = "|".join([*_WORDS, "ahead[1-9][0-9]?", "level[1-9]", "level10"])
STRATEGY = text_like(f"({_ANY_STRATEGY})")
STRATEGY_MENU = one_of(*_WORDS, *BY_NAME)  # for the form in /docs
AGAINST = text_like(f"({_ANY_STRATEGY}|{PERSON})")

SEED = any_of(
    {"type": "integer", "minimum": ENGINE_SEEDS[0], "maximum": 2**63 - 1},
    {"type": "integer", "minimum": 0, "maximum": ENGINE_SEEDS[-1], "format": "uint64"},
    {"type": "string", "maxLength": LONGEST_TEXT_SEED},
)

# The fields of a saved game, as a reply gives them.
SAVED_COINS = list_of(_COIN_VALUE, 0, MAX_QUADRATIC_COINS)
SAVED_SEED = {"type": "integer", "minimum": 0, "maximum": MAX_SEED}
