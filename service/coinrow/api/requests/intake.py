"""Taking in a request: only so many bytes at once, and only while they keep coming.

FastAPI's own reading is not used, as it refuses `curl -d` and any body with no JSON Content-Type.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import ClassVar, Self

from fastapi import HTTPException, Request
from starlette.requests import ClientDisconnect

from coinrow.api.requests.parsing import Model, parse_body, parse_query
from coinrow.api.work.limits import LARGE_BYTES, MAX_BODY_BYTES, MAX_BYTES_HELD, STALL_SECONDS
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

    _held_by_all: ClassVar = 0
    _held = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        Intake._held_by_all -= self._held

    async def read(self, request: Request) -> bytes:
        """A POST's body, or a GET's query string."""
        query: bytes = request.scope["query_string"]
        if request.method != "POST":
            self._hold(len(query))
            return query
        if query:
            raise InvalidRequestError("A POST takes a JSON body, not a query string.")
        # Starlette's own limit answers in plain text, outside CORS.
        _check_size(promised := int(dict(request.scope["headers"]).get(b"content-length", 0)))
        chunks, size = [], 0
        try:
            async with asyncio.timeout(STALL_SECONDS) as silence:
                async for chunk in request.stream():
                    chunks.append(chunk)
                    _check_size(size := size + len(chunk))
                    self._hold(size)
                    if size != promised:
                        silence.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)
        except TimeoutError:
            raise RequestTimeoutError(
                f"No more of the body came for {STALL_SECONDS} seconds. Check Content-Length."
            ) from None
        except ClientDisconnect:
            raise InvalidJsonError("The connection closed before the body ended.") from None
        return b"".join(chunks)

    def _hold(self, size: int) -> None:
        """Count the request as `size` bytes so far. Small ones are never refused."""
        if size > LARGE_BYTES:
            Intake._held_by_all += size - self._held
            self._held = size
            if Intake._held_by_all > MAX_BYTES_HELD:
                raise BusyError("Too many large requests are in hand. Try again in a moment.")


async def parse(request: Request, model: type[Model], sent: bytes) -> Model:
    read = parse_body if request.method == "POST" else parse_query
    if len(sent) <= LARGE_BYTES:
        return read(model, sent)
    return await asyncio.wrap_future(_parser.submit(read, model, sent))


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise BodyTooLargeError(
            f"The body is over {MAX_BODY_BYTES // 2**20} MiB. Send fewer coins or requests at once."
        )


async def raise_on_hang_up(request: Request) -> None:
    # Only a GET's empty body can come first. A host's middleware that replays the body gives it
    # again and again, or raises, and then a hang-up cannot be seen.
    with suppress(RuntimeError):
        for _ in range(2):
            if (await request.receive())["type"] == "http.disconnect":
                raise HTTPException(499, "Client Closed Request")  # as nginx counts it
    await asyncio.Event().wait()
