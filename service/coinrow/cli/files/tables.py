"""Reading one column of a table, such as a CSV file, as a row: each record holds one coin."""

import re
from collections.abc import Collection
from contextlib import suppress
from itertools import takewhile, zip_longest

from coinrow.cli.files.records import (
    STARTS_WITH_NUMBER,
    TOP_LINES,
    Record,
    records_and_comments,
    separator_of,
)
from coinrow.cli.files.text import Line, one_row
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.inputs.typed_row import with_plain_numbers
from coinrow.game.wording import excerpt

COIN_HEADINGS = ("coin", "coins", "value", "values")
_AT_MOST_ONE_COIN = re.compile(r"[\w£$€.-]+")
_SUMMARY_WORDS = ("total", "sum", "average", "mean", "median")
_SUMMARY = re.compile(rf"(grand |sub)?({'|'.join(_SUMMARY_WORDS)})s?\W*", re.IGNORECASE)


class Table:
    """Columns are counted from 0 here, and from 1 on the command line and in messages."""

    def __init__(self, lines: list[Line]) -> None:
        separator = separator_of(lines)
        self.is_spaced = separator == " "
        self.records, self.comments = records_and_comments(lines, separator)
        self.top_text = list(takewhile(Record.is_text, self.records))  # titles and the header
        self.comment_header = self._comment_above_data()

    def _comment_above_data(self) -> Record | None:
        """The comment directly above the first record with a number. Some headers start with #."""
        if len(self.records) == len(self.top_text):
            return None
        first_data = self.records[len(self.top_text)]
        above = [each for each in self.top_text + self.comments if each.line < first_data.line]
        nearest = max(above, key=lambda record: record.line.number, default=None)
        return nearest if nearest and nearest.line.is_comment else None

    def coin_header(self) -> Record | None:
        """The header that names a column of coins, unless it may only be a remark on coins."""
        header = self._find_header(COIN_HEADINGS)
        if header is None:
            return None
        if header.line.is_comment:
            return header if not self.is_spaced and self._has_label_column(header) else None
        if self.is_spaced and len(header.cells) > 1 and not self._has_label_column(header):
            raise header.line.refusal("Delete this if it is a title, or else give --column.")
        return header

    def _has_label_column(self, header: Record) -> bool:
        """Whether another column holds names or line numbers, which shows that this is a table."""
        columns = zip(*(record.cells for record in self._below(header)[:3]), strict=False)
        return header.is_text() and any(
            cells in (("0", "1", "2"), ("1", "2", "3")) or not STARTS_WITH_NUMBER.match(cells[0])
            for column, cells in enumerate(columns)
            if column not in header.columns_named(COIN_HEADINGS)
        )

    def _find_header(self, names: Collection[str]) -> Record | None:
        """The first record that has one of these headings and is not a title."""
        records = self.records[:TOP_LINES]
        # Single cells above several cells of text are titles, even if they say "Coins".
        first_wide = next((index for index, each in enumerate(records) if len(each.cells) > 1), 0)
        if first_wide and not self.is_spaced and records[first_wide].is_text():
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
        header = self.top_text[-1]
        listed = ", ".join(excerpt(cell) for cell in header.cells[:12] if cell)
        return header.line.refusal(f"{cause}. Choose among {listed} with --column.")

    def chosen_column(self, column: str) -> Row:
        """The coins in the column that --column gives, by its name or by its number."""
        if column.isdecimal() and int(column):
            return self._numbered_column(int(column) - 1) if self.records else []
        names = [with_plain_numbers(column).strip().casefold()]  # as the headings were read
        header = self._find_header(names)
        if header is None:
            raise self.ask_for_column(f"There is no column {excerpt(column)}")
        return self.named_column(header, names)

    def named_column(self, header: Record, names: Collection[str]) -> Row:
        column, *others = header.columns_named(names)
        if others:
            both = f"Columns {column + 1} and {others[0] + 1}"
            raise header.line.refusal(f"{both} could both be meant. Choose with --column.")
        if self.is_spaced:  # spaces do not show which cell is missing
            for record in self._below(header):
                if len(record.cells) < len(header.cells):
                    raise record.line.refusal(
                        "It has fewer cells than the headings. Give --column a number."
                    )
        return self._coins(header, column, width=len(header.cells))

    def _numbered_column(self, column: int) -> Row:
        # The header is the first text as wide as the table. Text below it is a bad record.
        full = (each for each in self.top_text if len(each.cells) >= len(self.records[-1].cells))
        header = next(full, self.top_text[-1] if self.top_text else None)
        comment = None if self.is_spaced else self.comment_header
        top_records = [header, comment, *self._below(header)[:1]]
        width = max(len(record.cells) for record in top_records if record)
        return self._coins(header, column, width)

    def _coins(self, header: Record | None, column: int, width: int) -> Row:
        """The coins in one column of a table that is `width` cells wide."""
        for comment in self.comments:
            if not header or comment.line > header.line:
                _refuse_possible_record(comment, column, width)
        records = self._below(header)
        _refuse_summaries(records)
        cells = [_coin_cell(record, column, width) for record in records]
        with suppress(InvalidRequestError):
            return read_row(";".join(cells))  # together, as they must share a currency
        numbers = (record.line.number for record in records)
        return one_row(list(map(Line, numbers, cells)))  # slower, but names the bad line


def _refuse_possible_record(comment: Record, column: int, width: int) -> None:
    """Refuse a comment that fits the table, with a number or an empty cell where a coin goes."""
    # In the first column the # itself would be in the coin, so that is only a comment.
    fits = 0 < column < comment.width and len(comment.cells) <= width
    cell = comment.cell(column)
    if fits and (not cell or STARTS_WITH_NUMBER.match(cell)):
        raise comment.line.refusal(
            "This may be a comment or a record. Delete it, or put its first cell in quotes."
        )


def _refuse_summaries(records: list[Record]) -> None:
    # One search of all the text is much quicker than a search of each cell.
    text = "\n".join(record.line.text for record in records).lower()
    if not any(word in text for word in _SUMMARY_WORDS):
        return
    for record in records:
        if any(map(_SUMMARY.fullmatch, record.cells)):
            raise record.line.refusal("A total or an average is not a coin. Delete this line.")


def _coin_cell(record: Record, column: int, width: int) -> str:
    line = record.line
    if len(record.cells) > width:
        raise line.refusal("It has more cells than the lines above. Is a comma inside a number?")
    cell = record.cell(column)
    if _AT_MOST_ONE_COIN.fullmatch(cell):
        return cell
    # Accountants write (7) for -7, which would be read as a row in brackets.
    if cell.startswith("(") or len(Line(line.number, cell).coins()) != 1:
        raise line.refusal(f"Column {column + 1} must hold one coin, not {excerpt(cell)}.")
    return cell
