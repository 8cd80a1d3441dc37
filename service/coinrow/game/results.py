"""What the library returns and the routes reply. The docstrings are the API's reference."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from coinrow.game.errors import require_coins
from coinrow.game.inputs.coins import Coins, read_row
from coinrow.game.inputs.values import ScoresLike, read_end, read_scores
from coinrow.game.terms import Documented, Seat
from coinrow.game.terms import End as End
from coinrow.game.terms import Scores as Scores  # stored pickles name it here

Winner = Literal["mover", "opponent", "draw"]
Player = Literal["you", "opponent"]
Reason = Literal["last", "either", "take", "uncovers", "later"]


@dataclass(slots=True)
class Option(Documented):
    """What taking one end is worth."""

    coin: int
    """The coin at that end."""
    margin: int
    """The mover's final lead after taking it, under perfect play by both."""


@dataclass(slots=True)
class Options(Documented):
    """Both ends, valued for the mover."""

    left: Option
    """Taking the left end."""
    right: Option
    """Taking the right end."""


@dataclass(slots=True)
class SolveResult(Documented):
    """How the game ends under perfect play by both."""

    winner: Winner
    """Who ends with the larger total."""
    margin: int
    """The mover's final total minus the opponent's, scores so far included."""
    scores: Scores
    """The final totals."""
    best: list[End]
    """The ends that reach `margin`, left first. Empty when the row is."""
    options: Options | None
    """Null when the row is empty."""
    line: list[End]
    """One whole game in which every move is optimal, starting with `best[0]`."""


@dataclass(slots=True)
class HintResult(Documented):
    """The end to take under perfect play, and why.

    Show a player `text`, and point at `end`. `keeps` has the places of the coins that they then
    end with, to mark in the row. To word your own hint, use `reason` and `every_other`, with
    `gains` (the coins that only this end brings), `gives` (those that only the other brings) and
    `cost` (the margin that the other end gives away).
    """

    end: End
    """The best end, or left where both are."""
    coin: int
    """The coin at that end."""
    reason: Reason
    """`last`: one coin is left. `either`: both ends are worth the same. Otherwise where the largest
    gain lies. `take`: it is this coin. `uncovers`: it is next to the other end, and larger than the
    coin next to this one. `later`: elsewhere."""
    gains: list[int]
    """The coins that the mover ends with only after this end, largest first."""
    gives: list[int]
    """Those that it ends with only after the other."""
    cost: int
    """The margin that the other end gives away: 2 × (the sum of `gains` − the sum of `gives`)."""
    text: str
    """The reason in a sentence or two, as money if the row has labels. The wording may change."""
    every_other: bool
    """Whether taking every other coin, by the mover or the opponent, proves this end the better."""
    keeps: list[int]
    """The places in the row, from 0 and rising, of the coins that the mover then ends with."""


@dataclass(slots=True)
class Chances(Documented):
    """The mover's chances, which add up to 1."""

    win: float
    """That the mover ends ahead."""
    draw: float
    """That the totals end equal."""
    loss: float
    """That the mover ends behind."""


@dataclass(slots=True)
class Outcome(Documented):
    """How the game ends if both sides keep to their strategies."""

    winner: Winner
    """The likeliest result. With chance it can disagree with the sign of `margin`."""
    margin: int
    """The mover's final total minus the opponent's."""
    scores: Scores
    """The final totals. With chance, their means, rounded so that they still add up."""
    chances: Chances
    """How likely each result is."""
    exact: bool
    """False where either strategy is one of chance."""


@dataclass(slots=True, init=False)
class Position(Documented):
    """A row and the totals so far."""

    coins: list[int]
    """The coins that are left, left to right."""
    scores: Scores
    """What each side has taken."""

    def __init__(self, coins: Coins, scores: ScoresLike) -> None:
        self.coins, self.scores = list(read_row(coins)), read_scores(scores)

    @property
    def game_over(self) -> bool:
        return not self.coins

    def coin_at(self, end: str) -> int:
        require_coins(self.coins)
        return self.coins[0 if read_end("The end", end) == "left" else -1]

    def after(self, end: str) -> "Position":
        """The position once the mover has taken that end, from the other player's side."""
        total = self.scores.mover + self.coin_at(end := read_end("The end", end))
        rest = self.coins[1:] if end == "left" else self.coins[:-1]
        return Position(rest, Scores(self.scores.opponent, total))


@dataclass(slots=True)
class MoveResult(Documented):
    """A strategy's move and what follows from it."""

    end: End
    """The end to take."""
    coin: int
    """The coin at that end."""
    strategy: str
    """The mover's strategy, by its canonical name."""
    opponent_strategy: str
    """The strategy expected of the other side, by its canonical name."""
    seed: int | None
    """The seed used, as a number. It repeats this reply. Null if none was sent or needed."""
    outcome: Outcome | None
    """Null when `predict` is false."""
    best: list[End]
    """The best ends under perfect play by both, left first."""
    options: Options
    """What each end is worth under perfect play by both."""
    next: Position
    """The position for the other player, scores swapped."""
    game_over: bool
    """Whether this move takes the last coin."""


@dataclass(slots=True)
class ReviewedMove(Documented):
    """One move of a game, measured against perfect play."""

    player: Seat
    """Who made the move."""
    end: End
    """The end taken."""
    coin: int
    """The coin at that end."""
    best: list[End]
    """The best ends, left first."""
    cost: int
    """The margin given away against them: 0 for a best move."""
    margin: int
    """That player's final margin under perfect play from here."""
    decisive: bool
    """Whether the move changed that player's result."""
    advice: str
    """The hint's `text` for the position before the move, if `cost` is above 0. Otherwise empty."""


@dataclass(slots=True)
class SeatScores(Documented):
    """What each player has taken."""

    first: int
    """The total of the player who moved first."""
    second: int
    """The other player's total."""


@dataclass(slots=True)
class ReviewResult(Documented):
    """What each move of a game gave away."""

    moves: list[ReviewedMove]
    """The moves, in the order played."""
    scores: SeatScores
    """The totals after them."""


@dataclass(slots=True)
class Turn(Documented):
    """One move of a game."""

    player: Player
    """Who made it."""
    end: End
    """The end taken."""
    coin: int
    """The coin at that end."""


@dataclass(slots=True)
class GameScores(Documented):
    """What each side of a game has taken. They never swap."""

    you: int
    """Your total."""
    opponent: int
    """The total of the bot, or of the other person."""


@dataclass(slots=True)
class DealResult(Documented):
    """A row to play on."""

    coins: list[int]
    """The row, left to right."""
    seed: int
    """The seed used, as a number. It repeats this deal."""


@dataclass(slots=True)
class BookResult(Documented):
    """A strategy's play in every position of a row.

    After `t` coins have gone, `l` of them from the left, the position is entry
    `t * (t + 1) / 2 + l` of each list.
    """

    coins: list[int]
    """The row, left to right."""
    strategy: str
    """The strategy that plays, by its canonical name."""
    opponent_strategy: str
    """The strategy that it expects of the other side, by its canonical name."""
    chance_of_right: list[float]
    """The chance that it takes the right end."""
    left_margin: list[int]
    """What the left end gains the mover under perfect play, without the scores so far."""
    right_margin: list[int]
    """The same for the right end."""


@dataclass(slots=True)
class StrategyInfo(Documented):
    """One strategy on offer."""

    name: str
    """What to send as a strategy."""
    description: str
    """How it plays, in a line."""
    deterministic: bool
    """False for a strategy of chance."""
    aliases: list[str]
    """Other names that it answers to."""
    uses_scores: bool = False
    """Whether its moves depend on the scores so far, which must then be sent."""
    strength: float = 0
    """Its percentage against `greedy` on a tournament's default rows, a draw counting half."""


def coins_taken(row: Sequence[int], ends: Iterable[str]) -> list[int]:
    """The coin of each move, for moves given as "left" and "right" or as "L" and "R"."""
    from_left, from_right = iter(row), reversed(row)
    return [next(from_left if end in ("left", "L") else from_right) for end in ends]


def final_scores(total: int, scores: Scores, gain: int) -> Scores:
    """The totals once coins worth `total` are shared out, the mover getting `gain` more of them."""
    taken = (total + gain) // 2
    return Scores(scores.mover + taken, scores.opponent + taken - gain)
