"""The round robin."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from coinrow.arena.entrants import BotFunction, read_entrants
from coinrow.arena.results import PlayedGame, TournamentResult
from coinrow.arena.tally import Tally
from coinrow.game.chance import dice, read_seed, seed_or_new
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, random_rows, read_size
from coinrow.game.forecast.playouts import play_out
from coinrow.game.inputs.values import read_whole
from coinrow.game.search.sweeps import Array
from coinrow.game.strategies.base import Strategy

DEFAULT_STRATEGIES = ("ahead1", "ahead3", "ahead5", "bozo", "greedy", "worst", "optimal")
DEFAULT_COUNT = 1000

Pairing = tuple[Strategy, Strategy, np.random.Generator]


def tournament(
    strategies: Iterable[str | BotFunction] = DEFAULT_STRATEGIES,
    *,
    count: int = DEFAULT_COUNT,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    seed: int | None = None,
    on_progress: Callable[[int], object] | None = None,
    on_game: Callable[[PlayedGame], object] | None = None,
) -> TournamentResult:
    """Play every pairing on the same `count` random rows, each row from both seats.

    A strategy is a name, or your own function from a row to "left" or "right".
    `on_progress` is told how many rows are done, and `on_game` is given every game.
    """
    entrants = read_entrants(strategies)
    count = read_whole("count", count, 1)
    rows = Rows(count, *read_size(length, max_coin), seed_or_new(read_seed(seed)))
    return round_robin(tuple(entrants), rows, on_progress, on_game)


class Rows(NamedTuple):
    """The rows that a tournament is played on."""

    number: int
    length: int
    max_coin: int
    seed: int

    def blocks(self) -> Iterator[Array]:
        dealer, block = dice(self.seed, "rows"), rows_per_block(self.length)
        for done in range(0, self.number, block):
            yield random_rows(dealer, min(block, self.number - done), self.length, self.max_coin)


def round_robin(
    entrants: tuple[Strategy, ...],
    rows: Rows,
    on_progress: Callable[[int], object] | None = None,
    on_game: Callable[[PlayedGame], object] | None = None,
) -> TournamentResult:
    # Each pairing has its own luck, so its result does not depend on who else entered.
    pairings = [(a, b, dice(rows.seed, (a.name, b.name))) for a, b in combinations(entrants, 2)]
    tally = Tally([entrant.name for entrant in entrants])
    for block in rows.blocks():
        tally.add(block.shape[1], _play_block(block, pairings, on_game))
        if on_progress:
            on_progress(tally.rows)
    return tally.result(rows.seed)


def rows_per_block(length: int) -> int:
    """How many rows are played at once: enough to keep NumPy busy, few enough to stay small."""
    return max(1, min(2048, 2**20 // length**2))


def _play_block(
    rows: Array, pairings: list[Pairing], on_game: Callable[[PlayedGame], object] | None
) -> Iterator[Array]:
    """For each pairing, a's margins as an array of [seat, row]."""
    shared = cache(lambda strategy: strategy.player(rows))
    for a, b, luck in pairings:
        # The table of one that adapts serves this pairing alone.
        players = [x.facing(y).player(rows) if x.adapts else shared(x) for x, y in ((a, b), (b, a))]
        margins = []
        for order in (1, -1):
            margin, moves = play_out(rows, players[::order], luck)
            margins.append(margin * order)
            if on_game:
                first, second = (a.name, b.name)[::order]
                ends = np.where(np.transpose(moves), "right", "left").tolist()
                for coins, game in zip(rows.T.tolist(), ends, strict=True):
                    on_game(PlayedGame(first, second, coins, game))
        yield np.stack(margins)
