"""`coinrow tournament`: a round robin, or a person's match against one strategy."""

import itertools
import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from typing import Annotated

import numpy as np
import typer
from rich.console import Console
from rich.progress import Progress

import coinrow
from coinrow.arena.results import TournamentResult
from coinrow.arena.tally import Tally
from coinrow.arena.tournament import DEFAULT_COUNT, DEFAULT_KIND, DEFAULT_STRATEGIES, blocks
from coinrow.cli.duel import Duel, QuitError
from coinrow.cli.files.layouts import CHOOSE_A_LAYOUT
from coinrow.cli.inputs import (
    AsJson,
    Denominations,
    FileLayout,
    LargestCoin,
    RowFile,
    Seed,
    given_rows,
    load_strategy,
)
from coinrow.cli.output import console, print_json
from coinrow.cli.standings import print_csv, print_game, print_tables
from coinrow.game.chance import read_seed, seed_or_new
from coinrow.game.deal import read_dealer
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row
from coinrow.game.kinds import KINDS
from coinrow.game.search.sweeps import Array
from coinrow.game.strategies.base import Strategy
from coinrow.game.terms import Seat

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
    coins: Annotated[
        int | None, typer.Option(min=1, help="Coins in a row.", show_default="8, or 11 for master")
    ] = None,
    maxcoin: LargestCoin = None,
    denominations: Denominations = None,
    file: RowFile = None,
    layout: FileLayout = None,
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
    rows = None
    if file is not None or layout:
        rows = list(given_rows(None, file, layout or "lines", None))
        if not layout:
            _refuse_other_layouts(rows)
    if count is None:
        count = 1 if human is not None and not rows else DEFAULT_COUNT
    total = len(rows) if rows else count
    chosen_seed = seed_or_new(read_seed(seed))
    dealer = read_dealer(deal, coins, maxcoin, denominations)
    hide_progress = verbose or human is not None or not sys.stderr.isatty()
    # A script reads standard output, so moves and whatever a user's bot prints go elsewhere.
    with (
        redirect_stdout(sys.stderr if as_json or as_csv else sys.stdout),
        Progress(console=Console(stderr=True), transient=True, disable=hide_progress) as progress,
    ):
        bar = progress.add_task("Playing", total=total)
        if human is not None:
            result = _human_match(
                load_strategy(human), blocks(rows, dealer, count, chosen_seed), total, chosen_seed
            )
        else:
            result = coinrow.tournament(
                map(load_strategy, names or DEFAULT_STRATEGIES),
                rows=rows,
                kind=deal,
                count=count,
                length=coins,
                max_coin=maxcoin,
                denominations=denominations,
                seed=chosen_seed,
                on_progress=lambda done: progress.update(bar, completed=done),
                on_game=print_game if verbose else None,
            )
    if as_json:
        print_json(result)
    elif as_csv:
        print_csv(result)
    else:
        print_tables(result)


def _refuse_other_layouts(lines: list[Row]) -> None:
    """One game a line is only the default, so refuse a likely column, counts or index."""
    if any(len(line) == 1 for line in lines):
        raise InvalidRequestError(f"A line of the file has only one number. {CHOOSE_A_LAYOUT}")
    if len(lines) > 1 and all(line[:1] == [len(line) - 1] for line in lines):
        raise InvalidRequestError(f"Each line's first number counts the rest. {CHOOSE_A_LAYOUT}")
    if len(lines) > 1 and all(line[:1] == [number] for number, line in enumerate(lines)):
        raise InvalidRequestError(
            "The lines are numbered from 0, as by a saved index. Delete that column, or give "
            "--layout lines if it holds coins."
        )


def _human_match(
    opponent: Strategy, rows: Iterable[Array], count: int, seed: int
) -> TournamentResult:
    """A person plays each row from both seats in turn, and sees every move."""
    tally = Tally(["you", opponent.name])
    numbers = itertools.count(1)

    def play(row: Row, seat: Seat) -> int:
        console.print(f"Game {next(numbers)} of {2 * count}", style="bold")
        margin = Duel(
            coinrow.Game(row, against=opponent, seat=seat, seed=seed), opponent.name
        ).play()
        console.print()
        return margin

    try:
        for block in rows:
            for row in block.T.tolist():
                margin_by_seat = np.array([[play(row, "first")], [play(row, "second")]])
                tally.add(1, [margin_by_seat])
    except QuitError:
        console.print(f"You left the match. Repeat it with --seed {seed}")
        raise typer.Exit from None
    return tally.result(seed)
