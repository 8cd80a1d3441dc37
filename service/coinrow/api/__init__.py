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
        **settings: Any COINROW_* setting of the application, in lower case and without that
            prefix, such as `redis_url` or `cors_origins`. It wins over the environment.

    Raises:
        InvalidRequestError: A setting is bad or unknown.
    """
    # Worker processes import this package, and start faster without these.
    from coinrow.api.app import build_app
    from coinrow.api.settings import Settings, load_settings

    return build_app(load_settings(Settings, **settings), dependencies)
