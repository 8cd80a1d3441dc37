"""How a game route is declared."""

from collections.abc import Awaitable, Callable
from inspect import getdoc
from operator import attrgetter
from typing import Any, get_type_hints

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from coinrow.api.problems import documented
from coinrow.api.requests.intake import Intake, parse
from coinrow.api.requests.parsing import unknown_field
from coinrow.api.routes.replies import large_batch
from coinrow.api.work import limits

router = APIRouter(tags=["game"], generate_unique_id_function=attrgetter("name"))

Answer = Callable[[Any, Request], Awaitable[Response]]
MODELS: dict[tuple[str, str], type[BaseModel]] = {}  # of each route's request, for the schema

_CACHED_PATHS = ("/game", "/move", "/solve", "/hint", "/forecast")
_X_CACHE = {
    "description": "Where the reply came from.",
    "schema": {"type": "string", "enum": ["memory", "redis", "miss"]},
}
_SENDING_ERRORS = {
    "GET": ["url_too_long"],
    "POST": ["invalid_json", "request_timeout", "body_too_large"],
}


def route(
    method: str, path: str, result: type, *errors: str, **examples: str
) -> Callable[[Answer], None]:
    """The function's `ask` parameter gives the request's model.

    `errors` are the codes that the route can send, and `examples` more codes with their details.
    """

    def add(answer: Answer) -> None:
        model = MODELS[method, path] = get_type_hints(answer)["ask"]
        examples["invalid_request"] = unknown_field("zebra", model)
        responses = documented("busy", *_SENDING_ERRORS[method], *errors, **examples)
        if path in _CACHED_PATHS:
            responses[200] = {"headers": {"X-Cache": _X_CACHE}}

        # Depends would be the usual way to pass `ask`, but it adds half to a short game's move.
        async def endpoint(request: Request) -> Response:
            with Intake() as intake:
                sent = await intake.read(request)
                if path == "/batch" and len(sent) > limits.LARGE_BATCH_BYTES:
                    return await large_batch(request, sent)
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
