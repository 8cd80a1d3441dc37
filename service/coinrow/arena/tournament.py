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
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, Dealer, read_dealer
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
_DEFAULT_DEAL = Dealer(DEFAULT_KIND, DEFAULT_LENGTH, DEFAULT_MAX_COIN, None), DEFAULT_COUNT


def tournament(
    strategies: Iterable[StrategyLike] | Mapping[str, StrategyLike] = DEFAULT_STRATEGIES,
    *,
    rows: Iterable[Any] | None = None,
    kind: str = DEFAULT_KIND,
    count: int = DEFAULT_COUNT,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    denominations: Coins | None = None,
    seed: SeedLike = None,
    on_progress: Callable[[int], object] | None = None,
    on_game: OnGame = None,
) -> TournamentResult:
    """Play every pairing on your `rows`, or on `count` dealt ones, each row from both seats.

    A strategy is a name or your own function, and a dict names the entrants.
    `on_progress` is told how many rows are done, and `on_game` is given every game.
    """
    entrants, seed = _read_entrants(strategies), seed_or_new(read_seed(seed))
    dealer = read_dealer(kind, length, max_coin, denominations)
    # Each pairing has its own luck, so its result does not depend on who else entered.
    pairings = [(a, b, dice(seed, (a.name, b.name))) for a, b in combinations(entrants, 2)]
    tally = Tally([entrant.name for entrant in entrants])
    for block in blocks(rows, dealer, read_whole("count", count, 1), seed):
        tally.add(block.shape[1], play_block(block, pairings, on_game))
        if on_progress:
            on_progress(tally.rows)
    return tally.result(seed)


def _read_entrants(entrants: object) -> list[Strategy]:
    strategies: list[Strategy] = []
    uses: Counter[str] = Counter()
    if isinstance(entrants, Mapping):
        strategies = [replace(read_strategy(s), name=str(name)) for name, s in entrants.items()]
    elif is_list_like(entrants):
        for strategy in map(read_strategy, entrants):
            if isinstance(strategy, Plain):
                uses[name := strategy.name] += 1
                strategy = replace(strategy, name=f"{name}#{uses[name]}".removesuffix("#1"))
            strategies.append(strategy)
    else:
        raise InvalidRequestError(f"strategies must be a list of names, not {excerpt(entrants)}.")
    if len(strategies) < 2:
        raise InvalidRequestError("A tournament needs at least two strategies.")
    return strategies


def blocks(rows: object, dealer: Dealer, count: int, seed: int) -> Iterator[Array]:
    """Rows side by side: those given, shortest first, or else dealt ones."""
    if rows is None:
        luck, most = dice(seed, "rows"), rows_per_block(dealer.length)
        yield from (dealer.rows(luck, min(most, count - done)) for done in range(0, count, most))
    elif (dealer, count) != _DEFAULT_DEAL:
        raise InvalidRequestError("Give your own rows or the settings for a deal, not both.")
    elif not (given := sorted(read_rows(rows), key=len)):
        raise InvalidRequestError("A tournament needs at least one row.")
    else:
        for length, alike in groupby(given, len):
            while block := list(islice(alike, rows_per_block(length))):
                yield np.stack(list(map(as_array, block)), axis=1)


def rows_per_block(length: int) -> int:
    """How many rows are played at once: enough to keep NumPy busy, few enough to stay small."""
    return max(1, min(2048, 2**20 // length**2))
