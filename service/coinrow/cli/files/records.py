"""Splitting a table's lines into records, and each record into cells."""

import csv
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple

from coinrow.cli.files.text import Line

TOP_LINES = 100  # the separator and the header are looked for in this many lines
STARTS_WITH_NUMBER = re.compile(r"[^\w#]*[0-9]")  # also a damaged coin, such as 7x

csv.field_size_limit(2**31 - 1)  # a whole row of coins can be one cell


class Record(NamedTuple):
    line: Line  # its first line, as a quoted cell can span several
    cells: list[str]  # without the empty ones at the end
    width: int  # with them

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    def columns_named(self, names: Collection[str]) -> list[int]:
        headings = (cell.strip(",;").casefold() for cell in self.cells)
        return [column for column, heading in enumerate(headings) if heading in names]

    def is_text(self) -> bool:
        """Whether no cell is a number, so that this can be a title or a header."""
        return not any(map(STARTS_WITH_NUMBER.match, self.cells))


def separator_of(lines: list[Line]) -> str:
    """Whichever of tab, semicolon, comma and bar is on the most lines, or else a space."""
    unquoted = [re.sub(r'"[^"]*"', "", line.text) for line in lines[:TOP_LINES]]
    counts = {mark: sum(mark in text for text in unquoted) for mark in "\t;,|"}
    commonest = max(counts, key=lambda mark: counts[mark])
    return commonest if counts[commonest] >= min(2, len(lines)) else " "


def records_in(lines: list[Line], separator: str) -> Iterator[Record]:
    """Those that are not comments. A stray quote is refused, as it would swallow later records."""
    record_lines: list[Line] = []  # those that the CSV reader has taken for its current record

    def texts() -> Iterator[str]:
        for line in lines:
            if record_lines or not line.is_comment:  # within a quoted cell, # starts no comment
                record_lines.append(line)
                yield _without_padding(line.text, separator) + "\n"

    try:
        for cells in csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True):
            record = _record(record_lines[0], cells)
            if record.cells:
                yield record
            record_lines.clear()
    except csv.Error:
        raise record_lines[0].refusal(
            'A quote (") opens a cell, and none closes it at the end of the cell. '
            "Close the quote there, or remove it."
        ) from None


def comment_as_record(line: Line, separator: str) -> Record:
    """How a comment would read as a record. Its quotes need not match."""
    text = _without_padding(line.text, separator)
    [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True)
    return _record(line, cells)


def _without_padding(text: str, separator: str) -> str:
    """The CSV reader would take spaces after a closing quote for a fault."""
    if separator == " ":
        return text.strip()
    if '" ' not in text:
        return text
    return re.sub(f'" +(?=[{separator}]|$)', '"', text)


def _record(line: Line, cells: list[str]) -> Record:
    filled = list(map(str.strip, cells))
    while filled and not filled[-1]:
        filled.pop()
    return Record(line, filled, len(cells))
