"""Perfect play in linear time, by Tomasz Idziaszek's method.

A coin at least as large as both its neighbours goes to whoever replies when one of them is
taken, and the opener gets the other. So the three act as one coin worth left - middle + right.
With every such peak fused, the row falls and then rises, and the larger end is always best.
"""

from collections.abc import Iterable
from itertools import repeat
from typing import NamedTuple

from coinrow.game.inputs.coins import Row
from coinrow.game.results import Fusion


class Solution(NamedTuple):
    """A solved row. Scores so far only shift the margins, so they are no part of it."""

    left: int  # the mover's margin after taking that end
    right: int
    line: str  # an optimal game, as "L" and "R"


def solve_row(row: Row, *, with_line: bool = True) -> Solution:
    if len(row) < 2:
        return Solution(sum(row), sum(row), "L" * len(row))
    # Both moves leave the middle, so it is fused once. Little of it is usually left.
    values, sizes = _fuse(row[1:-1], repeat(1))
    after_left = _fuse([*values, row[-1]], [*sizes, 1])
    after_right = _fuse([row[0], *values], [1, *sizes])
    left = row[0] - _margin(after_left[0])
    right = row[-1] - _margin(after_right[0])
    if not with_line:
        return Solution(left, right, "")
    line = "L" + _line(*after_left) if left >= right else "R" + _line(*after_right)
    return Solution(left, right, line)


def fusions(row: Row) -> list[Fusion]:
    """Every step of the method, from the left. The time is quadratic, so keep the row short."""
    steps: list[Fusion] = []
    _fuse(row, repeat(1), steps)
    return steps


def fused_ends(row: Row) -> tuple[Fusion, Fusion]:
    """The left end and the right once every peak is fused. Either may still be a single coin."""
    values, sizes = _fuse(row, repeat(1))
    left = Fusion(first=0, last=sizes[0] - 1, worth=values[0])
    right = Fusion(first=len(row) - sizes[-1], last=len(row) - 1, worth=values[-1])
    return left, right


def _fuse(
    coins: Row, counts: Iterable[int], steps: list[Fusion] | None = None
) -> tuple[Row, list[int]]:
    """Fuse every peak. Returns the values left, and how many real coins each stands for.

    Each fusion is added to `steps`, if that is given.
    """
    values: Row = []
    sizes: list[int] = []
    depth = 0  # len(values), which is quicker to keep than to ask for
    for value, size in zip(coins, counts):  # noqa: B905 - counts may be endless
        while depth > 1 and value <= values[-1] >= values[-2]:
            peak = values.pop()
            value += values.pop() - peak
            size += sizes.pop() + sizes.pop()
            depth -= 2
            if steps is not None:
                first = sum(sizes)
                steps.append(Fusion(first, first + size - 1, value))
        values.append(value)
        sizes.append(size)
        depth += 1
    return values, sizes


def _margin(valley: Row) -> int:
    # Always taking the larger end takes the coins in falling order.
    taken = sorted(valley, reverse=True)
    return sum(taken[::2]) - sum(taken[1::2])


def _line(valley: Row, sizes: list[int]) -> str:
    runs = []
    left = 0
    right = len(valley) - 1
    while left <= right:
        if valley[left] >= valley[right]:
            runs.append("L" * sizes[left])
            left += 1
        else:
            runs.append("R" * sizes[right])
            right -= 1
    return "".join(runs)
