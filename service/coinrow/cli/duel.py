"""Playing a `Game` at the terminal."""

import sys

import coinrow
from coinrow.cli.output import console, print_fusing, print_lessons, score_line
from coinrow.game.inputs.money import amount_label
from coinrow.game.inputs.values import as_end
from coinrow.game.results import Player
from coinrow.game.terms import End

_VERDICTS = {"you": "You win", "opponent": "You lose", "draw": "A draw"}


class QuitError(Exception):
    """The person left the game."""


class Duel:
    def __init__(self, game: coinrow.Game, bot_name: str) -> None:
        self._game = game
        self._bot_name = bot_name

    def play(self) -> int:
        """Play to the end, and return the person's margin."""
        self._print_reply()
        while not self._game.over:
            self._print_position()
            end = self._ask()
            console.print(f"You take {self._label_at(end)} from the {end}.")
            self._game = self._game.take(end)
            self._print_reply()
        self._print_position()
        self._print_ending()
        return self._game.scores.you - self._game.scores.opponent

    def _ask(self) -> End:
        left = self._label_at("left")
        right = self._label_at("right")
        while True:
            answer = _read_line(f"L for {left}, R for {right}, H for a hint, Q to quit: ")
            end = as_end(answer)
            if end:
                return end
            if answer in ("q", "quit"):
                raise QuitError
            if answer in ("h", "hint"):
                self._print_hint()
            else:
                console.print("Please type L, R, H or Q.")

    def _label_at(self, end: End) -> str:
        return self._game.label(self._game.row[0 if end == "left" else -1])

    def _print_hint(self) -> None:
        game = self._game
        hint = game.hint()
        console.print(f"Hint: {hint.text}")
        print_fusing(game.row, hint, game.money)
        if hint.result == "win":  # the hint itself tells of a draw or a loss
            margin = coinrow.solve(game.row, (game.scores.you, game.scores.opponent)).margin
            console.print(
                f"With perfect play by both, you win by {amount_label(margin, game.money)}."
            )

    def _print_reply(self) -> None:
        """Say what the bot took, if it made the last move."""
        turns = self._game.turns
        if turns and turns[-1].player == "opponent":
            coin = self._game.label(turns[-1].coin)
            console.print(f"{self._bot_name} takes {coin} from the {turns[-1].end}.")

    def _print_position(self) -> None:
        game = self._game
        console.print()
        if game.row:
            self._print_line("Row", "  ".join(map(game.label, game.row)), style="bold")
        self._print_line("You", self._pile("you"))
        self._print_line(self._bot_name, self._pile("opponent"))
        if game.moves:
            self._print_line("Moves", " ".join(end[0].upper() for end in game.moves))

    def _print_line(self, heading: str, text: str, style: str | None = None) -> None:
        width = max(len(self._bot_name), len("Moves")) + 2
        console.print(f"{heading:{width}}{text}", style=style)

    def _pile(self, player: Player) -> str:
        """A player's total, and the coins that make it up."""
        game = self._game
        digits = max(len(str(game.scores.you)), len(str(game.scores.opponent)))
        pile = [turn.coin for turn in game.turns if turn.player == player]
        coins = f"  ({' '.join(map(game.label, pile))})" if pile else ""
        return f"{sum(pile):{digits}}{coins}"

    def _print_ending(self) -> None:
        game = self._game
        totals = score_line(game.scores.you, game.scores.opponent)
        console.print(f"\n{_VERDICTS[str(game.winner)]}, {totals}.", style="bold")
        lessons = game.lessons()
        print_lessons(lessons)
        if not lessons and any(turn.player == "you" for turn in game.turns):
            console.print("No move cost you anything: you played perfectly.")


def _read_line(prompt: str) -> str:
    try:
        # input() misses a Ctrl-C that comes between its own prompt and its read.
        print(prompt, end="", flush=True)
        answer = input()
    except (EOFError, KeyboardInterrupt):
        print()
        raise QuitError from None
    if not sys.stdin.isatty():
        print()  # a pipe does not echo the Enter
    return answer.strip().lower()
