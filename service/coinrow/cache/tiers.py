"""The two tiers behind one interface: a process-local LRU in front of an optional Redis."""

from typing import Literal

from cachetools import LRUCache

from coinrow.cache.redis_tier import RedisTier

Tier = Literal["memory", "redis", "miss"]
RedisState = Literal["off", "up", "down"]

_ENTRY_OVERHEAD = 400  # bytes that Python spends on an entry's key and bookkeeping


def _footprint(entry: bytes) -> int:
    return len(entry) + _ENTRY_OVERHEAD


class Cache:
    """An entry for a row shorter than `redis_min_coins` stays out of Redis."""

    def __init__(self, memory_bytes: int, redis: RedisTier | None, redis_min_coins: int) -> None:
        self._memory: LRUCache[str, bytes] = LRUCache(memory_bytes, _footprint)
        self._redis = redis
        self._min_coins = redis_min_coins

    async def fetch(self, key: str, row_length: int) -> tuple[bytes | None, Tier]:
        entry = self._memory.get(key)
        if entry:
            return entry, "memory"
        if self._redis and row_length >= self._min_coins:
            entry = await self._redis.fetch(key)
            if entry:
                self._remember(key, entry)
                return entry, "redis"
        return None, "miss"

    def store(self, key: str, row_length: int, entry: bytes) -> None:
        self._remember(key, entry)
        if self._redis and row_length >= self._min_coins:
            self._redis.store_soon(key, entry)

    def _remember(self, key: str, entry: bytes) -> None:
        if _footprint(entry) <= self._memory.maxsize:
            self._memory[key] = entry

    async def redis_state(self) -> RedisState:
        if self._redis is None:
            return "off"
        return "up" if await self._redis.is_up() else "down"
