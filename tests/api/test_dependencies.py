"""The game's routes take a shortcut round FastAPI's solver, which must not skip a dependency."""

from typing import Annotated

import pytest
from fastapi import APIRouter, Depends, Header, HTTPException, Request, Response
from fastapi.testclient import TestClient

from coinrow.api.app import create_app
from coinrow.api.requests.models import SolveRequest
from coinrow.api.requests.reading import GameRoute, Sent


def check_key(key: Annotated[str, Header()] = ""):
    if key != "open":
        raise HTTPException(401)


@pytest.mark.parametrize("place", ["argument", "route", "router", "inclusion"])
def test_a_dependency_is_honoured(place):
    guards = {place: [Depends(check_key)]}

    async def plain(ask: Sent[SolveRequest], request: Request):
        return Response(str(ask.coins))

    async def guarded(ask: Sent[SolveRequest], _: Annotated[None, Depends(check_key)]):
        return Response(str(ask.coins))

    app, router = create_app(), APIRouter(route_class=GameRoute, dependencies=guards.get("router"))
    router.post("/trial", dependencies=guards.get("route"))(
        guarded if place == "argument" else plain
    )
    if place == "inclusion":
        app.include_router(router, dependencies=guards[place])
    else:
        app.routes.extend(router.routes)
    with TestClient(app) as client:
        assert client.post("/trial", content=b'{"coins": ["2p"]}').status_code == 401
        assert (
            client.post("/trial", content=b'{"coins": ["2p"]}', headers={"key": "open"}).text
            == "[2]"
        )
