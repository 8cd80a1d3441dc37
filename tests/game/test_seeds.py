import pytest
from hypothesis import given
from hypothesis import strategies as st

from coinrow import InvalidRequestError, deal, move
from tests.support.rows import seeds


@given(seeds)
def test_a_released_seed_and_its_digits_are_themselves(seed):
    assert {deal(seed=form).seed for form in (seed, str(seed), float(seed), f"{seed}.0")} == {seed}


@given(st.integers(-(2**63), 2**64 - 1) | st.text(min_size=1, max_size=100))
def test_any_other_seed_stands_for_one_that_repeats_it(seed):
    dealt = deal("random", seed=seed)
    assert 0 <= dealt.seed < 2**53
    assert deal("random", seed=dealt.seed) == deal("random", seed=str(seed)) == dealt


def test_what_a_seed_stands_for_never_changes():
    given = "2026-12-25", -6398989897141750821, 2**64 - 1, -1e18, "\ud800"
    expected = [279602755, 211975940, 584989598, 74448577, 128931317]
    assert [move([1], "bozo", seed=seed).seed for seed in given] == expected


@pytest.mark.parametrize("seed", [2**64, -(2**63) - 1, "x" * 101, 0.5, True, [1], float("nan")])
def test_a_bad_seed(seed):
    with pytest.raises(InvalidRequestError, match="64-bit integer or up to 100 characters"):
        deal(seed=seed)


def test_a_number_too_long_to_print_still_gets_a_message():
    with pytest.raises(InvalidRequestError, match="a huge number"):
        deal(seed=10**5000)


def test_text_with_an_underscore_is_no_number():
    assert len({deal(seed=seed).seed for seed in ("1_12", "11_2", "112")}) == 3


@pytest.mark.parametrize(
    "forms", [("cup", "cup ", "\u00a0cup\r\n"), ("Zo\u00eb", "Zoe\u0308"), (12, "12.0 ")]
)
def test_seeds_that_look_the_same_are_one(forms):
    assert len({deal(seed=seed).seed for seed in forms}) == 1
