from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from coinrow.stepping import stepping_numbers


@given(st.integers(0, 5000), st.integers(0, 5000))
def test_the_numbers_are_those_found_by_testing_each(a, b):
    candidates = range(min(a, b), max(a, b) + 1)
    steps = [n for n in candidates if all(abs(ord(x) - ord(y)) == 1 for x, y in pairwise(str(n)))]
    assert list(stepping_numbers(a, b)) == steps


def test_a_narrow_range_of_long_numbers():
    number = int("12" * 40)
    assert list(stepping_numbers(number - 1, number + 1)) == [number]
