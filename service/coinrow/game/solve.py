"""Who wins: a solved row with the scores so far added."""

from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_scores
from coinrow.game.results import Option, Options, SolveResult, Winner
from coinrow.game.rules import final_scores
from coinrow.game.search.linear import solve_row
from coinrow.game.terms import End, Scores

_ENDS: dict[str, End] = {"L": "left", "R": "right"}


def solve(coins: Coins, scores: ScoresLike = None) -> SolveResult:
    """Say how the game ends under perfect play by both, from the mover's side.

    Args:
        coins: The coins that are left: numbers, labels such as "50p", or text such as "5 100 1".
            An empty row is a finished game.
        scores: The mover's total so far and then the other side's. The default is (0, 0).

    Raises:
        InvalidRequestError: A coin or a score is bad.
    """
    row = read_row(coins)
    scores = read_scores(scores)
    left, right, line = solve_row(row)
    gain = max(left, right)
    margin = scores.mover - scores.opponent + gain
    return SolveResult(
        winner=winner_by(margin),
        margin=margin,
        scores=final_scores(sum(row), scores, gain),
        best=best_ends(left, right) if row else [],
        options=options(row, scores, left, right) if row else None,
        line=[_ENDS[move] for move in line],
    )


def winner_by(margin: int) -> Winner:
    if margin == 0:
        return "draw"
    return "mover" if margin > 0 else "opponent"


def best_ends(left: int, right: int) -> list[End]:
    """Given the margin after each end."""
    if left == right:
        return ["left", "right"]
    return ["left"] if left > right else ["right"]


def options(row: Row, scores: Scores, left: int, right: int) -> Options:
    """`left` and `right` are what each end gains from here on."""
    lead = scores.mover - scores.opponent
    return Options(
        left=Option(coin=row[0], margin=lead + left),
        right=Option(coin=row[-1], margin=lead + right),
    )
