"""The game's routes. Their docstrings are the API's reference."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import TypeAdapter

from coinrow.api.problems import documented
from coinrow.api.requests.models import (
    REPEATABLE,
    BatchRequest,
    BatchResult,
    DealQuery,
    MoveQuery,
    MoveRequest,
    ReviewRequest,
    SolveQuery,
    SolveRequest,
    TournamentRequest,
)
from coinrow.api.requests.reading import GameRoute
from coinrow.api.work import limits
from coinrow.api.work.answers import Engine
from coinrow.arena.results import TournamentResult
from coinrow.arena.tournament import tournament
from coinrow.game.chance import seed_or_new
from coinrow.game.deal import deal
from coinrow.game.errors import CoinrowError, in_batch_item
from coinrow.game.move import Turn
from coinrow.game.results import DealResult, MoveResult, ReviewResult, SolveResult
from coinrow.game.review import review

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
    body_errors = ("invalid_json", "body_too_large") if method == "POST" else ()
    responses = documented("invalid_request", "busy", *body_errors, *errors)
    if result in (MoveResult, SolveResult):
        responses[200] = {"headers": {"X-Cache": _X_CACHE}}
    return router.api_route(path, methods=[method], response_model=result, responses=responses)


def _reply(result: object, headers: dict[str, str] | None = None) -> Response:
    return Response(_SERIALIZERS[type(result)](result), 200, headers, "application/json")


def _turn(ask: MoveRequest | MoveQuery) -> Turn:
    scores = ask.read_scores()
    turn = Turn(ask.coins, ask.strategy, ask.opponent_strategy, scores, ask.seed, ask.predict)
    limits.check_turn(turn)
    return turn


def _engine(request: Request) -> Engine:
    engine: Engine = request.scope["state"]["engine"]
    return engine


@_route("POST", "/move", MoveResult, *_MOVE_ERRORS)
async def move(ask: MoveRequest, request: Request) -> Response:
    """Choose an end by a strategy, and predict how the game ends. All from the mover's side."""
    [result], [tier] = await _engine(request).moves([_turn(ask)])
    return _reply(result, {"X-Cache": tier})


@_route("GET", "/move", MoveResult, *_MOVE_ERRORS)
async def move_by_query(ask: Annotated[MoveQuery, Query()], request: Request) -> Response:
    """As POST /move, with the row typed into the query string."""
    [result], [tier] = await _engine(request).moves([_turn(ask)])
    caching = REPEATABLE if result.seed == ask.seed else "no-store"
    return _reply(result, {"X-Cache": tier, "Cache-Control": caching})


@_route("POST", "/solve", SolveResult)
async def solve(ask: SolveRequest, request: Request) -> Response:
    """Say who wins under perfect play by both, and how. An empty row is a finished game."""
    result, tier = await _engine(request).solve(ask.coins, ask.read_scores())
    return _reply(result, {"X-Cache": tier})


@_route("GET", "/solve", SolveResult)
async def solve_by_query(ask: Annotated[SolveQuery, Query()], request: Request) -> Response:
    """As POST /solve, with the row typed into the query string."""
    result, tier = await _engine(request).solve(ask.coins, ask.read_scores())
    return _reply(result, {"X-Cache": tier, "Cache-Control": REPEATABLE})


@_route("POST", "/batch", BatchResult, *_MOVE_ERRORS)
async def batch(ask: BatchRequest, request: Request) -> Response:
    """Answer up to 1,000 /move requests. One bad item fails them all, and the error names it."""
    turns = []
    for index, item in enumerate(ask.requests):
        try:
            turns.append(_turn(item))
        except CoinrowError as error:
            raise in_batch_item(index, error) from None
    limits.check_budget(limits.batch_seconds(turns), "batch", "Split it, or set predict to false")
    results, _ = await _engine(request).moves(turns)
    return _reply(BatchResult(results))


@_route("POST", "/review", ReviewResult, "too_much_work")
async def review_game(ask: ReviewRequest, request: Request) -> Response:
    """Say what each move of a game gave away, and which end was better."""
    limits.check_quadratic(len(ask.coins), "A review", "Use the library or the command line")
    job = partial(review, ask.coins, ask.moves)
    return _reply(await _run(request, limits.review_seconds(len(ask.coins)), job))


@_route("GET", "/deal", DealResult, "no_such_deal")
async def deal_row(ask: Annotated[DealQuery, Query()], request: Request) -> Response:
    """Deal a row to play on."""
    seed = seed_or_new(ask.seed)
    job = partial(deal, ask.kind, length=ask.length, max_coin=ask.max_coin, seed=seed)
    result = await _run(request, limits.deal_seconds(ask.kind, ask.length), job)
    return _reply(result, {"Cache-Control": "no-store" if ask.seed is None else REPEATABLE})


@_route("POST", "/tournament", TournamentResult, "unknown_strategy", "too_much_work")
async def run_tournament(ask: TournamentRequest, request: Request) -> Response:
    """Play a round robin: every pairing on the same random rows, each row from both seats."""
    limits.check_quadratic(ask.length, "A tournament", "Use the library or the command line")
    seconds = limits.tournament_seconds(ask.strategies, ask.count, ask.length)
    limits.check_budget(seconds, "tournament", "Lower count or length, or enter fewer strategies")
    names = [strategy.name for strategy in ask.strategies]
    job = partial(
        tournament, names, count=ask.count, length=ask.length, max_coin=ask.max_coin, seed=ask.seed
    )
    return _reply(await _run(request, seconds, job))


async def _run(request: Request, seconds: float, job: partial[Any]) -> object:
    # A partial's repr names the function and every argument, so equal jobs get equal keys.
    return await _engine(request).heavy.run(repr(job), seconds, job)
