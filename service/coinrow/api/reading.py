"""Reading a request into its model, for the game routes."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, get_type_hints
from urllib.parse import parse_qsl

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from coinrow.api.complaints import complaint
from coinrow.api.limits import MAX_BATCH, MAX_BODY_BYTES
from coinrow.game.errors import BodyTooLargeError, InvalidJsonError, InvalidRequestError, excerpt

_INLINE_BYTES = 64 * 2**10
_LARGE_BODIES = ThreadPoolExecutor(1)  # one at a time, which bounds their memory
_MAX_STRUCTURE = 20 * MAX_BATCH  # a batch item with every field has 11 of "[", "{" and ":"


class GameRoute(APIRoute):
    """A route whose endpoint takes `(ask, request)` and returns a finished response.

    FastAPI's own reading needs a JSON Content-Type, drops all but the last of a repeated query
    field, and costs more than solving a short row.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        model = get_type_hints(self.endpoint)["ask"]
        read = _read_body if "POST" in (self.methods or ()) else _read_query

        async def handle(request: Request) -> Response:
            try:
                ask = await read(request, model)
            except ValidationError as error:
                raise complaint(error, model) from None
            response: Response = await self.endpoint(ask, request)
            return response

        return handle


async def _read_query(request: Request, model: type[BaseModel]) -> BaseModel:
    fields: dict[str, str] = {}
    query = request.scope["query_string"].decode(errors="replace")
    for name, value in parse_qsl(query, keep_blank_values=True):
        if name in fields:
            raise InvalidRequestError(f"{excerpt(name)} is given twice. Give each field once.")
        fields[name] = value
    return model.model_validate(fields)


async def _read_body(request: Request, model: type[BaseModel]) -> BaseModel:
    body = await _receive(request)
    if request.scope["query_string"]:
        raise InvalidRequestError("POST takes its fields in the JSON body, not the query string.")
    if (encoding := json.detect_encoding(body)) != "utf-8":
        body = body.decode(encoding, errors="replace").encode()
    if len(body) > _INLINE_BYTES:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(_LARGE_BODIES, _validate_large, body, model)
    return model.model_validate_json(body)


def _validate_large(body: bytes, model: type[BaseModel]) -> BaseModel:
    # Parsed, 4 MiB of small lists or fields would take seconds and hundreds of megabytes.
    if sum(map(body.count, b"[{:")) <= _MAX_STRUCTURE:
        return model.model_validate_json(body)
    try:
        from_json(body[:1000], allow_partial=True)
    except ValueError as error:
        raise InvalidJsonError(f"The body is not JSON: {error}.") from None
    raise InvalidRequestError(
        "The body has more lists, objects and fields than any request. "
        f"A row is one flat list, and a batch takes at most {MAX_BATCH:,} items."
    )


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
    return bytes(body)


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise BodyTooLargeError(
            f"The body is over {MAX_BODY_BYTES // 2**20} MiB. Send fewer coins or requests at once."
        )
