"""How much one request may ask for. It is checked before any work."""

import math
from typing import Any, TypeVar

from coinrow.game.errors import TooMuchWorkError
from coinrow.game.move import Pending, PendingMove

P = TypeVar("P", bound=Pending[Any])

MAX_BODY_BYTES = 4 * 2**20
LARGE_BYTES = 8 * 2**10
MAX_BYTES_IN_HAND = 8 * MAX_BODY_BYTES  # of large requests, which grow fivefold once parsed
LARGE_BATCH_BYTES = 256 * 2**10
MAX_COINS = 100_000
MAX_QUADRATIC_COINS = 2_000
MAX_COIN = 10**10
MAX_SCORE = 10**15
MAX_BATCH = 1_000
MAX_DEAL_LENGTH = 100
MAX_BOOK_COINS = 100
BUDGET_SECONDS = 5.0
QUEUE_SECONDS = 15  # of work in hand, for each heavy worker
STALL_SECONDS = 15


def check_move(move: P) -> P:
    if move.strategy.quadratic:
        check_quadratic(len(move.row), move.strategy.name, "Choose another strategy")
    if move.plays_out:
        work = "A prediction for anything but perfect play by both"
        advice = "Set predict to false" if isinstance(move, PendingMove) else "Use the library"
        check_quadratic(len(move.row), work, advice)
    return move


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
            f"and the budget is {BUDGET_SECONDS:g}. {advice}."
        )
