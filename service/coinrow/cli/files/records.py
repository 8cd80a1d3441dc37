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
    """Those that are not comments."""
    record_lines: list[Line] = []  # those that the CSV reader has taken for its current record

    def texts() -> Iterator[str]:
        for line in lines:
            if record_lines or not line.is_comment:  # within a quoted cell, # starts no comment
                record_lines.append(line)
                yield _text_for_reader(line, separator)

    for cells in csv.reader(texts(), delimiter=separator, skipinitialspace=True):
        if '"' in record_lines[0].text:
            _check_quotes(record_lines, separator)
        record = _record(record_lines[0], cells)
        if record.cells:
            yield record
        record_lines.clear()


def _check_quotes(record_lines: list[Line], separator: str) -> None:
    """Refuse the two ways in which a stray quote changes the coins.

    Other stray quotes, as in the name "Big" Ben, do no harm, and so the reader is not strict.
    """
    first = record_lines[0]
    if re.search(f'(^|[{separator}]) *"[^"]*"[0-9.]', first.text):
        raise first.refusal('A quote (") ends in the middle of a number. Remove it.')
    if len(record_lines) == 1:
        return
    # Only a cell that is quoted from its start to its end may run on into later lines.
    texts = (_text_for_reader(line, separator) for line in record_lines)
    try:
        list(csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise first.refusal(
            'A quote (") is not closed, so it would swallow the lines below. Close it or remove it.'
        ) from None


def comment_as_record(line: Line, separator: str) -> Record:
    """How a comment would read as a record."""
    text = _text_for_reader(line, separator)
    [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True)
    return _record(line, cells)


def _text_for_reader(line: Line, separator: str) -> str:
    text = line.text.strip() if separator == " " else line.text.rstrip(" ")
    return f"{text}\n"


def _record(line: Line, cells: list[str]) -> Record:
    filled = list(map(str.strip, cells))
    while filled and not filled[-1]:
        filled.pop()
    return Record(line, filled, len(cells))
