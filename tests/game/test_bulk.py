import tracemalloc
from datetime import datetime, timedelta

import numpy as np
import pandas as pd
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import coinrow
from coinrow import InvalidRequestError, solve, solve_many
from tests.support.rows import random_row, rows


def assert_solved(given_rows, plain_rows):
    expected = [
        (
            s.winner,
            s.margin,
            s.scores.mover,
            s.scores.opponent,
            s.options.left.margin,
            s.options.right.margin,
        )
        for s in map(solve, plain_rows)
    ]
    result = solve_many(given_rows)
    assert [*result] == ["winner", "margin", "mover", "opponent", "left_margin", "right_margin"]
    assert list(zip(*(column.tolist() for column in result.values()), strict=True)) == expected


@pytest.mark.parametrize(
    "dtype", [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
)
@given(st.integers(1, 12), st.sampled_from([1, 40]), st.integers(0, 99), st.booleans())
def test_every_integer_type(dtype, length, count, seed, small):
    low, high = (0, 3) if small else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    table = np.random.default_rng(seed).integers(low, high, (count, length), dtype, endpoint=True)
    assert_solved(table, table.tolist())


@given(
    st.lists(rows(9), max_size=9), st.sampled_from([1, 40]), st.sampled_from([1, 2**60, 10**400])
)
def test_ragged_rows_and_huge_coins(some, times, scale):
    some = [[coin * scale + 1 for coin in row] for row in some] * times
    assert_solved(iter(some), some)


@pytest.mark.parametrize("length", [8, 200, 201])
def test_rows_keep_their_order_across_blocks(length):
    table = [random_row(length, seed) for seed in range(140_000 // length)]
    assert_solved(np.array(table), table)
    ragged = [row[seed % 3 :] for seed, row in enumerate(table)]
    assert_solved(ragged, ragged)


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"a": [8, 3], "b": [1.0, 9.0], "c": np.uint8([1, 255])}, index=[7, 2]),
        pd.DataFrame([[8, 1, 1], [3, 9, 255]], dtype="Int64"),
        pd.DataFrame([["8p", "1p", 1], ["3p", "9p", "£2.55"]]),
        pl.DataFrame({"a": [8, 3], "b": [1.0, 9.0], "c": [1, 255]}),
        np.float16([[8, 1, 1], [3, 9, 255]]),
        ["8 1 1", np.array([3, 9, 255])],
    ],
)
def test_frames_and_whole_floats(frame):
    assert_solved(frame, [[8, 1, 1], [3, 9, 255]])
    assert pd.DataFrame(solve_many(frame)).shape == (2, 6)


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (pd.DataFrame([[1, 2], [3, None]]), "Coin 2 is nan. A missing"),
        (pd.DataFrame([[1, 2], [3, None]], dtype="Int64"), "Coin 2 .* A missing"),
        (pl.DataFrame({"a": [1, 3], "b": [2, None]}), "Coin 2 .* A missing"),
        (np.ma.masked_equal([[1, 2], [3, 4]], 4), "Coin 2 is None. A missing"),
        (np.array([[1, 2], [3, 0.5]]), "Coin 2 is 0.5"),
        (np.array([[1, 2], [3, 1e17]]), "too large to be exact"),
        ([[1], [True]], "Coin 1 is True"),
        ([[1], []], "The row is empty"),
        ([[1], 2], "must be a list"),
    ],
)
def test_a_bad_coin_is_refused_with_its_row(table, cause):
    with pytest.raises(InvalidRequestError, match=rf"^rows\[1\]: .*{cause}"):
        solve_many(table)


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame])
@pytest.mark.parametrize("value", [True, datetime(2020, 1, 1), timedelta(1)])
def test_a_column_that_only_numpy_takes_for_numbers(kind, value):
    with pytest.raises(InvalidRequestError, match="holds no coins"):
        solve_many(kind({"a": [value], "b": [3]}))


def test_a_late_fault_names_its_own_row():
    table = np.ones((50_000, 8))
    table[49_000, 3] = np.nan
    with pytest.raises(InvalidRequestError, match=r"rows\[49000\]: Coin 4"):
        solve_many(table)


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame, np.array, list])
@pytest.mark.parametrize("ask", [solve, coinrow.hint, coinrow.book, coinrow.Bot().choose])
def test_a_table_is_no_row(kind, ask):
    with pytest.raises(InvalidRequestError, match="solve_many"):
        ask(kind([[8, 1, 1, 2]]))


def test_numpy_s_values_are_ordinary_input():
    reply = coinrow.move(pd.Series([1, 2]), scores=np.array([3, 4]), predict=np.False_)
    assert reply == coinrow.move([1, 2], scores=(3, 4), predict=False)


def test_memory_follows_the_result():
    table = np.ones((100_000, 40), np.int8)
    tracemalloc.start()
    result = solve_many(table)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * sum(column.nbytes for column in result.values())
