"""A hint's `fusions`, and wording a hint from its fields."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coinrow import Fusion, Game, hint
from tests.support import oracle
from tests.support.rows import random_row, rows, scores


def replayed(row, fusions):
    """What is left of the row, as a fusion for each value. Every step must fuse a peak."""
    left_over = [Fusion(place, place, coin) for place, coin in enumerate(row)]
    for fusion in fusions:
        start = [each.first for each in left_over].index(fusion.first)
        left, middle, right = left_over[start : start + 3]
        assert left.worth <= middle.worth >= right.worth
        assert (fusion.last, fusion.worth) == (right.last, left.worth - middle.worth + right.worth)
        left_over[start : start + 3] = [fusion]
    return left_over


@settings(max_examples=500)
@given(rows(16))
def test_the_fusions_leave_no_peak_and_the_larger_end_is_best(row):
    worths = [each.worth for each in replayed(row, hint(row).fusions)]
    assert not any(a <= b >= c for a, b, c in zip(worths, worths[1:], worths[2:], strict=False))
    left, right = oracle.end_margins(row)
    if left != right:
        assert oracle.sign(worths[0] - worths[-1]) == oracle.sign(left - right)


def forms_of_a_sum(coins, total):
    """Written out, or given way to its total."""
    return [[*coins, total], [total]]


def numbers_from_the_fields(row, advice):
    """Each list of numbers that `text` may have, in order."""
    from_other_end = row if advice.end == "right" else row[::-1]
    other_end = from_other_end[0]
    if advice.idea == "last":
        return [[advice.coin]]
    if advice.idea == "either":
        return [[advice.sure_of]]
    if advice.idea == "take":
        return [[advice.coin, other_end, advice.coin]]
    if advice.idea == "uncover":
        return [[advice.coin, other_end, from_other_end[1]]]
    if advice.idea == "every_other":
        plan = [row[place] for place in sorted(advice.keeps, reverse=advice.end == "right")]
        more = [advice.sure_of] if advice.sure_of > sum(plan) else []
        rest = [*more, other_end, advice.sure_of - advice.cost // 2]
        return [[advice.coin, *terms, *rest] for terms in forms_of_a_sum(plan, sum(plan))]
    left, *_, right = replayed(row, advice.fusions)
    return [
        [advice.coin, *left_terms, *right_terms]
        for left_terms in forms_of_a_sum(row[: left.last + 1], left.worth)
        for right_terms in forms_of_a_sum(row[right.first :][::-1], right.worth)
    ]


@settings(max_examples=500)
@given(rows(16), st.none() | scores)
def test_the_row_and_the_fields_give_every_number_of_the_text(row, totals):
    advice = hint(row, scores=totals)
    said = [int(number) for number in re.findall(r"-?\d+\b", advice.text)]
    assert said in numbers_from_the_fields(row, advice)


def test_fusions_are_listed_as_a_person_would_make_them():
    assert hint("9 98 191 95 10 24 150 129 12 174 164").fusions == [
        Fusion(first=1, last=3, worth=2),
        Fusion(first=5, last=7, worth=3),
        Fusion(first=1, last=7, worth=-5),
        Fusion(first=8, last=10, worth=2),
    ]


@pytest.mark.parametrize(
    ("row", "money", "sums"),
    [
        ("161 45 75 199 169", "£", "Left: £1.61. Right: £1.69 - £1.99 + 75p = 45p."),
        ("-39 -155 -125 -1 -31", "", "Left: -39. Right: -31 - (-1) + (-125) = -155."),
        ("161 45 75 199 169", "ruby=161, gem=199", "Left: ruby = 161. Right: 169 - gem + 75 = 45."),
        ("161 45 75 199 169", f"{'x' * 40}=199, {'y' * 40}=75", "Left: 161. Right: 45."),
    ],
)
def test_the_sums_are_in_the_game_s_money(row, money, sums):
    assert hint(row, money).text.endswith(f"take the larger end. {sums}")


def test_past_200_coins_only_the_text_has_the_ends():
    row = random_row(199, 3)
    short = hint(row)
    assert short.idea == "fuse"
    assert short.fusions
    # Three equal coins fuse into one of the same worth, so the ends keep theirs.
    long = hint([*row[:100], row[100], row[100], *row[100:]])
    assert (long.fusions, long.text) == ([], short.text)


@pytest.mark.parametrize("seat", ["first", "second"])
def test_the_method_alone_beats_master(seat):
    for seed in range(20):
        game = Game(against="master", seat=seat, seed=seed)
        while not game.over:
            left_over = replayed(game.row, game.hint().fusions)
            game = game.take("left" if left_over[0].worth > left_over[-1].worth else "right")
        assert game.winner == "you"
