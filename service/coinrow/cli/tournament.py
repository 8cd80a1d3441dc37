"""`coinrow tournament`."""

import itertools
import sys
from contextlib import redirect_stdout
from typing import Annotated

import numpy as np
import typer
from rich.console import Console
from rich.progress import Progress

from coinrow.arena.entrants import read_entrants
from coinrow.arena.results import TournamentResult
from coinrow.arena.tally import Tally
from coinrow.arena.tournament import (
    DEFAULT_COUNT,
    DEFAULT_KIND,
    DEFAULT_STRATEGIES,
    Rows,
    round_robin,
)
from coinrow.cli import standings
from coinrow.cli.duel import Duel, QuitError
from coinrow.cli.inputs import AsJson, LargestCoin, Length, Seed
from coinrow.cli.output import console, print_json
from coinrow.cli.own_bots import Opponent, find_opponent, load_bot
from coinrow.game.chance import read_seed, seed_or_new
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, KINDS, read_kind, read_size
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row

Names = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="NAME",
        help="Strategies, or your own bot as module:function.",
        show_default=" ".join(DEFAULT_STRATEGIES),
    ),
]
Count = Annotated[
    int | None,
    typer.Option(
        min=1, help="Rows, each played from both seats.", show_default="1000, or 1 with --human"
    ),
]


def tournament(
    names: Names = None,
    count: Count = None,
    deal: Annotated[str, typer.Option(metavar="KIND", help=f"{', '.join(KINDS)}.")] = DEFAULT_KIND,
    coins: Length = DEFAULT_LENGTH,
    maxcoin: LargestCoin = DEFAULT_MAX_COIN,
    seed: Seed = None,
    verbose: Annotated[bool, typer.Option("--verbose/--noverbose", help="Show each move.")] = False,
    human: Annotated[str | None, typer.Option(metavar="NAME", help="Play it yourself.")] = None,
    as_json: AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the leaderboard as CSV.")] = False,
) -> None:
    """Play a round robin between strategies."""
    if as_json and as_csv:
        raise InvalidRequestError("Give --json or --csv, not both.")
    if names and human is not None:
        raise InvalidRequestError("--human plays one strategy. Leave out the other names.")
    count = count or (DEFAULT_COUNT if human is None else 1)
    rows = Rows(read_kind(deal), count, *read_size(coins, maxcoin), seed_or_new(read_seed(seed)))
    # A script reads standard output, so moves and whatever a user's bot prints go elsewhere.
    with redirect_stdout(sys.stderr if as_json or as_csv else sys.stdout):
        if human is None:
            result = _round_robin(names, rows, verbose)
        else:
            result = _human_match(find_opponent(human, rows.seed), rows)
    (print_json if as_json else standings.print_csv if as_csv else standings.print_tables)(result)


def _round_robin(names: list[str] | None, rows: Rows, verbose: bool) -> TournamentResult:
    entrants = [load_bot(name) if ":" in name else name for name in names or DEFAULT_STRATEGIES]
    hidden = verbose or not sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, disable=hidden) as progress:
        bar = progress.add_task("Playing", total=rows.number)
        return round_robin(
            tuple(read_entrants(entrants)),
            rows,
            on_progress=lambda done: progress.update(bar, completed=done),
            on_game=standings.print_game if verbose else None,
        )


def _human_match(opponent: Opponent, rows: Rows) -> TournamentResult:
    """A person plays one game at a time, where a round robin plays a block of them in step."""
    tally, numbers = Tally(["you", opponent.name]), itertools.count(1)

    def play(row: Row, me_first: bool) -> int:
        console.print(f"Game {next(numbers)} of {2 * rows.number}", style="bold")
        margin = Duel(row, opponent, me_first=me_first).play()
        console.print()
        return margin

    try:
        for row in (row for block in rows.blocks() for row in block.T.tolist()):
            tally.add(1, [np.array([[play(row, True)], [play(row, False)]])])
    except QuitError:
        console.print(f"You left the match. Repeat it with --seed {rows.seed}")
        raise typer.Exit from None
    return tally.result(rows.seed)
