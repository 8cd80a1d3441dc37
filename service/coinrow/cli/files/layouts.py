"""Which games a file holds. A file that could be read in two ways is refused."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import Literal

from coinrow.cli.files.counted import counted_games
from coinrow.cli.files.records import TOP_LINES
from coinrow.cli.files.tables import COIN_HEADINGS, Table
from coinrow.cli.files.text import (
    Line,
    all_lines,
    is_bracketed,
    one_row,
    print_note,
    streamed_lines,
)
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import LabelledRow, Row
from coinrow.game.inputs.typed_row import SEVERAL_NUMBERS, refuse_json_object
from coinrow.game.wording import excerpt

Layout = Literal["row", "lines", "counted"]

CHOOSE_A_LAYOUT = (
    "Give --layout lines for one game a line, --layout counted if games start with a count, "
    "or --layout row for one row."
)
_LETTER_OF_A_WORD = re.compile(r"[^\W\d_pPcCeE]")  # 50p, 25c and 1e3 are coins


def games_in(file: str, layout: Layout | None, column: str | None) -> Iterator[Row]:
    if layout == "lines":
        return map(_game_on, streamed_lines(file))
    if layout == "counted":
        return counted_games(streamed_lines(file))
    with_comments = all_lines(file)
    lines = [line for line in with_comments if not line.is_comment]
    if not lines:
        return iter([])
    refuse_json_object("".join(line.text for line in lines[:3]))
    if column is None:
        row = _one_game(with_comments, lines, layout)
    else:
        row = Table(with_comments).chosen_column(column)
        if not layout:
            _refuse_non_coins(row, lines)
    return iter([row] if row or is_bracketed(lines) else [])


def _game_on(line: Line) -> Row:
    row = line.coins()
    if line.number == 1 and len(row) > 1 and line.text == ",".join(map(str, range(len(row)))):
        raise line.refusal(
            "This may be a header that numbers the columns, as pandas writes. Delete it, or if it "
            "is a game, put spaces after its commas."
        )
    return row


def _one_game(with_comments: list[Line], lines: list[Line], layout: Layout | None) -> Row:
    """Read a file for which no --column is given. `layout` is "row" or None."""
    body = lines
    if any(_LETTER_OF_A_WORD.search(line.text) for line in with_comments[:TOP_LINES]):
        table = Table(with_comments)
        header = table.coin_header()
        if header and len(header.cells) == 1:  # skip the heading, and any titles above it
            body = lines[lines.index(header.line) + 1 :]
        elif header and not layout:
            row = table.named_column(header, COIN_HEADINGS)
            _refuse_non_coins(row, lines)
            return row
        elif 0 < len(table.top_text) < len(lines) and not layout:
            raise table.ask_for_column("No column is headed coins or values")
    if layout or len(body) < 2 or is_bracketed(body):
        return one_row(body)
    counted = _row_under_count(body)
    if counted:
        print_note(f"Line {body[0].number} was read as the number of coins.")
        return counted
    for line in body:
        if SEVERAL_NUMBERS.search(line.text) and len(line.coins()) > 1:
            raise line.refusal(
                f"{excerpt(line.text)} is several coins, and there are other lines. "
                f"{CHOOSE_A_LAYOUT} For a table, give --column."
            )
    row = one_row(body)
    _refuse_non_coins(row, lines)
    return row


def _row_under_count(lines: list[Line]) -> Row | None:
    """The coins below the first line, if it counts them and they are not a column."""
    with suppress(InvalidRequestError):
        if len(lines[1].coins()) > 1:
            row = one_row(lines[1:])
            return row if _holds_only(lines[0], len(row)) else None
    return None


def _refuse_non_coins(column: Row, lines: list[Line]) -> None:
    """A count or a numbered heading above a column, and a total below it, look like coins."""
    if len(column) == len(lines) > 1:
        if _holds_only(lines[0], 0):
            raise lines[0].refusal(
                "0 may be a coin, or the heading that pandas writes. "
                "Give --layout row if it is a coin, or else delete this line."
            )
        _refuse_count(column, lines)
    if len(column) > 2 and column[-1] == sum(column[:-1]):
        raise lines[-1].refusal(
            f"{excerpt(column[-1])} is the sum of the coins above it. If it is a total, delete "
            "this line. If it is a coin, give --layout row, with --column for a table."
        )


def _refuse_count(column: Row, lines: list[Line]) -> None:
    # A counted file may begin with its number of games, here 1, and end with a count of 0.
    places_of_count = [0, 1] if column[0] == 1 else [0]
    ends_of_coins = [len(column), len(column) - 1] if column[-1] == 0 else [len(column)]
    for place, end in product(places_of_count, ends_of_coins):
        count = end - place - 1
        if count and _holds_only(lines[place], count):
            raise lines[place].refusal(
                f"{count} may be a coin, or the number of coins below it. "
                "Give --layout row if it is a coin, or --layout counted if it is a count."
            )


def _holds_only(line: Line, number: int) -> bool:
    with suppress(InvalidRequestError):
        return line.coins() == [number] and not isinstance(line.coins(), LabelledRow)
    return False
