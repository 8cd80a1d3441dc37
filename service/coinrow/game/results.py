"""What the library returns and the routes reply. The docstrings are the API's reference."""

from dataclasses import dataclass
from typing import Literal

# Stored pickles look for Position, Scores and SeatScores in this module, so these imports stay.
from coinrow.game.rules import Position
from coinrow.game.terms import End, Result, Scores, Seat, SeatScores

Winner = Literal["mover", "opponent", "draw"]
Player = Literal["you", "opponent"]
GameWinner = Literal["you", "opponent", "draw"]
Reason = Literal["last", "either", "take", "uncovers", "later"]
Idea = Literal["last", "either", "take", "uncover", "every_other", "fuse"]
BestResult = Literal["win", "draw", "loss"]
GaveAway = Literal["win", "draw", "most"]


@dataclass(slots=True)
class Option(Result):
    """What taking one end is worth."""

    coin: int
    """The coin at that end."""
    margin: int
    """The mover's final lead after taking it, under perfect play by both."""


@dataclass(slots=True)
class Options(Result):
    """Both ends, valued for the mover."""

    left: Option
    """Taking the left end."""
    right: Option
    """Taking the right end."""


@dataclass(slots=True)
class SolveResult(Result):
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
class Fusion(Result):
    """Three neighbours that count as one coin, as the middle one is at least as large as both.

    Each of the three is a coin or an earlier fusion.
    """

    first: int
    """The place of the coin at its left edge, in the row that is left, counting from 0."""
    last: int
    """The place of the coin at its right edge."""
    worth: int
    """The left one of the three, less the middle one, plus the right one."""


@dataclass(slots=True)
class HintResult(Result):
    """The end to take under perfect play, and why.

    Show a player `text`, and point at `end`. To word your own hint, start from `idea`: with a row
    of up to 200 coins and the other fields, it gives all that `text` says. `reason`, `gains` and
    `gives` compare one perfect game after each end, and the opponent may choose another.
    """

    end: End
    """The best end, or left where both are."""
    coin: int
    """The coin at that end."""
    reason: Reason
    """`last`: one coin is left. `either`: both ends are worth the same. Otherwise where the largest
    gain lies. `take`: it has this coin's value. `uncovers`: it is next to the other end, and larger
    than the coin next to this one. `later`: elsewhere."""
    gains: list[int]
    """The coins that the mover ends with only after this end, largest first."""
    gives: list[int]
    """Those that it ends with only after the other."""
    cost: int
    """The margin that the other end gives away: 2 × (the sum of `gains` − the sum of `gives`)."""
    text: str
    """The advice in English, in the game's money. The wording may change."""
    every_other: bool
    """Whether `idea` is `every_other`, which it is only on an even row."""
    keeps: list[int]
    """The places in the row, from 0 and rising, of the coins that the mover ends with: by the plan
    if `every_other` is true, and otherwise in one perfect game."""
    sure_of: int
    """The total that the mover can force from this row by taking `end`. The other end's is less
    by half of `cost`."""
    result: BestResult | None
    """The best that the mover can force, counting the scores so far. Null without them."""
    idea: Idea
    """The explanation that `text` gives. `last`: one coin is left. `either`: both ends are worth
    the same. `take`: the opponent could otherwise take this coin. `uncover`: the other end would
    uncover the coin beside it. `every_other`: the mover can have the coins at `keeps`. `fuse`: this
    end is the larger once `fusions` are made."""
    fusions: list[Fusion]
    """The steps that leave no peak, whatever the `idea`, in an order in which a person could make
    them. The larger end is then a best move. Empty for a row of more than 200 coins."""


@dataclass(slots=True)
class Chances(Result):
    """The mover's chances, which add up to 1."""

    win: float
    """That the mover ends ahead."""
    draw: float
    """That the totals end equal."""
    loss: float
    """That the mover ends behind."""


@dataclass(slots=True)
class Outcome(Result):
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


@dataclass(slots=True)
class MoveResult(Result):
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
class ReviewedMove(Result):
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
class ReviewResult(Result):
    """What each move of a game gave away."""

    moves: list[ReviewedMove]
    """The moves, in the order played."""
    scores: SeatScores
    """The totals after them."""


@dataclass(slots=True)
class Lesson(Result):
    """One of your moves to learn from."""

    move: int
    """Its place in the game's `moves`, from 0. The moves before it give the position to retry."""
    gave_away: GaveAway
    """`win` or `draw` for the last move that gave one away, and `most` for the costliest."""
    hint: HintResult
    """The hint for the position before it."""
    text: str
    """The move, the coin that it took and what it gave away, and then the hint's text."""


@dataclass(slots=True)
class Turn(Result):
    """One move of a game."""

    player: Player
    """Who made it."""
    end: End
    """The end taken."""
    coin: int
    """The coin at that end."""


@dataclass(slots=True)
class GameScores(Result):
    """What each side of a game has taken. They never swap."""

    you: int
    """Your total."""
    opponent: int
    """The total of the bot, or of the other person."""


@dataclass(slots=True)
class DealResult(Result):
    """A row to play on."""

    coins: list[int]
    """The row, left to right."""
    seed: int
    """The seed used, as a number. It repeats this deal."""


@dataclass(slots=True)
class BookResult(Result):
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
class StrategyInfo(Result):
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
