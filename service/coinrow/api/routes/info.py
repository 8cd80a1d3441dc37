"""The routes that describe the service. Their docstrings are the API's reference."""

import asyncio
from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from coinrow.api import metrics
from coinrow.api.problems import documented
from coinrow.api.routes.replies import repeatable
from coinrow.api.work.jobs import VERSION
from coinrow.cache.tiers import RedisState
from coinrow.game.registry import strategies
from coinrow.game.results import StrategyInfo
from coinrow.game.terms import Documented

router = APIRouter(responses=documented(), generate_unique_id_function=attrgetter("name"))


@dataclass(slots=True)
class StrategyList(Documented):
    """The strategies on offer. Of ahead1 to ahead99 it lists 1, 3 and 5."""

    strategies: list[StrategyInfo]
    """One for each canonical name."""


@dataclass(slots=True)
class Health(Documented):
    """The process is alive."""

    status: Literal["ok"]
    """Always ok."""


@dataclass(slots=True)
class Readiness(Documented):
    """The service can answer, which it also does without Redis."""

    status: Literal["ok"]
    """Always ok."""
    cache: Literal["memory", "redis"]
    """The furthest tier in use."""
    redis: RedisState
    """`off` when no Redis URL is set."""


@router.get("/strategies", tags=["game"])
async def list_strategies(request: Request, response: Response) -> StrategyList:
    """List the strategies that a bot can play."""
    repeatable(request, response)
    return StrategyList(strategies())


@router.get("/healthz", tags=["operation"])
async def check_health() -> Health:
    """Liveness."""
    return Health("ok")


@router.get("/readyz", tags=["operation"])
async def check_readiness(request: Request) -> Readiness:
    """Readiness, with the cache's state. It is still 200 with Redis down."""
    redis = await request.app.state["cache"].redis_state()
    return Readiness("ok", "redis" if redis == "up" else "memory", redis)


@router.get("/metrics", tags=["operation"], response_class=PlainTextResponse)
async def read_metrics(request: Request) -> Response:
    """Metrics in Prometheus's text format, summed over the server's workers."""
    redis = await request.app.state["cache"].redis_state()
    text = await asyncio.to_thread(metrics.render, VERSION, redis)
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)
