"""A batch of moves as one job. A very large batch is also read in a worker process."""

import pickle
from dataclasses import dataclass
from time import perf_counter
from typing import Any

import coinrow
from coinrow.api.requests.models import BatchRequest
from coinrow.api.requests.parsing import parse_body
from coinrow.api.work.jobs import Job
from coinrow.api.work.limits import BUDGET_SECONDS
from coinrow.game.errors import CoinrowError, TooMuchWorkError, in_batch_item
from coinrow.game.results import MoveResult
from coinrow.game.terms import Documented


@dataclass(slots=True)
class BatchResult(Documented):
    """The replies of /move, in the order asked."""

    results: list[MoveResult]
    """One for each request."""


def batch_job(ask: BatchRequest) -> Job:
    moves = []
    for index, item in enumerate(ask.requests):
        try:
            moves.append(item.job())
        except CoinrowError as error:
            raise in_batch_item(index, error) from None
    seconds = [move.seconds for move in moves]
    at_worst = min(sum(seconds), BUDGET_SECONDS + max(seconds, default=0))
    return Job(_answer, {"moves": [move.arguments for move in moves]}, at_worst)


def _answer(moves: list[dict[str, Any]]) -> BatchResult:
    # It goes by the clock, as most moves take far less than their worst case.
    results: list[MoveResult] = []
    deadline = perf_counter() + BUDGET_SECONDS
    for arguments in moves:
        if perf_counter() > deadline:
            raise TooMuchWorkError(
                f"This batch used its budget of {BUDGET_SECONDS:g} seconds on {len(results):,} of "
                f"its {len(moves):,} requests. Split it, or set predict to false."
            )
        results.append(coinrow.move(**arguments))
    return BatchResult(results)


def read_large(body: bytes) -> tuple[bytes, float]:
    """The job stays pickled while it waits in the server, which has no time to unpack it."""
    job = batch_job(parse_body(BatchRequest, body))
    return pickle.dumps(job), job.seconds


def answer_large(pickled: bytes) -> bytes:
    job: Job = pickle.loads(pickled)
    return job.reply()
