"""How much one request may ask for."""

from coinrow.game.errors import TooMuchWorkError

MAX_BODY_BYTES = 4 * 2**20
LARGE_BYTES = 8 * 2**10  # a larger request is parsed off the event loop
MAX_BYTES_HELD = 8 * MAX_BODY_BYTES  # of all large requests, which grow fivefold once parsed
STALL_SECONDS = 15  # the longest silence within a body

MAX_COINS = 100_000
MAX_QUADRATIC_COINS = 2_000  # for work that grows with the square of the row
MAX_COIN = 10**10
MAX_SCORE = 10**15
MAX_BATCH = 1_000
MAX_DEAL_LENGTH = 100
MAX_BOOK_COINS = 100

BUDGET_SECONDS = 5.0  # for a batch or a tournament
QUEUE_SECONDS = 15  # of estimated work, waiting or running, for each of a lane's workers
LONGEST_WAIT_SECONDS = 20  # for a job to begin


def check_quadratic(length: int, work: str, advice: str) -> None:
    if length > MAX_QUADRATIC_COINS:
        raise TooMuchWorkError(
            f"{work} takes at most {MAX_QUADRATIC_COINS:,} coins, not {length:,}. "
            f"{advice}, or send a shorter row."
        )
