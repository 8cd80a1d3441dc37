"""What work is expected to cost, in seconds on the machine in docs/performance.md.

Costs decide what is refused and what leaves the event loop, so they follow from sizes alone.
"""

import math
from collections import Counter
from functools import lru_cache
from itertools import product

from coinrow.arena.tournament import Rows, rows_per_block
from coinrow.game.deal import SEARCHES
from coinrow.game.forecast.prediction import chance_moves
from coinrow.game.forecast.sample import MOST_GAMES
from coinrow.game.move import PendingMove
from coinrow.game.search import triangle
from coinrow.game.strategies.base import Strategy
from coinrow.game.strategies.planners import SEARCHED_COINS


def solve_seconds(length: int) -> float:
    return 6e-6 + 3e-7 * length


def move_seconds(move: PendingMove) -> float:
    return _move_seconds(len(move.row), move.strategy, move.opponent, move.plays_out)


@lru_cache(4096)
def _move_seconds(length: int, strategy: Strategy, opponent: Strategy, plays_out: bool) -> float:
    players = strategy.facing(opponent), opponent.facing(strategy)
    mover, seconds = players[0], solve_seconds(length)
    if mover.quadratic:
        seconds += _sweep_seconds(length, mover.passes(length)) + _search_seconds(mover, length, 1)
    elif mover.lookahead:
        seconds += 1e-5 + 1.5e-7 * min(mover.lookahead, length) ** 2
    if plays_out:
        passes = mover.passes(length) + players[1].passes(length)
        chances = min(chance_moves(length, players), 20)
        # A short row's tables take few calls.
        seconds += _sweep_seconds(length, passes + 15) / (1 if length > triangle.LONGEST else 2)
        seconds += length * min(2**chances, MOST_GAMES) * 1.2e-8
        # The largest searches come with about six moves of chance still to be made.
        searching = min(4 ** max(chances - 7, 1), MOST_GAMES)
        seconds += sum(_search_seconds(each, length, searching) for each in players)
    return seconds


def review_seconds(length: int) -> float:
    return _sweep_seconds(length, 8)


def book_seconds(length: int, strategy: Strategy) -> float:
    return _sweep_seconds(length, strategy.passes(length)) + length**2 * 3e-7


def deal_seconds(kind: str, length: int, count: int = 1) -> float:
    """At worst, which is when the search for such rows only just succeeds."""
    if not (search := SEARCHES.get(kind)):
        return 0
    tries = search.tries + search.tries_per_row * count
    at_once = max(4 * min(count, rows_per_block(length)), 128 if count == 1 else 0)
    return tries / at_once * _sweep_seconds(length, search.passes, at_once) + tries * length * 1e-8


def tournament_seconds(entrants: list[Strategy], dealt: Rows) -> float:
    length = dealt.length
    rows = min(dealt.number, rows_per_block(length))
    block = len(entrants) * (len(entrants) - 1) * (4e-5 + length * (1.2e-5 + 1.2e-8 * rows))
    entered = Counter(entrants).items()
    block += sum(_sweep_seconds(length, each.passes(length), rows) for each, _ in entered)
    # One that adapts works out another table against every opponent.
    for (a, of_a), (b, of_b) in product(entered, repeat=2):
        if a.adapts:
            facing = a.facing(b)
            block += of_a * of_b * _sweep_seconds(length, facing.passes(length), rows)
            block += of_a * (of_b - (a is b)) * _search_seconds(facing, length, 2 * rows)
    return math.ceil(dealt.number / rows) * block + deal_seconds(dealt.kind, length, dealt.number)


def _sweep_seconds(length: int, passes: int, rows: int = 1) -> float:
    return length * min(passes, 80) * 7e-7 + length**2 / 2 * rows * passes * 1.2e-9


def _search_seconds(strategy: Strategy, length: int, games: int) -> float:
    """The searches that a strategy makes during so many games."""
    if not (nodes := strategy.nodes(length)):
        return 0
    return nodes * games * 2.5e-8 + min(length, SEARCHED_COINS) ** 2 * 4e-6 + length * 2e-5
