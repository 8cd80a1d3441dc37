"""How a game route is declared, and how it reaches the cache and the workers."""

from collections.abc import Awaitable, Callable
from functools import partial
from inspect import getdoc
from operator import attrgetter
from typing import Any, get_type_hints

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, TypeAdapter

import coinrow
from coinrow.api.problems import documented
from coinrow.api.requests import batches, models
from coinrow.api.requests.intake import Intake, parse, raise_on_disconnect
from coinrow.api.requests.parsing import unknown_field
from coinrow.api.work import costs, limits
from coinrow.api.work.answers import CachedAnswers
from coinrow.api.work.pool import Caller
from coinrow.game.chance import seed_or_new
from coinrow.game.results import (
    HintResult,
    MoveResult,
    Outcome,
    SolveResult,
)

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
_SERIALIZERS: dict[type, Callable[[Any], bytes]] = {}


def route(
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


def reply(result: object, headers: dict[str, str] | None = None) -> Response:
    return Response(_SERIALIZERS[type(result)](result), 200, headers, "application/json")


def repeatable(request: Request) -> str:
    """Cache-Control for a reply that will not change. A shared cache would get round a guard."""
    return f"{'private' if request.app.router.dependencies else 'public'}, max-age=3600"


def caller_of(request: Request, *, in_bulk: bool = False) -> Caller:
    return Caller(partial(raise_on_disconnect, request), in_bulk)


def answers_of(request: Request) -> CachedAnswers:
    answers: CachedAnswers = request.app.state["answers"]
    return answers


async def by_library(
    request: Request, function: Callable[..., object], ask: BaseModel, seconds: float
) -> object:
    """A request's fields are its function's arguments."""
    fields = {name: seed_or_new(value) if name == "seed" else value for name, value in ask}
    caller = caller_of(request, in_bulk=function is coinrow.tournament)
    job = partial(function, **fields)
    return await answers_of(request).pool.run(repr(job), seconds, job, caller)


async def _large_batch(body: bytes, request: Request) -> Response:
    """Reading its coins, looking them up and writing them out would each hold up every game."""
    pool, caller = answers_of(request).pool, caller_of(request, in_bulk=True)
    reading = costs.reading_seconds(len(body))
    moves, seconds = await pool.run(body, reading, partial(batches.read_large, body), caller)
    answer = await pool.run(moves, reading + seconds, partial(batches.answer_large, moves), caller)
    return Response(answer, media_type="application/json")
