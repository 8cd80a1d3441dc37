"""What work is expected to cost, in seconds on the machine in docs/performance.md.

Costs decide what is refused and what leaves the event loop, so they follow from sizes alone.
"""

import math
from collections import Counter
from itertools import product

from coinrow.arena.tournament import rows_per_block
from coinrow.game import deal
from coinrow.game.move import PendingMove
from coinrow.game.strategies.base import Strategy


def solve_seconds(length: int) -> float:
    return 6e-6 + 3e-7 * length


def plan_seconds(move: PendingMove) -> float:
    length = len(move.row)
    mover, opponent = move.strategy.facing(move.opponent), move.opponent.facing(move.strategy)
    seconds = 0.0
    if mover.quadratic:
        seconds += _sweep_seconds(length, mover.passes(length))
    elif mover.lookahead:
        seconds += 1e-5 + 1.5e-7 * min(mover.lookahead, length) ** 2
    if move.plays_out:
        passes = mover.passes(length) + opponent.passes(length)
        seconds += _sweep_seconds(length, passes + 15)
        if not (mover.deterministic and opponent.deterministic):
            seconds += 2e-4 + (8e-5 if length > 10 else 2e-5) * length
    return seconds


def batch_seconds(moves: list[PendingMove]) -> float:
    plans = sum(plan_seconds(move) for move in moves if move.needs_plan)
    return plans + sum(solve_seconds(len(move.row)) for move in moves)


def review_seconds(length: int) -> float:
    return _sweep_seconds(length, 5)


def deal_seconds(kind: str, length: int) -> float:
    rounds = deal.ROUNDS if kind in ("fair", "tricky") else 0
    return rounds * _sweep_seconds(length, 20, deal.ROWS_PER_ROUND)


def tournament_seconds(entrants: list[Strategy], count: int, length: int) -> float:
    rows = min(count, rows_per_block(length))
    games = len(entrants) * (len(entrants) - 1) * (4e-5 + length * (1.2e-5 + 1.2e-8 * rows))
    entered = Counter(entrants).items()
    tables = sum(_sweep_seconds(length, each.passes(length), rows) for each, _ in entered)
    # One that adapts works out another table against every opponent.
    for (a, of_a), (b, of_b) in product(entered, repeat=2):
        if a.adapts:
            tables += of_a * of_b * _sweep_seconds(length, a.facing(b).passes(length), rows)
    return math.ceil(count / rows) * (games + tables)


def _sweep_seconds(length: int, passes: int, rows: int = 1) -> float:
    return length * min(passes, 80) * 7e-7 + length**2 / 2 * rows * passes * 1.2e-9
