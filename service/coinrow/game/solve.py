"""Who wins: a solved row with the scores so far added."""

from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_scores
from coinrow.game.results import End, Option, Options, Scores, SolveResult, Winner
from coinrow.game.search.linear import Solution, solve_row

_ENDS: dict[str, End] = {"L": "left", "R": "right"}


def solve(coins: Coins, scores: ScoresLike = None) -> SolveResult:
    """Say how the game ends under perfect play by both, from the mover's side."""
    row = read_row(coins)
    return solve_result(row, read_scores(scores), solve_row(row))


def solve_result(row: Row, scores: Scores, solution: Solution) -> SolveResult:
    gain = max(solution.left, solution.right)
    margin = scores.mover - scores.opponent + gain
    return SolveResult(
        winner=winner_by(margin),
        margin=margin,
        scores=final_scores(row, scores, gain),
        best=best_ends(solution.left, solution.right) if row else [],
        options=options(row, scores, solution) if row else None,
        line=[_ENDS[move] for move in solution.line],
    )


def winner_by(margin: int) -> Winner:
    return "mover" if margin > 0 else "opponent" if margin < 0 else "draw"


def best_ends(left: int, right: int) -> list[End]:
    return ["left"] if left > right else ["right"] if right > left else ["left", "right"]


def options(row: Row, scores: Scores, solution: Solution) -> Options:
    lead = scores.mover - scores.opponent
    return Options(Option(row[0], lead + solution.left), Option(row[-1], lead + solution.right))


def final_scores(row: Row, scores: Scores, gain: int) -> Scores:
    """The totals once the row is shared out with the mover taking `gain` more of it."""
    taken = (sum(row) + gain) // 2
    return Scores(scores.mover + taken, scores.opponent + taken - gain)
