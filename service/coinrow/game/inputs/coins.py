"""Reading a row of coins, given as numbers or as labels such as 50p."""

import re
from collections.abc import Iterable
from copy import copy
from typing import Any

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.frames import has_one_column, to_lists
from coinrow.game.inputs.typed_row import split_row
from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT, as_whole, is_list_like, is_table
from coinrow.game.wording import excerpt

Row = list[int]
Coins = Iterable[int | float | str] | str

BRITISH_COINS = (1, 2, 5, 10, 20, 50, 100, 200)
_FOR_TABLES = "Give one row or column, or solve many rows with the library's solve_many."
MINOR_UNITS = {"£": "pP", "$": "cC¢", "€": "cC¢"}  # all are read, and the first is written


def label_pattern(minor: str, major: str) -> str:
    """What a label looks like, given the whole amounts allowed. JSON Schema can read it too."""
    # "1.000" is left out: it may mean a thousand.
    whole = f"(?:{major})"
    fraction = r"\.[0-9]{1,2}"
    forms = (
        rf"(?:{minor})(?:\.00?)?\s*[pPcC¢]?",
        rf"£\s*{whole}{fraction}\s*[pP]",
        rf"[£$€]\s*{whole}(?:{fraction})?",
        rf"{whole}(?:{fraction})?\s*[£$€]",
    )
    return f"[-−+]?(?:{'|'.join(forms)})"


def digits(most: int) -> str:
    return f"0|[1-9][0-9]{{0,{most - 1}}}"


_LABEL = re.compile(label_pattern(digits(4000), digits(4000)))  # Python converts 4,300 at most
_AMOUNT = re.compile(r"([0-9]+)\.?([0-9]*)")


class LabelledRow(list[int]):
    """A row that was given as labels, so that it can be spoken of as money."""

    only_cents = False  # then `symbol` is a guess, as dollars and euros both have cents

    def __init__(self, values: Iterable[int], symbol: str) -> None:
        super().__init__(values)
        self.symbol = symbol


def read_row(coins: Any, largest: int | None = None) -> Row:
    """Read a list or a column of coins, or a typed row such as "£1, 50p, 1p"."""
    cells = _cells_of(coins)
    if isinstance(coins, LabelledRow):
        row: Row = copy(coins)
    elif set(map(type, cells)) <= {int}:
        row = cells
    else:
        row = _read_cells(cells)
    if largest and row:
        _check_largest(row, largest)
    return row


def _cells_of(coins: Any) -> list[Any]:
    if isinstance(coins, str):
        return split_row(coins)
    if isinstance(coins, list):
        return list(coins)
    if is_list_like(coins) or has_one_column(coins):
        return list(to_lists(coins))
    given = f"a table. {_FOR_TABLES}" if is_table(coins) else f"{excerpt(coins)}."
    raise InvalidRequestError(f"coins must be a list such as [5, 100], not {given}")


def _read_cells(cells: list[Any]) -> Row:
    values = [_read_coin(cell, number) for number, cell in enumerate(cells, 1)]
    labels = "".join(cell for cell in cells if isinstance(cell, str))
    symbol = currency_of(labels)
    if not symbol:
        return values
    row = LabelledRow(values, symbol)
    row.only_cents = symbol == "$" and "$" not in labels
    return row


def _check_largest(row: Row, largest: int) -> None:
    if -largest <= min(row) and max(row) <= largest:
        return
    for number, coin in enumerate(row, 1):
        if abs(coin) > largest:
            raise InvalidRequestError(
                f"Coin {number} is {excerpt(coin)}. The limit is ±{largest:,}."
            )


def in_currency(row: Row, symbol: str | None) -> Row:
    return LabelledRow(row, symbol) if symbol else row


def currency_of(labels: str) -> str | None:
    """The symbol of the one currency that labels are in, or None if they name none."""
    marks = {mark for mark in "£$€pPcC¢" if mark in labels}
    for symbol, minor in MINOR_UNITS.items():
        if marks <= {symbol, *minor}:
            return symbol if marks else None
    raise InvalidRequestError(f"The row mixes currencies: {' '.join(sorted(marks))}. Use one.")


def _read_coin(coin: object, number: int) -> int:
    value = _read_label(coin) if isinstance(coin, str) else as_whole(coin)
    if value is None:
        raise InvalidRequestError(f"Coin {number} is {excerpt(coin)}. {_advice(coin)}")
    return value


def _read_label(text: str) -> int | None:
    text = text.strip()
    amount = _AMOUNT.search(text)
    if not amount or not _LABEL.fullmatch(text):
        return None
    whole, fraction = amount.groups()
    in_minor_units = MINOR_UNITS.keys().isdisjoint(text)  # it has no £, $ or €
    value = int(whole if in_minor_units else whole + fraction.ljust(2, "0"))
    return -value if text[0] in "-−" else value


def _advice(coin: object) -> str:
    if is_list_like(coin):
        return f"That is a row, not a coin. {_FOR_TABLES}"
    if str(coin) in ("None", "nan", "NaN", "<NA>"):
        return "A missing value is not a coin. Fill it in, or leave it out."
    if isinstance(coin, str) and re.match(r"\s*[-−+]?[£$€]?0[0-9]", coin):
        return "A leading zero looks like a split thousand: write 1000, not 1,000, and 5, not 05."
    if isinstance(coin, str) and re.match(r"[A-Za-z#`]", coin):
        return "Use only whole numbers and labels such as 50p or $2, with no headings or notes."
    if isinstance(coin, float) and abs(coin) > LARGEST_EXACT_FLOAT:
        return "That is too large to be exact as a float."
    return 'Use a whole number, or a label such as "50p" or "-€2". For 0.25 write 25 or "$0.25".'
