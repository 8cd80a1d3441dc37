"""Reading a request into its model.

FastAPI's own reading needs a JSON Content-Type, drops all but the last of a repeated query field,
parses every body on the event loop, and costs more than a short game's move.
"""

import json
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated, Any, TypeVar, get_type_hints
from urllib.parse import parse_qsl

from fastapi import Depends, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from coinrow.api.requests.fields import IN_QUERY
from coinrow.api.requests.large_bodies import LARGE_BYTES, LargeBodies
from coinrow.api.requests.messages import explain
from coinrow.api.work.limits import MAX_BODY_BYTES
from coinrow.game.errors import BodyTooLargeError, InvalidJsonError, InvalidRequestError, excerpt

Model = TypeVar("Model", bound=BaseModel)

_large_bodies = LargeBodies()


async def _read(request: Request) -> AsyncIterator[BaseModel]:
    model = request.scope["route"].model
    if request.method != "POST":
        yield _validate(model, _query_fields(request), IN_QUERY)
    elif len(body := await _receive(request)) <= LARGE_BYTES:
        yield _parse(model, body)
    else:
        async with _large_bodies.parsed(body, partial(_parse, model)) as ask:
            yield ask


Sent = Annotated[Model, Depends(_read)]  # a POST's body, or a GET's query string


class GameRoute(APIRoute):
    """A route whose endpoint takes `ask: Sent[…]` and `request`, and returns a response."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        included = hasattr(self, "model")  # by another router, which may add dependencies
        self.model: type[BaseModel] = get_type_hints(self.endpoint)["ask"]
        if included or len(self.dependant.dependencies) > 1:
            return super().get_route_handler()
        # With nothing else to resolve, skipping FastAPI's solver saves a third of a move's time.
        reading = asynccontextmanager(_read)

        async def handle(request: Request) -> Any:
            async with reading(request) as ask:
                return await self.endpoint(ask, request)

        return handle


def _parse(model: type[BaseModel], body: bytes) -> BaseModel:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError) as error:
        raise InvalidJsonError(f"The body is not JSON: {error}.") from None
    return _validate(model, fields)


def _validate(model: type[BaseModel], fields: object, context: str | None = None) -> BaseModel:
    try:
        return model.model_validate(fields, context=context)
    except ValidationError as error:
        raise explain(error, model) from None


def _query_fields(request: Request) -> dict[str, str]:
    fields: dict[str, str] = {}
    query = request.scope["query_string"].decode(errors="replace")
    for name, value in parse_qsl(query, keep_blank_values=True):
        if name in fields:
            raise InvalidRequestError(f"{excerpt(name)} is given twice. Give each field once.")
        fields[name] = value
    return fields


async def _receive(request: Request) -> bytes:
    # Starlette's own limit answers in plain text, outside CORS.
    body = bytearray()
    _check_size(int(request.headers.get("content-length", 0)))
    try:
        async for chunk in request.stream():
            body += chunk
            _check_size(len(body))
    except ClientDisconnect:
        raise InvalidJsonError("The connection closed before the body ended.") from None
    if request.scope["query_string"]:
        raise InvalidRequestError("POST takes its fields in the JSON body, not the query string.")
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise BodyTooLargeError(
            f"The body is over {MAX_BODY_BYTES // 2**20} MiB. Send fewer coins or requests at once."
        )
