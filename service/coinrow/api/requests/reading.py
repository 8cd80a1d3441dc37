"""Reading a request into its model, for the game routes."""

import json
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any, get_type_hints
from urllib.parse import parse_qsl

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from starlette.requests import ClientDisconnect

from coinrow.api.requests.large_bodies import LARGE_BYTES, LargeBodies
from coinrow.api.requests.messages import complaint
from coinrow.api.work.limits import MAX_BODY_BYTES
from coinrow.game.errors import BodyTooLargeError, InvalidJsonError, InvalidRequestError, excerpt

_large_bodies = LargeBodies()


class GameRoute(APIRoute):
    """A route whose endpoint takes `(ask, request)` and returns a finished response.

    FastAPI's own reading needs a JSON Content-Type, drops all but the last of a repeated query
    field, and costs more than solving a short row.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        model = get_type_hints(self.endpoint)["ask"]
        endpoint: Callable[[BaseModel, Request], Awaitable[Response]] = self.endpoint
        posted = "POST" in (self.methods or ())

        async def handle(request: Request) -> Response:
            body = await _receive(request) if posted else _query_fields(request)
            if isinstance(body, bytes) and len(body) > LARGE_BYTES:
                async with _large_bodies.parsed(body, partial(_validate, model)) as ask:
                    return await endpoint(ask, request)
            return await endpoint(_validate(model, body), request)

        return handle


def _validate(model: type[BaseModel], sent: bytes | dict[str, str]) -> BaseModel:
    try:
        if isinstance(sent, bytes):
            return model.model_validate_json(sent)
        return model.model_validate(sent)
    except ValidationError as error:
        raise complaint(error, model) from None


def _query_fields(request: Request) -> dict[str, str]:
    fields: dict[str, str] = {}
    query = request.scope["query_string"].decode(errors="replace")
    for name, value in parse_qsl(query, keep_blank_values=True):
        if name in fields:
            raise InvalidRequestError(f"{excerpt(name)} is given twice. Give each field once.")
        fields[name] = value
    return fields


async def _receive(request: Request) -> bytes:
    """The body in UTF-8, with no byte-order mark."""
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
    if (encoding := json.detect_encoding(body)) != "utf-8":
        return body.decode(encoding, errors="replace").encode()
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise BodyTooLargeError(
            f"The body is over {MAX_BODY_BYTES // 2**20} MiB. Send fewer coins or requests at once."
        )
