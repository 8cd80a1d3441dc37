"""Reading a request into its model.

FastAPI's own reading needs a JSON Content-Type, drops all but the last of a repeated query field,
parses every body on the event loop, and costs more than a short game's move.
"""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar, get_type_hints

from fastapi import Depends, HTTPException, Request
from fastapi.routing import APIRoute
from pydantic import BaseModel
from starlette.types import Receive, Scope, Send

from coinrow.api.requests.intake import Intake
from coinrow.api.requests.parsing import parse_body, parse_query
from coinrow.api.work.limits import LARGE_BYTES
from coinrow.game.errors import InvalidRequestError

Model = TypeVar("Model", bound=BaseModel)

_parser = ThreadPoolExecutor(1)  # for large requests, which would hold up the event loop


async def _read(request: Request, intake: Intake) -> BaseModel:
    scope = request.scope
    model, sent, parse = scope["route"].model, scope["query_string"], parse_query
    if scope["method"] == "POST":
        if sent:
            raise InvalidRequestError("A POST takes a JSON body, not a query string.")
        sent, parse = await intake.body(request), parse_body
    if len(sent) <= LARGE_BYTES:
        return parse(model, sent)
    intake.hold(len(sent))
    return await asyncio.wrap_future(_parser.submit(parse, model, sent))


async def _sent(request: Request) -> AsyncIterator[BaseModel]:
    with Intake() as intake:
        yield await _read(request, intake)


Sent = Annotated[Model, Depends(_sent)]  # a POST's body, or a GET's query string


class GameRoute(APIRoute):
    """A route whose endpoint takes `ask: Sent[…]` and `request`, and returns a response."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.model: type[BaseModel] = get_type_hints(self.endpoint)["ask"]
        # With no other dependency, FastAPI's solver would only add a quarter to a move's time.
        # A router that includes this one, and may add some, builds its own handler.
        if len(self.dependant.dependencies) == 1:
            self.app = self._answer

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        with Intake() as intake:
            response = await self.endpoint(await _read(request, intake), request)
        await response(scope, receive, send)


async def raise_on_disconnect(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    raise HTTPException(499, "Client Closed Request")  # as nginx counts a client that left
