"""A companion puzzle: numbers whose neighbouring digits differ by exactly 1."""

from collections.abc import Iterator

from coinrow.game.inputs.values import read_whole


def stepping_numbers(low: int = 100, high: int = 999) -> Iterator[int]:
    """The stepping numbers between two bounds, inclusive and in either order, rising."""
    low, high = sorted(read_whole("A bound", bound, 0) for bound in (low, high))
    if low == 0:
        yield 0
    for digits in range(len(str(low)), len(str(high)) + 1):
        yield from _of_length(digits, low, high)


def _of_length(digits: int, low: int, high: int) -> Iterator[int]:
    # Each entry is a number's first digits, and the place value of the last of them.
    stack = [(first, 10 ** (digits - 1)) for first in range(9, 0, -1)]
    while stack:
        start, place = stack.pop()
        if not low // place <= start <= high // place:
            continue
        if place == 1:
            yield start
        else:
            steps = (start % 10 + 1, start % 10 - 1)
            stack += [(start * 10 + digit, place // 10) for digit in steps if 0 <= digit <= 9]
