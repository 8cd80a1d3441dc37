"""Reading one column of a table, such as a CSV file, as a row: each record holds one coin."""

import csv
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import takewhile, zip_longest
from typing import NamedTuple

from coinrow.cli.files.text import Line, one_row
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.wording import excerpt

COIN_HEADINGS = ("coin", "coins", "value", "values")
TOP_LINES = 100  # the separator and the header are looked for in this many lines
_STARTS_WITH_NUMBER = re.compile(r"[^\w#]*[0-9]")  # also a damaged coin, such as 7x
_AT_MOST_ONE_COIN = re.compile(r"[\w£$€.-]+")
_SUMMARY_WORDS = ("total", "sum", "average", "mean", "median")
_SUMMARY = re.compile(rf"(grand |sub)?({'|'.join(_SUMMARY_WORDS)})s?\W*", re.IGNORECASE)


class Record(NamedTuple):
    line: Line  # its first line, as a quoted cell can span several
    cells: list[str]  # without the empty ones at the end

    def columns_named(self, names: Collection[str]) -> list[int]:
        return [at for at, cell in enumerate(self.cells) if cell.strip(",;").casefold() in names]

    def is_text(self) -> bool:
        """Whether no cell is a number, so that this can be a title or a header."""
        return not any(map(_STARTS_WITH_NUMBER.match, self.cells))


class Table:
    def __init__(self, lines: list[Line]) -> None:
        self.separator = _separator([line for line in lines if not line.is_comment])
        self.records = list(_records(lines, self.separator))
        self.top_text = list(takewhile(Record.is_text, self.records))  # titles and the header
        self.comments = [
            Record(line, record.cells)
            for line in lines
            if line.is_comment
            for record in _records([Line(line.number, line.text)], self.separator)
        ]
        self.comment_header = self._comment_above_data()

    def _comment_above_data(self) -> Record | None:
        """The comment directly above the first record with a number. Some headers start with #."""
        if data := self.records[len(self.top_text) :]:
            above = [each for each in self.top_text + self.comments if each.line < data[0].line]
            if above and (last := max(above, key=lambda each: each.line.number)).line.is_comment:
                return last
        return None

    def coin_header(self) -> Record | None:
        """The header that names a column of coins, unless it may only be a remark on coins."""
        header, spaced = self._find_header(COIN_HEADINGS), self.separator == " "
        if header and header.line.is_comment:
            return header if not spaced and self._has_label_column(header) else None
        if header and spaced and len(header.cells) > 1 and not self._has_label_column(header):
            raise header.line.refusal("Delete this if it is a title, or else give --column.")
        return header

    def _has_label_column(self, header: Record) -> bool:
        """Whether another column holds names or line numbers, which shows that this is a table."""
        columns = zip(*(record.cells for record in self._below(header)[:3]), strict=False)
        return header.is_text() and any(
            cells in (("0", "1", "2"), ("1", "2", "3")) or not _STARTS_WITH_NUMBER.match(cells[0])
            for at, cells in enumerate(columns)
            if at not in header.columns_named(COIN_HEADINGS)
        )

    def _find_header(self, names: Collection[str]) -> Record | None:
        """The first record that has one of these headings and is not a title."""
        records = self.records[:TOP_LINES]
        # Single cells above several cells of text are titles, even if they say "Coins".
        first_wide = next((at for at, each in enumerate(records) if len(each.cells) > 1), 0)
        if first_wide and self.separator != " " and records[first_wide].is_text():
            records = records[first_wide:]
        for record, below in zip_longest(records, records[1:]):
            # "Gold coins" above the heading "coins" is a title too.
            is_title = below and below.is_text() and below.columns_named(names)
            if record.columns_named(names) and not is_title:
                return record
            with suppress(InvalidRequestError):
                if record.line.coins():  # the data has begun
                    break
        comment = self.comment_header
        return comment if comment and comment.columns_named(names) else None

    def _below(self, header: Record | None) -> list[Record]:
        return [record for record in self.records if not header or record.line > header.line]

    def ask_for_column(self, cause: str) -> InvalidRequestError:
        if not self.top_text:
            return InvalidRequestError(f"{cause}, or any heading. Give --column a number, from 1.")
        line, cells = self.top_text[-1]
        listed = ", ".join(map(excerpt, filter(None, cells[:12])))
        return line.refusal(f"{cause}. Choose among {listed} with --column.")

    def chosen_column(self, column: str) -> Row:
        """The coins in the column that --column gives, by its name or by its number from 1."""
        if column.isdecimal() and int(column):
            return self._numbered_column(int(column) - 1) if self.records else []
        if header := self._find_header(names := [column.strip().casefold()]):
            return self.named_column(header, names)
        raise self.ask_for_column(f"There is no column {excerpt(column)}")

    def named_column(self, header: Record, names: Collection[str]) -> Row:
        column, *others = header.columns_named(names)
        if others:
            both = f"Columns {column + 1} and {others[0] + 1}"
            raise header.line.refusal(f"{both} could both be meant. Choose with --column.")
        for line, cells in self._below(header) if self.separator == " " else ():
            if len(cells) < len(header.cells):  # spaces do not show which cell is missing
                raise line.refusal("It has fewer cells than the headings. Give --column a number.")
        return self._coins(header, column, width=len(header.cells))

    def _numbered_column(self, column: int) -> Row:
        # The header is the first text as wide as the table. Text below it is a bad record.
        full = (each for each in self.top_text if len(each.cells) >= len(self.records[-1].cells))
        header = next(full, self.top_text[-1] if self.top_text else None)
        comment = self.comment_header if self.separator != " " else None
        top_lines = filter(None, [header, comment, *self._below(header)[:1]])
        return self._coins(header, column, width=max(len(record.cells) for record in top_lines))

    def _coins(self, header: Record | None, column: int, width: int) -> Row:
        """The coins in a column, counted from 0, of a table that is `width` cells wide."""
        for line, cells in self.comments:
            # In the first column the # itself would be in the coin, so that is only a comment.
            in_table = (not header or line > header.line) and 0 < column < len(cells) == width
            if in_table and _STARTS_WITH_NUMBER.match(cells[column]):
                raise line.refusal(
                    "This may be a comment or a record. Delete it, or put its first cell in quotes."
                )
        records, coins = self._below(header), []
        # One search of all the text is much quicker than a search of each cell.
        text = "\n".join(line.text for line, _ in records).lower()
        may_have_summary = any(word in text for word in _SUMMARY_WORDS)
        for line, cells in records:
            if len(cells) > width:
                raise line.refusal(
                    "It has more cells than the lines above. Is a comma inside a number?"
                )
            if may_have_summary and any(map(_SUMMARY.fullmatch, cells)):
                raise line.refusal("A total or an average is not a coin. Delete this line.")
            coins.append(cell := cells[column] if column < len(cells) else "")
            # Accountants write (7) for -7, which would be read as a row in brackets.
            if not _AT_MOST_ONE_COIN.fullmatch(cell) and (
                cell.startswith("(") or len(Line(line.number, cell).coins()) != 1
            ):
                raise line.refusal(f"Column {column + 1} must hold one coin, not {excerpt(cell)}.")
        with suppress(InvalidRequestError):
            return read_row(";".join(coins))  # together, as they must share a currency
        numbers = (record.line.number for record in records)
        return one_row(list(map(Line, numbers, coins)))  # slower, but names the bad line


def _separator(lines: list[Line]) -> str:
    """Whichever of tab, semicolon, comma and bar is on the most lines, or else a space."""
    unquoted = [re.sub(r'"[^"]*"', "", line.text) for line in lines[:TOP_LINES]]
    counts = {mark: sum(mark in text for text in unquoted) for mark in "\t;,|"}
    commonest = max(counts, key=counts.__getitem__)
    return commonest if counts[commonest] >= min(2, len(lines)) else " "


def _records(lines: list[Line], separator: str) -> Iterator[Record]:
    record_lines: list[Line] = []  # those that the CSV reader has taken for its current record

    def texts() -> Iterator[str]:
        for line in lines:
            if record_lines or not line.is_comment:  # within a quoted cell, # starts no comment
                record_lines.append(line)
                yield f"{line.text.strip() if separator == ' ' else line.text}\n"

    try:
        for cells in csv.reader(texts(), delimiter=separator, skipinitialspace=True):
            cells = list(map(str.strip, cells))
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Record(record_lines[0], cells)
            record_lines.clear()
    except csv.Error as error:
        raise record_lines[0].refusal(f"This is not a record of a table ({error}).") from None
