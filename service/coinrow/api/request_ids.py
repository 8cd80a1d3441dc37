"""An ID for each request, which ties a reply to its lines in the log."""

from contextvars import ContextVar
from secrets import token_hex
from urllib.parse import quote_from_bytes

from starlette.types import ASGIApp, Message, Receive, Scope, Send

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
        request_id.set(chosen := _take_or_make(scope))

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
