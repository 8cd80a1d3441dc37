"""The game's routes. Their docstrings are the API's reference."""

from bisect import bisect_right
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from inspect import getdoc
from operator import attrgetter
from typing import Any, get_type_hints

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, TypeAdapter

import coinrow
from coinrow.api.problems import EXAMPLES, documented
from coinrow.api.requests import batches, models
from coinrow.api.requests.intake import Intake, parse, raise_on_disconnect
from coinrow.api.requests.parsing import unknown_field
from coinrow.api.work import costs, limits
from coinrow.api.work.answers import CachedAnswers
from coinrow.api.work.pool import Caller
from coinrow.arena.results import TournamentResult
from coinrow.game.chance import seed_or_new
from coinrow.game.deal import read_dealer
from coinrow.game.errors import require_coins
from coinrow.game.hint import hint_result
from coinrow.game.move import PendingForecast
from coinrow.game.results import (
    BookResult,
    DealResult,
    Documented,
    HintResult,
    MoveResult,
    Outcome,
    ReviewResult,
    SolveResult,
)
from coinrow.game.solve import solve_result

router = APIRouter(tags=["game"], generate_unique_id_function=attrgetter("name"))

Answer = Callable[[Any, Request], Awaitable[Response]]
MODELS: dict[tuple[str, str], type[BaseModel]] = {}  # of each route's request, for the schema

_X_CACHE = {
    "description": "Where the solved position came from.",
    "schema": {"type": "string", "enum": ["memory", "redis", "miss"]},
}
_SENDING_ERRORS = {
    "GET": ["url_too_long"],
    "POST": ["invalid_json", "request_timeout", "body_too_large"],
}
_MOVE_ERRORS = ("unknown_strategy", "game_over", "too_much_work")
_BATCH_ERRORS = {code: f"requests[0]: {EXAMPLES[code]}" for code in _MOVE_ERRORS}
_ELSEWHERE = "Use the library or the command line"
_TOO_LONG = f"takes at most 2,000 coins, not 2,001. {_ELSEWHERE}, or send a shorter row."
_SERIALIZERS: dict[type, Callable[[Any], bytes]] = {}

REPEATABLE = "public, max-age=3600"  # Cache-Control for a reply that will not change


@dataclass(slots=True)
class RowResult(Documented):
    """A typed row, as it was read."""

    coins: list[int]
    """The row, left to right, in minor units."""


def _route(
    method: str, path: str, result: type, *errors: str, **examples: str
) -> Callable[[Answer], None]:
    _SERIALIZERS[result] = TypeAdapter(result).serializer.to_json

    def add(answer: Answer) -> None:
        model = MODELS[method, path] = get_type_hints(answer)["ask"]
        examples["invalid_request"] = unknown_field("zebra", model)
        responses = documented("busy", *_SENDING_ERRORS[method], *errors, **examples)
        if result in (MoveResult, SolveResult, HintResult, Outcome):
            responses[200] = {"headers": {"X-Cache": _X_CACHE}}

        # Depends would be the usual way to pass `ask`, but it adds half to a short game's move.
        async def endpoint(request: Request) -> Response:
            with Intake() as intake:
                sent = await intake.read(request)
                if model is models.BatchRequest and len(sent) > limits.LARGE_BATCH_BYTES:
                    return await _large_batch(sent, request)
                return await answer(await parse(request, model, sent), request)

        router.add_api_route(
            path,
            endpoint,
            methods=[method],
            name=answer.__name__,
            description=getdoc(answer),
            response_model=result,
            responses=responses,
        )

    return add


def _reply(result: object, headers: dict[str, str] | None = None) -> Response:
    return Response(_SERIALIZERS[type(result)](result), 200, headers, "application/json")


def _caller(request: Request, *, in_bulk: bool = False) -> Caller:
    return Caller(partial(raise_on_disconnect, request), in_bulk)


def _answers(request: Request) -> CachedAnswers:
    answers: CachedAnswers = request.app.state["answers"]
    return answers


@_route("POST", "/move", MoveResult, *_MOVE_ERRORS)
async def move(ask: models.MoveRequest, request: Request) -> Response:
    """Choose an end by a strategy, and predict how the game ends. All from the mover's side."""
    [(result, tier)] = await _answers(request).moves([ask.pending()], _caller(request))
    return _reply(result, {"X-Cache": tier})


@_route("GET", "/move", MoveResult, *_MOVE_ERRORS)
async def move_by_query(ask: models.MoveQuery, request: Request) -> Response:
    """As POST /move, with the row typed into the query string."""
    [(result, tier)] = await _answers(request).moves([ask.pending()], _caller(request))
    caching = REPEATABLE if result.seed == ask.seed else "no-store"
    return _reply(result, {"X-Cache": tier, "Cache-Control": caching})


@_route("POST", "/solve", SolveResult)
async def solve(ask: models.SolveRequest, request: Request) -> Response:
    """Say who wins under perfect play by both, and how. An empty row is a finished game."""
    [solution], tier = await _answers(request).solve([ask.coins], _caller(request))
    result = solve_result(ask.coins, ask.read_scores(), solution)
    return _reply(result, {"X-Cache": tier})


@_route("GET", "/solve", SolveResult)
async def solve_by_query(ask: models.SolveQuery, request: Request) -> Response:
    """As POST /solve, with the row typed into the query string."""
    [solution], tier = await _answers(request).solve([ask.coins], _caller(request))
    result = solve_result(ask.coins, ask.read_scores(), solution)
    return _reply(result, {"X-Cache": tier, "Cache-Control": REPEATABLE})


@_route("POST", "/hint", HintResult, "game_over")
async def hint(ask: models.HintRequest, request: Request) -> Response:
    """Say which end to take under perfect play, and why, in words that a player can use."""
    require_coins(row := ask.coins)
    solutions, tier = await _answers(request).solve([row[1:], row[:-1]], _caller(request))
    return _reply(hint_result(row, *solutions), {"X-Cache": tier})


@_route("POST", "/forecast", Outcome, *_MOVE_ERRORS)
async def forecast(ask: models.ForecastRequest, request: Request) -> Response:
    """Predict how a game between two strategies ends, before any move is drawn."""
    pending = PendingForecast(ask.coins, ask.strategy, ask.opponent_strategy, ask.read_scores())
    [(result, tier)] = await _answers(request).moves([limits.check_move(pending)], _caller(request))
    return _reply(result, {"X-Cache": tier})


@_route("POST", "/batch", batches.BatchResult, **_BATCH_ERRORS)
async def batch(ask: models.BatchRequest, request: Request) -> Response:
    """Answer up to 1,000 /move requests. One bad item fails them all, and the error names it."""
    moves, _ = batches.check_batch(ask)
    answers = await _answers(request).moves(moves, _caller(request, in_bulk=True))
    return _reply(batches.BatchResult([result for result, _ in answers]))


async def _large_batch(body: bytes, request: Request) -> Response:
    """Reading its coins, looking them up and writing them out would each hold up every game."""
    pool, caller = _answers(request).pool, _caller(request, in_bulk=True)
    reading = costs.reading_seconds(len(body))
    moves, seconds = await pool.run(body, reading, partial(batches.read_large, body), caller)
    reply = await pool.run(moves, reading + seconds, partial(batches.answer_large, moves), caller)
    return Response(reply, media_type="application/json")


@_route("POST", "/review", ReviewResult, too_much_work=f"A review {_TOO_LONG}")
async def review_game(ask: models.ReviewRequest, request: Request) -> Response:
    """Say what each move of a game gave away, and which end was better."""
    limits.check_quadratic(len(ask.coins), "A review", _ELSEWHERE)
    seconds = costs.review_seconds(len(ask.coins))
    return _reply(await _by_library(request, coinrow.review, ask, seconds))


@_route("POST", "/book", BookResult, "unknown_strategy", "game_over")
async def book(ask: models.BookRequest, request: Request) -> Response:
    """Give a strategy's play in every position of a row, so that a game needs no more requests."""
    seconds = costs.book_seconds(len(ask.coins), ask.strategy.facing(ask.opponent_strategy))
    return _reply(await _by_library(request, coinrow.book, ask, seconds))


@_route("GET", "/deal", DealResult, "no_such_deal")
async def deal_row(ask: models.DealQuery, request: Request) -> Response:
    """Deal a row to play on."""
    result = await _by_library(request, coinrow.deal, ask, costs.deal_seconds(ask.kind, ask.length))
    return _reply(result, {"Cache-Control": "no-store" if ask.seed is None else REPEATABLE})


@_route("GET", "/row", RowResult)
async def read_row(ask: models.RowQuery, request: Request) -> Response:
    """Read a row as a person typed it, or say what is wrong with it."""
    return _reply(RowResult(ask.coins), {"Cache-Control": REPEATABLE})


@_route(
    "POST",
    "/tournament",
    TournamentResult,
    "unknown_strategy",
    "no_such_deal",
    too_much_work=f"A tournament {_TOO_LONG}",
)
async def run_tournament(ask: models.TournamentRequest, request: Request) -> Response:
    """Play a round robin: every pairing on the same rows, each row from both seats."""
    limits.check_quadratic(ask.length, "A tournament", _ELSEWHERE)
    dealer = read_dealer(ask.kind, ask.length, ask.max_coin, ask.denominations)
    cost = partial(costs.tournament_seconds, ask.strategies, dealer)
    seconds, advice = cost(ask.count), "Ask for shorter rows or fewer strategies"
    if cost(1) <= limits.BUDGET_SECONDS < seconds:
        most = bisect_right(range(1, ask.count), limits.BUDGET_SECONDS, lo=1, key=cost)
        rows = f"{most:,} rows or fewer" if most > 1 else "1 row"
        advice = f"Ask for {rows}, or for shorter rows or fewer strategies"
    limits.check_budget(seconds, "tournament", advice)
    return _reply(await _by_library(request, coinrow.tournament, ask, seconds))


async def _by_library(
    request: Request, function: Callable[..., object], ask: BaseModel, seconds: float
) -> object:
    """A request's fields are its function's arguments."""
    fields = {name: seed_or_new(value) if name == "seed" else value for name, value in ask}
    caller = _caller(request, in_bulk=function is coinrow.tournament)
    job = partial(function, **fields)
    return await _answers(request).pool.run(repr(job), seconds, job, caller)
