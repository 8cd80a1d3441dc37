"""The round robin: who enters, and on which rows."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations, groupby, islice
from typing import Any

import numpy as np

from coinrow.arena.playing import OnGame, play_block
from coinrow.arena.results import TournamentResult
from coinrow.arena.tally import Tally
from coinrow.game.bulk import read_rows
from coinrow.game.chance import SeedLike, dice, read_seed, seed_or_new
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, read_dealer
from coinrow.game.dealer import Dealer
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Coins
from coinrow.game.inputs.values import is_list_like, read_whole
from coinrow.game.registry import StrategyLike, read_strategy
from coinrow.game.search.sweeps import Array, as_array
from coinrow.game.strategies.base import Plain, Strategy
from coinrow.game.wording import excerpt

DEFAULT_STRATEGIES = ("ahead1", "ahead3", "ahead5", "bozo", "greedy", "worst", "optimal")
DEFAULT_COUNT = 1000
DEFAULT_KIND = "random"
_DEFAULT_DEALER = Dealer(DEFAULT_KIND, DEFAULT_LENGTH, DEFAULT_MAX_COIN, denominations=None)


def tournament(
    strategies: Iterable[StrategyLike] | Mapping[str, StrategyLike] = DEFAULT_STRATEGIES,
    *,
    rows: Iterable[Any] | None = None,
    kind: str = DEFAULT_KIND,
    count: int = DEFAULT_COUNT,
    length: int | None = None,
    max_coin: int | None = None,
    denominations: Coins | None = None,
    seed: SeedLike = None,
    on_progress: Callable[[int], object] | None = None,
    on_game: OnGame = None,
) -> TournamentResult:
    """Play a round robin: every pairing on the same rows, each row from both seats.

    Args:
        strategies: The entrants, as names or your own functions. A dict gives each a name.
        rows: Your own rows, as for `solve_many`, in place of the next five arguments.
        kind: The kind of rows to deal, as for `deal`.
        count: How many rows to deal.
        length: The number of coins in each. The default is 8, or 11 for `master`.
        max_coin: Coins run from 1 to this, which is 200 by default.
        denominations: Your own coins to deal from, in place of `max_coin`.
        seed: A number or text that repeats the tournament. One is drawn by default.
        on_progress: Is told now and then how many rows are done.
        on_game: Is given every game, as a `PlayedGame`.

    Raises:
        UnknownStrategyError: No strategy has one of the names.
        NoSuchDealError: Too few rows of that kind turned up.
        InvalidRequestError: Another argument is bad, or your function gives a bad answer.
    """
    entrants = _read_entrants(strategies)
    seed = seed_or_new(read_seed(seed))
    dealer = read_dealer(kind, length, max_coin, denominations)
    # Each pairing has its own luck, so its result does not depend on who else entered.
    pairings = [(a, b, dice(seed, (a.name, b.name))) for a, b in combinations(entrants, 2)]
    tally = Tally([entrant.name for entrant in entrants])
    for block in blocks(rows, dealer, read_whole("count", count, 1), seed):
        tally.add(block.shape[1], play_block(block, pairings, on_game))
        if on_progress:
            on_progress(tally.rows)
    return tally.result(seed)


def _read_entrants(given: object) -> list[Strategy]:
    if isinstance(given, Mapping):
        entrants = [replace(read_strategy(each), name=str(name)) for name, each in given.items()]
    elif is_list_like(given):
        entrants = list(_numbering_namesakes(map(read_strategy, given)))
    else:
        raise InvalidRequestError(f"strategies must be a list of names, not {excerpt(given)}.")
    if len(entrants) < 2:
        raise InvalidRequestError("A tournament needs at least two strategies.")
    return entrants


def _numbering_namesakes(strategies: Iterable[Strategy]) -> Iterator[Strategy]:
    """Two functions can have one name, as lambdas do. The second is then called name#2."""
    uses: Counter[str] = Counter()
    for strategy in strategies:
        if isinstance(strategy, Plain):
            uses[strategy.name] += 1
            if uses[strategy.name] > 1:
                strategy = replace(strategy, name=f"{strategy.name}#{uses[strategy.name]}")
        yield strategy


def blocks(rows: object, dealer: Dealer, count: int, seed: int) -> Iterator[Array]:
    """Rows side by side: those given, shortest first, or else dealt ones."""
    if rows is None:
        return _dealt_blocks(dealer, count, seed)
    if dealer != _DEFAULT_DEALER or count != DEFAULT_COUNT:
        raise InvalidRequestError("Give your own rows or the settings for a deal, not both.")
    return _given_blocks(rows)


def _dealt_blocks(dealer: Dealer, count: int, seed: int) -> Iterator[Array]:
    luck = dice(seed, "rows")
    block_size = rows_per_block(dealer.length)
    for done in range(0, count, block_size):
        yield dealer.many_rows(luck, min(block_size, count - done))


def _given_blocks(rows: object) -> Iterator[Array]:
    shortest_first = sorted(read_rows(rows), key=len)
    if not shortest_first:
        raise InvalidRequestError("A tournament needs at least one row.")
    for length, alike in groupby(shortest_first, len):
        while block := list(islice(alike, rows_per_block(length))):
            yield np.stack(list(map(as_array, block)), axis=1)


def rows_per_block(length: int) -> int:
    """How many rows are played at once: enough to keep NumPy busy, few enough to stay small."""
    return max(1, min(2048, 2**20 // length**2))
