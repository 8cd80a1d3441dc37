"""The rules of the game: taking coins from the ends of a row, and adding them up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from coinrow.game.errors import require_coins
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_end, read_scores
from coinrow.game.terms import End, Result, Scores, Seat, SeatScores


@dataclass(slots=True, init=False)
class Position(Result):
    """A row and the totals so far."""

    coins: list[int]
    """The coins that are left, left to right."""
    scores: Scores
    """What each side has taken."""

    def __init__(self, coins: Coins, scores: ScoresLike) -> None:
        """A position, from the side of whoever is to move.

        Args:
            coins: The coins that are left: numbers, labels such as "50p", or text.
            scores: The mover's total and then the other side's.

        Raises:
            InvalidRequestError: A coin or a score is bad.
        """
        self.coins = list(read_row(coins))
        self.scores = read_scores(scores)

    @property
    def game_over(self) -> bool:
        """Whether the row is empty."""
        return not self.coins

    def coin_at(self, end: str) -> int:
        """The coin at an `end`, which is "left" or "right".

        Raises:
            GameOverError: The row is empty.
            InvalidRequestError: `end` is neither.
        """
        require_coins(self.coins)
        return self.coins[0] if read_end("The end", end) == "left" else self.coins[-1]

    def after(self, end: str) -> "Position":
        """The position once the mover has taken an `end`, from the other player's side.

        Raises:
            GameOverError: The row is empty.
            InvalidRequestError: `end` is not "left" or "right".
        """
        end = read_end("The end", end)
        total = self.scores.mover + self.coin_at(end)
        rest = self.coins[1:] if end == "left" else self.coins[:-1]
        return Position(rest, Scores(mover=self.scores.opponent, opponent=total))


def seat_to_move(moves_made: int) -> Seat:
    return "second" if moves_made % 2 else "first"


def coins_left(row: Sequence[int], ends: Sequence[End]) -> Row:
    start = ends.count("left")
    stop = len(row) - ends.count("right")
    return list(row[start:stop])


def coins_taken(row: Sequence[int], ends: Iterable[str]) -> list[int]:
    """The coin of each move, for moves given as "left" and "right" or as "L" and "R"."""
    from_left = iter(row)
    from_right = reversed(row)
    return [next(from_left if end in ("left", "L") else from_right) for end in ends]


def seat_scores(row: Sequence[int], ends: Iterable[End]) -> SeatScores:
    taken = coins_taken(row, ends)
    return SeatScores(first=sum(taken[::2]), second=sum(taken[1::2]))


def mover_scores(row: Sequence[int], ends: Sequence[End]) -> Scores:
    """The totals after those moves, from the side of whoever is to move next."""
    totals = seat_scores(row, ends)
    if seat_to_move(len(ends)) == "first":
        return Scores(mover=totals.first, opponent=totals.second)
    return Scores(mover=totals.second, opponent=totals.first)


def final_scores(total: int, scores: Scores, gain: int) -> Scores:
    """The totals once coins worth `total` are shared out, the mover getting `gain` more of them."""
    taken = (total + gain) // 2
    return Scores(mover=scores.mover + taken, opponent=scores.opponent + taken - gain)
