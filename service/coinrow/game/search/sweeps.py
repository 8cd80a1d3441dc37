"""Dynamic programming over every sub-row at once, with NumPy.

`rows` holds a row along its first axis; a second axis holds many rows side by side. A sweep
yields one step for each sub-row length, from 1 up, as arrays indexed by where the sub-row starts.
So with `shorter` from the step before, `shorter[1:]` is what taking left leaves and
`shorter[:-1]` is what taking right leaves. Only one step is in memory at a time.

Where the two sides play differently, each sub-row has two values for us: `moving` if it is our
turn, and `waiting` if it is the other side's.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from coinrow.game.errors import InvalidRequestError

Array = NDArray[Any]
EndValues = Iterator[tuple[Array, Array]]  # what left and right are worth to the mover
Odds = Iterator[Array]  # the chance of taking right; booleans where there is no chance
T = TypeVar("T")


def as_array(row: Sequence[int]) -> Array:
    bound = sum(map(abs, row)) * len(row)
    check_size(bound)
    # Python's integers take over where 64 bits could overflow.
    return np.array(row, dtype=np.int64 if bound < 2**61 else object)


def check_size(bound: int) -> None:
    if bound > 1e300:
        raise InvalidRequestError("These coins are too large to search. Keep them below 10^290.")


def whole_row(sweep: Iterator[T]) -> T:
    """A sweep's last step, whose only sub-row is the row itself."""
    return deque(sweep, maxlen=1)[0]


def end_coins(rows: Array) -> EndValues:
    for cut in range(len(rows)):
        yield rows[: len(rows) - cut], rows[cut:]


def total_sizes(rows: Array) -> Iterator[Array]:
    """The sum of the absolute coins, or 1 where all are 0."""
    total = _empty_rows(rows)
    for _, right in end_coins(abs(rows)):
        total = total[:-1] + right
        yield np.maximum(total, 1)


def alternating_sums(rows: Array) -> Iterator[Array]:
    """The first coin, less the second, plus the third, and so on."""
    total = _empty_rows(rows)
    for left_coin, _ in end_coins(rows):
        total = left_coin - total[1:]
        yield total


def perfect_margins(rows: Array) -> EndValues:
    shorter = _empty_rows(rows)
    for left_coin, right_coin in end_coins(rows):
        left = left_coin - shorter[1:]
        right = right_coin - shorter[:-1]
        yield left, right
        shorter = np.maximum(left, right)


def end_margins(rows: Array) -> Array:
    """What the left end and the right one of each whole row gain its mover under perfect play."""
    return np.concatenate(whole_row(perfect_margins(rows)))


def horizon_margins(rows: Array, depth: int) -> EndValues:
    """Minimax on the coins taken in this move and the `depth` moves after it."""
    depth = min(depth, len(rows))
    # shorter[k] is the margin over the next k moves. Reusing the buffers halves the time.
    shorter = np.stack([_empty_rows(rows)] * (depth + 1))
    lefts = np.empty_like(shorter)
    rights = np.empty_like(shorter)
    for left_coin, right_coin in end_coins(rows):
        count = len(left_coin)
        left = np.subtract(left_coin, shorter[:, 1 : count + 1], out=lefts[:, :count])
        right = np.subtract(right_coin, shorter[:, :count], out=rights[:, :count])
        yield left[-1].copy(), right[-1].copy()
        np.maximum(left[:-1], right[:-1], out=shorter[1:, :count])


def helped_totals(rows: Array) -> EndValues:
    """The mover's own total if the other side does all it can to raise it."""
    moving = _empty_rows(rows)
    waiting = _empty_rows(rows)
    for left_coin, right_coin in end_coins(rows):
        left = left_coin + waiting[1:]
        right = right_coin + waiting[:-1]
        yield left, right
        waiting = np.maximum(moving[1:], moving[:-1])
        moving = np.maximum(left, right)


def margins_against(rows: Array, opponent: Odds, own: Odds | None = None) -> EndValues:
    """The expected margin against `opponent`, playing on by `own`, or else as well as can be."""
    moving = _empty_rows(rows)
    waiting = _empty_rows(rows)
    for (left_coin, right_coin), odds in zip(end_coins(rows), opponent, strict=True):
        left = left_coin + waiting[1:]
        right = right_coin + waiting[:-1]
        yield left, right
        waiting = expected(odds, moving[1:] - left_coin, moving[:-1] - right_coin)
        moving = np.maximum(left, right) if own is None else expected(next(own), left, right)


def margins_and_spreads_against(rows: Array, opponent: Odds) -> Iterator[tuple[Array, ...]]:
    """As `margins_against` with the best play on, and then each end's standard deviation."""
    rows = rows.astype(float)
    unit = abs(rows).max() or 1  # margins are scaled by this, so that their squares fit a float
    moving = _empty_rows(rows)
    waiting = _empty_rows(rows)
    moving_variance = _empty_rows(rows)
    waiting_variance = _empty_rows(rows)
    for (left_coin, right_coin), odds in zip(end_coins(rows), opponent, strict=True):
        left = left_coin + waiting[1:]
        right = right_coin + waiting[:-1]
        deviation = np.sqrt(waiting_variance) * unit
        yield left, right, deviation[1:], deviation[:-1]
        if_left = moving[1:] - left_coin
        if_right = moving[:-1] - right_coin
        from_later_moves = expected(odds, moving_variance[1:], moving_variance[:-1])
        from_this_move = odds * (1.0 - odds) * ((if_right - if_left) / unit) ** 2
        moving_variance = np.where(right > left, waiting_variance[:-1], waiting_variance[1:])
        waiting_variance = from_later_moves + from_this_move
        moving = np.maximum(left, right)
        waiting = expected(odds, if_left, if_right)


def margins_played(rows: Array, odds: Odds) -> Iterator[Array]:
    """The mover's expected margin, when whoever is to move plays by `odds`."""
    shorter = _empty_rows(rows)
    for (left_coin, right_coin), chance in zip(end_coins(rows), odds, strict=False):
        shorter = expected(chance, left_coin - shorter[1:], right_coin - shorter[:-1])
        yield shorter


def expected(odds: Array, left: Array, right: Array) -> Array:
    return np.where(odds, right, left) if odds.dtype == bool else left + odds * (right - left)


def _empty_rows(rows: Array) -> Array:
    return np.zeros((len(rows) + 1, *rows.shape[1:]), rows.dtype)
