"""`coinrow play`: one game between a person at the terminal and a strategy."""

import sys
from typing import Annotated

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
from coinrow.game.play import Game
from coinrow.game.strategies.base import Strategy
from coinrow.game.terms import End

_VERDICTS = {"you": "You win", "opponent": "You lose", "draw": "A draw"}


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
    """A `Game` at the terminal."""

    def __init__(self, row: Row, against: Strategy, seed: int, *, me_first: bool) -> None:
        self._game = Game(row, (), against, "first" if me_first else "second", seed)
        self._dealt, self._bot, self._show = row, against.name, writer(row)

    def play(self) -> int:
        """Play to the end, and return the person's margin."""
        self._print_bot_s_move()
        while not self._game.over:
            self._print_position()
            end = self._ask()
            coin = self._game.row[0 if end == "left" else -1]
            console.print(f"You take {self._show(coin)} from the {end}.")
            self._game = self._game.take(end)
            self._print_bot_s_move()
        self._print_position()
        game, scores = self._game, self._game.scores
        verdict = f"{_VERDICTS[str(game.winner)]}, {score_line(scores.you, scores.opponent)}."
        console.print(f"\n{verdict}", style="bold")
        said = "\n".join(lessons(self._dealt, game.review(), game.seat))
        console.print(said or "No move cost you anything: you played perfectly.")
        return scores.you - scores.opponent

    def _ask(self) -> End:
        left, right = self._show(self._game.row[0]), self._show(self._game.row[-1])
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
        game = self._game
        margin = coinrow.solve(game.row, (game.scores.you, game.scores.opponent)).margin
        fate = "win" if margin > 0 else "lose"
        ending = f"{fate} by {self._show(abs(margin))}" if margin else "draw"
        return f"Hint: {game.hint().text}\nWith perfect play by both, you {ending}."

    def _print_bot_s_move(self) -> None:
        for turn in self._game.turns[-1:]:
            if turn.player == "opponent":
                console.print(f"{self._bot} takes {self._show(turn.coin)} from the {turn.end}.")

    def _print_position(self) -> None:
        game, width = self._game, max(len(self._bot), len("Moves")) + 2
        digits = max(len(str(game.scores.you)), len(str(game.scores.opponent)))
        console.print()
        if game.row:
            console.print(f"{'Row':{width}}{'  '.join(map(self._show, game.row))}", style="bold")
        for name, player in (("You", "you"), (self._bot, "opponent")):
            pile = [turn.coin for turn in game.turns if turn.player == player]
            coins = f"  ({' '.join(map(self._show, pile))})" if pile else ""
            console.print(f"{name:{width}}{sum(pile):{digits}}{coins}")
        if game.moves:
            console.print(f"{'Moves':{width}}{' '.join(end[0].upper() for end in game.moves)}")
