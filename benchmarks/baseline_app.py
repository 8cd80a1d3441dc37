"""The least that a FastAPI service can do with a /move body."""

import os

from fastapi import FastAPI
from redis.asyncio import Redis

from coinrow.api.requests.models import MoveRequest

app = FastAPI()
redis = Redis.from_url(os.environ["BASELINE_REDIS_URL"])


@app.post("/nothing")
async def nothing(ask: MoveRequest) -> None:
    return None


@app.post("/one-get")
async def one_get(ask: MoveRequest) -> None:
    await redis.get(str(ask.coins))
