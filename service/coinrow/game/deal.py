"""Rows that make a game worth playing."""

from collections.abc import Callable

import numpy as np

from coinrow.game.chance import dice, read_seed, seed_or_new
from coinrow.game.errors import InvalidRequestError, NoSuchDealError, excerpt
from coinrow.game.inputs.coins import BRITISH_COINS
from coinrow.game.inputs.values import read_whole
from coinrow.game.registry import GREEDY, OPTIMAL
from coinrow.game.results import DealResult
from coinrow.game.search import sweeps
from coinrow.game.search.sweeps import Array

DEFAULT_LENGTH = 8
DEFAULT_MAX_COIN = 200
ROUNDS, ROWS_PER_ROUND = 16, 128


def deal(
    kind: str = "british",
    *,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    seed: int | None = None,
) -> DealResult:
    """Deal a `british`, `random`, `fair` or `tricky` row."""
    return deal_row(read_kind(kind), *read_size(length, max_coin), seed_or_new(read_seed(seed)))


def deal_row(kind: str, length: int, max_coin: int, seed: int) -> DealResult:
    luck = dice(seed, "deal")
    if kind == "british":
        if (length, max_coin) != (len(BRITISH_COINS), max(BRITISH_COINS)):
            raise InvalidRequestError(
                "A british deal takes no size: it is always the eight coins. "
                "Leave out length and max_coin, or set kind to random, fair or tricky."
            )
        return DealResult(luck.permutation(BRITISH_COINS).tolist(), seed)
    for _ in range(ROUNDS):
        rows = random_rows(luck, ROWS_PER_ROUND, length, max_coin)
        if len(fitting := np.flatnonzero(_TESTS[kind](rows))):
            return DealResult(rows[:, fitting[0]].tolist(), seed)
    raise NoSuchDealError(
        f"Found no {kind} row of length {length} with coins up to {max_coin}. "
        "Try an even length of 4 or more, or a larger max_coin."
    )


def read_kind(kind: object) -> str:
    if isinstance(kind, str) and kind.lower() in KINDS:
        return kind.lower()
    raise InvalidRequestError(f"kind must be one of {', '.join(KINDS)}, not {excerpt(kind)}.")


def read_size(length: object, max_coin: object) -> tuple[int, int]:
    coins = read_whole("length", length, 1, 10**9)
    # Random rows are 64-bit arrays, which must hold twice a row's total.
    return coins, read_whole("max_coin", max_coin, 1, 2**61 // coins)


def random_rows(luck: np.random.Generator, count: int, length: int, max_coin: int) -> Array:
    """`count` rows side by side, their coins uniform from 1 to `max_coin`."""
    return np.ascontiguousarray(luck.integers(1, max_coin, (count, length), endpoint=True).T)


def _perfect_margin(rows: Array) -> Array:
    return np.asarray(np.maximum(*sweeps.whole_row(sweeps.perfect_margins(rows)))[0])


def _is_fair(rows: Array) -> Array:
    return np.asarray(abs(_perfect_margin(rows)) <= rows.sum(axis=0) // 50)


def _is_tricky(rows: Array) -> Array:
    odds = OPTIMAL.odds(rows), GREEDY.odds(rows)
    left, right = sweeps.whole_row(sweeps.margins_against(rows, *odds))
    greedy_margin = np.where(rows[-1] > rows[0], right[0], left[0])
    return np.asarray((_perfect_margin(rows) > 0) & (greedy_margin < 0))


_TESTS: dict[str, Callable[[Array], Array]] = {
    "random": lambda rows: np.ones(rows.shape[1], bool),
    "fair": _is_fair,
    "tricky": _is_tricky,
}
KINDS = ("british", *_TESTS)
