"""Checking a batch. A very large one is read and answered wholly in a worker process."""

import pickle
from dataclasses import dataclass

from pydantic import TypeAdapter

from coinrow.api.requests.models import BatchRequest
from coinrow.api.requests.parsing import parse_body
from coinrow.api.work import costs, limits
from coinrow.game.errors import CoinrowError, in_batch_item
from coinrow.game.move import PendingMove
from coinrow.game.results import Documented, MoveResult


@dataclass(slots=True)
class BatchResult(Documented):
    """The replies of /move, in the order asked."""

    results: list[MoveResult]
    """One for each request."""


def check_batch(ask: BatchRequest) -> tuple[list[PendingMove], float]:
    """The moves, and the seconds that they should take."""
    moves = []
    for index, item in enumerate(ask.requests):
        try:
            moves.append(item.pending())
        except CoinrowError as error:
            raise in_batch_item(index, error) from None
    seconds = sum(map(costs.move_seconds, moves))
    limits.check_budget(seconds, "batch", "Split it, or set predict to false")
    return moves, seconds


def read_large(body: bytes) -> tuple[bytes, float]:
    """The moves stay bytes while they wait in the server, which has no time to spend on them."""
    moves, seconds = check_batch(parse_body(BatchRequest, body))
    return pickle.dumps(moves), seconds


def answer_large(moves: bytes) -> bytes:
    results = [move.answer() for move in pickle.loads(moves)]
    return TypeAdapter(BatchResult).dump_json(BatchResult(results))
