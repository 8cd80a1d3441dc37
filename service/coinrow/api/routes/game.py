"""The game's routes. Their docstrings are the API's reference."""

from collections.abc import Callable, Hashable
from functools import partial
from operator import attrgetter
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import TypeAdapter

from coinrow.api.problems import documented
from coinrow.api.requests import models
from coinrow.api.requests.reading import GameRoute, Sent, raise_on_disconnect
from coinrow.api.routes.replies import REPEATABLE, BatchResult, RowResult
from coinrow.api.work import costs, limits
from coinrow.api.work.answers import CachedAnswers
from coinrow.api.work.pool import Caller
from coinrow.arena.results import TournamentResult
from coinrow.arena.tournament import Rows, round_robin
from coinrow.game import deal
from coinrow.game.book import write_book
from coinrow.game.chance import seed_or_new
from coinrow.game.errors import CoinrowError, in_batch_item
from coinrow.game.move import PendingMove
from coinrow.game.results import BookResult, DealResult, MoveResult, ReviewResult, SolveResult
from coinrow.game.review import review_row

router = APIRouter(
    route_class=GameRoute, tags=["game"], generate_unique_id_function=attrgetter("name")
)

_X_CACHE = {
    "description": "Where the solved position came from.",
    "schema": {"type": "string", "enum": ["memory", "redis", "miss"]},
}
_MOVE_ERRORS = ("unknown_strategy", "game_over", "too_much_work")
_SERIALIZERS: dict[type, Callable[[Any], bytes]] = {}


def _route(method: str, path: str, result: type, *errors: str) -> Callable[[Any], Any]:
    _SERIALIZERS[result] = TypeAdapter(result).serializer.to_json
    sending_errors = (
        ("invalid_json", "request_timeout", "body_too_large")
        if method == "POST"
        else ("url_too_long",)
    )
    responses = documented("invalid_request", "busy", *sending_errors, *errors)
    if result in (MoveResult, SolveResult):
        responses[200] = {"headers": {"X-Cache": _X_CACHE}}
    return router.api_route(path, methods=[method], response_model=result, responses=responses)


def _reply(result: object, headers: dict[str, str] | None = None) -> Response:
    return Response(_SERIALIZERS[type(result)](result), 200, headers, "application/json")


def _pending(ask: models.MoveRequest | models.MoveQuery) -> PendingMove:
    scores = ask.read_scores()
    move = PendingMove(
        ask.coins, ask.strategy, ask.opponent_strategy, scores, ask.seed, ask.predict
    )
    limits.check_move(move)
    return move


def _caller(request: Request, *, in_bulk: bool = False) -> Caller:
    return Caller(partial(raise_on_disconnect, request), in_bulk)


def _answers(request: Request) -> CachedAnswers:
    answers: CachedAnswers = request.app.state["answers"]
    return answers


@_route("POST", "/move", MoveResult, *_MOVE_ERRORS)
async def move(ask: Sent[models.MoveRequest], request: Request) -> Response:
    """Choose an end by a strategy, and predict how the game ends. All from the mover's side."""
    [(result, tier)] = await _answers(request).moves([_pending(ask)], _caller(request))
    return _reply(result, {"X-Cache": tier})


@_route("GET", "/move", MoveResult, *_MOVE_ERRORS)
async def move_by_query(ask: Sent[models.MoveQuery], request: Request) -> Response:
    """As POST /move, with the row typed into the query string."""
    [(result, tier)] = await _answers(request).moves([_pending(ask)], _caller(request))
    caching = REPEATABLE if result.seed == ask.seed else "no-store"
    return _reply(result, {"X-Cache": tier, "Cache-Control": caching})


@_route("POST", "/solve", SolveResult)
async def solve(ask: Sent[models.SolveRequest], request: Request) -> Response:
    """Say who wins under perfect play by both, and how. An empty row is a finished game."""
    result, tier = await _answers(request).solve(ask.coins, ask.read_scores(), _caller(request))
    return _reply(result, {"X-Cache": tier})


@_route("GET", "/solve", SolveResult)
async def solve_by_query(ask: Sent[models.SolveQuery], request: Request) -> Response:
    """As POST /solve, with the row typed into the query string."""
    result, tier = await _answers(request).solve(ask.coins, ask.read_scores(), _caller(request))
    return _reply(result, {"X-Cache": tier, "Cache-Control": REPEATABLE})


@_route("POST", "/batch", BatchResult, *_MOVE_ERRORS)
async def batch(ask: Sent[models.BatchRequest], request: Request) -> Response:
    """Answer up to 1,000 /move requests. One bad item fails them all, and the error names it."""
    moves = []
    for index, item in enumerate(ask.requests):
        try:
            moves.append(_pending(item))
        except CoinrowError as error:
            raise in_batch_item(index, error) from None
    seconds = sum(map(costs.move_seconds, moves))
    limits.check_budget(seconds, "batch", "Split it, or set predict to false")
    answers = await _answers(request).moves(moves, _caller(request, in_bulk=True))
    return _reply(BatchResult([result for result, _ in answers]))


@_route("POST", "/review", ReviewResult, "too_much_work")
async def review_game(ask: Sent[models.ReviewRequest], request: Request) -> Response:
    """Say what each move of a game gave away, and which end was better."""
    limits.check_quadratic(len(ask.coins), "A review", "Use the library or the command line")
    seconds = costs.review_seconds(len(ask.coins))
    return _reply(await _run(request, seconds, review_row, tuple(ask.coins), tuple(ask.moves)))


@_route("POST", "/book", BookResult, "unknown_strategy", "game_over")
async def book(ask: Sent[models.BookRequest], request: Request) -> Response:
    """Give a strategy's play in every position of a row, so that a game needs no more requests."""
    strategies = ask.strategy, ask.opponent_strategy
    seconds = costs.book_seconds(len(ask.coins), ask.strategy.facing(ask.opponent_strategy))
    return _reply(await _run(request, seconds, write_book, tuple(ask.coins), *strategies))


@_route("GET", "/deal", DealResult, "no_such_deal")
async def deal_row(ask: Sent[models.DealQuery], request: Request) -> Response:
    """Deal a row to play on."""
    seconds, seed = costs.deal_seconds(ask.kind, ask.length), seed_or_new(ask.seed)
    result = await _run(request, seconds, deal.deal_row, ask.kind, ask.length, ask.max_coin, seed)
    return _reply(result, {"Cache-Control": "no-store" if ask.seed is None else REPEATABLE})


@_route("GET", "/row", RowResult)
async def read_row(ask: Sent[models.RowQuery], request: Request) -> Response:
    """Read a row as a person typed it, or say what is wrong with it."""
    return _reply(RowResult(ask.coins), {"Cache-Control": REPEATABLE})


@_route(
    "POST", "/tournament", TournamentResult, "unknown_strategy", "too_much_work", "no_such_deal"
)
async def run_tournament(ask: Sent[models.TournamentRequest], request: Request) -> Response:
    """Play a round robin: every pairing on the same rows, each row from both seats."""
    limits.check_quadratic(ask.length, "A tournament", "Use the library or the command line")
    rows = Rows(ask.kind, ask.count, ask.length, ask.max_coin, seed_or_new(ask.seed))
    seconds = costs.tournament_seconds(ask.strategies, rows)
    limits.check_budget(seconds, "tournament", "Lower count or length, or enter fewer strategies")
    entrants = tuple(ask.strategies)
    return _reply(await _run(request, seconds, round_robin, entrants, rows, in_bulk=True))


async def _run(
    request: Request,
    seconds: float,
    job: Callable[..., object],
    *args: Hashable,
    in_bulk: bool = False,
) -> object:
    caller = _caller(request, in_bulk=in_bulk)
    return await _answers(request).pool.run((job, args), seconds, partial(job, *args), caller)
