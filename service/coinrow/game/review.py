"""What each move of a game gave away."""

from collections.abc import Iterable

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Coins, read_row
from coinrow.game.inputs.values import read_moves
from coinrow.game.results import ReviewedMove, ReviewResult, SeatScores
from coinrow.game.search import sweeps
from coinrow.game.solve import best_ends


def review(coins: Coins, moves: Iterable[str] | str) -> ReviewResult:
    """Measure a game, or its start, against perfect play. `moves` may be text such as "RRLR"."""
    row, ends = read_row(coins), read_moves(moves)
    if len(ends) > len(row):
        raise InvalidRequestError(
            f"There are more moves ({len(ends)}) than coins ({len(row)}). Give the starting row."
        )
    reviewed = []
    start = ends.count("left")
    # The sweep runs from short rows to long ones, so it meets the last move first.
    for length, (lefts, rights) in enumerate(sweeps.perfect_margins(sweeps.as_array(row)), 1):
        turn = len(row) - length
        if turn >= len(ends):
            continue
        end = ends[turn]
        start -= end == "left"
        left, right = int(lefts[start]), int(rights[start])
        coin, margin = (row[start], left) if end == "left" else (row[start + length - 1], right)
        cost = max(left, right) - margin
        reviewed.append(
            ReviewedMove("second" if turn % 2 else "first", end, coin, best_ends(left, right), cost)
        )
    reviewed.reverse()
    taken = [move.coin for move in reviewed]
    return ReviewResult(reviewed, SeatScores(sum(taken[::2]), sum(taken[1::2])))
