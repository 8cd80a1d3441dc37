"""Taking in a request: only so many bytes at once, and only while they keep coming.

FastAPI's own reading needs a JSON Content-Type, drops all but the last of a repeated query field,
parses every body on the event loop, and costs more than a short game's move.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import ClassVar, Self

from fastapi import HTTPException, Request
from pydantic import BaseModel
from starlette.types import Message

from coinrow.api.requests.parsing import parse_body, parse_query
from coinrow.api.work.limits import LARGE_BYTES, MAX_BODY_BYTES, MAX_BYTES_IN_HAND, STALL_SECONDS
from coinrow.game.errors import (
    BodyTooLargeError,
    BusyError,
    InvalidJsonError,
    InvalidRequestError,
    RequestTimeoutError,
)

_parser = ThreadPoolExecutor(1)  # for large requests, which would hold up the event loop


class Intake:
    """One request's share of the bytes that a server process holds, until the block ends."""

    _in_hand: ClassVar = 0
    _held = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        Intake._in_hand -= self._held

    async def read(self, request: Request, model: type[BaseModel]) -> BaseModel:
        """A POST's body, or a GET's query string."""
        sent, parse = request.scope["query_string"], parse_query
        if request.method == "POST":
            if sent:
                raise InvalidRequestError("A POST takes a JSON body, not a query string.")
            sent, parse = await self._body(request), parse_body
        if len(sent) <= LARGE_BYTES:
            return parse(model, sent)
        self._hold(len(sent))
        return await asyncio.wrap_future(_parser.submit(parse, model, sent))

    def _hold(self, size: int) -> None:
        """Count the request as `size` bytes so far. Small ones are never refused."""
        if size > LARGE_BYTES:
            Intake._in_hand += size - self._held
            self._held = size
            if Intake._in_hand > MAX_BYTES_IN_HAND:
                raise BusyError("Too many large requests are in hand. Try again in a moment.")

    async def _body(self, request: Request) -> bytes:
        # Starlette's own limit answers in plain text, outside CORS.
        _check_size(int(dict(request.scope["headers"]).get(b"content-length", 0)))
        chunks, size, more = [], 0, True
        while more:
            message = await _next_part(request)
            if message["type"] == "http.disconnect":
                raise InvalidJsonError("The connection closed before the body ended.")
            chunks.append(message.get("body", b""))
            size, more = size + len(chunks[-1]), message.get("more_body", False)
            _check_size(size)
            self._hold(size)
        return b"".join(chunks)


async def _next_part(request: Request) -> Message:
    try:
        async with asyncio.timeout(STALL_SECONDS):
            return await request.receive()
    except TimeoutError:
        raise RequestTimeoutError(
            f"No more of the body came for {STALL_SECONDS} seconds. Check Content-Length."
        ) from None


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise BodyTooLargeError(
            f"The body is over {MAX_BODY_BYTES // 2**20} MiB. Send fewer coins or requests at once."
        )


async def raise_on_disconnect(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    raise HTTPException(499, "Client Closed Request")  # as nginx counts a client that left
