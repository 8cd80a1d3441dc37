"""The shared tier. Whatever goes wrong in Redis makes a miss, never an error or a wrong answer."""

import asyncio
import hashlib
from collections.abc import Callable
from contextvars import Context
from itertools import islice

from coinrow.cache.redis_link import RedisLink

PROBE_SECONDS = 2.0
_GATHER_SECONDS = 0.02
_MAX_UNSENT_BYTES = 8 * 2**20
_WRITES_PER_TRIP = 250  # few enough to meet the deadline, and to let requests in between
_SEAL_BYTES = 8


class RedisTier:
    """Requests only read, under a deadline. Connecting and writing happen in the background.

    It starts on first use and ends with its event loop, as a mounted application has no lifespan.
    """

    def __init__(
        self, url: str, deadline: float, ttl: int, on_error: Callable[[], None], *, cluster: bool
    ) -> None:
        self._url = url
        self._cluster = cluster
        self._deadline = deadline
        self._ttl = ttl
        self._on_error = on_error
        self._tending: asyncio.Task[None] | None = None
        self._reset()

    def _reset(self) -> None:
        """Forget all that belongs to an event loop. A test client runs each request in its own."""
        self._link = RedisLink(self._url, self._cluster, self._deadline, self._on_error)
        self._wanted: set[str] = set()
        self._next_read: asyncio.Task[dict[str, bytes]] | None = None
        self._unsent: dict[str, bytes] = {}
        self._unsent_bytes = 0
        self._writing: asyncio.Task[None] | None = None

    async def is_up(self) -> bool:
        """The first caller starts the tier, and gives it one deadline to connect."""
        if not self._tending or self._tending.done():
            self._reset()
            tried = asyncio.get_running_loop().create_future()
            # The task outlives this request, so it takes none of its context.
            self._tending = asyncio.create_task(self._tend(tried), context=Context())
            await asyncio.wait([tried], timeout=self._deadline)
        return bool(self._link.up)

    async def aclose(self) -> None:
        if self._tending:
            self._tending.cancel()
            await asyncio.wait([self._tending])

    async def _tend(self, tried: asyncio.Future[None]) -> None:
        try:
            await self._link.check()
            tried.set_result(None)
            while True:
                await asyncio.sleep(PROBE_SECONDS)
                await self._link.check()
        finally:
            await self._write()
            async with self._link.turn:
                await self._link.close()

    async def fetch(self, key: str) -> bytes | None:
        """Requests that arrive while Redis is answering share the next MGET."""
        if not await self.is_up():
            return None
        self._wanted.add(key)
        self._next_read = self._next_read or asyncio.create_task(self._read())
        return (await asyncio.shield(self._next_read)).get(key)

    async def _read(self) -> dict[str, bytes]:
        async with self._link.turn:
            keys = list(self._wanted)
            self._wanted = set()
            self._next_read = None
            values = await self._link.read(keys)
        if not isinstance(values, list):
            return {}
        found = {}
        for key, value in zip(keys, values, strict=False):
            if isinstance(value, bytes) and value == _seal(key, value[_SEAL_BYTES:]):
                found[key] = value[_SEAL_BYTES:]
            elif value is not None:
                self._on_error()
        return found

    def store_soon(self, key: str, entry: bytes) -> None:
        if self._link.up and self._unsent_bytes < _MAX_UNSENT_BYTES:
            self._unsent[key] = entry
            self._unsent_bytes += len(key) + len(entry)
            if not self._writing or self._writing.done():
                self._writing = asyncio.create_task(self._keep_writing())

    async def _keep_writing(self) -> None:
        while self._unsent:
            await asyncio.sleep(_GATHER_SECONDS)
            await self._write()

    async def _write(self) -> None:
        entries = iter(self._unsent.items())
        self._unsent = {}
        self._unsent_bytes = 0
        while trip := list(islice(entries, _WRITES_PER_TRIP)):
            sealed = {key: _seal(key, entry) for key, entry in trip}
            async with self._link.turn:
                await self._link.write(sealed, self._ttl)


def _seal(key: str, entry: bytes) -> bytes:
    """Prefix a checksum of key and entry, which shows up damaged and misplaced values."""
    return hashlib.blake2b(key.encode() + entry, digest_size=_SEAL_BYTES).digest() + entry
