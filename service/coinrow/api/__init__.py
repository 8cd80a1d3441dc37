"""The HTTP service: it reads requests, limits and caches their work, and serves the pages."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fastapi import FastAPI, params

__all__ = ["create_app"]


def create_app(*, dependencies: "Sequence[params.Depends]" = (), **settings: Any) -> "FastAPI":
    """The ASGI application. Serve it, or mount it in another.

    Args:
        dependencies: Guards, which run before every route.
        **settings: Any of cors_origins, redis_url, redis_cluster, redis_timeout, redis_ttl,
            redis_min_coins, memory_cache_mb, heavy_workers and heavy_queue. Each wins over its
            COINROW_* variable, which docs/operations.md describes.

    Raises:
        InvalidRequestError: A setting is bad or unknown.
    """
    # Worker processes import this package, and start faster without these.
    from coinrow.api.app import build_app
    from coinrow.api.settings import Settings, load_settings

    return build_app(load_settings(Settings, **settings), dependencies)
