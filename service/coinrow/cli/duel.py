"""One game between a person at the terminal and a strategy."""

import sys
from collections.abc import Callable
from typing import get_args

import coinrow
from coinrow.cli.output import console, score_line
from coinrow.cli.own_bots import Opponent
from coinrow.game.inputs.coins import Row
from coinrow.game.inputs.values import END_NAMES
from coinrow.game.results import End, Position, Scores


class QuitError(Exception):
    """The person left the game."""


class Duel:
    def __init__(
        self, row: Row, against: Opponent, *, me_first: bool, show: Callable[[int], str] = str
    ) -> None:
        self._dealt, self._position = row, Position(row, Scores(0, 0))
        self._against, self._choose = against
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
                self._take(
                    self._choose(self._position.coins, self._position.scores),
                    self._theirs,
                    f"{self._against} takes",
                )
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
        width = max(len(self._against), len("Moves")) + 2
        digits = max(len(str(sum(pile))) for pile in (self._mine, self._theirs))
        console.print()
        if row := self._position.coins:
            console.print(f"{'Row':{width}}{'  '.join(map(self._show, row))}", style="bold")
        for name, pile in (("You", self._mine), (self._against, self._theirs)):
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
