import pytest
from hypothesis import given
from hypothesis import strategies as st

from coinrow import InvalidRequestError, hint, review
from tests.support import oracle
from tests.support.rows import rows


@given(rows(12, 0), st.lists(st.sampled_from(["left", "right"]), max_size=12))
def test_each_cost_matches_the_table(row, ends):
    ends = ends[: len(row)]
    result = review(row, ends)
    totals = {"first": 0, "second": 0}
    for turn, (end, reviewed) in enumerate(zip(ends, result.moves, strict=True)):
        margins = dict(zip(("left", "right"), oracle.end_margins(row), strict=True))
        assert reviewed.advice == (hint(row).text if reviewed.cost else "")
        coin, row = oracle.take(row, end)
        player = "second" if turn % 2 else "first"
        assert (reviewed.player, reviewed.end, reviewed.coin) == (player, end, coin)
        assert reviewed.cost == max(margins.values()) - margins[end]
        assert reviewed.best == [e for e in margins if margins[e] == max(margins.values())]
        lead = totals[player] - (sum(totals.values()) - totals[player])
        assert reviewed.margin == lead + margins[end]
        was, now = (oracle.sign(lead + each) for each in (max(margins.values()), margins[end]))
        assert reviewed.decisive == (was != now)
        totals[player] += coin
    assert (result.scores.first, result.scores.second) == tuple(totals.values())


@pytest.mark.parametrize("moves", ["RRL", "r r l", "Right, right, LEFT", ["R", "r", "left"]])
def test_moves_in_any_form(moves):
    assert [move.end for move in review([1, 2, 3], moves).moves] == ["right", "right", "left"]


@pytest.mark.parametrize(
    ("moves", "cause"), [("LLL", "more moves"), ("LX", "Move 2"), ([1], "Move 1"), (5, "list")]
)
def test_bad_moves(moves, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        review([1, 2], moves)
