"""`coinrow play`: one game between a person at the terminal and a strategy."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Annotated, get_args

import typer

import coinrow
from coinrow.cli.inputs import CoinWords, Seed, load_strategy, typed_row
from coinrow.cli.output import console, score_line
from coinrow.game.chance import read_seed, seed_or_new
from coinrow.game.deal import KINDS
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import BRITISH_COINS, Row, currency_of, label
from coinrow.game.inputs.values import END_NAMES
from coinrow.game.move import choose
from coinrow.game.results import End, Position, Scores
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
    me_first: Annotated[bool, typer.Option("--me-first/--cpu-first", help="Who starts.")] = True,
    seed: Seed = None,
) -> None:
    """Play a game against a strategy."""
    if coins and deal is not None:
        raise InvalidRequestError("Give the coins or --deal, not both.")
    number = seed_or_new(read_seed(seed))
    opponent = load_strategy(against)
    row = typed_row(coins) if coins else coinrow.deal(deal or KINDS[0], seed=number).coins
    if not row:
        raise InvalidRequestError("A game needs at least one coin.")
    symbol = currency_of("".join(coins or ())) or ("£" * (tuple(sorted(row)) == BRITISH_COINS))
    show = partial(label, symbol=symbol) if symbol else str
    console.print(f"You against {opponent.name} (seed {number}). The larger total wins.")
    try:
        Duel(row, opponent, number, me_first=me_first, show=show).play()
    except QuitError:
        console.print("You left the game.")


class QuitError(Exception):
    """The person left the game."""


class Duel:
    def __init__(
        self,
        row: Row,
        against: Strategy,
        seed: int,
        *,
        me_first: bool,
        show: Callable[[int], str] = str,
    ) -> None:
        self._dealt, self._position = row, Position(row, Scores(0, 0))
        self._against, self._seed = against, seed
        self._seat = 0 if me_first else 1
        self._show = show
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
        console.print(self._costliest_move())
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
        result = coinrow.solve(self._position.coins, self._position.scores)
        fate = "win" if result.margin > 0 else "lose"
        ending = f"{fate} by {abs(result.margin)}" if result.margin else "draw"
        return f"Hint: take {' or '.join(result.best)}. With perfect play by both, you {ending}."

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

    def _costliest_move(self) -> str:
        moves = list(enumerate(coinrow.review(self._dealt, self._moves).moves, 1))
        mistakes = [(number, move) for number, move in moves[self._seat :: 2] if move.cost]
        if not mistakes:
            return "No move cost you anything: you played perfectly."
        number, worst = max(mistakes, key=lambda mistake: mistake[1].cost)
        return (
            f"Move {number} cost you most: taking {self._show(worst.coin)} from the {worst.end} "
            f"gave away {worst.cost} of margin. The {worst.best[0]} end was better."
        )
