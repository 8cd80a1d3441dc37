"""How much one request may ask for, and what its work is expected to cost.

Costs are estimates in seconds, fitted to the machine in docs/performance.md. They decide what is
refused and what leaves the event loop, so they are worked out from sizes alone, before any work.
"""

import math

from coinrow.arena.tournament import rows_per_block
from coinrow.game import deal
from coinrow.game.errors import TooMuchWorkError
from coinrow.game.move import Turn
from coinrow.game.registry import OPTIMAL
from coinrow.game.strategies.base import Ahead, Exploit, Strategy

MAX_BODY_BYTES = 4 * 2**20
MAX_BYTES_IN_HAND = 8 * MAX_BODY_BYTES  # of large bodies, which grow fivefold once parsed
MAX_COINS = 100_000
MAX_QUADRATIC_COINS = 2_000
MAX_COIN = 10**10
MAX_SCORE = 10**15
MAX_BATCH = 1_000
MAX_DEAL_LENGTH = 100
BUDGET_SECONDS = 5


def solve_seconds(length: int) -> float:
    return 6e-6 + 3e-7 * length


def plan_seconds(turn: Turn) -> float:
    length, mover, opponent = len(turn.row), turn.strategy, turn.opponent
    seconds = 0.0
    if mover.quadratic:
        seconds += _sweep_seconds(length, mover.passes(length, opponent))
    elif isinstance(mover, Ahead):
        seconds += 1e-5 + 1.5e-7 * min(mover.depth, length) ** 2
    if turn.plays_out:
        passes = mover.passes(length, opponent) + opponent.passes(length, mover)
        seconds += _sweep_seconds(length, passes + 15)
        if not (mover.deterministic and opponent.deterministic):
            seconds += 2e-4 + (8e-5 if length > 10 else 2e-5) * length
    return seconds


def batch_seconds(turns: list[Turn]) -> float:
    plans = sum(plan_seconds(turn) for turn in turns if turn.needs_plan)
    return plans + sum(solve_seconds(len(turn.row)) for turn in turns)


def review_seconds(length: int) -> float:
    return _sweep_seconds(length, 5)


def deal_seconds(kind: str, length: int) -> float:
    rounds = deal.ROUNDS if kind in ("fair", "tricky") else 0
    return rounds * _sweep_seconds(length, 20, deal.ROWS_PER_ROUND)


def tournament_seconds(entrants: list[Strategy], count: int, length: int) -> float:
    rows = min(count, rows_per_block(length))
    games = len(entrants) * (len(entrants) - 1) * (4e-5 + length * (1.2e-5 + 1.2e-8 * rows))
    exploits = [entrant for entrant in entrants if isinstance(entrant, Exploit)]
    tables = sum(_sweep_seconds(length, each.passes(length, OPTIMAL), rows) for each in {*entrants})
    if exploits:  # each works out a table against every opponent
        passes = (exploits[0].passes(length, opponent) for opponent in entrants)
        tables += len(exploits) * sum(_sweep_seconds(length, each, rows) for each in passes)
    return math.ceil(count / rows) * (games + tables)


def _sweep_seconds(length: int, passes: int, rows: int = 1) -> float:
    return length * min(passes, 80) * 7e-7 + length**2 / 2 * rows * passes * 1.2e-9


def check_turn(turn: Turn) -> None:
    if turn.strategy.quadratic:
        check_quadratic(len(turn.row), turn.strategy.name, "Choose another strategy")
    if turn.plays_out:
        work = "A prediction for anything but perfect play by both"
        check_quadratic(len(turn.row), work, "Set predict to false")


def check_quadratic(length: int, work: str, advice: str) -> None:
    if length > MAX_QUADRATIC_COINS:
        raise TooMuchWorkError(
            f"{work} takes at most {MAX_QUADRATIC_COINS:,} coins, not {length:,}. "
            f"{advice}, or send a shorter row."
        )


def check_budget(seconds: float, work: str, advice: str) -> None:
    if seconds > BUDGET_SECONDS:
        raise TooMuchWorkError(
            f"This {work} would take about {math.ceil(seconds):,} seconds, "
            f"and the budget is {BUDGET_SECONDS}. {advice}."
        )
