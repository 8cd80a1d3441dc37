"""Which games a file holds."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Literal

from coinrow.cli.files.tables import COIN_HEADINGS, Record, Table
from coinrow.cli.files.text import Line, all_lines, is_bracketed, one_row, streamed_lines
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, currency_of, in_currency
from coinrow.game.wording import excerpt

Layout = Literal["row", "lines", "counted"]

_FLAGS = "--layout lines, --layout counted or --column"
_WORD = re.compile(r"[^\W\d_pPcCeE]")  # a letter that no coin has


def games_in(file: str, layout: Layout | None, column: str | None) -> Iterator[Row]:
    if layout == "lines":
        yield from (line.coins() for line in streamed_lines(file))
    elif layout == "counted":
        yield from _counted(streamed_lines(file))
    elif lines := all_lines(file):
        row = _one_game(lines, layout) if column is None else Table(lines).chosen_column(column)
        yield from [row] if row or is_bracketed(lines) else []


def _one_game(lines: list[Line], layout: Layout | None) -> Row:
    """The rules that docs/command-line.md lists, in its order."""
    if any(_WORD.search(line.text) for line in lines[:100]):
        table = Table(lines)
        headings = table.headed(COIN_HEADINGS)
        # 1. A lone heading is skipped, with the titles above it.
        if headings and not headings.cells[1:]:
            lines = lines[lines.index(headings.line) + 1 :]
        # 2. A table gives its column of coins.
        elif headings and not layout:
            return _column_of_coins(table, headings)
        # 3. Other headings are refused.
        elif 0 < len(table.words_on_top) < len(lines) and not layout:
            raise table.choose_a_column("No column is headed coins or values")
    # 4. A first line that counts the coins below it is no coin.
    if not layout and (row := _under_its_count(lines)):
        _tell(f"The first line, {len(row)}, was read as a count. --layout row makes it a coin.")
        return row
    # 5. Anything else is one row.
    row = one_row(lines)
    if not layout and len(row) > len(lines) > 1 and not is_bracketed(lines):
        _tell(f"The {len(lines):,} lines were joined as one row. Otherwise use {_FLAGS}.")
    return row


def _column_of_coins(table: Table, headings: Record) -> Row:
    row = table.named_column(headings, COIN_HEADINGS)
    if table.separator == " ":  # so the headings could be a title
        if len(row) < 2 or not headings.is_words():
            raise headings.line.refusal("Delete this if it is a title, or else give --column.")
        _tell(f"Line {headings.line.number} was read as headings, and one column as the row.")
    return row


def _under_its_count(lines: list[Line]) -> Row | None:
    if len(lines) < 2 or not (count := lines[0].text.strip(",; \t")).isdecimal():
        return None
    with suppress(InvalidRequestError):
        if len(lines[1].coins()) > 1 and str(len(row := one_row(lines[1:]))) == count:
            return row
    return None


def _counted(lines: Iterator[Line]) -> Iterator[Row]:
    numbers = ((line, number) for line in lines for number in line.coins())
    for line, count in numbers:
        if count == 0:
            return
        taken = list(islice(numbers, max(0, min(count, sys.maxsize))))
        if len(taken) != count:
            raise line.refusal(f"The count is {excerpt(count)}, but {len(taken):,} coins follow.")
        symbol = currency_of("".join({place.text for place, _ in taken}))  # refuses a mixture
        yield in_currency([coin for _, coin in taken], symbol)


def _tell(note: str) -> None:
    print(f"coinrow: {note}", file=sys.stderr)
