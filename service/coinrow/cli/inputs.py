"""The arguments that several commands share, and reading rows and strategies from them."""

import pkgutil
import re
import sys
import traceback
from collections.abc import Iterator
from functools import wraps
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from coinrow.cli.files.layouts import Layout, games_in
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.inputs.values import as_end
from coinrow.game.registry import find_strategy
from coinrow.game.strategies.base import Plain, Strategy
from coinrow.game.wording import excerpt

CoinWords = Annotated[
    list[str] | None,
    typer.Argument(metavar="COINS", help="The row: whole numbers, or labels such as 50p and £2."),
]
RowFile = Annotated[
    str | None,
    typer.Option("--file", metavar="PATH", help="Read from a file; - is standard input."),
]
FileLayout = Annotated[
    Layout | None,
    typer.Option(
        help="The file is one row, one game a line, or games that each start with a count."
    ),
]
Column = Annotated[
    str | None,
    typer.Option(metavar="NAME|NUMBER", help="The file is a table, with the coins in this column."),
]
StrategyName = Annotated[str, typer.Option(metavar="NAME", help="A strategy, or module:function.")]
OpponentName = Annotated[str, typer.Option(metavar="NAME", help="How the other side plays.")]
ScorePair = Annotated[
    tuple[int, int] | None,
    typer.Option(metavar="MOVER OPPONENT", help="What each has taken so far."),
]
Seed = Annotated[
    str | None, typer.Option(help="A number or text that repeats what chance decides.")
]
LargestCoin = Annotated[
    int | None, typer.Option(min=1, help="The largest coin.", show_default="200")
]
Denominations = Annotated[
    str | None, typer.Option(metavar="COINS", help='Deal only these coins, as in "1 5 25 100".')
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the route's JSON reply.")]


def typed_row(words: list[str] | None) -> Row:
    words = words or []
    for word in words:
        if re.match("--|-[a-zA-Z]", word):
            raise InvalidRequestError(f"No such option: {excerpt(word)}. See --help.")
    text = " ".join(words)
    if not text.strip():
        raise InvalidRequestError("Give a row of coins, such as 5 100 1 3.")
    if as_end(words[-1]):
        raise InvalidRequestError("An end is no coin. review takes moves in one word: --moves RRL.")
    if len(words) == 1 and re.search(r"/|\.[A-Za-z]+$", text):
        raise InvalidRequestError(
            f"{excerpt(text)} is no coin. For a file, see --file in solve --help."
        )
    return read_row(text)


def given_rows(
    words: list[str] | None, file: str | None, layout: Layout | None, column: str | None
) -> Iterator[Row]:
    """The row that was typed, or each game in the file. There is at least one."""
    if file is None:
        if layout or column is not None:
            raise InvalidRequestError("--layout and --column go with --file.")
        return iter([typed_row(words)])
    if words:
        typed_row(words)  # which names a mistyped option
        raise InvalidRequestError("Give the coins or --file, not both.")
    if layout in ("lines", "counted") and column is not None:
        raise InvalidRequestError(f"Give --layout {layout} or --column, not both.")
    games = games_in(file, layout, column)
    first = next(games, None)
    if first is None:
        raise InvalidRequestError(f"{file!r} is empty. Give a row of coins, such as 5 100 1 3.")
    return chain([first], games)


def load_strategy(name: str) -> Strategy:
    if ":" not in name:
        return find_strategy(name)
    sys.path.insert(0, str(Path.cwd()))
    try:
        function = pkgutil.resolve_name(name.replace(".py:", ":"))
    except (Exception, SystemExit) as error:  # importing runs the user's code
        raise InvalidRequestError(
            f"Cannot load {excerpt(name)} as module:function ({type(error).__name__}: {error})."
        ) from None
    if not callable(function):
        raise InvalidRequestError(f"{excerpt(name)} is not a function.")

    @wraps(function)
    def bot(row: Row, *args: object, **kwargs: object) -> object:
        try:
            return function(row, *args, **kwargs)
        except (Exception, SystemExit) as error:
            traceback.print_exc()
            raise InvalidRequestError(
                f"{name} failed on {excerpt(row)} ({type(error).__name__}: {error})."
            ) from None

    return Plain(name, description="", function=bot)
