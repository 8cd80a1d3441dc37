"""Reading arrays, and the frames and columns of pandas, Polars and PyArrow, importing none."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.values import is_table

# As pandas, Polars and PyArrow name an index that was saved to a file or made a column.
# The first alternative is the empty name.
_INDEX_NAME = re.compile(r"|[iI]ndex|level_\d+|Unnamed: \d.*|__index_level_\d+__|row_nr")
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
        rows = list(map(list, zip(*columns, strict=True))) or [[]] * len(value)  # if no columns
    else:
        rows = _cells(np.asanyarray(value))
    return [row[0] for row in rows] if has_one_column(value) else rows


def _cells(column: Any) -> Any:
    if isinstance(column, np.ndarray):
        # tolist turns some dates and durations into integers, also within records (kind V).
        return list(column) if column.dtype.kind in "mMV" else column.tolist()
    method = next((name for name in ("to_pylist", "to_list") if _has(column, name)), None)
    return getattr(column, method)() if method else column


def _columns(frame: Any) -> Iterable[Any]:
    if _has(frame, "column_names"):  # PyArrow
        return list(frame.columns)
    if _has(frame, "items"):  # pandas, where two columns can have one name
        return [column for _, column in frame.items()]
    return [frame[name] for name in frame.columns]


def _refuse_index(value: Any) -> None:
    labels = _column_names(value)
    # PyArrow keeps a pandas index as a column under its own name, and notes which that is.
    notes = value.schema.pandas_metadata if _has(value, "column_names") else None
    noted = notes["index_columns"] if notes else ()
    for label in labels if len(labels) > 1 else ():  # a lone column is the coins
        name = label[0] if isinstance(label, tuple) else label
        if isinstance(name, str) and (_INDEX_NAME.fullmatch(name) or name in noted):
            raise InvalidRequestError(
                f"The column {name!r} is named like an index. Drop it, as with "
                f"frame.drop(columns={name!r}) in pandas, or rename it if it holds coins."
            )


def _column_names(value: Any) -> Any:
    """Those of a frame, or of one row of it, as pandas' iloc and itertuples give it."""
    for attribute in ("column_names", "columns", "_fields"):
        if _has(value, attribute):
            return getattr(value, attribute)
    return value.index if _has(value, "iloc") else ()


def _is_frame(table: object) -> bool:
    return _has(table, "columns")


def _has(value: object, attribute: str) -> bool:
    return hasattr(type(value), attribute)  # on a pandas object, any label is an attribute
