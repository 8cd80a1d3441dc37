from decimal import Decimal
from fractions import Fraction

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from coinrow import InvalidRequestError
from coinrow.game.inputs.coins import read_row
from coinrow.game.inputs.money import amount_label
from tests.support.rows import rows


@pytest.mark.parametrize(
    ("coin", "value"),
    [
        *[(5, 5), (5.0, 5), ("5", 5), ("5.0", 5), ("+5", 5), ("−5", -5), (np.int8(5), 5), (0, 0)],
        *[(Decimal("5.00"), 5), (Decimal(10**40 + 1), 10**40 + 1), (pa.scalar(5), 5)],
        *[("£2", 200), ("£1.50", 150), ("£1.5", 150), ("£0.05", 5), ("-£1", -100), ("£ 2", 200)],
        *[("50p", 50), ("50P", 50), (" 50 p ", 50), (10**40, 10**40)],
        *[("$1.50", 150), ("€2", 200), ("25c", 25), ("25¢", 25), ("2£", 200), ("-2.5 €", -250)],
    ],
)
def test_a_coin_is_read(coin, value):
    [read] = read_row([coin])
    assert (read, type(read)) == (value, int)


@pytest.mark.parametrize(
    "coin",
    [
        *[0.25, True, np.True_, None, float("nan"), float("inf"), 1e300, [1], "", "3 bob", "1_0"],
        *map(Decimal, ["0.25", "NaN", "sNaN", "Infinity", "1e999999999", "1e-999999999"]),
        *[np.timedelta64(5, "ns"), pa.scalar(True), pa.scalar(None, pa.int64())],
        *[
            "£1.505",
            "£50p",
            "$1.50p",
            "€2€",
            Fraction(10**20 + 1, 10**20),
            "1.5p",
            "05",
            "1.000",
            "1,000",
            "\u0665",
            "9" * 5000,
            "\ud800",
            "x" * 10_000,
        ],
    ],
    ids=lambda coin: ascii(coin)[:20],
)
def test_a_bad_coin_is_refused_by_position(coin):
    with pytest.raises(InvalidRequestError, match=r"^Coin 2 is ") as caught:
        read_row([1, coin])
    assert len(caught.value.detail.encode()) < 200


@pytest.mark.parametrize("coins", [None, 5, {1, 2}, {"a": 1}, b"12"])
def test_a_row_must_be_a_list(coins):
    with pytest.raises(InvalidRequestError, match="must be a list"):
        read_row(coins)


@pytest.mark.parametrize(
    "text",
    [
        *["£1, 50p, 1p", "£1,50p,1p", "100 50 1", "[100,50,1]", "(100, 50, 1,)", "100;50;1;"],
        *["100\t50\t1", "\ufeff100\r\n\r\n50\r\n1\r\n", "100,\n50,\n1,\n,,\n", "100,50, 1"],
        *[
            '["£1", "50p", 1]',
            "'100' '50' '1'",
            "£ 1 50 p 1 P",
            "100,50,\n1",
            "100,,\n50,,\n1,,",
            "100 , 50 , 1",
        ],
        *["1£ 50p 1p", "$1, 50c, 1¢", "$1,50c,1c", "1 € 50 c 1", "€ 1 € 0.5 1c", "1€ 0.5€ 1"],
        *["1.00E+02,5e1,1.000000", "100.0 50.00 1", "[100,50,1];", "100 \t 50\t1\t"],
    ],
)
def test_typed_forms_are_the_same_row(text):
    assert read_row(text) == [100, 50, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "thousand") for text in ("1,000", "£1,50", "£1,500", "1,500 2,500", "1,5;2,5")],
        *[(text, "thousand") for text in ('"1,500",2', "1,500\n20", "1,500, 20", "1\u00a0500")],
        *[(text, "decimal") for text in ("1,50\n2,25", "1,500\n7\n12,5", '["1 500", "2"]')],
        ("1,2,,\n3,4,5,6", "Coin 3 is missing"),
        ("5\t\t3", "Coin 2 is missing"),
        ("2.00 50p", "ambiguous"),
        *[(text, "mixes currencies") for text in ("$1 £1", "€1 $1", "25c 1p", "£1 25¢", "$1 5p")],
        *[(text, "decimal") for text in ("1,50€", "$1,500", "1 500 €; 2 500 €", "2 € 50")],
        ("0.25", r'write 25 or "\$0.25"'),
        ("123456789 1,500 987654321", r"'\.\.\.56789 1,500 987\.\.\.'"),
        (",", "Coin 1 is missing"),
        ("1,,2", "Coin 2 is missing"),
        (",1", "Coin 1 is missing"),
        ('1\n""\n2', "Coin 2"),
        ('"1""2"', "Coin 1"),
        ("1 2.5e0", "Coin 2"),
        ("[1, 2", "no bracket to match"),
        ("My coins\n1,2,3", "headings"),
    ],
)
def test_a_doubtful_row_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        read_row(text)


@given(rows(12, 0), st.sampled_from([",", ", ", " ", ";", "\t", "\n", ",\r\n"]))
def test_any_separator_gives_the_row_back(row, separator):
    assert read_row(separator.join(map(str, row))) == row


@given(rows(12), st.sampled_from("£$€"))
def test_labels_read_back(row, symbol):
    assert read_row(" ".join(amount_label(coin, symbol) for coin in row)) == row


def test_a_pound_sign_between_spaces_opens_the_next_coin():
    assert read_row("5 £ 1") == [5, 100]


@pytest.mark.parametrize(
    "typed", ["5 –3 90", "5,–3,90", "\uff15\u3000\uff0d\uff13\u3000\uff19\uff10"]
)
def test_a_word_processor_s_dash_and_full_width_digits_are_read(typed):
    assert read_row(typed) == [5, -3, 90]


@pytest.mark.parametrize("typed", ["3–9", "3 – 9", "5²", "\uff11,\uff10\uff10\uff10"])
def test_a_range_a_power_and_a_split_thousand_are_still_refused(typed):
    with pytest.raises(InvalidRequestError, match=r"Coin [12] is"):
        read_row(typed)
