"""What each move of a game gave away."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, islice
from typing import get_args

from coinrow.game.hint import hint
from coinrow.game.inputs.coins import Coins, in_currency, read_row, symbol_of
from coinrow.game.inputs.values import read_moves
from coinrow.game.results import ReviewedMove, ReviewResult, SeatScores, coins_taken
from coinrow.game.search import sweeps
from coinrow.game.solve import best_ends, winner_by
from coinrow.game.terms import Seat


def review(coins: Coins, moves: Iterable[str] | str) -> ReviewResult:
    """Measure a game, or its start, against perfect play. `moves` may be text such as "RRLR"."""
    row = read_row(coins)
    ends = read_moves(moves, row)
    taken = coins_taken(row, ends)
    starts = list(accumulate((end == "left" for end in ends), initial=0))[:-1]

    reviewed, lead = [], 0  # of whoever is to move
    for gone, (left, right) in enumerate(_margins_before_each_move(row, starts)):
        end, start, seat = ends[gone], starts[gone], get_args(Seat)[gone % 2]
        gain = left if end == "left" else right
        margin, cost, advice = lead + gain, max(left, right) - gain, ""
        if cost:
            advice = hint(in_currency(row[start : start + len(row) - gone], symbol_of(row))).text
        decisive, best = winner_by(margin) != winner_by(margin + cost), best_ends(left, right)
        reviewed.append(ReviewedMove(seat, end, taken[gone], best, cost, margin, decisive, advice))
        lead = -(lead + taken[gone])
    return ReviewResult(reviewed, SeatScores(sum(taken[::2]), sum(taken[1::2])))


def _margins_before_each_move(row: Sequence[int], starts: list[int]) -> list[tuple[int, int]]:
    """What each end was worth. `starts` has the place of the left end before each move."""
    # The sweep runs from short rows to long ones, so it meets the last move first.
    steps = islice(sweeps.perfect_margins(sweeps.as_array(row)), len(row) - len(starts), None)
    met = zip(reversed(starts), steps, strict=True)
    return [(int(left[start]), int(right[start])) for start, (left, right) in met][::-1]
