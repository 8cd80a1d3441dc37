"""One request to /game, as a call of `Game`. The docstrings are the API's reference."""

from dataclasses import dataclass
from typing import Any, Literal

from coinrow.game.play import Game
from coinrow.game.results import GameScores, HintResult, Player, ReviewResult, Turn
from coinrow.game.terms import Documented, End, Seat


@dataclass(slots=True)
class SavedGame(Documented):
    """A whole game. Send it back to /game, or store it: every later version opens it."""

    coins: tuple[int, ...]
    """The starting row, left to right."""
    moves: tuple[End, ...]
    """Both sides' moves so far."""
    against: str
    """A strategy's canonical name, or `person`."""
    seat: Seat
    """Whether you move first or second."""
    seed: int
    """The bot's luck, as a number."""
    money: Literal["£", "$", "€", ""]
    """The currency that hints speak in, or empty."""


@dataclass(slots=True)
class GameResult(Documented):
    """A game, and all that is needed to draw it."""

    game: SavedGame
    """The game after this request, with the bot's reply made."""
    row: list[int]
    """The coins that are left."""
    turns: list[Turn]
    """Each move so far."""
    scores: GameScores
    """The totals so far."""
    to_move: Player | None
    """Whose turn it is, which against a bot is always you. Null once the game is over."""
    over: bool
    """Whether the row is empty."""
    winner: Literal["you", "opponent", "draw"] | None
    """Null until the game is over."""
    hint: HintResult | None
    """With `coach`, the best end of `row`, until the game is over. Otherwise null."""
    review: ReviewResult | None
    """With `coach`, what each move so far gave away. Otherwise null."""


def play_turn(
    take: End | None = None, undo: bool = False, coach: bool = False, **saved: Any
) -> GameResult:
    game = Game(**saved)
    game = game.take(take) if take else game.undo() if undo else game
    return GameResult(
        game=SavedGame(**vars(game)),
        row=game.row,
        turns=game.turns,
        scores=game.scores,
        to_move=game.to_move,
        over=game.over,
        winner=game.winner,
        hint=game.hint() if coach and not game.over else None,
        review=game.review() if coach else None,
    )
