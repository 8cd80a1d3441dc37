"""The least that a FastAPI service can do with a /move or /game body."""

import os

from fastapi import FastAPI
from redis.asyncio import Redis

from coinrow.api.requests.models import GameRequest, MoveRequest

app = FastAPI()
redis = Redis.from_url(os.environ["BASELINE_REDIS_URL"])


@app.post("/nothing")
async def nothing(ask: MoveRequest) -> None:
    return None


@app.post("/no-game")
async def no_game(ask: GameRequest) -> None:
    return None


@app.post("/one-get")
async def one_get(ask: MoveRequest) -> None:
    await redis.get(str(ask.coins))
