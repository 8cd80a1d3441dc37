"""The HTTP service: it reads requests, limits and caches their work, and serves the pages."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fastapi import FastAPI, params

__all__ = ["create_app"]


def create_app(*, dependencies: "Sequence[params.Depends]" = (), **settings: Any) -> "FastAPI":
    """The ASGI application. Serve it, or mount it in another.

    `dependencies` run before every route. A setting given by keyword wins over the environment.
    """
    from coinrow.api import app  # heavy workers import this package, and start faster without it

    return app.create_app(dependencies=dependencies, **settings)
