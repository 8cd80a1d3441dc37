"""Taking in a request: only so many bytes at once, and only while they keep coming.

FastAPI's own reading is not used, as it refuses `curl -d` and any body with no JSON Content-Type.
"""

import asyncio
from typing import ClassVar, Self

from fastapi import Request

from coinrow.api.limits import LARGE_BYTES, MAX_BODY_BYTES, MAX_BYTES_HELD, STALL_SECONDS
from coinrow.game.errors import (
    BodyTooLargeError,
    BusyError,
    InvalidRequestError,
    RequestTimeoutError,
)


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
        try:
            return await self._read_body(request)
        except TimeoutError:
            raise RequestTimeoutError(
                f"No more of the body came for {STALL_SECONDS} seconds. Check Content-Length."
            ) from None

    async def _read_body(self, request: Request) -> bytes:
        # Starlette's own limit on a body answers in plain text, outside CORS.
        promised = int(dict(request.scope["headers"]).get(b"content-length", 0))
        _check_size(promised)
        chunks = []
        size = 0
        async with asyncio.timeout(STALL_SECONDS) as silence:
            async for chunk in request.stream():
                chunks.append(chunk)
                size += len(chunk)
                _check_size(size)
                self._hold(size)
                if size != promised:
                    silence.reschedule(asyncio.get_running_loop().time() + STALL_SECONDS)
        return b"".join(chunks)

    def _hold(self, size: int) -> None:
        """Count the request as `size` bytes so far. Small ones are never refused."""
        if size > LARGE_BYTES:
            Intake._held_by_all += size - self._held
            self._held = size
            if Intake._held_by_all > MAX_BYTES_HELD:
                raise BusyError("Too many large requests are in hand. Try again in a moment.")


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise BodyTooLargeError(
            f"The body is over {MAX_BODY_BYTES // 2**20} MiB. Send fewer coins or requests at once."
        )
