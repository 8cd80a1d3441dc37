"""A host's guards, which are dependencies that run before every route.

FastAPI drops the headers and cookies that a dependency sets if the route returns a Response of its
own, as nearly all of ours do. So they are noted after the guards, and added as the reply starts.
"""

from fastapi import Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_NOTED = "coinrow.guard_headers"


async def note_guard_headers(request: Request, response: Response) -> None:
    request.scope[_NOTED] = response.raw_headers


def add_guard_headers(app: ASGIApp) -> ASGIApp:
    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = message["headers"]
                message["headers"] = [*own, *(h for h in scope.get(_NOTED, ()) if h not in own)]
            await send(message)

        await app(scope, receive, send_with_headers)

    return middleware
