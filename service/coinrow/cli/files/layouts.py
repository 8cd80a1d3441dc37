"""Which games a file holds."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal

from coinrow.cli.files.counted import counted_games
from coinrow.cli.files.tables import COIN_HEADINGS, Record, Table
from coinrow.cli.files.text import Line, all_lines, is_bracketed, one_row, streamed_lines, tell
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row

Layout = Literal["row", "lines", "counted"]

_FLAGS = "--layout lines, --layout counted or --column"
_WORD = re.compile(r"[^\W\d_pPcCeE]")  # a letter that no coin has


def games_in(file: str, layout: Layout | None, column: str | None) -> Iterator[Row]:
    if layout == "lines":
        return (line.coins() for line in streamed_lines(file))
    if layout == "counted":
        return counted_games(streamed_lines(file))
    whole = all_lines(file)
    if not (lines := [line for line in whole if not line.is_comment]):
        return iter([])
    row = _one_game(whole, lines, layout) if column is None else Table(whole).chosen_column(column)
    if 2 < len(row) <= len(lines) and 2 * row[-1] == sum(row):
        tell(f"Line {lines[-1].number} is the sum of those above. If it is a total, delete it.")
    return iter([row] if row or is_bracketed(lines) else [])


def _one_game(whole: list[Line], lines: list[Line], layout: Layout | None) -> Row:
    """The rules that docs/command-line.md lists, in its order. `lines` leaves out the comments."""
    if any(_WORD.search(line.text) for line in whole[:100]):
        table = Table(whole)
        headings = table.headed(COIN_HEADINGS)
        if headings and headings is table.noted and not _heads_a_table(headings, table):
            headings = None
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
        tell(f"The first line, {len(row)}, was read as a count. --layout row makes it a coin.")
        return row
    # 5. Anything else is one row.
    row = one_row(lines)
    if not layout and len(row) > len(lines) > 1 and not is_bracketed(lines):
        tell(f"The {len(lines):,} lines were joined as one row. Otherwise use {_FLAGS}.")
    return row


def _heads_a_table(comment: Record, table: Table) -> bool:
    """A comment can speak of coins too. Between spaces, a column headed # counts the records."""
    firsts = [each.cells[0] for each in table.records[:2]]
    if table.separator != " ":
        return len(comment.cells) >= len(table.records[0].cells) > 1 and len(firsts) > 1
    return len(comment.cells) == len(table.records[0].cells) > 1 and firsts in (
        ["0", "1"],
        ["1", "2"],
    )


def _column_of_coins(table: Table, headings: Record) -> Row:
    row = table.named_column(headings, COIN_HEADINGS)
    if table.separator == " " or headings is table.noted:  # so the headings could be a title
        if len(row) < 2 or not headings.is_words():
            raise headings.line.refusal("Delete this if it is a title, or else give --column.")
        tell(f"Line {headings.line.number} was read as headings, and one column as the row.")
    return row


def _under_its_count(lines: list[Line]) -> Row | None:
    if len(lines) < 2 or not (count := lines[0].text.strip(",; \t")).isdecimal():
        return None
    with suppress(InvalidRequestError):
        if len(lines[1].coins()) > 1 and str(len(row := one_row(lines[1:]))) == count:
            return row
    return None
