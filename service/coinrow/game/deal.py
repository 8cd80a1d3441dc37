"""Rows that make a game worth playing."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from coinrow.game.chance import SeedLike, dice, read_seed, seed_or_new
from coinrow.game.errors import InvalidRequestError, NoSuchDealError
from coinrow.game.inputs.coins import BRITISH_COINS
from coinrow.game.inputs.values import read_whole
from coinrow.game.results import DealResult
from coinrow.game.search import sweeps
from coinrow.game.search.sweeps import Array
from coinrow.game.strategies import GREEDY, OPTIMAL
from coinrow.game.wording import excerpt

DEFAULT_LENGTH = 8
DEFAULT_MAX_COIN = 200
_ROWS_PER_ROUND = 128


def deal(
    kind: str = "british",
    *,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    seed: SeedLike = None,
) -> DealResult:
    """Deal a `british`, `random`, `fair`, `tricky` or `puzzle` row."""
    kind, (length, max_coin) = read_kind(kind), read_size(length, max_coin)
    luck = dice(seed := seed_or_new(read_seed(seed)), "deal")
    if kind == "british":
        _check_british(length, max_coin)
        return DealResult(luck.permutation(BRITISH_COINS).tolist(), seed)
    return DealResult(_find(kind, luck, 1, _ROWS_PER_ROUND, length, max_coin)[:, 0].tolist(), seed)


def deal_rows(kind: str, luck: Generator, count: int, length: int, max_coin: int) -> Array:
    """`count` rows side by side."""
    if kind == "british":
        _check_british(length, max_coin)
        return luck.permuted(np.tile(BRITISH_COINS, (count, 1)).T.copy(), axis=0)
    return _find(kind, luck, count, 4 * count if kind in SEARCHES else count, length, max_coin)


def _find(
    kind: str, luck: Generator, count: int, at_once: int, length: int, max_coin: int
) -> Array:
    search, parts, found, tried = SEARCHES.get(kind), [], 0, 0
    while found < count:
        if search and tried >= search.tries + search.tries_per_row * found:
            raise NoSuchDealError(
                f"Found {'too few' if found else 'no'} {kind} rows of length {length} with coins "
                f"up to {max_coin}. Try an even length from 4 to 40, or allow larger coins."
            )
        rows = luck.integers(1, max_coin, (at_once, length), endpoint=True).T.copy()
        parts.append(rows[:, search.fits(rows)] if search else rows)
        found, tried = found + parts[-1].shape[1], tried + at_once
    return np.ascontiguousarray(np.hstack(parts)[:, :count])


def _check_british(length: int, max_coin: int) -> None:
    if (length, max_coin) != (len(BRITISH_COINS), max(BRITISH_COINS)):
        raise InvalidRequestError(
            "A british deal takes no size: it is always the eight coins. "
            "Leave the size out, or choose another kind, such as fair."
        )


def read_kind(kind: object) -> str:
    if isinstance(kind, str) and kind.lower() in KINDS:
        return kind.lower()
    raise InvalidRequestError(f"kind must be one of {', '.join(KINDS)}, not {excerpt(kind)}.")


def read_size(length: object, max_coin: object) -> tuple[int, int]:
    coins = read_whole("length", length, 1, 10**9)
    # Random rows are 64-bit arrays, which must hold twice a row's total.
    return coins, read_whole("max_coin", max_coin, 1, 2**61 // coins)


def _perfect_margin(rows: Array) -> Array:
    return np.asarray(np.maximum(*sweeps.whole_row(sweeps.perfect_margins(rows)))[0])


def _is_fair(rows: Array) -> Array:
    return np.asarray(abs(_perfect_margin(rows)) <= rows.sum(axis=0) // 50)


def _is_tricky(rows: Array) -> Array:
    odds = OPTIMAL.sweep(rows), GREEDY.sweep(rows)
    left, right = sweeps.whole_row(sweeps.margins_against(rows, *odds))
    greedy_margin = np.where(rows[-1] > rows[0], right[0], left[0])
    return np.asarray((_perfect_margin(rows) > 0) & (greedy_margin < 0))


def _is_puzzle(rows: Array) -> Array:
    [left], [right] = sweeps.whole_row(sweeps.perfect_margins(rows))
    smaller_wins = np.sign(rows[-1] - rows[0]) * np.sign(left) > 0
    return np.asarray(smaller_wins & (np.sign(left) == -np.sign(right)))


class Search(NamedTuple):
    """How rows of a kind are found among random ones."""

    fits: Callable[[Array], Array]
    tries: int  # the rows tried before giving up
    tries_per_row: int  # and how many more for each one found


SEARCHES = {
    "fair": Search(_is_fair, 2048, 100),
    "tricky": Search(_is_tricky, 2048, 50),
    "puzzle": Search(_is_puzzle, 16384, 300),
}
KINDS = ("british", "random", *SEARCHES)
