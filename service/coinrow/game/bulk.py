"""Many rows at once."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import numpy as np

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT, is_list_like, is_table
from coinrow.game.search import sweeps
from coinrow.game.search.linear import solve_row
from coinrow.game.search.sweeps import Array
from coinrow.game.wording import excerpt

_COINS_AT_ONCE = 2**16
_LONGEST_SWEPT, _FEWEST_SWEPT = 200, 32  # on longer or fewer rows the linear solver is quicker


def solve_many(rows: Iterable[Any]) -> dict[str, Array]:
    """Solve each row of an array, a data frame or a list. `pandas.DataFrame` takes the result."""
    blocks = _solve_table(_as_array(rows)) if is_table(rows) else _solve_list(read_rows(rows))
    left, right, total = np.hstack([np.zeros((3, 0), np.int64), *blocks])
    margin = np.maximum(left, right)
    winner = np.where(margin > 0, "mover", np.where(margin < 0, "opponent", "draw"))
    totals = {"mover": (total + margin) // 2, "opponent": (total - margin) // 2}
    return {
        "winner": winner,
        "margin": margin,
        **totals,
        "left_margin": left,
        "right_margin": right,
    }


def read_rows(rows: object, first: int = 0) -> Iterator[Row]:
    rows = _as_array(rows).tolist() if is_table(rows) else rows
    if not is_list_like(rows):
        raise InvalidRequestError(f"rows must be a table or a list of rows, not {excerpt(rows)}.")
    for index, coins in enumerate(rows, first):
        try:
            if not (row := read_row(coins)):
                raise InvalidRequestError("The row is empty.")
        except InvalidRequestError as error:
            raise InvalidRequestError(f"rows[{index}]: {error.detail}") from None
        yield row


def _as_array(table: Any) -> Array:
    for kind in map(str, getattr(table, "dtypes", [getattr(table, "dtype", "")])):
        if kind.lower().startswith(("bool", "date", "time", "duration")):  # NumPy gets numbers
            raise InvalidRequestError(f"A column of {kind} holds no coins. Leave it out.")
    array: Array = np.asanyarray(table)
    return array


def _solve_table(table: Array) -> Iterator[Array]:
    step = _COINS_AT_ONCE // max(table.shape[1], 1) + 1
    for start in range(0, len(table), step):
        block = table[start : start + step]
        yield _solve(block if _fits_64_bits(block) else list(read_rows(block, start)))


def _solve_list(rows: Iterator[Row]) -> Iterator[Array]:
    block, coins = [], 0
    for row in rows:
        block.append(row)
        if (coins := coins + len(row)) >= _COINS_AT_ONCE:
            yield _solve_ragged(block)
            block, coins = [], 0
    yield from [_solve_ragged(block)] if block else []


def _solve_ragged(rows: list[Row]) -> Array:
    order = np.argsort(list(map(len, rows)), kind="stable")
    solved = [_solve(list(alike)) for _, alike in groupby(sorted(rows, key=len), len)]
    return np.hstack(solved)[:, order.argsort()]


def _solve(rows: Array | list[Row]) -> Array:
    """Each end's margin and the total, for rows of one length."""
    if fits := _fits_64_bits(table := np.asarray(rows)):
        coins = np.ascontiguousarray(table.T, np.int64)
        if len(coins) <= _LONGEST_SWEPT and len(rows) >= _FEWEST_SWEPT:
            return np.vstack([*sweeps.whole_row(sweeps.perfect_margins(coins)), coins.sum(axis=0)])
        rows = coins.T.tolist()
    solved = [(*solve_row(row, with_line=False)[:2], sum(row)) for row in rows]
    return np.array(solved, np.int64 if fits else object).T


def _fits_64_bits(table: Array) -> bool:
    """Whether these are all whole numbers, and small enough to add up."""
    if table.dtype.kind not in "iuf" or table.ndim > 2 or not table.size or np.ma.is_masked(table):
        return False
    limit = min(LARGEST_EXACT_FLOAT, 2**61 // table.shape[1])
    small = -limit <= float(table.min()) and float(table.max()) <= limit
    return small and (table.dtype.kind != "f" or not (table % 1).any())
