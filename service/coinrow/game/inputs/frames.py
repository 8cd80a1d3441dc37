"""Reading arrays, and the frames and columns of pandas, Polars and PyArrow, importing none."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

import numpy as np

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.values import is_table

# As pandas, Polars and PyArrow name an index that was saved to a file or made a column.
# The first alternative is the empty name.
_INDEX_NAME = re.compile(r"|[iI]ndex|level_\d+|Unnamed: \d.*|__index_level_\d+__|row_nr|None")
_NUMBER_TYPE = re.compile(r"(u?int|float)(8|16|32|64)|float|double", re.IGNORECASE)


def has_one_column(value: Any) -> bool:
    return is_table(value) and tuple(value.shape[1:]) == (1,)


def number_array(table: Any) -> np.ndarray | None:
    """A table of several columns as an array, unless NumPy could change what its cells mean."""
    if not is_table(table) or len(table.shape) > 2 or table.shape[1] < 2:
        return None
    if _is_frame(table):
        _refuse_index(table)
        types = table.schema.types if _has(table, "column_names") else table.dtypes
        # Beside numbers, NumPy would turn booleans, dates and missing categories into numbers.
        if not all(_NUMBER_TYPE.fullmatch(str(each)) for each in set(types)):
            return None
    array = np.asanyarray(table)
    return array if array.ndim == 2 else None


def to_lists(value: Any) -> Any:
    """A table as a list of its rows, and one column as a list of cells. Others are unchanged."""
    if type(value) is tuple:  # a common row, so skip the checks
        return value
    if not is_table(value):
        _refuse_index(value)
        return _cells(value)
    if _is_frame(value):
        _refuse_index(value)
        columns = map(_cells, _columns(value))
        rows = list(map(list, zip(*columns, strict=True)))
        rows = rows or [[]] * len(value)  # a frame can have rows and no columns
    else:
        rows = _cells(np.asanyarray(value))
    return [row[0] for row in rows] if has_one_column(value) else rows


def _cells(column: Any) -> Any:
    if isinstance(column, np.ndarray):
        # tolist turns some dates and durations into integers, also within records (kind V).
        return list(column) if column.dtype.kind in "mMV" else column.tolist()
    method = next((name for name in ("to_pylist", "to_list") if _has(column, name)), None)
    return getattr(column, method)() if method else column


def _columns(frame: Any) -> Iterator[Any]:
    if _has(frame, "column_names"):  # PyArrow
        return (column for column in frame.columns)
    if _has(frame, "items"):  # pandas, where two columns can have one name
        return (column for _, column in frame.items())
    return (frame[name] for name in frame.columns)


def _refuse_index(value: Any) -> None:
    """Refuse a frame, or one row of it, that may have an index among its coins."""
    names = _column_names(value)
    if len(names) < 2:  # a lone column is the coins
        return
    # PyArrow keeps a pandas index as a column under its own name, and notes which that is.
    notes = value.schema.pandas_metadata if _has(value, "column_names") else None
    noted = notes["index_columns"] if notes else ()
    for name in names:
        if isinstance(name, str) and (_INDEX_NAME.fullmatch(name) or name in noted):
            raise InvalidRequestError(
                f"The column {name!r} is named like an index. Drop it, as with "
                f"frame.drop(columns={name!r}) in pandas, or rename it if it holds coins."
            )
    first_name = first_column_name(value)
    if first_name and _is_frame(value):
        refuse_counting_column(first_name, np.asarray(next(_columns(value))))


def first_column_name(value: Any) -> str | None:
    """That of a frame, or of one row of it, if it has several columns and names them."""
    names = _column_names(value)
    return names[0] if len(names) > 1 and isinstance(names[0], str) else None


def refuse_counting_column(name: str, cells: Collection[object]) -> None:
    """A first column that counts 0, 1, 2… or 1, 2, 3… may be an index, whatever it is called."""
    if len(cells) < 2:
        return
    for start in (0, 1):
        if all(str(cell) in (f"{n}", f"{n}.0") for n, cell in enumerate(cells, start)):
            raise InvalidRequestError(
                f"The first column, {name!r}, counts from {start} as an index does. Drop it, or if "
                "it holds coins, give the rows without names, as with frame.to_numpy()."
            )


def _column_names(value: Any) -> list[Any]:
    """Those of a frame, or of one row of it, as pandas' iloc and itertuples give it."""
    for attribute in ("column_names", "columns", "_fields"):
        if _has(value, attribute):
            return _top_level(getattr(value, attribute))
    return _top_level(value.index) if _has(value, "iloc") else []


def _top_level(labels: Iterable[Any]) -> list[Any]:
    """pandas gives a label of several levels as a tuple."""
    return [label[0] if isinstance(label, tuple) else label for label in labels]


def _is_frame(table: object) -> bool:
    return _has(table, "columns")


def _has(value: object, attribute: str) -> bool:
    return hasattr(type(value), attribute)  # on a pandas object, any label is an attribute
