"""Large request bodies: parsed off the event loop, and only so many held at once."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from coinrow.api.work.limits import MAX_BATCH, MAX_BYTES_IN_HAND
from coinrow.game.errors import BusyError, InvalidRequestError

T = TypeVar("T")

LARGE_BYTES = 64 * 2**10
_MAX_STRUCTURE = 20 * MAX_BATCH  # a batch item with every field has 11 of "[", "{" and ":"


class LargeBodies:
    def __init__(self) -> None:
        self._parser = ThreadPoolExecutor(1)
        self._bytes_in_hand = 0

    @asynccontextmanager
    async def parsed(self, body: bytes, parse: Callable[[bytes], T]) -> AsyncIterator[T]:
        """Parse a body, and count it as held until the block ends."""
        # Parsed, 4 MiB of small lists or fields would take seconds and hundreds of megabytes.
        if sum(map(body.count, b"[{:")) > _MAX_STRUCTURE:
            raise InvalidRequestError(
                "The body has more lists, objects and fields than any request. "
                f"A row is one flat list, and a batch takes at most {MAX_BATCH:,} items."
            )
        if self._bytes_in_hand + len(body) > MAX_BYTES_IN_HAND:
            raise BusyError("Too many large requests are in hand. Try again in a moment.")
        self._bytes_in_hand += len(body)
        try:
            yield await asyncio.wrap_future(self._parser.submit(parse, body))
        finally:
            self._bytes_in_hand -= len(body)
