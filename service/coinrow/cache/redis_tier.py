"""The shared tier. Whatever goes wrong in Redis makes a miss, never an error or a wrong answer."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

from redis.asyncio import BlockingConnectionPool, Redis
from redis.exceptions import ResponseError

log = logging.getLogger("coinrow.cache")

PROBE_SECONDS = 2.0
_DEADLINE_SLICES = 10
_GATHER_SECONDS = 0.02
_MAX_UNSENT_BYTES = 8 * 2**20
_WRITES_PER_TRIP = 250  # few enough to meet the deadline, and to let requests in between
_SEAL_BYTES = 8


class RedisTier:
    """Requests only read, under a deadline. One background task writes, and probes."""

    def __init__(self, url: str, deadline: float, ttl: int, on_error: Callable[[], None]) -> None:
        # The client's own timeout uses wait_for, which on Python 3.11 can swallow a cancellation.
        pool = BlockingConnectionPool.from_url(url, socket_timeout=None)
        self._redis = Redis.from_pool(pool)
        self._deadline = deadline
        self._ttl = ttl
        self._on_error = on_error
        self._wanted: list[str] = []
        self._next_read: asyncio.Task[dict[str, bytes]] | None = None
        self._unsent: dict[str, bytes] = {}
        self._unsent_bytes = 0
        self._wake = asyncio.Event()
        self._closing = False
        self._refuses_writes = False
        self.up: bool | None = None  # unknown before the first call

        place = pool.connection_kwargs
        self._address = place.get("path") or f"{place.get('host')}:{place.get('port', 6379)}"

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._probe()
        tending = asyncio.create_task(self._tend())
        try:
            yield
        finally:
            self._closing = True
            self._wake.set()
            await tending
            await self._write()
            with suppress(Exception):
                await asyncio.wait_for(self._redis.aclose(), self._deadline)

    async def fetch(self, keys: list[str]) -> dict[str, bytes]:
        """Requests that arrive in the same turn of the event loop share one MGET."""
        if not self.up:
            return {}
        self._wanted += keys
        self._next_read = self._next_read or asyncio.create_task(self._read())
        found = await asyncio.shield(self._next_read)
        return {key: found[key] for key in keys if key in found}

    async def _read(self) -> dict[str, bytes]:
        keys, self._wanted, self._next_read = self._wanted, [], None
        values = await self._call(self._redis.mget(keys))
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
        if self.up and self._unsent_bytes < _MAX_UNSENT_BYTES:
            self._unsent[key] = entry
            self._unsent_bytes += len(key) + len(entry)
            self._wake.set()

    async def _tend(self) -> None:
        while not self._closing:
            try:
                async with asyncio.timeout(PROBE_SECONDS):
                    await self._wake.wait()
            except TimeoutError:
                await self._probe()
            else:
                await asyncio.sleep(_GATHER_SECONDS)
                await self._write()

    async def _probe(self) -> None:
        if await self._call(self._redis.mget("coinrow:probe")) is not None and not self.up:
            self.up = True
            log.info("Cache: memory and Redis at %s", self._address)

    async def _write(self) -> None:
        entries = list(self._unsent.items())
        self._unsent, self._unsent_bytes = {}, 0
        self._wake.clear()
        while entries and self.up:
            pipeline = self._redis.pipeline(transaction=False)
            for key, entry in entries[-_WRITES_PER_TRIP:]:
                pipeline.execute_command("SET", key, _seal(key, entry), "EX", self._ttl)
            del entries[-_WRITES_PER_TRIP:]
            if replies := await self._call(pipeline.execute(raise_on_error=False)):
                self._note_refusal(next((r for r in replies if isinstance(r, ResponseError)), None))

    def _note_refusal(self, refusal: ResponseError | None) -> None:
        # A full or read-only Redis still serves what it holds.
        if refusal:
            self._on_error()
            if not self._refuses_writes:
                log.warning("Cache: Redis at %s refuses writes (%.200s)", self._address, refusal)
        elif self._refuses_writes:
            log.info("Cache: Redis at %s takes writes again", self._address)
        self._refuses_writes = refusal is not None

    async def _call(self, command: Awaitable[Any]) -> Any:
        """Returns the reply, or else None, and requests skip Redis until a probe gets through."""
        try:
            return await _within(self._deadline, command)
        # A peer that sends rubbish makes the client raise more than its own errors.
        except Exception as error:
            self._on_error()
            if self.up is not False:
                cause = str(error) or f"no reply in {self._deadline} s"
                log.warning("Cache: memory only, Redis at %s failed (%.200s)", self._address, cause)
            self.up = False
            return None


async def _within(seconds: float, command: Awaitable[Any]) -> Any:
    # Waiting in slices keeps a stall of our own event loop from being blamed on Redis.
    call = asyncio.ensure_future(command)
    for _ in range(_DEADLINE_SLICES):
        await asyncio.wait([call], timeout=seconds / _DEADLINE_SLICES)
        if call.done():
            return call.result()
    call.cancel()
    raise TimeoutError


def _seal(key: str, entry: bytes) -> bytes:
    """Prefix a checksum of key and entry, which shows up damaged and misplaced values."""
    return hashlib.blake2b(key.encode() + entry, digest_size=_SEAL_BYTES).digest() + entry
