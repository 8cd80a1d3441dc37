"""Reading the small arguments: whole numbers, scores and moves."""

import re
from collections.abc import Iterable, Mapping, Sequence, Sized
from decimal import Decimal
from numbers import Rational, Real
from typing import Any, TypeGuard

import numpy as np

from coinrow.game.errors import InvalidRequestError
from coinrow.game.terms import End, Scores, Seat
from coinrow.game.wording import excerpt

ScoresLike = Scores | Sequence[int] | Mapping[str, int] | np.ndarray | None

LARGEST_EXACT_FLOAT = 2**53 - 1
_END_NAMES: dict[str, End] = {"left": "left", "l": "left", "right": "right", "r": "right"}


def as_whole(value: object) -> int | None:
    """The integer that `value` is exactly, if any: 5.0 is one, True is not."""
    if type(value) is int:
        return value
    if isinstance(value, bool | np.timedelta64):  # both are subclasses of integers
        return None
    if isinstance(value, Rational):
        return int(value.numerator) if value.denominator == 1 else None
    if isinstance(value, Real):
        number = float(value)
        return int(number) if abs(number) <= LARGEST_EXACT_FLOAT and number.is_integer() else None
    if isinstance(value, Decimal) and value.is_finite() and value.adjusted() < 4000:  # digits
        return int(value) if value == int(value) else None
    return as_whole(value.as_py()) if hasattr(value, "as_py") else None  # a scalar of PyArrow


def read_whole(name: str, value: object, low: int | None = None, high: int | None = None) -> int:
    number = as_whole(value)
    if number is None or (low is not None and number < low) or (high is not None and number > high):
        top = "up" if high is None else f"to {high:,}"
        bounds = "" if low is None else f" from {low:,} {top}"
        raise InvalidRequestError(f"{name} must be a whole number{bounds}, not {excerpt(value)}.")
    return number


def read_flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise InvalidRequestError(f"{name} must be true or false, not {excerpt(value)}.")
    return bool(value)


def read_scores(scores: ScoresLike) -> Scores:
    match scores.tolist() if isinstance(scores, np.ndarray) else scores:
        case None:
            return Scores(0, 0)
        case Scores(mover, opponent) | [mover, opponent]:
            pass
        case Mapping() as sides if sides.keys() <= {"mover", "opponent"}:
            given = {side: total for side, total in sides.items() if total is not None}
            mover = given.get("mover", 0)
            opponent = given.get("opponent", 0)
        case _:
            raise InvalidRequestError(
                f"scores must be a pair, or have the keys mover and opponent: {excerpt(scores)}."
            )
    return Scores(read_whole("scores.mover", mover), read_whole("scores.opponent", opponent))


def as_end(value: object) -> End | None:
    """The end that `value` names, if any, whatever its letter case or the spaces around it."""
    return _END_NAMES.get(value.strip().lower()) if isinstance(value, str) else None


def read_end(name: str, value: object) -> End:
    end = as_end(value)
    if end is None:
        raise InvalidRequestError(f"{name} is {excerpt(value)}. Use left, right, L or R.")
    return end


def read_moves(moves: object, row: Sized | None = None) -> list[End]:
    """Read a list of ends, or text such as "RRLR" or "left, right", played on `row`."""
    if isinstance(moves, str):
        moves = re.findall(r"left|right|[lr]|[^\s,;]+", moves.lower())
    if not is_list_like(moves):
        raise InvalidRequestError(f"moves must be a list of ends, not {excerpt(moves)}.")
    ends: list[Any] = list(moves)
    for index, end in enumerate(ends):
        if type(end) is not str or end not in ("left", "right"):
            ends[index] = read_end(f"Move {index + 1}", end)
    if row is not None and len(ends) > len(row):
        raise InvalidRequestError(
            f"There are more moves ({len(ends)}) than coins ({len(row)}). Give the starting row."
        )
    return ends


def read_seat(seat: object) -> Seat:
    match seat.lower() if isinstance(seat, str) else seat:
        case "first" | "" | None:
            return "first"
        case "second":
            return "second"
    raise InvalidRequestError(f"seat must be first or second, not {excerpt(seat)}.")


def is_list_like(value: object) -> TypeGuard[Iterable[object]]:
    """Whether iterating gives the items in an order that the caller chose."""
    unfit = (str, bytes, bytearray, Mapping, set, frozenset)
    return isinstance(value, Iterable) and not isinstance(value, unfit) and _axes(value) == 1


def is_table(value: object) -> bool:
    """An array of rows, or a data frame of any library. Iterating a frame gives its columns."""
    return _axes(value) > 1


def _axes(value: object) -> int:
    return len(getattr(value, "shape", (0,)))  # a list has no shape, and one axis
