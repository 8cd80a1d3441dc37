"""The command's entry point. Whatever is wrong with the input comes out as one line."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from coinrow.cli import answers, deal, play, serve, stepping, tournament
from coinrow.game.errors import CoinrowError

# This lets -5 through as an argument, with no `--` before it.
_TAKES_NEGATIVES = {"ignore_unknown_options": True}

app = typer.Typer(add_completion=False)
app.command()(serve.serve)
for command in (
    answers.solve,
    answers.move,
    answers.review,
    answers.book,
    play.play,
    stepping.stepping,
):
    app.command(context_settings=_TAKES_NEGATIVES)(command)
app.command()(deal.deal)
app.command()(tournament.tournament)


@app.callback(invoke_without_command=True)
def _overview(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Coins in a row: take turns removing a coin from either end. The larger total wins."""
    if show_version:
        print(f"coinrow {version('coinrow')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        print(context.get_help())
    elif context.invoked_subcommand != "serve":
        sys.set_int_max_str_digits(0)  # the limit guards a server, and a total can pass it


def main() -> None:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # a closed input is an empty one
    # PowerShell's pipes start with a byte-order mark, and a terminal may have no £.
    for stream, encoding in ((sys.stdin, "utf-8-sig"), (sys.stdout, None)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        sys.exit(app(prog_name="coinrow", standalone_mode=False))
    except CoinrowError as error:
        message = error.detail
    except typer.TyperException as error:
        message = error.format_message()
    except OSError as error:
        message = f"{error}."
    except MemoryError:
        message = "That does not fit in memory. Use a shorter row."
    print("coinrow:", *message.split(), file=sys.stderr)
    sys.exit(2)
