"""Taking in a request's bytes: only so many at once, and only while they keep coming."""

import asyncio
from typing import ClassVar, Self

from fastapi import Request
from starlette.types import Message

from coinrow.api.work.limits import LARGE_BYTES, MAX_BODY_BYTES, MAX_BYTES_IN_HAND, STALL_SECONDS
from coinrow.game.errors import BodyTooLargeError, BusyError, InvalidJsonError, RequestTimeoutError


class Intake:
    """One request's share of the bytes that a server process holds, until the block ends."""

    _in_hand: ClassVar = 0
    _held = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        Intake._in_hand -= self._held

    def hold(self, size: int) -> None:
        """Count the request as `size` bytes so far. Small ones are never refused."""
        if size > LARGE_BYTES:
            Intake._in_hand += size - self._held
            self._held = size
            if Intake._in_hand > MAX_BYTES_IN_HAND:
                raise BusyError("Too many large requests are in hand. Try again in a moment.")

    async def body(self, request: Request) -> bytes:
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
            self.hold(size)
        return b"".join(chunks)


async def _next_part(request: Request) -> Message:
    loop = asyncio.get_running_loop()
    try:
        async with asyncio.timeout(None) as limit:
            # A small body is here already, and a timer would add a twentieth to its request.
            arming = loop.call_soon(limit.reschedule, loop.time() + STALL_SECONDS)
            try:
                return await request.receive()
            finally:
                arming.cancel()
    except TimeoutError:
        raise RequestTimeoutError(
            f"No more of the body came for {STALL_SECONDS} seconds. Check Content-Length."
        ) from None


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise BodyTooLargeError(
            f"The body is over {MAX_BODY_BYTES // 2**20} MiB. Send fewer coins or requests at once."
        )
