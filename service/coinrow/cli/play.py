"""`coinrow play`."""

from functools import partial
from typing import Annotated

import typer

import coinrow
from coinrow.cli.duel import Duel, QuitError
from coinrow.cli.inputs import CoinWords, Seed, typed_row
from coinrow.cli.output import console
from coinrow.cli.own_bots import find_opponent
from coinrow.game.chance import read_seed, seed_or_new
from coinrow.game.deal import KINDS
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import BRITISH_COINS, currency_of, label


def play(
    coins: CoinWords = None,
    against: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="easy, medium, hard, master, rival, any other strategy, or module:function.",
        ),
    ] = "optimal",
    deal: Annotated[
        str | None,
        typer.Option(
            metavar="KIND", help=f"Without COINS: {', '.join(KINDS)}.", show_default=KINDS[0]
        ),
    ] = None,
    me_first: Annotated[bool, typer.Option("--me-first/--cpu-first", help="Who starts.")] = True,
    seed: Seed = None,
) -> None:
    """Play a game against a strategy."""
    if coins and deal is not None:
        raise InvalidRequestError("Give the coins or --deal, not both.")
    number = seed_or_new(read_seed(seed))
    opponent = find_opponent(against, number)
    row = typed_row(coins) if coins else coinrow.deal(deal or KINDS[0], seed=number).coins
    if not row:
        raise InvalidRequestError("A game needs at least one coin.")
    symbol = currency_of("".join(coins or ())) or ("£" * (tuple(sorted(row)) == BRITISH_COINS))
    show = partial(label, symbol=symbol) if symbol else str
    console.print(f"You against {opponent.name} (seed {number}). The larger total wins.")
    try:
        Duel(row, opponent, me_first=me_first, show=show).play()
    except QuitError:
        console.print("You left the game.")
