"""Dealing rows: random ones are drawn until one is of the kind that was asked for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from coinrow.game.chance import SeedLike, SplitMix64, dice, read_seed, seed_or_new
from coinrow.game.errors import InvalidRequestError, NoSuchDealError
from coinrow.game.inputs.coins import BRITISH_COINS, Coins, Row, read_row
from coinrow.game.inputs.values import read_seat, read_whole
from coinrow.game.kinds import KINDS, LEVELS, RowFilter, filter_for
from coinrow.game.results import DealResult
from coinrow.game.search.sweeps import Array
from coinrow.game.terms import Seat
from coinrow.game.wording import excerpt

DEFAULT_LENGTH = 8
DEFAULT_MAX_COIN = 200
MAX_DENOMINATIONS = 100
# NumPy tests many rows nearly as fast as one, so a search draws them in rounds.
ROWS_PER_ROUND = 128  # in search of one row
TRIED_PER_ROW = 4  # in search of many, for each row that is wanted

Draw = Callable[[int], Array]  # gives that many random rows, side by side


def deal(
    kind: str | None = None,
    *,
    length: int | None = None,
    max_coin: int | None = None,
    denominations: Coins | None = None,
    seat: str | None = "first",
    seed: SeedLike = None,
) -> DealResult:
    """Deal a row to play on.

    Args:
        kind: A level, on which you can force a win: `easy` by taking the larger end, `medium` by
            looking one move ahead, `hard` three, and `master` further. Or `british` (the eight
            coins, and the default), `random` (the default with `denominations`), `fair` (perfect
            play ends nearly level), `tricky` (it can be won, but greed loses it) or `puzzle` (only
            the smaller end wins).
        length: The number of coins. The default is 8, or 9 for the second seat.
        max_coin: Coins run from 1 to this, which is 200 by default.
        denominations: Your own coins to deal from, in place of `max_coin`.
        seat: Whether you move `first` or `second`. Only a level takes `second`.
        seed: A number or text that repeats the deal. One is drawn by default.

    Raises:
        NoSuchDealError: No row of that kind turned up.
        InvalidRequestError: An argument is bad, or does not go with another.
    """
    dealer = read_dealer(kind, length, max_coin, denominations, seat)
    seed = seed_or_new(read_seed(seed))
    return DealResult(coins=dealer.one_row(seed), seed=seed)


class Dealer(NamedTuple):
    """The settings of a deal, checked and with their defaults filled in."""

    kind: str
    length: int
    max_coin: int | None  # None where there are denominations
    denominations: Row | None
    seat: Seat = "first"

    @property
    def row_filter(self) -> RowFilter | None:
        return filter_for(self.kind, self.seat, has_denominations=bool(self.denominations))

    def one_row(self, seed: int) -> Row:
        if self.kind == "british":
            return list(dice(seed, "deal").permutation(BRITISH_COINS).tolist())
        if self.kind in LEVELS:
            # A level's seed must deal the same row in JavaScript, which has no NumPy.
            draw = partial(self._draw_portably, SplitMix64(seed, "deal"))
        else:
            draw = partial(self._draw, dice(seed, "deal"))
        rows = self._find(draw, wanted=1, rows_per_round=ROWS_PER_ROUND)
        return list(rows[:, 0].tolist())

    def many_rows(self, luck: Generator, count: int) -> Array:
        """`count` rows side by side."""
        if self.kind == "british":
            in_order = np.tile(BRITISH_COINS, (count, 1)).T.copy()
            return luck.permuted(in_order, axis=0)
        draw = partial(self._draw, luck)
        return self._find(draw, wanted=count, rows_per_round=TRIED_PER_ROW * count)

    def _find(self, draw: Draw, wanted: int, rows_per_round: int) -> Array:
        """The first rows drawn that are of the right kind."""
        row_filter = self.row_filter
        if not row_filter:
            return draw(wanted)
        # With one denomination, one round settles it.
        all_rows_are_alike = len(set(self.denominations or ())) == 1
        finds = []
        found = 0
        tried = 0
        while found < wanted:
            most_tries = 1 if all_rows_are_alike else row_filter.most_tries(found)
            if tried >= most_tries:
                raise self._no_such_deal(found)
            rows = draw(rows_per_round)
            fitting = rows[:, row_filter.fits(rows)]
            finds.append(fitting)
            found += fitting.shape[1]
            tried += rows_per_round
        return np.ascontiguousarray(np.hstack(finds)[:, :wanted])

    def _draw(self, luck: Generator, count: int) -> Array:
        shape = (count, self.length)
        if self.denominations:
            return luck.choice(self.denominations, shape).T.copy()
        return luck.integers(1, self.max_coin, shape, endpoint=True).T.copy()

    def _draw_portably(self, luck: SplitMix64, count: int) -> Array:
        numbers = luck.draw(count * self.length).reshape(count, self.length).T
        if self.denominations:
            return np.array(self.denominations)[numbers % len(self.denominations)]
        assert self.max_coin
        return (1 + numbers % self.max_coin).astype(np.int64)

    def _no_such_deal(self, found: int) -> NoSuchDealError:
        if self.kind in LEVELS:
            advice = "a greater variety of coins, another level, or another length from 5 to 40"
        elif self.denominations:
            advice = "more varied denominations, another length, or the kind random"
        else:
            advice = "an even length from 4 to 40, or allow larger coins"
        if self.denominations:
            coins = f"the denominations {excerpt(list(self.denominations))}"
        else:
            coins = f"coins up to {self.max_coin}"
        how_many = "too few" if found else "no"
        return NoSuchDealError(
            f"Found {how_many} {self.kind} rows of length {self.length} with {coins}. Try {advice}."
        )


def read_dealer(
    kind: object, length: object, max_coin: object, denominations: object, seat: object = "first"
) -> Dealer:
    """Check the arguments of `deal`. None is the default of each."""
    if kind is None:
        kind = "british" if denominations is None else "random"
    kind = read_kind(kind)
    seat = read_seat(seat)
    length = _read_length(length, kind, seat)
    largest = 2**61 // length  # dealt rows are 64-bit arrays, which must hold twice a row's total

    if denominations is not None:
        coins = read_denominations(denominations, largest)
        if kind == "british" or max_coin is not None:
            other = "a british deal" if kind == "british" else "max_coin"
            raise InvalidRequestError(
                f"Give denominations or {other}, not both: each sets the coins."
            )
        return Dealer(kind, length, max_coin=None, denominations=coins, seat=seat)

    if max_coin is None:
        max_coin = DEFAULT_MAX_COIN
    max_coin = read_whole("max_coin", max_coin, 1, largest)
    if kind == "british" and (length != len(BRITISH_COINS) or max_coin != max(BRITISH_COINS)):
        raise InvalidRequestError(
            "A british deal takes no size: it is always the eight coins. "
            "Leave the size out, or choose another kind, such as medium."
        )
    return Dealer(kind, length, max_coin=max_coin, denominations=None, seat=seat)


def _read_length(length: object, kind: str, seat: Seat) -> int:
    if length is None:
        length = DEFAULT_LENGTH if seat == "first" else DEFAULT_LENGTH + 1
    length = read_whole("length", length, 1, 10**9)
    if seat == "second" and kind not in LEVELS:
        raise InvalidRequestError(
            f"Only a level is dealt for the second seat: {', '.join(LEVELS)}. "
            f"Choose one of those, or leave the seat out for a {kind} row."
        )
    if seat == "second" and length % 2 == 0:
        raise InvalidRequestError(
            f"The second seat needs an odd length, not {length:,}: whoever moves first on an even "
            "row need never lose."
        )
    return length


def read_kind(kind: object) -> str:
    if isinstance(kind, str) and kind.lower() in KINDS:
        return kind.lower()
    raise InvalidRequestError(f"kind must be one of {', '.join(KINDS)}, not {excerpt(kind)}.")


def read_denominations(denominations: object, largest: int) -> Row:
    try:
        coins = read_row(denominations, largest)
    except InvalidRequestError as error:
        raise InvalidRequestError(f"denominations: {error.detail}") from None
    if not 0 < len(coins) <= MAX_DENOMINATIONS:
        raise InvalidRequestError(
            f"Give from 1 to {MAX_DENOMINATIONS} denominations, not {len(coins):,}."
        )
    return coins
