"""The routes that describe the service. Their docstrings are the API's reference."""

import asyncio
from dataclasses import asdict
from operator import attrgetter

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from coinrow.api import metrics
from coinrow.api.problems import error_responses
from coinrow.api.results import Health, Readiness, StrategyList
from coinrow.api.routes.endpoint import cache_control
from coinrow.api.version import VERSION
from coinrow.game.registry import strategies

router = APIRouter(responses=error_responses(), generate_unique_id_function=attrgetter("name"))


METRICS_PATH = "/metrics"
_ONE_STRATEGY = {"application/json": {"example": asdict(StrategyList(strategies()[:1]))}}


@router.get("/strategies", tags=["game"], responses={200: {"content": _ONE_STRATEGY}})
async def list_strategies(request: Request, response: Response) -> StrategyList:
    """List the strategies that a bot can play."""
    response.headers["Cache-Control"] = cache_control(request)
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


@router.get(METRICS_PATH, tags=["operation"], response_class=PlainTextResponse)
async def read_metrics(request: Request) -> Response:
    """Metrics in Prometheus's text format, summed over the server's workers."""
    redis = await request.app.state["cache"].redis_state()
    text = await asyncio.to_thread(metrics.render, VERSION, redis)
    return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4)
