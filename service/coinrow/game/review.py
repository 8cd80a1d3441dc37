"""What each move of a game gave away."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, cycle, islice
from typing import get_args

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Coins, read_row
from coinrow.game.inputs.values import read_moves
from coinrow.game.results import End, Position, ReviewedMove, ReviewResult, Scores, Seat, SeatScores
from coinrow.game.search import sweeps
from coinrow.game.solve import best_ends, winner_by


def review(coins: Coins, moves: Iterable[str] | str) -> ReviewResult:
    """Measure a game, or its start, against perfect play. `moves` may be text such as "RRLR"."""
    row, ends = read_row(coins), read_moves(moves)
    if len(ends) > len(row):
        raise InvalidRequestError(
            f"There are more moves ({len(ends)}) than coins ({len(row)}). Give the starting row."
        )
    position, reviewed = Position(list(row), Scores(0, 0)), []
    for seat, end, (left, right) in zip(cycle(get_args(Seat)), ends, _margins_met(row, ends)):
        gain, lead = (
            left if end == "left" else right,
            position.scores.mover - position.scores.opponent,
        )
        margin, cost = lead + gain, max(left, right) - gain
        decisive = winner_by(margin) != winner_by(margin + cost)
        coin, best = position.coin_at(end), best_ends(left, right)
        reviewed.append(ReviewedMove(seat, end, coin, best, cost, margin, decisive))
        position = position.after(end)
    taken = [move.coin for move in reviewed]
    return ReviewResult(reviewed, SeatScores(sum(taken[::2]), sum(taken[1::2])))


def _margins_met(row: Sequence[int], ends: Sequence[End]) -> list[tuple[int, int]]:
    """What each end was worth before each move."""
    starts = list(accumulate((end == "left" for end in ends), initial=0))[: len(ends)]
    # The sweep runs from short rows to long ones, so it meets the last move first.
    steps = islice(sweeps.perfect_margins(sweeps.as_array(row)), len(row) - len(ends), None)
    met = zip(reversed(starts), steps, strict=True)
    return [(int(left[start]), int(right[start])) for start, (left, right) in met][::-1]
