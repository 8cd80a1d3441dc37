"""`coinrow play`: setting up one game between a person at the terminal and a strategy."""

from typing import Annotated

import typer

import coinrow
from coinrow.cli.duel import Duel, QuitError
from coinrow.cli.inputs import CoinWords, Denominations, Seed, load_strategy, typed_row
from coinrow.cli.output import console
from coinrow.game.chance import read_seed, seed_or_new
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import BRITISH_COINS, Row, currency_of, in_currency
from coinrow.game.inputs.money import money_for
from coinrow.game.kinds import KINDS
from coinrow.game.levels import LEVELS
from coinrow.game.play import default_level
from coinrow.game.terms import Seat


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
            metavar="KIND",
            help=f"Without COINS: {', '.join(KINDS)}.",
            show_default="the opponent's level, close for rival, or else british",
        ),
    ] = None,
    denominations: Denominations = None,
    me_first: Annotated[bool, typer.Option("--me-first/--cpu-first", help="Who starts.")] = True,
    seed: Seed = None,
) -> None:
    """Play a game against a strategy."""
    if coins and (deal is not None or denominations is not None):
        raise InvalidRequestError("Give the coins, or --deal and --denominations, not both.")
    game_seed = seed_or_new(read_seed(seed))
    opponent = load_strategy(against)
    seat: Seat = "first" if me_first else "second"
    deal = deal or default_level(opponent.name)
    row = typed_row(coins) if coins else _dealt_row(deal, denominations, seat, game_seed)
    if not row:
        raise InvalidRequestError("A game needs at least one coin.")

    console.print(f"You against {opponent.name} (seed {game_seed}). The larger total wins.")
    game = coinrow.Game(row, against=opponent, seat=seat, seed=game_seed, money=_money_of(row))
    try:
        Duel(game, opponent.name).play()
    except QuitError:
        console.print("You left the game.")


def _dealt_row(kind: str | None, denominations: str | None, seat: Seat, seed: int) -> Row:
    is_level = bool(kind and kind.lower() in LEVELS)  # no other kind is dealt for a seat
    dealt = coinrow.deal(
        kind or None, denominations=denominations, seat=seat if is_level else None, seed=seed
    )
    return in_currency(dealt.coins, currency_of(denominations or ""))


def _money_of(row: Row) -> str:
    is_british = tuple(sorted(row)) == BRITISH_COINS
    return money_for(row) or ("£" if is_british else "")
