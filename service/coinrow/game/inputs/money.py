"""A game's money: what its coins are called.

Money is kept as text, which is one of three things:

- empty, for plain numbers;
- a currency: "£", "$" or "€";
- the game's own coins by name: "copper=1, silver=5".
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import MINOR_UNITS, LabelledRow, Row
from coinrow.game.inputs.values import read_whole
from coinrow.game.wording import excerpt

MoneyLike = str | Mapping[str, int] | None

CURRENCIES = tuple(MINOR_UNITS)
MAX_NAMES = 100
LONGEST_NAME = 40
_WHOLE_NUMBER = re.compile(r" *-?[0-9]{1,4000} *")  # Python converts 4,300 digits at most
# Control characters, line breaks, the marks that reverse the text after them, and half-characters.
_UNSAFE_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff]")


def read_money(money: object, largest: int | None = None) -> str:
    """Money in the form that is kept. A named coin may be worth up to ±`largest`."""
    if money is None:
        return ""
    if isinstance(money, Mapping):
        # Equal mappings give equal text, whatever their order.
        return _as_text(sorted(_read_names(money.items(), largest).items()))
    if isinstance(money, str) and "=" in money:
        return _as_text(_read_names(_split_names(money), largest).items())
    if isinstance(money, str) and money in ("", *CURRENCIES):
        return money
    raise InvalidRequestError(
        f'money must be £, $, €, or names such as "copper=1, silver=5", not {excerpt(money)}.'
    )


def money_for(row: Row, money: object = None) -> str:
    """The money that is given, or else that of the row's labels. The two must agree."""
    given = read_money(money)
    if not isinstance(row, LabelledRow):
        return given
    if given in ("", row.symbol):
        return row.symbol
    if given == "€" and row.only_cents:
        return given
    said = given if given in CURRENCIES else "named coins"
    raise InvalidRequestError(f"The game mixes currencies: {said} and {row.symbol}. Use one.")


@lru_cache(64)
def coin_names(money: str) -> Mapping[int, str]:
    """The name of each value that has one."""
    if "=" not in money:
        return {}
    pairs = (pair.split("=") for pair in money.split(", "))
    return {int(value): name for name, value in pairs}


def coin_label(coin: int, money: str) -> str:
    """Write one coin: silver, 50p or 7."""
    return coin_names(money).get(coin) or amount_label(coin, money)


def amount_label(amount: int, money: str) -> str:
    """Write a total, which has no name: 7, 50p, £2 or $1.50."""
    if money not in CURRENCIES:
        return str(amount)
    sign = "-" if amount < 0 else ""
    major, minor = divmod(abs(amount), 100)
    if not major:
        return f"{sign}{minor}{MINOR_UNITS[money][0]}"
    if not minor:
        return f"{sign}{money}{major}"
    return f"{sign}{money}{major}.{minor:02}"


def _split_names(text: str) -> Iterator[tuple[str, int | str]]:
    for pair in text.split(",", MAX_NAMES):
        name, equals, value = pair.partition("=")
        if not equals:
            raise InvalidRequestError(
                f"money: {excerpt(pair.strip())} has no value. Write each coin as in silver=5, "
                "with a comma between coins and nowhere else."
            )
        yield name, int(value) if _WHOLE_NUMBER.fullmatch(value) else value


def _as_text(named_values: Iterable[tuple[int, str]]) -> str:
    return ", ".join(f"{name}={value}" for value, name in named_values)


def _read_names(pairs: Iterable[tuple[object, object]], largest: int | None) -> dict[int, str]:
    smallest = None if largest is None else -largest
    names: dict[int, str] = {}
    for given_name, given_value in pairs:
        if len(names) == MAX_NAMES:
            raise InvalidRequestError(f"money names more than {MAX_NAMES} coins. Name fewer.")
        name = _read_name(given_name)
        value = read_whole(f"money: the value of {excerpt(name)}", given_value, smallest, largest)
        if name in names.values():
            raise InvalidRequestError(f"money: the name {excerpt(name)} comes twice.")
        if value in names:
            raise InvalidRequestError(
                f"money: {excerpt(names[value])} and {excerpt(name)} are both worth "
                f"{excerpt(value)}. Give each value one name."
            )
        names[value] = name
    return names


def _read_name(given: object) -> str:
    if not isinstance(given, str):
        raise _bad_name(given, "is not text. Give each name first, and then its value")
    name = given.strip(" ")
    if not 1 <= len(name) <= LONGEST_NAME:
        raise _bad_name(name, f"must have from 1 to {LONGEST_NAME} characters")
    if "," in name or "=" in name:
        raise _bad_name(name, "has a comma or =, which no name may have")
    if unsafe := _UNSAFE_CHARACTER.search(name):
        raise _bad_name(name, f"has the character U+{ord(unsafe[0]):04X}, which is not printable")
    if all(unicodedata.category(character) in ("Zs", "Cf") for character in name):
        raise _bad_name(name, "has nothing but spaces and invisible marks")
    return name


def _bad_name(name: object, fault: str) -> InvalidRequestError:
    return InvalidRequestError(f"money: the name {excerpt(name)} {fault}.")
