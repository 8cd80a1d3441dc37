"""Games as contests give them: a count, and then that many coins."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from coinrow.cli.files.text import Line, tell
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, currency_of, in_currency
from coinrow.game.wording import excerpt

_LINES_AHEAD = 500


def counted_games(lines: Iterator[Line]) -> Iterator[Row]:
    numbers = (
        (line, number) for line in _without_number_of_games(lines) for number in line.coins()
    )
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
            tell(f"Line {top.pop(0).number} was read as the number of games.")
    return chain(top, lines)


def _whole_games(lines: list[Line], ended: bool) -> int:
    """How many counted games there are, or 0 unless each starts a line in the same way."""
    games, owed, counts_alone = 0, 0, set()
    with suppress(InvalidRequestError):
        for numbers in map(Line.coins, lines):
            if not owed and numbers == [0]:
                break
            if not owed:
                owed = sum(numbers[:1]) + 1
                counts_alone.add(len(numbers) == 1)
            if (owed := owed - len(numbers)) < 0 or len(counts_alone) > 1:
                return 0
            games += not owed
    return 0 if owed and ended else games
