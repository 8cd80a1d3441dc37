"""A table with one coin in each record."""

import csv
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import takewhile, zip_longest
from typing import NamedTuple

from coinrow.cli.files.text import Line, one_row, tell
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.wording import excerpt

COIN_HEADINGS = ("coin", "coins", "value", "values")
_ONE_WORD = re.compile(r"[\w£$€.-]+")  # so one coin at most. (7) may be -7
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum)\W*", re.IGNORECASE)


class Record(NamedTuple):
    line: Line
    cells: list[str]  # without the empty ones at the end

    def places_of(self, names: Collection[str]) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell.strip(",;").casefold() in names]

    def is_words(self) -> bool:
        """Whether it can be a title or headings, and not a record with a damaged coin."""
        return not any(re.match(r"[^\w#]*[0-9]", cell) for cell in self.cells)


class Table:
    def __init__(self, lines: list[Line]) -> None:
        self.separator = _separator([line for line in lines if not line.is_comment])
        self.records = list(_records(lines, self.separator))
        self.words_on_top = list(takewhile(Record.is_words, self.records))
        alone = (line._replace(is_comment=False) for line in lines if line.is_comment)
        self._comments = [each for line in alone for each in _records([line], self.separator)]
        # Programs write their headings as a comment, and a column may be headed #.
        top = self.records[: len(self.words_on_top) + 1]
        above = sorted([*top, *(each for each in self._comments if top and each < top[-1])])
        self.noted = next((each for each in above[-2:-1] if each in self._comments), None)

    def headed(self, names: Collection[str]) -> Record | None:
        """The first record that has one of these headings and is no title."""
        records = self.records[:100]
        # Single cells above a wider line of words are titles, whatever they say.
        wide = next((at for at, each in enumerate(records) if each.cells[1:]), 0)
        if wide and self.separator != " " and records[wide].is_words():
            records = records[wide:]
        for record, below in zip_longest(records, records[1:]):
            # So is "Gold coins" above the heading "coins".
            is_title = below and below.is_words() and below.places_of(names)
            if record.places_of(names) and not is_title:
                return record
            with suppress(InvalidRequestError):
                if record.line.coins():
                    break
        return self.noted if self.noted and self.noted.places_of(names) else None

    def choose_a_column(self, fault: str) -> InvalidRequestError:
        if not self.words_on_top:
            return InvalidRequestError(f"{fault}, or any heading. Give --column a number, from 1.")
        line, cells = self.words_on_top[-1]
        listed = ", ".join(map(excerpt, filter(None, cells[:12])))
        return line.refusal(f"{fault}. Choose among {listed} with --column.")

    def chosen_column(self, column: str) -> Row:
        if column.isdecimal() and int(column):
            return self._numbered_column(int(column)) if self.records else []
        if headings := self.headed(names := [column.strip().casefold()]):
            return self.named_column(headings, names)
        raise self.choose_a_column(f"There is no column {excerpt(column)}")

    def named_column(self, headings: Record, names: Collection[str]) -> Row:
        first, *others = headings.places_of(names)
        if others:
            places = f"Columns {first + 1} and {others[0] + 1}"
            raise headings.line.refusal(f"{places} could both be meant. Choose with --column.")
        records, width = [r for r in self.records if r.line > headings.line], len(headings.cells)
        for line, cells in records if self.separator == " " else ():
            if len(cells) < width:  # spaces do not show which is missing
                raise line.refusal("It has fewer cells than the headings. Give --column a number.")
        return self._column(records, first, width)

    def _numbered_column(self, number: int) -> Row:
        # The headings are the first words as wide as the table. Words below them are a record.
        width, words = len(self.records[-1].cells), self.words_on_top
        start = next(
            (at for at, each in enumerate(words, 1) if len(each.cells) >= width), len(words)
        )
        width = max(len(each.cells) for each in self.records[max(start - 1, 0) : start + 1])
        if self.noted and self.separator != " ":
            width = max(width, len(self.noted.cells))
        return self._column(self.records[start:], number - 1, width)

    def _column(self, records: list[Record], place: int, width: int) -> Row:
        for line, record in self._comments if place else ():
            if len(record) == width and not Record(line, record[place : place + 1]).is_words():
                tell(f"Line {line.number} was skipped as a comment, though it looks like a record.")
        text = "\n".join(line.text for line, _ in records).lower()
        cells, has_total = [], "total" in text or "sum" in text
        for line, record in records:
            if len(record) > width:
                raise line.refusal(
                    "It has more cells than the lines above. Is a comma inside a number?"
                )
            if has_total and any(map(_TOTAL.fullmatch, record)):
                raise line.refusal("A total is no coin. Delete this line.")
            cells.append(cell := record[place] if place < len(record) else "")
            if not _ONE_WORD.fullmatch(cell) and (
                cell[:1] == "(" or len(Line(line.number, cell).coins()) != 1
            ):
                raise line.refusal(f"Column {place + 1} must hold one coin, not {excerpt(cell)}.")
        with suppress(InvalidRequestError):
            return read_row(";".join(cells))  # together, as labels must agree
        numbers = (each.line.number for each in records)
        return one_row(list(map(Line, numbers, cells)))  # which names the line at fault


def _separator(lines: list[Line]) -> str:
    unquoted = [re.sub(r'"[^"]*"', "", line.text) for line in lines[:100]]
    counts = {mark: sum(mark in text for text in unquoted) for mark in "\t;,|"}
    commonest = max(counts, key=counts.__getitem__)
    return commonest if counts[commonest] >= min(2, len(lines)) else " "


def _records(lines: list[Line], separator: str) -> Iterator[Record]:
    spanned: list[Line] = []  # by the record in hand. Within its quotes, nothing is a comment

    def texts() -> Iterator[str]:
        for line in lines:
            if spanned or not line.is_comment:
                spanned.append(line)
                yield f"{line.text.strip() if separator == ' ' else line.text}\n"

    try:
        for cells in csv.reader(texts(), delimiter=separator, skipinitialspace=True):
            cells = list(map(str.strip, cells))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Record(spanned[0], cells)
            spanned.clear()
    except csv.Error as error:
        raise spanned[0].refusal(f"This is no record of a table ({error}).") from None
