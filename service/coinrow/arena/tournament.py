"""The round robin."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from coinrow.arena.entrants import BotFunction, read_entrants
from coinrow.arena.results import PlayedGame, TournamentResult
from coinrow.arena.tally import Tally
from coinrow.game.chance import SeedLike, dice, read_seed, seed_or_new
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, deal_rows, read_kind, read_size
from coinrow.game.inputs.values import read_whole
from coinrow.game.search.playouts import Board, decide
from coinrow.game.search.sweeps import Array
from coinrow.game.strategies.base import Strategy

DEFAULT_STRATEGIES = ("ahead1", "ahead3", "ahead5", "bozo", "greedy", "worst", "optimal")
DEFAULT_COUNT = 1000
DEFAULT_KIND = "random"

OnGame = Callable[[PlayedGame], object] | None
Pairing = tuple[Strategy, Strategy, np.random.Generator]


def tournament(
    strategies: Iterable[str | BotFunction] = DEFAULT_STRATEGIES,
    *,
    kind: str = DEFAULT_KIND,
    count: int = DEFAULT_COUNT,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    seed: SeedLike = None,
    on_progress: Callable[[int], object] | None = None,
    on_game: Callable[[PlayedGame], object] | None = None,
) -> TournamentResult:
    """Play every pairing on the same `count` rows of a kind of deal, each row from both seats.

    A strategy is a name, or your own function from a row to "left" or "right". If that
    has a parameter named `scores`, it is given them too.
    `on_progress` is told how many rows are done, and `on_game` is given every game.
    """
    entrants = read_entrants(strategies)
    count = read_whole("count", count, 1)
    rows = Rows(read_kind(kind), count, *read_size(length, max_coin), seed_or_new(read_seed(seed)))
    return round_robin(tuple(entrants), rows, on_progress, on_game)


class Rows(NamedTuple):
    """The rows that a tournament is played on."""

    kind: str
    number: int
    length: int
    max_coin: int
    seed: int

    def blocks(self) -> Iterator[Array]:
        dealer, block = dice(self.seed, "rows"), rows_per_block(self.length)
        for done in range(0, self.number, block):
            count = min(block, self.number - done)
            yield deal_rows(self.kind, dealer, count, self.length, self.max_coin)


def round_robin(
    entrants: tuple[Strategy, ...],
    rows: Rows,
    on_progress: Callable[[int], object] | None = None,
    on_game: OnGame = None,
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


def _play_block(rows: Array, pairings: list[Pairing], on_game: OnGame) -> Iterator[Array]:
    """For each pairing, a's margins as an array of [seat, row]."""
    shared = Board(rows)
    for a, b, luck in pairings:
        # What one that adapts works out serves this pairing alone, and is not kept.
        board = Board(rows) if a.adapts or b.adapts else shared
        a, b = a.facing(b), b.facing(a)
        yield np.stack([_play(board, (a, b), luck, on_game), -_play(board, (b, a), luck, on_game)])


def _play(
    board: Board, players: tuple[Strategy, Strategy], luck: np.random.Generator, on_game: OnGame
) -> Array:
    """Play a game on each row. Returns the first player's margins."""
    games, moves = board.new_games(), []
    while games.length:
        moves.append(decide(players[games.seat].odds_in(games), luck))
        games = games.after(moves[-1])
    if on_game:
        ends = np.where(np.transpose(moves), "right", "left").tolist()
        for coins, game in zip(board.rows.T.tolist(), ends, strict=True):
            on_game(PlayedGame(players[0].name, players[1].name, coins, game))
    return np.asarray(-games.lead if games.seat else games.lead)
