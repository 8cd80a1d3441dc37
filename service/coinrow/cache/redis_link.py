"""The connection to one Redis or to a cluster. A call that fails gives None, never an error."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.cluster import ClusterNode, RedisCluster
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import ClusterCrossSlotError, ReadOnlyError, ResponseError

log = logging.getLogger("coinrow.cache")

Client = Redis | RedisCluster

# Each is on top of the deadline. A cluster's nodes are asked in turn, and some may be frozen.
CONNECT_SECONDS = 5.0
_NODE_SECONDS = 1.0
_DEADLINE_SLICES = 10
# Entries are bytes, whatever an application that shares the URL keeps in Redis.
_TEXT_OPTIONS = ("decode_responses", "encoding")
# In two slots, so that any node of a cluster refuses them from a client that is not a cluster's.
_PROBE_KEYS = ["coinrow:probe:1", "coinrow:probe:2"]


def new_client(
    url: str, cluster: bool, deadline: float = 0, known_nodes: Iterable[ClusterNode] = ()
) -> Client:
    """A client that has not connected yet. Raises if it could not use the URL."""
    place, _, query = url.partition("?")
    options = [(name, value) for name, value in parse_qsl(query) if name not in _TEXT_OPTIONS]
    url = f"{place}?{urlencode(options)}"
    if cluster:
        return RedisCluster.from_url(
            url,
            socket_timeout=_NODE_SECONDS + deadline,
            socket_connect_timeout=_NODE_SECONDS + deadline,  # where a node with TLS stalls
            retry=Retry(NoBackoff(), 0),
            startup_nodes=list(known_nodes),
        )
    # The client's own timeout uses wait_for, which on Python 3.11 can swallow a cancellation.
    pool = BlockingConnectionPool.from_url(url, socket_timeout=None)
    pool.make_connection()  # type: ignore[no-untyped-call]  # refuses unknown options
    return Redis.from_pool(pool)


class RedisLink:
    """Callers hold `turn` to read or write, so the connections that `check` opened are enough.

    Connecting takes many round trips, which would not fit the deadline of a request.
    """

    def __init__(self, url: str, cluster: bool, deadline: float, on_error: Callable[[], None]):
        self._url = url
        self._cluster = cluster
        self._deadline = deadline
        self._on_error = on_error
        self._client = new_client(url, cluster)
        self._known_nodes: list[ClusterNode] = []
        self._connected = False
        self._refusal: ResponseError | None = None
        self._met_replica = False
        self.turn = asyncio.Lock()
        self.up: bool | None = None  # unknown until the first attempt to connect has ended

        place = parse_url(url)
        self._address = place.get("path") or f"{place.get('host')}:{place.get('port', 6379)}"

    async def read(self, keys: list[str]) -> Any:
        return await self._call(self._get(keys)) if self._connected else None

    async def write(self, values: dict[str, bytes], ttl: int) -> None:
        if not self._connected:
            return
        pipeline = self._client.pipeline(transaction=False)
        for key, value in values.items():
            pipeline.execute_command("SET", key, value, "EX", ttl)
        replies = await self._call(pipeline.execute(raise_on_error=False))
        if replies:
            refusals = (reply for reply in replies if isinstance(reply, ResponseError))
            self._note_refusal(next(refusals, None))

    async def check(self) -> None:
        """Probe the connection, or make a new one if it is of no use."""
        async with self.turn:
            # After a failover the same address leads to the new primary, but only when dialled.
            if self._connected and not self._met_replica:
                await self._call(self._probe())
                return
            await self.close()
        self._client = new_client(self._url, self._cluster, self._deadline, self._known_nodes)
        if await self._call(self._probe(), CONNECT_SECONDS + self._deadline):
            if not self.up:
                log.info("Cache: memory and Redis at %s", self._address)
            self.up = True
            self._connected = True

    async def close(self) -> None:
        self._connected = False
        self._met_replica = False
        with suppress(Exception):
            await _within(self._deadline, self._client.aclose())

    async def _get(self, keys: list[str]) -> Any:
        if isinstance(self._client, RedisCluster):
            return await self._client.mget_nonatomic(keys)
        return await self._client.mget(keys)

    async def _probe(self) -> bool:
        await self._get(_PROBE_KEYS)
        if isinstance(self._client, RedisCluster):
            # The URL's own node may be the next to die.
            self._known_nodes = self._client.get_nodes()
            await self._client.ping(target_nodes=RedisCluster.PRIMARIES)
        return True

    async def _call(self, command: Awaitable[Any], seconds: float | None = None) -> Any:
        try:
            return await _within(seconds or self._deadline, command)
        # A peer that sends rubbish makes the client raise more than its own errors.
        except Exception as error:
            self._on_error()
            if self.up is not False:
                cause = _cause(error)
                log.warning("Cache: memory only, Redis at %s failed (%.200s)", self._address, cause)
            self.up = False
            self._connected = False
            return None

    def _note_refusal(self, refusal: ResponseError | None) -> None:
        # A full or read-only Redis still serves what it holds.
        if refusal:
            self._on_error()
            if not self._refusal:
                log.warning("Cache: Redis at %s refuses writes (%.200s)", self._address, refusal)
        elif self._refusal:
            log.info("Cache: Redis at %s takes writes again", self._address)
        self._refusal = refusal
        self._met_replica = isinstance(refusal, ReadOnlyError)


def _cause(error: Exception) -> str:
    if isinstance(error, ClusterCrossSlotError):
        return "it is a Redis Cluster: set COINROW_REDIS_CLUSTER=true"
    return str(error)


async def _within(seconds: float, command: Awaitable[Any]) -> Any:
    # Waiting in slices keeps a stall of our own event loop from being blamed on Redis.
    call = asyncio.ensure_future(command)
    try:
        for _ in range(_DEADLINE_SLICES):
            await asyncio.wait([call], timeout=seconds / _DEADLINE_SLICES)
            if call.done():
                return call.result()
        raise TimeoutError(f"no reply in {seconds} s")
    finally:
        call.cancel()
