"""The round robin."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from coinrow.arena.results import PlayedGame, TournamentResult
from coinrow.arena.tally import Tally
from coinrow.game.chance import SeedLike, dice, read_seed, seed_or_new
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, Dealer, read_dealer
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Coins
from coinrow.game.inputs.values import is_list_like, read_whole
from coinrow.game.registry import StrategyLike, read_strategy
from coinrow.game.search.playouts import Board
from coinrow.game.search.sweeps import Array
from coinrow.game.strategies.base import Plain, Strategy
from coinrow.game.wording import excerpt

DEFAULT_STRATEGIES = ("ahead1", "ahead3", "ahead5", "bozo", "greedy", "worst", "optimal")
DEFAULT_COUNT = 1000
DEFAULT_KIND = "random"

OnGame = Callable[[PlayedGame], object] | None
Pairing = tuple[Strategy, Strategy, np.random.Generator]


def tournament(
    strategies: Iterable[StrategyLike] = DEFAULT_STRATEGIES,
    *,
    kind: str = DEFAULT_KIND,
    count: int = DEFAULT_COUNT,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    denominations: Coins | None = None,
    seed: SeedLike = None,
    on_progress: Callable[[int], object] | None = None,
    on_game: OnGame = None,
) -> TournamentResult:
    """Play every pairing on the same `count` rows of a kind of deal, each row from both seats.

    A strategy is a name, or your own function from a row to "left" or "right". If that
    has a parameter named `scores`, it is given them too.
    `on_progress` is told how many rows are done, and `on_game` is given every game.
    """
    entrants = _read_entrants(strategies)
    count = read_whole("count", count, 1)
    dealer, seed = read_dealer(kind, length, max_coin, denominations), seed_or_new(read_seed(seed))
    # Each pairing has its own luck, so its result does not depend on who else entered.
    pairings = [(a, b, dice(seed, (a.name, b.name))) for a, b in combinations(entrants, 2)]
    tally = Tally([entrant.name for entrant in entrants])
    for block in dealt_blocks(dealer, count, seed):
        tally.add(block.shape[1], _play_block(block, pairings, on_game))
        if on_progress:
            on_progress(tally.rows)
    return tally.result(seed)


def _read_entrants(entrants: object) -> list[Strategy]:
    if not is_list_like(entrants):
        raise InvalidRequestError(f"strategies must be a list of names, not {excerpt(entrants)}.")
    strategies: list[Strategy] = []
    uses: Counter[str] = Counter()
    for strategy in map(read_strategy, entrants):
        if isinstance(strategy, Plain):
            uses[name := strategy.name] += 1
            strategy = replace(strategy, name=f"{name}#{uses[name]}".removesuffix("#1"))
        strategies.append(strategy)
    if len(strategies) < 2:
        raise InvalidRequestError("A tournament needs at least two strategies.")
    return strategies


def dealt_blocks(dealer: Dealer, count: int, seed: int) -> Iterator[Array]:
    luck, block = dice(seed, "rows"), rows_per_block(dealer.length)
    return (dealer.rows(luck, min(block, count - done)) for done in range(0, count, block))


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
        player = players[games.seat]
        odds = (
            np.asarray(player.odds(games)) if isinstance(player, Plain) else player.odds_in(games)
        )
        moves.append(odds if odds.dtype == bool else luck.random(len(odds)) < odds)
        games = games.after(moves[-1])
    if on_game:
        ends = np.where(np.transpose(moves), "right", "left").tolist()
        for coins, game in zip(board.rows.T.tolist(), ends, strict=True):
            on_game(PlayedGame(players[0].name, players[1].name, coins, game))
    return games.gains()
