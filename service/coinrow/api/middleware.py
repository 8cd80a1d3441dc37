"""What happens around every request: its ID, CORS, its metrics, and the report of a bug."""

import asyncio
import logging
from contextvars import ContextVar
from secrets import token_hex
from time import perf_counter
from typing import Any
from urllib.parse import quote_from_bytes

from fastapi.middleware.cors import CORSMiddleware
from fastapi.routing import APIRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from coinrow.api import metrics
from coinrow.api.problems import problem
from coinrow.api.work.lane import HANG_UP

log = logging.getLogger("coinrow.api")

_HEADER = b"x-request-id"
_MAX_LENGTH = 200

request_id: ContextVar[str] = ContextVar("request_id", default="-")


class RequestIdMiddleware:
    """Takes the caller's X-Request-ID or makes one, and returns it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        chosen = _take_or_make(scope)
        request_id.set(chosen)

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), (_HEADER, chosen.encode())]
            await send(message)

        await self._app(scope, receive, send_with_id)


def _take_or_make(scope: Scope) -> str:
    for name, value in scope["headers"]:
        if name == _HEADER and value:
            return quote_from_bytes(value[:_MAX_LENGTH], safe="+/:=")[:_MAX_LENGTH]
    return token_hex(16)


class CorsMiddleware(CORSMiddleware):
    """Starlette's, except on one path, which no other origin may read."""

    def __init__(self, app: ASGIApp, /, closed_path: str, **options: Any) -> None:
        super().__init__(app, **options)
        self._closed_path = closed_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("path", "").endswith(self._closed_path):
            await self.app(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)


class ReportingMiddleware:
    """Times a request, answers HEAD as GET, and turns a bug or a shutdown into a problem document.

    It sits inside the CORS middleware, unlike Starlette's handler, so a browser can read the 500.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started = perf_counter()
        method = scope["method"]
        status = 0  # until the reply starts
        if method == "HEAD":
            scope = {**scope, "method": "GET"}  # the server keeps its own scope, and drops the body

        async def note_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, note_status)
        except Exception:
            if status:
                raise
            failed = request_id.get()
            log.exception("Request %s failed", failed, extra={"request_id": failed})
            reply = problem("internal_error", "Something went wrong on the server.")
            await reply(scope, receive, note_status)
        except asyncio.CancelledError:
            # Our own server cancels a request only as it stops. A host may have other reasons.
            is_our_own_server = HANG_UP in scope
            if status or not is_our_own_server:
                raise
            reply = problem("unavailable", "The server stopped before it could answer. Try again.")
            await reply(scope, receive, note_status)
        finally:
            route = scope.get("route")  # until one of ours matches, it can be a host's mount
            label = route.path if isinstance(route, APIRoute) else "other"
            metrics.count_request(label, method, status, perf_counter() - started)
