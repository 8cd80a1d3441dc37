"""Games as programming contests give them: a count, and then that many coins."""

import sys
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from coinrow.cli.files.text import Line, print_note, rereadable
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, currency_of, in_currency
from coinrow.game.wording import excerpt


class _Number(NamedTuple):
    value: int
    line: Line
    ends_line: bool


def counted_games(lines: Iterator[Line]) -> Iterator[Row]:
    # One wrong count shifts every game after it, so check the whole file before giving any.
    with rereadable(lines) as read_lines:
        start = _where_games_start(read_lines)
        yield from _games(islice(read_lines(), start, None), strict=False)


def _where_games_start(read_lines: Callable[[], Iterator[Line]]) -> int:
    """Check the file. Return 1 if its first line is the number of games, and otherwise 0."""
    first = next(read_lines(), Line(1, ""))
    # A number alone on the first line may be a count or the number of games, so try both.
    numbers = first.coins()
    is_alone = len(numbers) == 1
    games, error = _count_games(read_lines(), strict=is_alone)
    if is_alone:
        games_below, error_below = _count_games(islice(read_lines(), 1, None), strict=True)
        if not error_below and games_below == numbers[0] > 0:
            if not error:
                raise first.refusal(
                    f"{games_below} may be the number of games, or the first game's count. "
                    "Delete this line, or put that game's coins on it."
                )
            print_note(f"Line {first.number} was read as the number of games.")
            return 1
        # Report the reading that got further. Two lone numbers above a line of coins are the
        # number of games and a count, even if the first would happen to fit as a count.
        if (error and games_below > games) or (not error_below and _has_two_counts(read_lines())):
            error = error_below or first.refusal(
                f"{excerpt(numbers[0])} is neither a game's count nor the number of games "
                f"({games_below:,}). Correct it."
            )
    if error:
        raise error
    return 0


def _has_two_counts(lines: Iterator[Line]) -> bool:
    widths = [len(line.coins()) for line in islice(lines, 3)]
    return widths[:2] == [1, 1] and max(widths) > 1


def _count_games(lines: Iterator[Line], strict: bool) -> tuple[int, InvalidRequestError | None]:
    """How many games can be read, and the error that stopped the reading, if any."""
    games = 0
    try:
        for _ in _games(lines, strict):
            games += 1
    except InvalidRequestError as error:
        return games, error
    return games, None


def _games(lines: Iterator[Line], strict: bool) -> Iterator[Row]:
    """With `strict`, each game must end a line, and all counts or none stand alone on theirs."""
    numbers = _numbers(lines)
    counts_alone = set()
    for count, line, is_alone in numbers:
        if count == 0:
            if next(numbers, None):
                raise line.refusal("A count of 0 ends the file, but more follows. Delete the 0.")
            return
        coins = list(islice(numbers, max(0, min(count, sys.maxsize))))
        if len(coins) != count:
            raise line.refusal(f"The count is {excerpt(count)}, but {len(coins):,} coins follow.")
        if strict and not coins[-1].ends_line:
            raise line.refusal(
                f"The count is {count:,}, but line {coins[-1].line.number} goes on after that "
                "many coins. Correct it, or start the next game on a new line."
            )
        counts_alone.add(is_alone)
        if strict and len(counts_alone) > 1:
            raise line.refusal("Put every count on a line of its own, or every one with its coins.")
        symbol = currency_of("".join({coin.line.text for coin in coins}))  # refuses a mixture
        yield in_currency([coin.value for coin in coins], symbol)


def _numbers(lines: Iterator[Line]) -> Iterator[_Number]:
    for line in lines:
        values = line.coins()
        for count, value in enumerate(values, 1):
            yield _Number(value, line, ends_line=count == len(values))
