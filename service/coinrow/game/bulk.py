"""Reading and solving many rows at once.

Rows are solved in blocks, so that memory stays small. A solved block is an array of three
lines, with one entry for each row: the margin after taking left, that after taking right,
and the total of the coins.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import numpy as np

from coinrow.game.errors import InvalidRequestError, in_item
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.inputs.frames import (
    first_column_name,
    number_array,
    refuse_counting_column,
    to_lists,
)
from coinrow.game.inputs.typed_row import SEVERAL_NUMBERS
from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT, as_whole, is_list_like, is_table
from coinrow.game.search import sweeps
from coinrow.game.search.linear import solve_row
from coinrow.game.search.sweeps import Array
from coinrow.game.wording import excerpt

_COINS_PER_BLOCK = 2**16
# NumPy solves many short rows together. For longer or fewer, the linear solver is quicker.
_LONGEST_FOR_NUMPY = 200
_FEWEST_FOR_NUMPY = 32


def solve_many(rows: Iterable[Any]) -> dict[str, Array]:
    """Solve many rows at once.

    Args:
        rows: One game a line, as a NumPy array, a data frame, or a list of rows of any lengths.

    Returns:
        Columns, which `pandas.DataFrame` takes as they are: `winner` and `margin` as from `solve`,
        the final totals `mover` and `opponent`, and the margin after each end as `left_margin`
        and `right_margin`.

    Raises:
        InvalidRequestError: A row is empty or has a bad coin, or a column looks like row numbers.
    """
    no_rows = np.zeros((3, 0), np.int64)
    left, right, total = np.hstack([no_rows, *_solve_in_blocks(rows)])
    margin = np.maximum(left, right)
    return {
        "winner": np.select([margin > 0, margin < 0], ["mover", "opponent"], "draw"),
        "margin": margin,
        "mover": (total + margin) // 2,
        "opponent": (total - margin) // 2,
        "left_margin": left,
        "right_margin": right,
    }


def read_rows(given: object, first_index: int = 0) -> Iterator[Row]:
    """Read a table or a list of rows, cell by cell. An error names the row."""
    rows = to_lists(given) if is_table(given) or is_list_like(given) else given
    if not is_list_like(rows):
        raise InvalidRequestError(f"rows must be a table or a list of rows, not {excerpt(given)}.")
    was_converted = rows is not given  # from a frame or an array, and not the caller's own list
    if was_converted and rows and all(map(_is_one_coin, rows)):
        raise InvalidRequestError(
            "One column of coins is one row, not many. Give it to solve, or put it in a list."
        )
    # Rows can have named columns one by one, as itertuples gives them.
    first_column: str | None = None
    first_coins = []
    for index, coins in enumerate(rows, first_index):
        row = _read_numbered_row(coins, index)
        if index == first_index:
            first_column = first_column_name(coins)
        if first_column:
            first_coins.append(row[0])
        yield row
    if first_column:
        refuse_counting_column(first_column, first_coins)


def _read_numbered_row(coins: object, index: int) -> Row:
    try:
        row = read_row(coins)
        if not row:
            raise InvalidRequestError("The row is empty.")
    except InvalidRequestError as error:
        raise in_item("rows", index, error) from None
    return row


def _is_one_coin(cell: object) -> bool:
    return not SEVERAL_NUMBERS.search(cell) if isinstance(cell, str) else as_whole(cell) is not None


def _solve_in_blocks(rows: Any) -> Iterator[Array]:
    array = number_array(rows)
    if array is None:
        yield from _solve_list(read_rows(rows))
        return
    step = _COINS_PER_BLOCK // array.shape[1] + 1
    for start in range(0, len(array), step):
        block = slice(start, start + step)
        if _fits_64_bits(array[block]):
            yield _solve_same_length(array[block])
        else:  # read the caller's own table, as the array may have rounded its large integers
            yield _solve_same_length(list(read_rows(rows[block], start)))


def _solve_list(rows: Iterator[Row]) -> Iterator[Array]:
    block = []
    coins = 0
    for row in rows:
        block.append(row)
        coins += len(row)
        if coins >= _COINS_PER_BLOCK:
            yield _solve_any_lengths(block)
            block = []
            coins = 0
    if block:
        yield _solve_any_lengths(block)


def _solve_any_lengths(rows: list[Row]) -> Array:
    """Solve the rows of each length together, and put the results back in the rows' order."""
    order = np.argsort(list(map(len, rows)), kind="stable")
    solved = [_solve_same_length(list(group)) for _, group in groupby(sorted(rows, key=len), len)]
    return np.hstack(solved)[:, order.argsort()]


def _solve_same_length(rows: Array | list[Row]) -> Array:
    array = np.asarray(rows)
    fits = _fits_64_bits(array)
    if fits:
        coins = np.ascontiguousarray(array.T, np.int64)  # each game is now a column
        if len(coins) <= _LONGEST_FOR_NUMPY and len(rows) >= _FEWEST_FOR_NUMPY:
            left, right = sweeps.whole_row(sweeps.perfect_margins(coins))
            return np.vstack([left, right, coins.sum(axis=0)])
        rows = coins.T.tolist()
    solved = [(*solve_row(row, with_line=False)[:2], sum(row)) for row in rows]
    return np.array(solved, np.int64 if fits else object).T


def _fits_64_bits(array: Array) -> bool:
    """Whether these are all whole numbers, none missing, and small enough for 64-bit sums."""
    if array.dtype.kind not in "iuf" or np.ma.is_masked(array):
        return False
    # A larger float may be a rounded integer, and a row's total plus its margin must fit too.
    limit = min(LARGEST_EXACT_FLOAT, 2**61 // array.shape[1])
    small = -limit <= float(array.min()) and float(array.max()) <= limit  # false for NaN
    return small and (array.dtype.kind != "f" or not (array % 1).any())
