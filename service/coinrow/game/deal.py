"""Dealing a row, and reading the settings of a deal. dealer.py does the search."""

from collections.abc import Collection

from coinrow.game.chance import SeedLike, read_seed, seed_or_new
from coinrow.game.dealer import Dealer
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import BRITISH_COINS, Coins, Row, read_row
from coinrow.game.inputs.values import read_seat, read_whole
from coinrow.game.kinds import KINDS
from coinrow.game.levels import LEVELS
from coinrow.game.results import DealResult
from coinrow.game.terms import Seat
from coinrow.game.wording import excerpt

DEFAULT_LENGTH = 8
DEFAULT_MAX_COIN = 200
MAX_DENOMINATIONS = 100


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
            minding what you uncover, `hard` by looking three moves ahead, `master` by fusing the
            peaks, and `close` by a small margin. Or `british` (the eight coins, and the default),
            `random` (the default with `denominations`), `fair` (perfect play ends nearly level),
            `tricky` (it can be won, but greed loses it) or `puzzle` (only the smaller end wins).
        length: The number of coins. The default is 8, or 9 for the second seat. For `master` it
            is 11. The second seat and `master` need an odd length.
        max_coin: Coins run from 1 to this, which is 200 by default.
        denominations: Your own coins to deal from, in place of `max_coin`.
        seat: Whether you move `first` or `second`. Only a level takes `second`.
        seed: A number or text that repeats the deal. One is drawn by default.

    Raises:
        NoSuchDealError: These coins make no row of that kind, or for a level none that you can win.
        InvalidRequestError: An argument is bad, or does not go with another.
    """
    dealer = read_dealer(kind, length, max_coin, denominations, seat)
    seed = seed_or_new(read_seed(seed))
    return DealResult(coins=dealer.one_row(seed), seed=seed)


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
    if seat == "second" and kind not in LEVELS:
        raise InvalidRequestError(
            f"Only a level is dealt for the second seat: {', '.join(LEVELS)}. "
            f"Choose one of those, or leave the seat out for a {kind} row."
        )
    if length is None:
        return _default_length(kind, seat)
    length = read_whole("length", length, 1, 10**9)
    if seat == "second" and length % 2 == 0:
        raise InvalidRequestError(
            f"The second seat needs an odd length, not {length:,}: whoever moves first on an even "
            "row need never lose."
        )
    if kind in LEVELS and LEVELS[kind].needs_odd_length and length % 2 == 0:
        raise InvalidRequestError(
            f"A {kind} row needs an odd length, not {length:,}: an even row is won by taking every "
            f"other coin. Use a length such as {_default_length(kind, seat)}, or another level."
        )
    return length


def _default_length(kind: str, seat: Seat) -> int:
    if kind not in LEVELS:
        return DEFAULT_LENGTH
    for_first, for_second = LEVELS[kind].default_lengths
    return for_first if seat == "first" else for_second


def read_kind(kind: object) -> str:
    return _read_choice("kind", kind, KINDS)


def read_level(level: object) -> str | None:
    """None and empty text leave the level to its default."""
    return None if level is None or level == "" else _read_choice("level", level, LEVELS)


def _read_choice(name: str, given: object, choices: Collection[str]) -> str:
    if isinstance(given, str) and given.lower() in choices:
        return given.lower()
    raise InvalidRequestError(f"{name} must be one of {', '.join(choices)}, not {excerpt(given)}.")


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
