"""The arguments that several commands share, and reading a row from them."""

import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from coinrow.game.errors import InvalidRequestError, excerpt
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.inputs.values import END_NAMES

CoinWords = Annotated[
    list[str] | None,
    typer.Argument(metavar="COINS", help="The row: whole numbers, or labels such as 50p and £2."),
]
RowFile = Annotated[
    str | None,
    typer.Option("--file", metavar="PATH", help="Read the row from a file; - is standard input."),
]
ScorePair = Annotated[
    tuple[int, int], typer.Option(metavar="MOVER OPPONENT", help="What each has taken so far.")
]
Seed = Annotated[
    str | None, typer.Option(help="A number or text that repeats what chance decides.")
]
Length = Annotated[int, typer.Option(min=1, help="Coins in a row.")]
LargestCoin = Annotated[int, typer.Option(min=1, help="The largest coin.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the route's JSON reply.")]

# Excel's separator hint, and a column's heading. Any other word could be a damaged coin.
_PREAMBLE = re.compile(r'\A(sep=.\s*\n)?("?(coin|value)s?"?[,;\s]*(\n|\Z))?', re.IGNORECASE)


def given_row(words: list[str] | None, file: str | None = None) -> Row:
    if option := next((word for word in words or () if re.match("--|-[a-zA-Z]", word)), None):
        raise InvalidRequestError(f"No such option: {excerpt(option)}. See --help.")
    if words and words[-1].lower() in END_NAMES:
        raise InvalidRequestError("Moves go in one word after --moves, such as --moves RRL.")
    if words and len(words) == 1 and re.search(r"/|\.[A-Za-z]+$", words[0]):
        raise InvalidRequestError(f"{excerpt(words[0])} is not a coin. For a file, use --file.")
    if words and file is not None:
        raise InvalidRequestError("Give the coins or --file, not both.")
    text = " ".join(words or ()) if file is None else _PREAMBLE.sub("", _read_text(file))
    if not text.strip():
        fault = "" if file is None else f"{file!r} is empty. "
        raise InvalidRequestError(f"{fault}Give a row of coins, such as 5 100 1 3.")
    return read_row(text)


def _read_text(file: str) -> str:
    try:
        data = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise InvalidRequestError(f"Cannot read {file!r}: {error.strerror}.") from None
    from ftfy import guess_bytes  # slow to load, and few commands read a file

    # UTF-32, and UTF-16 without its mark, come through with NULs between the characters.
    return guess_bytes(data)[0].replace("\0", "").removeprefix("\ufeff")
