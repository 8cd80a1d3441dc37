"""Which games a file holds."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, takewhile
from typing import Literal

from coinrow.cli.files.tables import COIN_HEADINGS, Record, Table
from coinrow.cli.files.text import Line, all_lines, is_bracketed, one_row, streamed_lines
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, currency_of, in_currency
from coinrow.game.wording import excerpt

Layout = Literal["row", "lines", "counted"]

_FLAGS = "--layout lines, --layout counted or --column"
_LINES_AHEAD = 500
_WORD = re.compile(r"[^\W\d_pPcCeE]")  # a letter that no coin has


def games_in(file: str, layout: Layout | None, column: str | None) -> Iterator[Row]:
    if layout == "lines":
        yield from (line.coins() for line in streamed_lines(file))
    elif layout == "counted":
        yield from _counted(_without_number_of_games(streamed_lines(file)))
    else:
        whole = all_lines(file)
        if lines := [line for line in whole if not line.is_comment]:
            row = (
                _one_game(whole, lines, layout)
                if column is None
                else Table(whole).chosen_column(column)
            )
            if 2 < len(row) <= len(lines) and 2 * row[-1] == sum(row):
                _tell(f"Line {lines[-1].number} is the sum of those above. If a total, delete it.")
            yield from [row] if row or is_bracketed(lines) else []


def _one_game(whole: list[Line], lines: list[Line], layout: Layout | None) -> Row:
    """The rules that docs/command-line.md lists, in its order. `lines` leaves out the comments."""
    if any(_WORD.search(line.text) for line in whole[:100]):
        table = Table(whole)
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


def _without_number_of_games(lines: Iterator[Line]) -> Iterator[Line]:
    """A lone first number is the number of games, if so many follow and it is no game's count."""
    top = list(islice(lines, 1))
    if top and len(said := top[0].coins()) == 1:
        top += islice(lines, _LINES_AHEAD)
        ended = len(top) <= _LINES_AHEAD
        games = _whole_games(top[1:], ended)
        # With one number a line, any start of a long file splits into games.
        unfinished = not ended and 1 < games < said[0] and any(line.coins()[1:] for line in top)
        if games == said[0] > 0 or unfinished:
            if _whole_games(top, ended):
                raise top[0].refusal(
                    f"{said[0]} may be the number of games, or the first game's count. "
                    "Delete this line, or put that game's coins on it."
                )
            _tell(f"Line {top.pop(0).number} was read as the number of games.")
    return chain(top, lines)


def _whole_games(lines: list[Line], ended: bool) -> int:
    """How many counted games there are, or 0 unless each starts a line."""
    games = owed = 0
    with suppress(InvalidRequestError):
        for numbers in takewhile(lambda numbers: owed or numbers != [0], map(Line.coins, lines)):
            if (owed := (owed or sum(numbers[:1]) + 1) - len(numbers)) < 0:
                return 0
            games += not owed
    return 0 if owed and ended else games


def _tell(note: str) -> None:
    print(f"coinrow: {note}", file=sys.stderr)
