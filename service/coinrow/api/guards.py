"""A host's guards, which are dependencies that run before every route.

FastAPI drops the headers and cookies that a dependency sets if the route returns a Response of its
own, as nearly all of ours do. So they are noted after the guards, and added as the reply starts,
in place of any header of the same name.
"""

from fastapi import Request, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_NOTED = "coinrow.guard_headers"


async def note_guard_headers(request: Request, response: Response) -> None:
    request.scope[_NOTED] = list(response.raw_headers)


def add_guard_headers(app: ASGIApp) -> ASGIApp:
    async def middleware(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                noted = scope.get(_NOTED, [])
                replaced = {name for name, _ in noted} - {b"set-cookie"}
                own = [
                    (name, value)
                    for name, value in message["headers"]
                    if name not in replaced and (name, value) not in noted
                ]
                message["headers"] = own + noted
            await send(message)

        await app(scope, receive, send_with_headers)

    return middleware
