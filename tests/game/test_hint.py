import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coinrow import GameOverError, hint, solve
from tests.support import oracle
from tests.support.rows import rows


def pile(row, end):
    """The coins that the mover ends with, after that end and then solve's line."""
    taken = []
    for each in [end, *solve(oracle.take(row, end)[1]).line]:
        coin, row = oracle.take(row, each)
        taken.append(coin)
    return Counter(taken[::2])


@settings(max_examples=600)
@given(rows(16), st.sampled_from([1, 10**30]))
def test_a_hint_is_the_oracle_s(row, scale):
    row = [coin * scale for coin in row]
    result, (left, right) = hint(row), oracle.end_margins(row)
    end, other = ("right", "left") if right > left else ("left", "right")
    assert (result.end, result.coin) == (end, oracle.take(row, end)[0])
    assert result.cost == abs(left - right) == 2 * (sum(result.gains) - sum(result.gives))
    if not result.cost:
        assert (result.reason, result.gains, result.gives) == (
            "either" if row[1:] else "last",
            [],
            [],
        )
        return
    assert result.gains == sorted((pile(row, end) - pile(row, other)).elements(), reverse=True)
    assert result.gives == sorted((pile(row, other) - pile(row, end)).elements(), reverse=True)
    uncovered = row[1] if other == "left" else row[-2]
    reasons = {uncovered: "uncovers", result.coin: "take"}
    assert result.reason == reasons.get(result.gains[0], "later")


@settings(max_examples=600)
@given(rows(30, 2))
def test_the_text_is_short_and_never_makes_a_small_trade_sound_large(row):
    result = hint(row)
    named = set(map(int, re.findall(r"-?\d+", result.text)))
    assert len(result.text) <= 200
    assert result.text.count(".") <= 2
    assert named <= {row[0], row[-1], *result.gains, *result.gives, result.cost // 2}
    if result.cost and result.cost < result.gains[0]:
        assert result.cost // 2 in named or set(result.gives) <= named


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("5 100 1 3", "Take the 3 on the right. Taking the 5 would uncover the 100."),
        ("5p £1 1p 3p", "Take the 3p on the right. Taking the 5p would uncover the £1."),
        ("$2", "Take the last coin, the $2."),
        ("1 9 1", "Take either end. Played well, they come to the same."),
        ("7 9", "Take the 9 on the right. It beats the 7, and there's no catch."),
        ("200 5 10", "Take the 200 on the left. If you leave it, your opponent gets it."),
        ("25 1 25 5", "Take the 25 on the left. That way you end up with an extra 25."),
        ("92 70 67", "Take the 92 on the left. Leave it, and you'll have to settle for the 70."),
        ("1 1 8 8 1 1 8 1", "Take the 1 on the left. Taking the other 1 would uncover an 8."),
        (
            "-2 8 9 3",
            "Take the 3 on the right. That way you avoid the -2, "
            "and get the 8 and the 3 instead of the 9.",
        ),
        ("2 -50", "Take the 2 on the left. That way you avoid the -50, and get the 2 instead."),
        (
            "114 192 187 55 199 145 1",
            "Take the 114 on the left. You get the 199 instead of the 192, "
            "and with other swaps you end up 108 better off.",
        ),
        (
            "109 124 151 129",
            "Take the 109 on the left. It's close, but you get the 151 and the 109 "
            "instead of the 129 and the 124.",
        ),
    ],
)
def test_the_wording(row, text):
    assert hint(row).text == text


def test_there_is_no_hint_on_an_empty_row():
    with pytest.raises(GameOverError):
        hint([])
