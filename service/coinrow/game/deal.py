"""Rows that make a game worth playing."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from coinrow.game.chance import SeedLike, dice, read_seed, seed_or_new
from coinrow.game.errors import InvalidRequestError, NoSuchDealError
from coinrow.game.inputs.coins import BRITISH_COINS, Coins, Row, read_row
from coinrow.game.inputs.values import read_whole
from coinrow.game.results import DealResult
from coinrow.game.search import sweeps
from coinrow.game.search.sweeps import Array
from coinrow.game.strategies import GREEDY, OPTIMAL
from coinrow.game.wording import excerpt

DEFAULT_LENGTH = 8
DEFAULT_MAX_COIN = 200
MAX_DENOMINATIONS = 100
ROWS_PER_ROUND = 128  # random rows tried at once, in search of one
TRIED_PER_ROW = 4  # and for each row wanted, in search of many


def deal(
    kind: str | None = None,
    *,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    denominations: Coins | None = None,
    seed: SeedLike = None,
) -> DealResult:
    """Deal a `british`, `random`, `fair`, `tricky` or `puzzle` row.

    With `denominations`, each coin is one of those. `kind` is then `random` by default, and
    otherwise `british`.
    """
    dealer = read_dealer(kind, length, max_coin, denominations)
    luck = dice(seed := seed_or_new(read_seed(seed)), "deal")
    if dealer.kind == "british":
        return DealResult(luck.permutation(BRITISH_COINS).tolist(), seed)
    at_once = ROWS_PER_ROUND if dealer.search else 1
    return DealResult(dealer.find(luck, 1, at_once)[:, 0].tolist(), seed)


class Dealer(NamedTuple):
    kind: str
    length: int
    max_coin: int
    denominations: Row | None

    @property
    def search(self) -> "Search | None":
        own_and_fair = self.denominations and self.kind == "fair"
        return _FAIR_IN_OWN_COINS if own_and_fair else _SEARCHES.get(self.kind)

    def rows(self, luck: Generator, count: int) -> Array:
        """`count` rows side by side."""
        if self.kind == "british":
            return luck.permuted(np.tile(BRITISH_COINS, (count, 1)).T.copy(), axis=0)
        return self.find(luck, count, TRIED_PER_ROW * count if self.search else count)

    def find(self, luck: Generator, count: int, at_once: int) -> Array:
        """Draw random rows, `at_once` at a time, until `count` are of the right kind."""
        search, parts, found, tried = self.search, [], 0, 0
        coins, shape = self.denominations, (at_once, self.length)
        only_one_row = coins and len(set(coins)) == 1
        while found < count:
            if search and tried >= (1 if only_one_row else search.most_tries(found)):
                raise self._no_such_deal(found)
            if coins:
                rows = luck.choice(coins, shape).T.copy()
            else:
                rows = luck.integers(1, self.max_coin, shape, endpoint=True).T.copy()
            parts.append(rows[:, search.fits(rows)] if search else rows)
            found, tried = found + parts[-1].shape[1], tried + at_once
        return np.ascontiguousarray(np.hstack(parts)[:, :count])

    def _no_such_deal(self, found: int) -> NoSuchDealError:
        these = f"coins up to {self.max_coin}"
        advice = "an even length from 4 to 40, or allow larger coins"
        if self.denominations:
            these = f"the denominations {excerpt(list(self.denominations))}"
            advice = "more varied denominations, another length, or the kind random"
        return NoSuchDealError(
            f"Found {'too few' if found else 'no'} {self.kind} rows of length {self.length} with "
            f"{these}. Try {advice}."
        )


def read_dealer(kind: object, length: object, max_coin: object, denominations: object) -> Dealer:
    if kind is None:
        kind = "british" if denominations is None else "random"
    kind, length = read_kind(kind), read_whole("length", length, 1, 10**9)
    largest = 2**61 // length  # dealt rows are 64-bit arrays, which must hold twice a row's total
    max_coin = read_whole("max_coin", max_coin, 1, largest)
    coins = None if denominations is None else read_denominations(denominations, largest)
    if coins and (kind == "british" or max_coin != DEFAULT_MAX_COIN):
        other = "a british deal" if kind == "british" else "max_coin"
        raise InvalidRequestError(f"Give denominations or {other}, not both: each sets the coins.")
    if kind == "british" and (length, max_coin) != (len(BRITISH_COINS), max(BRITISH_COINS)):
        raise InvalidRequestError(
            "A british deal takes no size: it is always the eight coins. "
            "Leave the size out, or choose another kind, such as fair."
        )
    return Dealer(kind, length, max_coin, coins)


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


def _end_margins(rows: Array) -> Array:
    """What the left end and the right one gain the first player, for each row."""
    return np.concatenate(sweeps.whole_row(sweeps.perfect_margins(rows)))


def _is_fair(rows: Array) -> Array:
    """Perfect play ends within 2% of the total."""
    return np.asarray(abs(_end_margins(rows).max(axis=0)) <= abs(rows).sum(axis=0) // 50)


def _is_fair_with_a_choice(rows: Array) -> Array:
    """Fair, and the first move matters. With few values, most other fair rows end in a tie."""
    fair = _is_fair(rows)
    fair[fair] = np.not_equal(*_end_margins(rows[:, fair]))
    return fair


def _is_tricky(rows: Array) -> Array:
    """The first player can force a win, but loses by playing greedily."""
    odds = OPTIMAL.sweep(rows), GREEDY.sweep(rows)
    left, right = sweeps.whole_row(sweeps.margins_against(rows, *odds))
    greedy_margin = np.where(rows[-1] > rows[0], right[0], left[0])
    return np.asarray((_end_margins(rows).max(axis=0) > 0) & (greedy_margin < 0))


def _is_puzzle(rows: Array) -> Array:
    """The smaller end wins, and the larger end loses."""
    left, right = _end_margins(rows)
    smaller_wins = np.sign(rows[-1] - rows[0]) * np.sign(left) > 0
    return np.asarray(smaller_wins & (np.sign(left) == -np.sign(right)))


class Search(NamedTuple):
    """How rows of a kind are found among random ones."""

    fits: Callable[[Array], Array]
    tries: int
    tries_per_row: int

    def most_tries(self, found: int) -> int:
        """The random rows to try before giving up, which grow with each one found."""
        return self.tries + self.tries_per_row * found


_SEARCHES = {
    "fair": Search(_is_fair, 2048, 100),
    "tricky": Search(_is_tricky, 2048, 50),
    "puzzle": Search(_is_puzzle, 16384, 300),
}
_FAIR_IN_OWN_COINS = Search(_is_fair_with_a_choice, 32768, 2000)  # 1 in 900 rows of 1, 10 and 100
KINDS = ("british", "random", *_SEARCHES)
