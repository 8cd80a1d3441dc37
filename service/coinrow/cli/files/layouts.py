"""Which games a file holds."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Literal

from coinrow.cli.files.tables import COIN_HEADINGS, Table
from coinrow.cli.files.text import Line, all_lines, streamed_lines
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, currency_of, read_row
from coinrow.game.wording import excerpt

Layout = Literal["row", "lines", "counted"]

_BRACKETS = "[](){}"
_FLAGS = "--layout lines, --layout counted or --column"


def games_in(file: str, layout: Layout | None, column: str | None) -> Iterator[Row]:
    if layout == "lines":
        yield from (line.coins() for line in streamed_lines(file))
    elif layout == "counted":
        yield from _counted(streamed_lines(file))
    elif lines := all_lines(file):
        if column is not None:
            row = _chosen_column(Table(lines), column)
        else:
            row = _one_row(_under_heading(lines)) if layout else _as_it_looks(lines)
        yield from [row] if row or _is_bracketed(lines) else []


def _counted(lines: Iterator[Line]) -> Iterator[Row]:
    numbers = ((line, number) for line in lines for number in line.coins())
    for line, count in numbers:
        if count == 0:
            return
        taken = list(islice(numbers, max(0, min(count, sys.maxsize))))
        if len(taken) != count:
            raise line.refusal(f"The count is {excerpt(count)}, but {len(taken):,} coins follow.")
        if len(texts := {place.text for place, _ in taken}) > 1:  # each was checked alone
            currency_of("".join(texts))  # refuses a mixture
        yield [coin for _, coin in taken]


def _chosen_column(table: Table, column: str) -> Row:
    if column.isdecimal() and int(column):
        return table.numbered_column(int(column))
    names = [column.strip().casefold()]
    if (index := table.headed(names)) is None:
        raise table.choose_a_column(f"There is no column {excerpt(column)}")
    return table.named_column(index, names)


def _as_it_looks(lines: list[Line]) -> Row:
    try:
        return _joined(_under_heading(lines))
    except InvalidRequestError:
        table = Table(lines)
        if (index := table.headed(COIN_HEADINGS)) is None:
            if 0 < table.words_on_top() < len(lines):
                raise table.choose_a_column("No column is headed coins or values") from None
            raise
    headings = table.records[index]
    if len(headings.cells) == 1:
        return _joined(lines[lines.index(headings.line) + 1 :])
    row = table.named_column(index, COIN_HEADINGS)
    if table.separator == " ":  # so the headings could be a title
        if len(row) < 2 or not headings.is_words:
            raise headings.line.refusal("Delete this if it is a title, or else give --column.")
        _tell(f"Line {headings.line.number} was read as headings, and one column as the row.")
    return row


def _joined(lines: list[Line]) -> Row:
    """One row, unless it starts with its own count. It says so where the lines may mean more."""
    if row := _under_its_count(lines):
        _tell(f"The first line, {len(row)}, was read as a count. --layout row makes it a coin.")
        return row
    row = _one_row(lines)
    if len(row) > len(lines) > 1 and not _is_bracketed(lines):
        _tell(f"The {len(lines):,} lines were joined as one row. Otherwise use {_FLAGS}.")
    return row


def _under_its_count(lines: list[Line]) -> Row | None:
    if len(lines) < 2 or not (count := lines[0].text.strip(",; \t")).isdecimal():
        return None
    with suppress(InvalidRequestError):
        if len(lines[1].coins()) > 1 and str(len(row := _one_row(lines[1:]))) == count:
            return row
    return None


def _is_bracketed(lines: list[Line]) -> bool:
    return lines[0].text.lstrip().startswith(tuple(_BRACKETS))


def _under_heading(lines: list[Line]) -> list[Line]:
    return lines[1:] if lines and lines[0].text.strip('",; \t').lower() in COIN_HEADINGS else lines


def _one_row(lines: list[Line]) -> Row:
    try:
        return read_row("\n".join(line.text for line in lines))
    except InvalidRequestError:
        brackets = _BRACKETS if _is_bracketed(lines) else ""
        for line in lines:  # to name the one at fault, if it fails alone
            line._replace(text=line.text.strip(f"{brackets} ")).coins()
        raise


def _tell(note: str) -> None:
    print(f"coinrow: {note}", file=sys.stderr)
