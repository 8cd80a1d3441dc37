import tracemalloc
from datetime import datetime, timedelta
from decimal import Decimal
from io import StringIO

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import coinrow
from coinrow import InvalidRequestError, solve, solve_many, tournament
from tests.support.rows import random_row, rows

ROW = [3, 9, 1, 2]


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
@settings(max_examples=15)
@given(st.integers(2, 12), st.sampled_from([1, 40]), st.integers(0, 99), st.booleans())
def test_every_integer_type(dtype, length, count, seed, small):
    low, high = (0, 3) if small else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    table = np.random.default_rng(seed).integers(low, high, (count, length), dtype, endpoint=True)
    assert_solved(table, table.tolist())


@settings(max_examples=40)
@given(
    st.lists(rows(9), max_size=9), st.sampled_from([1, 40]), st.sampled_from([1, 2**60, 10**400])
)
def test_ragged_rows_and_huge_coins(some, times, scale):
    some = [[coin * scale + 1 for coin in row] for row in some] * times
    assert_solved(iter(some), some)


@pytest.mark.parametrize("length", [200, 201])
def test_rows_keep_their_order_across_blocks(length):
    table = [random_row(length, seed) for seed in range(70_000 // length)]
    assert_solved(np.array(table), table)
    ragged = [row[seed % 3 :] for seed, row in enumerate(table)]
    assert_solved(ragged, ragged)


@pytest.mark.parametrize("kind", [list, np.array])
@pytest.mark.parametrize("sign", [1, -1])
def test_small_coins_whose_total_passes_64_bits(kind, sign):
    table = [[sign * 2**52] * 2100]
    assert_solved(kind(table), table)


def test_an_integer_that_a_float_column_beside_it_would_round():
    frame = pd.DataFrame({"a": [2**53 + 1, 3], "b": [1.0, 9.0]}, index=[0.5, 9.5])
    assert_solved(frame, [[2**53 + 1, 1], [3, 9]])


def in_every_library(table):
    """The same rows as a table of each library, and as a column of lists."""
    columns = {f"coin{at}": list(cells) for at, cells in enumerate(zip(*table, strict=True))}
    missing = [[cell is None for cell in row] for row in table]
    return [
        table,
        np.array(table),
        np.ma.array([[cell or 0 for cell in row] for row in table], mask=missing),
        pd.DataFrame(columns),
        pd.DataFrame(columns, dtype="Int64"),
        pd.DataFrame(columns, dtype="int64[pyarrow]"),
        pd.DataFrame(columns, dtype="category"),
        pl.DataFrame(columns),
        pa.table(columns),
        pa.record_batch(columns),
        pa.table({name: pa.array(cells).dictionary_encode() for name, cells in columns.items()}),
        *(kind({"rows": table}) for kind in (pd.DataFrame, pl.DataFrame, pa.table)),
        *(kind(table) for kind in (pd.Series, pl.Series, pa.array)),
    ]


@settings(max_examples=15)
@given(st.data(), st.integers(2, 6), st.sampled_from([2, 36]))
def test_every_library_gives_the_same_answers_and_refusals(data, length, count):
    table = [data.draw(rows(length, length)) for _ in range(2)] * (count // 2)
    expected = {name: column.tolist() for name, column in solve_many(table).items()}
    assert_solved(table, table)
    for form in in_every_library(table):
        assert {name: column.tolist() for name, column in solve_many(form).items()} == expected

    row, coin = data.draw(st.integers(0, count - 1)), data.draw(st.integers(0, length - 1))
    table[row] = [None if at == coin else value for at, value in enumerate(table[row])]
    for form in in_every_library(table):
        with pytest.raises(
            InvalidRequestError, match=rf"^rows\[{row}\]: Coin {coin + 1} .*missing"
        ):
            solve_many(form)


@pytest.mark.parametrize(
    "frame",
    [
        pd.DataFrame({"a": [8, 3], "b": [1.0, 9.0], "c": np.uint8([1, 255])}, index=[7, 2]),
        pd.DataFrame([["8p", "1p", 1], ["3p", "9p", "£2.55"]], columns=["a", "a", "columns"]),
        pd.DataFrame({"rows": ["8 1 1", "3, 9, 255"]}),
        pl.DataFrame({"a": [8, 3], "b": [1.0, 9.0], "c": [Decimal("1.0"), Decimal(255)]}),
        np.float16([[8, 1, 1], [3, 9, 255]]),
        ["8 1 1", np.array([3, 9, 255])],
    ],
)
def test_frames_of_mixed_types(frame):
    assert_solved(frame, [[8, 1, 1], [3, 9, 255]])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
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


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame, pa.table])
@pytest.mark.parametrize("value", [True, datetime(2020, 1, 1), timedelta(1)])
def test_a_column_that_numpy_could_take_for_numbers(kind, value):
    with pytest.raises(InvalidRequestError, match=r"^rows\[0\]: Coin 2 "):
        solve_many(kind({"a": [3], "b": [value]}))


@pytest.mark.parametrize("dtype", ["bool", "timedelta64[ns]", "datetime64[ns]"])
def test_an_array_that_does_not_hold_numbers(dtype):
    table = np.array([ROW]).astype(dtype)
    for ask, coins in ((solve_many, table), (solve, table[0]), (solve, table.T)):
        with pytest.raises(InvalidRequestError, match="Coin 1 is"):
            ask(coins)


def play(rows):
    return tournament(["greedy", "worst"], rows=rows, seed=1)


FRAME = pd.DataFrame([ROW, ROW], columns=list("abcd"))


@pytest.mark.parametrize("ask", [solve_many, play])
@pytest.mark.parametrize(
    "frame",
    [
        pd.read_csv(StringIO(FRAME.to_csv())),
        pl.read_csv(StringIO(FRAME.to_csv())),
        FRAME.reset_index(),
        FRAME.set_axis([[0, 0], [0, 1]]).reset_index(),
        pd.concat({"coins": FRAME}, axis=1).reset_index(),
        pl.from_pandas(FRAME).with_row_index(),
        pa.Table.from_pandas(FRAME, preserve_index=True),
        pa.Table.from_pandas(FRAME.set_axis(pd.Index([7, 3], name="id"))),
        list(FRAME.itertuples()),
        [row for _, row in FRAME.reset_index().iterrows()],
    ],
)
def test_an_index_is_not_played(ask, frame):
    with pytest.raises(InvalidRequestError, match=r"named like an index\. Drop it"):
        ask(frame)


@pytest.mark.parametrize("ask", [solve_many, lambda rows: tournament(rows=rows)])
@pytest.mark.parametrize(
    "frame",
    [
        FRAME.rename_axis("id").reset_index(),
        FRAME.set_axis(pd.Index([1.0, 2.0], name="level")).reset_index(),
        FRAME.rename_axis("id").reset_index().astype(str),
        pl.from_pandas(FRAME.set_axis([7, 3]), include_index=True),
        pl.from_pandas(FRAME).with_row_index("game", offset=1),
        pa.table({"game": [0, 1], "a": [3, 9], "b": [1, 2]}),
        list(pd.read_csv(StringIO(FRAME.to_csv())).itertuples(index=False)),
        [row for _, row in FRAME.rename_axis("id").reset_index().iterrows()],
    ],
)
def test_a_first_column_that_counts_is_in_doubt_whatever_it_is_called(ask, frame):
    with pytest.raises(InvalidRequestError, match=r"index( does)?\. Drop it"):
        ask(frame)


def test_coins_that_happen_to_count_are_played_without_their_names():
    table = [[1, 9, 4], [2, 5, 3]]
    assert_solved(pd.DataFrame(table, columns=list("abc")).to_numpy(), table)
    assert_solved(pd.DataFrame(table), table)


@pytest.mark.parametrize(
    "column",
    [
        *(kind({"coin": ROW}) for kind in (pd.DataFrame, pl.DataFrame, pa.table)),
        *(kind(ROW) for kind in (np.array, pd.Series, pl.Series, pa.array)),
        pl.Series(ROW).to_frame(),
        np.array([ROW]).T,
        pd.DataFrame({"coin": ["3", "9", "1", "2"]}),
        pa.chunked_array([["3", "9"], ["1", "2"]]),
    ],
)
def test_one_column_is_one_row(column):
    assert solve(column) == solve(ROW)
    for ask in (solve_many, play):
        with pytest.raises(InvalidRequestError, match=r"one row, not many\. Give it to solve"):
            ask(column)


@pytest.mark.parametrize("table", [np.ones((2, 0)), pd.DataFrame(index=[0, 1])])
def test_a_table_with_no_columns(table):
    with pytest.raises(InvalidRequestError, match=r"rows\[0\]: The row is empty"):
        solve_many(table)


def test_a_late_fault_names_its_own_row():
    table = np.ones((50_000, 8))
    table[49_000, 3] = np.nan
    with pytest.raises(InvalidRequestError, match=r"rows\[49000\]: Coin 4"):
        solve_many(table)


@pytest.mark.parametrize("kind", [pd.DataFrame, pl.DataFrame, np.array, list])
def test_a_table_of_several_columns_is_not_a_row(kind):
    with pytest.raises(InvalidRequestError, match="solve_many"):
        solve(kind([ROW, ROW]))


def test_numpy_s_values_are_ordinary_input():
    reply = coinrow.move(pd.Series([1, 2]), scores=np.array([3, 4]), predict=np.False_)
    assert reply == coinrow.move([1, 2], scores=(3, 4), predict=False)


def test_memory_follows_the_result():
    table = np.ones((60_000, 20), np.int8)
    tracemalloc.start()
    result = solve_many(table)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * sum(column.nbytes for column in result.values())
