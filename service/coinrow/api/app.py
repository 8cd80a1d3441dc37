"""Putting the service together."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from importlib.util import find_spec
from typing import Any

from fastapi import FastAPI
from fastapi.params import Depends
from fastapi_offline import FastAPIOffline

from coinrow.api import metrics, problems
from coinrow.api.guards import add_guard_headers, note_guard_headers
from coinrow.api.middleware import CorsExceptForMetrics, ReportingMiddleware, RequestIdMiddleware
from coinrow.api.routes import game, info, pages
from coinrow.api.schema import describe_requests
from coinrow.api.settings import Settings, load_settings
from coinrow.api.work.jobs import VERSION
from coinrow.api.work.pool import WorkerPool
from coinrow.cache.redis_tier import RedisTier
from coinrow.cache.tiers import Cache
from coinrow.game.errors import CoinrowError

_NO_TELEMETRY = {"tracing": False, "metrics": False, "logs": False}
_DESCRIPTION = """\
Two players take turns removing a coin from either end of a row, and the larger total wins.
[Play a game](./), or [run a tournament](./arena).

**A whole game takes one route.** POST /game, and draw the reply's `row` and `scores`:

1. Start with `{"coins": [5, 100, 1, 3], "against": "medium"}`. GET /deal gives good rows.
2. Send the reply's `game` back with `"take": "left"` or `"right"`. The reply has the bot's move.
3. Stop at `over`, and read `winner`. `"undo": true` takes a move back, and `"coach": true` adds a
   hint and a review. To save the game, store `game`.

The other routes answer for one position. There the *mover* is the player whose turn it is, and
every number in a reply is from the mover's side.

Errors are RFC 9457 problem documents with a stable `code`. Names are read in any letter case, and
null means a field's default. Every reply has an `X-Request-ID`.
"""


def create_app(*, dependencies: Sequence[Depends] = (), **given: Any) -> FastAPI:
    settings = load_settings(Settings, **given)
    redis = _redis_tier(settings)
    app = FastAPIOffline(
        title="coinrow",
        version=VERSION,
        description=_DESCRIPTION,
        dependencies=[*dependencies, Depends(note_guard_headers)] if dependencies else [],
        lifespan=partial(_lifespan, redis),
        # Without OpenTelemetry's SDK, looking for it on each request only costs time.
        telemetry=None if find_spec("opentelemetry.sdk") else _NO_TELEMETRY,
        redoc_url=None,
        redirect_slashes=False,
        swagger_ui_parameters={"validatorUrl": None},
        exception_handlers={
            CoinrowError: problems.on_coinrow_error,
            404: problems.on_routing_error,
            405: problems.on_routing_error,
        },
    )
    app.state["cache"] = Cache(settings.memory_cache_mb * 2**20, redis, settings.redis_min_coins)
    app.state["pool"] = WorkerPool(settings.heavy_workers, settings.heavy_queue)
    for router in (pages.router, info.router, game.router):
        if dependencies:
            app.include_router(router)
        else:  # include_router matches a request twice. Routes are tried in order, /move first
            app.routes[:0] = router.routes
    app.mount("/assets", pages.assets)
    if dependencies:
        app.add_middleware(add_guard_headers)
    app.add_middleware(ReportingMiddleware)
    app.add_middleware(
        CorsExceptForMetrics,
        # Any site can send the origin null, so it gets no cookies either.
        allow_credentials={"*", "null"}.isdisjoint(settings.cors_origins),
        allow_origins=settings.cors_origins,
        allow_methods=["GET", "HEAD", "POST"],
        allow_headers=["*"],
        expose_headers=["X-Cache", "Retry-After", "X-Request-ID"],
    )
    app.add_middleware(RequestIdMiddleware)
    describe_requests(app)
    return app


def _redis_tier(settings: Settings) -> RedisTier | None:
    if not settings.redis_url:
        return None
    return RedisTier(
        settings.redis_url,
        settings.redis_timeout,
        settings.redis_ttl,
        metrics.REDIS_ERRORS.inc,
        cluster=settings.redis_cluster,
    )


@asynccontextmanager
async def _lifespan(redis: RedisTier | None, app: FastAPI) -> AsyncIterator[None]:
    if redis:
        await redis.is_up()  # connects before the first request
    else:
        logging.getLogger("coinrow.cache").info("Cache: memory only, as no Redis URL is set")
    yield
    if redis:
        await redis.aclose()
