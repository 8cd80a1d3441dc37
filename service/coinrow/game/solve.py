"""Who wins: a solved row with the scores so far added."""

from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_scores
from coinrow.game.results import Option, Options, SolveResult, Winner
from coinrow.game.rules import final_scores
from coinrow.game.search.linear import solve_row
from coinrow.game.terms import End, Scores

_ENDS: dict[str, End] = {"L": "left", "R": "right"}


def solve(coins: Coins, scores: ScoresLike = None) -> SolveResult:
    """Say how the game ends under perfect play by both, from the mover's side."""
    row, scores = read_row(coins), read_scores(scores)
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
    return "mover" if margin > 0 else "opponent" if margin < 0 else "draw"


def best_ends(left: int, right: int) -> list[End]:
    return ["left"] if left > right else ["right"] if right > left else ["left", "right"]


def options(row: Row, scores: Scores, left: int, right: int) -> Options:
    lead = scores.mover - scores.opponent
    return Options(Option(row[0], lead + left), Option(row[-1], lead + right))
