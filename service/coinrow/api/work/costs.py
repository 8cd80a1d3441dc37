"""What work is expected to cost, in seconds on the machine in docs/performance.md.

Costs decide what is refused and what leaves the event loop, so they follow from sizes alone.
`make bench ARGS="--only estimates"` compares them with the time taken.
"""

import math
from collections import Counter
from functools import lru_cache
from itertools import product
from typing import Any

import numpy as np

from coinrow.arena.tournament import rows_per_block
from coinrow.game.deal import SEARCHES, Dealer
from coinrow.game.forecast.prediction import FEW_COINS
from coinrow.game.move import Pending
from coinrow.game.search import triangle
from coinrow.game.strategies.base import Adaptive, Cost, Strategy
from coinrow.game.strategies.planners import SEARCHED_COINS

# About how many array operations each kind of strategy spends on a sub-row.
_PASSES = {
    Cost.GLANCE: 5,
    Cost.WEIGHING: 45,
    Cost.LOOKAHEAD: 5,
    Cost.TABLE: 20,
    Cost.SEARCH: 60,
    Cost.CALLS: 3000,
}


def reading_seconds(size: int) -> float:
    return 1e-7 * size


def solve_seconds(length: int) -> float:
    return 3e-5 + 4e-7 * length


def move_seconds(move: Pending[Any]) -> float:
    return _move_seconds(len(move.row), move.strategy, move.opponent, move.plays_out)


@lru_cache(4096)
def _move_seconds(length: int, strategy: Strategy, opponent: Strategy, plays_out: bool) -> float:
    players = strategy.facing(opponent), opponent.facing(strategy)
    mover, seconds = players[0], solve_seconds(length)
    if mover.quadratic:
        seconds += _table_seconds(mover, length) + _search_seconds(mover, length, 1)
    elif mover.lookahead:
        seconds += 1e-5 + 1.5e-7 * min(mover.lookahead, length) ** 2
    if not plays_out:
        return seconds
    tables = sum(_table_seconds(each, length) for each in players) + _sweep_seconds(length, 20)
    # Games multiply with each move of chance. Planners search them once the row is short.
    doublings = sum(map(_doublings, players)) / 2
    games, searched = (2 ** min(doublings * n, 11.5) for n in (length, length - SEARCHED_COINS))
    if length <= FEW_COINS:  # each position is worked out alone, and each game followed
        tables *= 2 if mover.quadratic or players[1].quadratic else 0.5
        return float(seconds + tables + games * 1e-6)
    seconds += tables * (1.3 if length > triangle.LONGEST else 0.7)
    seconds += sum(_search_seconds(each, length, 3 * searched + 6) for each in players)
    return float(seconds + length * games * 2e-8)


def _doublings(strategy: Strategy) -> float:
    """How often one of its moves doubles the games to follow, going by an ordinary row."""
    if strategy.deterministic or not strategy.predictable:
        return not strategy.deterministic
    odds = strategy.odds(triangle.Triangle(np.random.default_rng(0).integers(1, 200, 20)))
    return min(1.9 * float(np.mean((odds > 0) & (odds < 1))), 1)


def review_seconds(length: int) -> float:
    return _sweep_seconds(length, 8)


def book_seconds(length: int, strategy: Strategy) -> float:
    return _table_seconds(strategy, length) + length**2 * 3e-7


def deal_seconds(kind: str | None, length: int, count: int = 1) -> float:
    """At worst, which is when the search for such rows only just succeeds."""
    if not (search := SEARCHES.get(kind or "")):
        return 0
    tries, passes = search.tries + search.tries_per_row * count, 20 if kind == "tricky" else 6
    at_once = max(4 * min(count, rows_per_block(length)), 128 if count == 1 else 0)
    return tries / at_once * _sweep_seconds(length, passes, at_once) + tries * length * 1e-8


def tournament_seconds(entrants: list[Strategy], dealt: Dealer, count: int) -> float:
    length = dealt.length
    rows = min(count, rows_per_block(length))
    block = len(entrants) * (len(entrants) - 1) * (4e-5 + length * (1.2e-5 + 1.2e-8 * rows))
    entered = Counter(entrants).items()
    block += sum(_table_seconds(each, length, rows) for each, _ in entered if not each.adapts)
    # One that adapts works out a table against every opponent.
    for (a, of_a), (b, of_b) in product(entered, repeat=2):
        if a.adapts:
            facing = a.facing(b)
            block += of_a * of_b * _table_seconds(facing, length, rows)
            block += of_a * (of_b - (a is b)) * _search_seconds(facing, length, 1.3 * rows)
    return math.ceil(count / rows) * block + deal_seconds(dealt.kind, length, count)


def _table_seconds(strategy: Strategy, length: int, rows: int = 1) -> float:
    """A strategy's odds on every sub-row."""
    passes = _PASSES[strategy.cost] + 3 * min(strategy.lookahead, length)
    studying = isinstance(strategy, Adaptive) and _table_seconds(strategy.expected, length, rows)
    return _sweep_seconds(length, passes, rows) + studying


def _sweep_seconds(length: int, passes: int, rows: int = 1) -> float:
    return length * min(passes, 80) * 7e-7 + length**2 / 2 * rows * passes * 1.2e-9


def _search_seconds(strategy: Strategy, length: int, games: float) -> float:
    """The searches that a strategy makes during so many games."""
    if not (strategy.cost is Cost.SEARCH and isinstance(strategy, Adaptive)):
        return 0
    coins = min(length, SEARCHED_COINS)
    nodes: int = 2 ** (coins // 2 + 2 if strategy.expected.deterministic else coins)
    return nodes * games * 1.5e-8 + min(games, 8) * (coins**2 * 2e-6 + length * 2e-5)
