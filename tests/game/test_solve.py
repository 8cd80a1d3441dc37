from itertools import product

import pytest
from hypothesis import given, settings

from coinrow import InvalidRequestError, Scores, solve
from tests.support import oracle
from tests.support.rows import rows, scores


def check_against_the_table(row):
    result = solve(row)
    left, right = oracle.end_margins(row)
    assert (result.options.left.margin, result.options.right.margin) == (left, right)
    assert result.line[0] == result.best[0] == ("left" if left >= right else "right")
    assert len(result.line) == len(row)
    for end in result.line:
        coin, rest = oracle.take(row, end)
        assert coin - oracle.margin(rest) == oracle.margin(row)
        row = rest


@settings(max_examples=400)
@given(rows(30))
def test_both_ends_and_every_move_of_the_line_match_the_table(row):
    check_against_the_table(row)


@pytest.mark.parametrize("length", range(1, 8))
def test_every_short_row_of_ties(length):
    for row in product((-1, 0, 1), repeat=length):
        check_against_the_table(list(row))


@given(rows(10, 0), scores)
def test_scores_shift_the_result(row, so_far):
    result = solve(row, so_far)
    assert result.margin == oracle.margin(row) + so_far[0] - so_far[1]
    assert result.margin == result.scores.mover - result.scores.opponent
    assert result.scores.mover + result.scores.opponent == sum(row) + sum(so_far)
    sign = (result.margin > 0) - (result.margin < 0)
    assert result.winner == ("draw", "mover", "opponent")[sign]


def test_an_empty_row_is_a_finished_game():
    result = solve([], (4, 5))
    assert (result.winner, result.best, result.options, result.line) == ("opponent", [], None, [])


@pytest.mark.parametrize(
    ("row", "margin"),
    [
        (range(200_000), 100_000),
        ([7] * 200_001, 7),
        ([abs(n) for n in range(-100_000, 100_001)], 0),
    ],
    ids=["rising", "flat", "valley"],
)
def test_long_rows_of_awkward_shapes(row, margin):
    assert solve(row).margin == margin


@pytest.mark.parametrize("so_far", [(0, 3), [0.0, 3], {"opponent": 3}, Scores(0, 3)])
def test_scores_in_any_form(so_far):
    assert solve([5, 2], so_far).winner == "draw"


@pytest.mark.parametrize("so_far", [(1,), "12", {"me": 1}, (True, 1), (0.5, 1), 3])
def test_bad_scores(so_far):
    with pytest.raises(InvalidRequestError, match="scores"):
        solve([5, 2], so_far)
