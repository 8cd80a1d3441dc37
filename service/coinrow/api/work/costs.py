"""What work costs at worst, in seconds on a slow virtual core.

Estimates decide where work runs and what is refused, so they follow from sizes alone.
Plain factors in the formulas were fitted to timings, and are not counts of anything.
`make bench ARGS="--only estimates"` compares the estimates with the time taken.
"""

import math
from collections import Counter
from functools import lru_cache
from itertools import product

from coinrow.api.limits import BUDGET_SECONDS
from coinrow.arena.tournament import rows_per_block
from coinrow.game.dealer import ROWS_PER_ROUND, TRIED_PER_ROW, Dealer
from coinrow.game.forecast.many_games import MOST_GAMES
from coinrow.game.forecast.prediction import FEW_COINS
from coinrow.game.level_search import MOST_TRIES, POOLED_PER_ROW, searches_at_once
from coinrow.game.levels import LEVELS
from coinrow.game.search import triangle
from coinrow.game.strategies import OPTIMAL
from coinrow.game.strategies.base import Adaptive, Cost, Strategy
from coinrow.game.strategies.planners import SEARCHED_COINS

# Measured times, in seconds.
_NUMPY_CALL = 7e-7
_ARRAY_ELEMENT = 1.2e-9
_DRAWN_COIN = 1e-8
_SEARCH_NODE = 1.5e-8  # one position in a planner's search
_GAME_MOVE = 2e-8  # one move of one game, where many are played as arrays
_PYTHON_STEP = 1e-6  # one game or one coin, handled in plain Python
_BODY_BYTE = 1e-7
_ANY_CALL = 3e-5  # reading a call's arguments and building its result

# A pass is one array operation on every sub-row. Each kind of strategy makes about this many.
_PASSES = {
    Cost.GLANCE: 5,
    Cost.WEIGHING: 45,
    Cost.LOOKAHEAD: 5,
    Cost.TABLE: 20,
    Cost.SEARCH: 60,
    Cost.CALLS: 3000,
}
# Those that it takes to test a row for a kind of deal.
_DEAL_PASSES = {
    "fair": 6,
    "tricky": 20,
    "puzzle": 6,
    "easy": 35,
    "medium": 35,
    "hard": 35,
    "master": 210,
    "close": 8,
}
_CAN_WIN_PASSES = 3


def parsing_seconds(size: int) -> float:
    return size * _BODY_BYTE


def solve_seconds(length: int) -> float:
    return _ANY_CALL + 0.4 * length * _PYTHON_STEP


def hint_seconds(length: int) -> float:
    """The worst row is one that only rises or falls, as the solver can fuse none of it."""
    return 3 * _ANY_CALL + 5 * length * _PYTHON_STEP


@lru_cache(4096)
def move_seconds(length: int, strategy: Strategy, opponent: Strategy, predict: bool) -> float:
    players = strategy.facing(opponent), opponent.facing(strategy)
    mover = players[0]
    seconds = solve_seconds(length)
    if mover.quadratic:
        seconds += _table_seconds(mover, length) + _search_seconds(mover, length, 1)
    seconds += 0.15 * min(mover.lookahead, length) ** 2 * _PYTHON_STEP
    if not predict or (strategy.perfect and opponent.perfect):
        return seconds
    return seconds + _forecast_seconds(length, players)


def _forecast_seconds(length: int, players: tuple[Strategy, Strategy]) -> float:
    # At worst, each move by a strategy of chance doubles the games that a forecast follows.
    def games_after(moves: int) -> float:
        doublings = moves * sum(not each.deterministic for each in players) / 2
        return math.exp2(min(doublings, math.log2(MOST_GAMES)))

    tables = sum(_table_seconds(each, length) for each in players) + _sweep_seconds(length, 20)
    if length <= FEW_COINS:  # no table is kept, so a quadratic strategy repeats its own
        tables *= 2 if any(each.quadratic for each in players) else 0.5
        return tables + games_after(length) * _PYTHON_STEP
    in_one_array = length <= triangle.LONGEST  # which takes fewer calls than a sweep
    seconds = tables * (0.7 if in_one_array else 1.3)
    # Planners search once the row is short, about three times in each game that gets there.
    searches = 3 * games_after(length - SEARCHED_COINS) + 6
    seconds += sum(_search_seconds(each, length, searches) for each in players)
    return seconds + length * games_after(length) * _GAME_MOVE


def batch_seconds(seconds_of_moves: list[float]) -> float:
    """A batch stops at the first move that would begin after its budget is used."""
    return min(sum(seconds_of_moves), BUDGET_SECONDS + max(seconds_of_moves, default=0))


def review_seconds(length: int, moves: int) -> float:
    """At worst every move is a mistake, and gets a hint on the row that was left."""
    return _sweep_seconds(length, 8) + moves * hint_seconds(max(length - moves // 2, 0))


def turn_seconds(length: int, moves: int, bot: Strategy, *, coach: bool) -> float:
    """The bot may move twice: once as the game is loaded, and once in reply."""
    coins_left = max(length - moves, 1)
    seconds = 3 * solve_seconds(length) + 2 * move_seconds(coins_left, bot, OPTIMAL, False)
    if not coach:
        return seconds
    lessons = review_seconds(length, moves=2)
    return seconds + hint_seconds(coins_left) + review_seconds(length, moves + 2) + lessons


def book_seconds(length: int, strategy: Strategy) -> float:
    return _table_seconds(strategy, length) + 0.3 * length**2 * _PYTHON_STEP


def deal_seconds(dealer: Dealer, count: int = 1, rows_per_round: int = ROWS_PER_ROUND) -> float:
    """The worst case is a search that runs to its limit."""
    length = dealer.length
    if dealer.kind in LEVELS:
        return _level_seconds(dealer, count)
    if not dealer.row_filter:
        return 0
    rounds = dealer.row_filter.most_tries(count) / rows_per_round
    return rounds * _testing_seconds(length, _DEAL_PASSES[dealer.kind], rows_per_round)


def _level_seconds(dealer: Dealer, count: int) -> float:
    """A search draws rows, and compares those that can be won, until it has enough of either."""
    level = LEVELS[dealer.kind]
    length = dealer.length
    if level.is_pooled:
        searches = 1
        candidates = level.candidates + POOLED_PER_ROW * (count - 1)
        tries = MOST_TRIES + POOLED_PER_ROW * (count - 1)
    else:
        searches = math.ceil(count / searches_at_once(length))  # which share their NumPy calls
        candidates = level.candidates * count
        tries = min(MOST_TRIES * count, candidates * _tries_per_candidate(dealer))
    # NumPy's time goes with the bytes that it reads, and so with the size of the coins.
    width = dealer.narrowest_integers.itemsize / 8
    comparing = _sweep_seconds(length, _DEAL_PASSES[dealer.kind], width * candidates / searches)
    finding = _sweep_seconds(length, _CAN_WIN_PASSES, width * tries / searches)
    return max(searches * comparing, searches * finding + tries * length * _DRAWN_COIN)


def _tries_per_candidate(dealer: Dealer) -> int:
    """How many rows are drawn for each that can be won."""
    if dealer.length % 2 == 0:  # the first seat never loses, and a draw is rare
        return 5
    if dealer.seat == "first" and dealer.max_coin:  # its extra coin counts for less on a long row
        return max(5, dealer.length // 2)
    return MOST_TRIES  # there may be none


def _testing_seconds(length: int, passes: int, rows: int) -> float:
    """Drawing random rows, and testing them all at once."""
    return rows * length * _DRAWN_COIN + _sweep_seconds(length, passes, rows)


def tournament_seconds(entrants: list[Strategy], dealer: Dealer, count: int) -> float:
    """Rows are dealt and played in blocks, and each block has a search of its own."""
    rows = min(count, rows_per_block(dealer.length))
    one_block = _playing_seconds(len(entrants), dealer.length, rows)
    one_block += _thinking_seconds(Counter(entrants), dealer.length, rows)
    one_block += deal_seconds(dealer, rows, TRIED_PER_ROW * rows)
    return math.ceil(count / rows) * one_block


def _playing_seconds(entrants: int, length: int, rows: int) -> float:
    """Each pairing plays a block from both seats."""
    one_seat = _ANY_CALL + length * (17 * _NUMPY_CALL + 0.6 * rows * _GAME_MOVE)
    return entrants * (entrants - 1) * one_seat


def _thinking_seconds(copies: Counter[Strategy], length: int, rows: int) -> float:
    """A strategy works out one table for a block, or if it adapts, one against each opponent."""
    seconds = sum(_table_seconds(each, length, rows) for each in copies if not each.adapts)
    adaptive = [each for each in copies if each.adapts]
    for player, opponent in product(adaptive, copies):
        facing = player.facing(opponent)
        other_copies = copies[opponent] - 1 if player is opponent else copies[opponent]
        pairings = copies[player] * other_copies
        seconds += pairings * _table_seconds(facing, length, rows)
        seconds += pairings * _search_seconds(facing, length, 1.3 * rows)
    return seconds


def _table_seconds(strategy: Strategy, length: int, rows: int = 1) -> float:
    """Working out a strategy's odds on every sub-row, and those of the opponent that it expects."""
    passes = _PASSES[strategy.cost] + 3 * min(strategy.lookahead, length)
    seconds = _sweep_seconds(length, passes, rows)
    if isinstance(strategy, Adaptive):
        seconds += _table_seconds(strategy.expected, length, rows)
    return seconds


def _sweep_seconds(length: int, passes: int, rows: float = 1) -> float:
    calls = length * min(passes, 80)  # a deep lookahead makes larger calls, not more of them
    return calls * _NUMPY_CALL + length**2 / 2 * rows * passes * _ARRAY_ELEMENT


def _search_seconds(strategy: Strategy, length: int, searches: float) -> float:
    if not (strategy.cost is Cost.SEARCH and isinstance(strategy, Adaptive)):
        return 0
    coins = min(length, SEARCHED_COINS)
    nodes: int = 2 ** (coins // 2 + 2 if strategy.expected.deterministic else coins)
    calls = min(searches, 8) * (3 * coins**2 + 30 * length)  # many searches share their calls
    return nodes * searches * _SEARCH_NODE + calls * _NUMPY_CALL
