"""Inputs for property tests."""

import random

from hypothesis import strategies as st

DETERMINISTIC = [
    *("optimal", "greedy", "worst", "parity", "optimist", "exploit", "level10"),
    *("ahead1", "ahead2", "ahead3", "ahead5", "ahead99"),
]
OF_CHANCE = ["bozo", "level1", "level5", "level9", "easy", "medium", "hard"]
PLANNERS = ["master", "rival"]

deterministic = st.sampled_from(DETERMINISTIC + PLANNERS)
score_blind = st.sampled_from(DETERMINISTIC + OF_CHANCE)
any_strategy = st.sampled_from(DETERMINISTIC + OF_CHANCE + PLANNERS)
seeds = st.integers(0, 2**53 - 1)
scores = st.tuples(st.integers(-20, 20), st.integers(-20, 20))


def rows(longest, shortest=1):
    """Rows rich in ties, zeros and negatives, and some with widely spread coins."""
    ranges = [(0, 2), (-3, 3), (1, 200), (-(10**10), 10**10)]
    return st.one_of(
        st.lists(st.integers(*bounds), min_size=shortest, max_size=longest) for bounds in ranges
    )


def random_row(length, seed):
    return random.Random(seed).choices(range(1, 201), k=length)
