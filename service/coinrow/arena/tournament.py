"""The round robin."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from coinrow.arena.entrants import BotFunction, OwnBot, read_entrants
from coinrow.arena.results import PlayedGame, TournamentResult
from coinrow.arena.tally import Tally
from coinrow.game.chance import dice, read_seed, seed_or_new
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, random_rows, read_size
from coinrow.game.forecast.playouts import Player, play_out, table_player
from coinrow.game.inputs.values import read_whole
from coinrow.game.search.sweeps import Array
from coinrow.game.strategies.base import Exploit, Strategy

DEFAULT_STRATEGIES = ("ahead1", "ahead3", "ahead5", "bozo", "greedy", "worst", "optimal")
DEFAULT_COUNT = 1000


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
    length, max_coin = read_size(length, max_coin)
    seed = seed_or_new(read_seed(seed))

    tally = Tally([entrant.name for entrant in entrants])
    # Each pairing has its own luck, so its result does not depend on who else entered.
    pairings = [
        (entrants[a], entrants[b], dice(seed, (entrants[a].name, entrants[b].name)))
        for a, b in tally.pairings
    ]
    for rows in blocks_of_rows(count, length, max_coin, seed):
        table = _Table(rows, on_game)
        tally.add(rows.shape[1], (table.play_both_seats(*pairing) for pairing in pairings))
        if on_progress:
            on_progress(tally.rows)
    return TournamentResult(seed, tally.matchups(), tally.leaderboard())


def blocks_of_rows(count: int, length: int, max_coin: int, seed: int) -> Iterator[Array]:
    dealer, block = dice(seed, "rows"), rows_per_block(length)
    for done in range(0, count, block):
        yield random_rows(dealer, min(block, count - done), length, max_coin)


def rows_per_block(length: int) -> int:
    """How many rows are played at once: enough to keep NumPy busy, few enough to stay small."""
    return max(1, min(2048, 2**20 // length**2))


class _Table:
    """A block of rows, on which every pairing plays."""

    def __init__(self, rows: Array, on_game: Callable[[PlayedGame], object] | None) -> None:
        self._rows = rows
        self._on_game = on_game
        self._players: dict[Strategy, Player] = {}

    def play_both_seats(self, a: Strategy, b: Strategy, luck: np.random.Generator) -> Array:
        """Returns a's margins, as an array of [seat, row]."""
        player_a, player_b = self._player(a, b), self._player(b, a)
        a_first, moves = play_out(self._rows, player_a, player_b, luck)
        self._report(a, b, moves)
        b_first, moves = play_out(self._rows, player_b, player_a, luck)
        self._report(b, a, moves)
        return np.stack([a_first, -b_first])

    def _player(self, strategy: Strategy, opponent: Strategy) -> Player:
        if isinstance(strategy, OwnBot):
            return lambda games: strategy.goes_right(games.remaining())
        if isinstance(strategy, Exploit):  # the others play the same against anyone
            return table_player(self._rows, strategy, opponent)
        if strategy not in self._players:
            self._players[strategy] = table_player(self._rows, strategy, opponent)
        return self._players[strategy]

    def _report(self, first: Strategy, second: Strategy, moves: list[Array]) -> None:
        if self._on_game:
            ends = np.where(np.transpose(moves), "right", "left").tolist()
            for coins, game in zip(self._rows.T.tolist(), ends, strict=True):
                self._on_game(PlayedGame(first.name, second.name, coins, game))
