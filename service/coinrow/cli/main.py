"""The command's entry point. Whatever is wrong with the input comes out as one line."""

import gc
import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from coinrow.cli import answers, play, tournament
from coinrow.game.errors import CoinrowError

# This lets -5 through as an argument, with no `--` before it.
_TAKES_NEGATIVES = {"ignore_unknown_options": True}

# Typer's rich help would show each flag as if it took a value, as in `--json <bool>`.
app = typer.Typer(add_completion=False, rich_markup_mode=None)


@app.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Listen here.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="Listen on this.", show_default="8000")] = None,
    workers: Annotated[int | None, typer.Option(help="Server processes.", show_default="1")] = None,
    redis_url: Annotated[str | None, typer.Option(help="Share the cache through Redis.")] = None,
    root_path: Annotated[str | None, typer.Option(help="The prefix that a proxy strips.")] = None,
) -> None:
    """Run the service. Every setting is also a COINROW_* variable."""
    from coinrow.api import server  # the other commands start faster without it

    flags = {
        "HOST": host,
        "PORT": port,
        "WORKERS": workers,
        "REDIS_URL": redis_url,
        "ROOT_PATH": root_path,
    }
    # The environment is how settings reach every worker process.
    os.environ |= {f"COINROW_{name}": str(flag) for name, flag in flags.items() if flag is not None}
    server.serve()


for command in (
    answers.solve,
    answers.hint,
    answers.move,
    answers.forecast,
    answers.review,
    answers.book,
    play.play,
    answers.stepping,
):
    app.command(context_settings=_TAKES_NEGATIVES)(command)
app.command()(answers.deal)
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
        gc.set_threshold(100_000)  # a long file makes many objects, and no cycles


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
