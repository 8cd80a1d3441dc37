"""`coinrow play`: one game between a person at the terminal and a strategy."""

import sys
from typing import Annotated, get_args

import typer

import coinrow
from coinrow.cli.coach import lessons
from coinrow.cli.inputs import CoinWords, Denominations, Seed, load_strategy, typed_row
from coinrow.cli.output import console, score_line
from coinrow.game.chance import read_seed, seed_or_new
from coinrow.game.deal import KINDS
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import (
    BRITISH_COINS,
    Row,
    currency_of,
    in_currency,
    symbol_of,
    writer,
)
from coinrow.game.inputs.values import END_NAMES
from coinrow.game.move import choose
from coinrow.game.results import End, Position, Scores, Seat
from coinrow.game.strategies.base import Strategy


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
    denominations: Denominations = None,
    me_first: Annotated[bool, typer.Option("--me-first/--cpu-first", help="Who starts.")] = True,
    seed: Seed = None,
) -> None:
    """Play a game against a strategy."""
    if coins and (deal, denominations) != (None, None):
        raise InvalidRequestError("Give the coins, or --deal and --denominations, not both.")
    number, opponent = seed_or_new(read_seed(seed)), load_strategy(against)
    if coins:
        row = typed_row(coins)
    else:
        dealt = coinrow.deal(deal or None, denominations=denominations, seed=number)
        row = in_currency(dealt.coins, currency_of(denominations or ""))
    if not row:
        raise InvalidRequestError("A game needs at least one coin.")
    if not symbol_of(row) and tuple(sorted(row)) == BRITISH_COINS:
        row = in_currency(row, "£")
    console.print(f"You against {opponent.name} (seed {number}). The larger total wins.")
    try:
        Duel(row, opponent, number, me_first=me_first).play()
    except QuitError:
        console.print("You left the game.")


class QuitError(Exception):
    """The person left the game."""


class Duel:
    def __init__(self, row: Row, against: Strategy, seed: int, *, me_first: bool) -> None:
        self._dealt, self._position = row, Position(row, Scores(0, 0))
        self._against, self._seed = against, seed
        self._seat = 0 if me_first else 1
        self._show = writer(row)
        self._moves: list[End] = []
        self._mine: Row = []
        self._theirs: Row = []

    def play(self) -> int:
        """Play to the end, and return the person's margin."""
        while not self._position.game_over:
            if len(self._moves) % 2 == self._seat:
                self._print_position()
                self._take(self._ask(), self._mine, "You take")
            else:
                end = choose(self._against, self._position.coins, self._position.scores, self._seed)
                self._take(end, self._theirs, f"{self._against.name} takes")
        self._print_position()
        mine, theirs = sum(self._mine), sum(self._theirs)
        verdict = "You win" if mine > theirs else "You lose" if mine < theirs else "A draw"
        console.print(f"\n{verdict}, {score_line(mine, theirs)}.", style="bold")
        review = coinrow.review(self._dealt, self._moves)
        said = "\n".join(lessons(self._dealt, review, get_args(Seat)[self._seat]))
        console.print(said or "No move cost you anything: you played perfectly.")
        return mine - theirs

    def _take(self, end: End, pile: Row, who_takes: str) -> None:
        pile.append(self._position.coin_at(end))
        self._position = self._position.after(end)
        self._moves.append(end)
        console.print(f"{who_takes} {self._show(pile[-1])} from the {end}.")

    def _ask(self) -> End:
        left, right = (self._show(self._position.coin_at(end)) for end in get_args(End))
        while True:
            try:
                # input() misses a Ctrl-C that comes between its own prompt and its read.
                print(f"L for {left}, R for {right}, H for a hint, Q to quit: ", end="", flush=True)
                answer = input()
            except (EOFError, KeyboardInterrupt):
                print()
                raise QuitError from None
            if not sys.stdin.isatty():
                print()  # a pipe does not echo the Enter
            answer = answer.strip().lower()
            if answer in END_NAMES:
                return END_NAMES[answer]
            if answer in ("q", "quit"):
                raise QuitError
            console.print(self._hint() if answer in ("h", "hint") else "Please type L, R, H or Q.")

    def _hint(self) -> str:
        row = in_currency(self._position.coins, symbol_of(self._dealt))
        margin = coinrow.solve(row, self._position.scores).margin
        fate = "win" if margin > 0 else "lose"
        ending = f"{fate} by {self._show(abs(margin))}" if margin else "draw"
        return f"Hint: {coinrow.hint(row).text}\nWith perfect play by both, you {ending}."

    def _print_position(self) -> None:
        width = max(len(self._against.name), len("Moves")) + 2
        digits = max(len(str(sum(pile))) for pile in (self._mine, self._theirs))
        console.print()
        if row := self._position.coins:
            console.print(f"{'Row':{width}}{'  '.join(map(self._show, row))}", style="bold")
        for name, pile in (("You", self._mine), (self._against.name, self._theirs)):
            coins = f"  ({' '.join(map(self._show, pile))})" if pile else ""
            console.print(f"{name:{width}}{sum(pile):{digits}}{coins}")
        if self._moves:
            console.print(f"{'Moves':{width}}{' '.join(end[0].upper() for end in self._moves)}")
