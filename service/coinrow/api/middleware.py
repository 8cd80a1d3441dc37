"""What happens around every request."""

import logging
from time import perf_counter

from fastapi.routing import APIRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from coinrow.api import metrics
from coinrow.api.problems import problem
from coinrow.api.request_ids import request_id

log = logging.getLogger("coinrow.api")


class ReportingMiddleware:
    """Times a request, answers HEAD as GET, and turns a bug into a problem document.

    It sits inside the CORS middleware, unlike Starlette's handler, so a browser can read the 500.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started, method, status = perf_counter(), scope["method"], 0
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
        finally:
            route = scope.get("route")  # until one of ours matches, it can be a host's mount
            label = route.path if isinstance(route, APIRoute) else "other"
            metrics.count_request(label, method, status, perf_counter() - started)
