"""The two tiers behind one interface: a process-local LRU in front of an optional Redis."""

from collections.abc import Mapping
from typing import Literal

from cachetools import LRUCache

from coinrow.cache.redis_tier import RedisTier

Tier = Literal["memory", "redis", "miss"]

_ENTRY_OVERHEAD = 400  # bytes that Python spends on an entry's key and bookkeeping


def _footprint(entry: bytes) -> int:
    return len(entry) + _ENTRY_OVERHEAD


class Cache:
    def __init__(self, memory_bytes: int, redis: RedisTier | None) -> None:
        self._memory: LRUCache[str, bytes] = LRUCache(memory_bytes, _footprint)
        self._redis = redis

    async def fetch(self, keys: Mapping[str, bool]) -> dict[str, tuple[bytes, Tier]]:
        """Find what is cached, in one Redis round trip at most.

        `keys` says for each key whether it is worth asking Redis.
        """
        found: dict[str, tuple[bytes, Tier]] = {}
        wanted = []
        for key, shared in keys.items():
            if (entry := self._memory.get(key)) is not None:
                found[key] = entry, "memory"
            elif shared:
                wanted.append(key)
        if wanted and self._redis:
            for key, entry in (await self._redis.fetch(wanted)).items():
                self.store(key, entry, shared=False)
                found[key] = entry, "redis"
        return found

    def store(self, key: str, entry: bytes, *, shared: bool) -> None:
        if _footprint(entry) <= self._memory.maxsize:
            self._memory[key] = entry
        if shared and self._redis:
            self._redis.store_soon(key, entry)

    async def redis_state(self) -> Literal["off", "up", "down"]:
        return "off" if self._redis is None else "up" if await self._redis.is_up() else "down"
