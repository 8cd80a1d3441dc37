"""The HTTP service: it reads requests, limits and caches their work, and serves the pages."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fastapi import FastAPI

__all__ = ["create_app"]


def create_app() -> "FastAPI":
    """The ASGI application, configured from the environment. Serve it, or mount it in another."""
    from coinrow.api import app  # heavy workers import this package, and start faster without it

    return app.create_app()
