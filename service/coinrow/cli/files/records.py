"""Splitting a table's lines into records, and each record into cells."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator
from itertools import filterfalse, islice
from typing import NamedTuple

from coinrow.cli.files.text import COMMENT, Line

TOP_LINES = 100  # the separator and the header are looked for in this many lines
STARTS_WITH_NUMBER = re.compile(r"[^\w#]*[0-9]")  # also a damaged coin, such as 7x
_QUOTED_CELL = re.compile(r'(?<![^\s;,|])("[^"]*")+(?![^\s;,|])')  # quoted from end to end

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
    """The one that the file states. Otherwise the one on the most records, or else a space."""
    if lines[0].stated_separator:
        return lines[0].stated_separator
    unquoted = _QUOTED_CELL.sub("cell", "\n".join(line.text for line in lines)).split("\n")
    records = list(islice(filterfalse(COMMENT.match, unquoted), TOP_LINES))
    counts = {mark: sum(mark in record for record in records) for mark in "\t;,|"}
    commonest = max(counts, key=lambda mark: counts[mark])
    return commonest if counts[commonest] >= min(2, len(records)) else " "


def records_and_comments(lines: list[Line], separator: str) -> tuple[list[Record], list[Record]]:
    """Comments are split into cells too, as one may be a header or a record."""
    records: list[Record] = []
    comments: list[Record] = []
    record_lines: list[Line] = []  # those that the CSV reader has taken for its current record

    def lines_of_records() -> Iterator[Line]:
        for line in lines:
            if line.is_comment and not record_lines:  # within a quoted cell, # starts no comment
                comments.append(_record(line, next(_reader([line], separator))))
            else:
                record_lines.append(line)
                yield line

    for cells in _reader(lines_of_records(), separator):
        if '"' in record_lines[0].text:
            _check_quotes(record_lines, separator)
        record = _record(record_lines[0], cells)
        if record.cells:
            records.append(record)
        record_lines.clear()
    return records, comments


def _check_quotes(record_lines: list[Line], separator: str) -> None:
    """Refuse a stray quote that changes the coins. Others, as in the name "Big" Ben, do no harm."""
    first = record_lines[0]
    try:
        list(_reader(record_lines, separator, strict=True))
    except csv.Error:
        if len(record_lines) > 1:  # it has swallowed the lines below
            raise first.refusal('A quote (") is not closed. Close it or remove it.') from None
        if re.search(f'(^|{re.escape(separator)}) *"[^"]*"[0-9.]', first.text):
            raise first.refusal('A quote (") ends in the middle of a number. Remove it.') from None


def _reader(lines: Iterable[Line], separator: str, strict: bool = False) -> Iterator[list[str]]:
    texts = (line.text.strip() if separator == " " else line.text.rstrip(" ") for line in lines)
    with_ends = (f"{text}\n" for text in texts)
    return csv.reader(with_ends, delimiter=separator, skipinitialspace=True, strict=strict)


def _record(line: Line, cells: list[str]) -> Record:
    filled = list(map(str.strip, cells))
    while filled and not filled[-1]:
        filled.pop()
    return Record(line, filled, len(cells))
