"""Putting the service together."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from importlib.util import find_spec

from fastapi import FastAPI
from fastapi.params import Depends
from fastapi_offline import FastAPIOffline

from coinrow.api import metrics, problems
from coinrow.api.guards import add_guard_headers, note_guard_headers
from coinrow.api.middleware import CorsMiddleware, ReportingMiddleware, RequestIdMiddleware
from coinrow.api.routes import game, info, pages
from coinrow.api.routes.endpoint import router_for
from coinrow.api.schema import describe_requests
from coinrow.api.settings import Settings
from coinrow.api.version import VERSION
from coinrow.api.work.scheduler import Scheduler
from coinrow.api.work.workers import Workers
from coinrow.cache.redis_tier import RedisTier
from coinrow.cache.tiers import Cache
from coinrow.game.errors import CoinrowError

_NO_TELEMETRY = {"tracing": False, "metrics": False, "logs": False}
_DESCRIPTION = """\
Two players take turns removing a coin from either end of a row, and the larger total wins.
[Play a game](./), or [run a tournament](./arena).

**A whole game takes one route.** POST /game, and draw the reply's `row` and `scores`:

1. Start with `{"against": "medium"}`. The game deals a row that you can win.
2. Send the reply's `game` back with an end, as in `{"game": {…}, "take": "left"}`. The reply has
   the bot's move.
3. Stop at `over`, and read `winner`. `"undo": true` takes a move back, and `"coach": true` adds a
   hint, a review and your lessons. To save the game, store `game`.

The other routes answer for one position. There the *mover* is the player whose turn it is, and
every number in a reply is from the mover's side.

Errors are RFC 9457 problem documents with a stable `code`. Names are read in any letter case, and
null means a field's default. Every reply has an `X-Request-ID`.
"""


def build_app(settings: Settings, dependencies: Sequence[Depends] = ()) -> FastAPI:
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
    app.state["scheduler"] = Scheduler(
        for_games=Workers(settings.heavy_workers),
        for_long_work=Workers(settings.heavy_workers),
        queue=settings.heavy_queue,
    )
    _add_routes(app, is_guarded=bool(dependencies))
    _add_middleware(app, settings.cors_origins, is_guarded=bool(dependencies))
    describe_requests(app, game.routes)
    return app


def _add_routes(app: FastAPI, *, is_guarded: bool) -> None:
    routers = [router_for(game.routes), info.router, pages.router]
    if is_guarded:
        for router in routers:
            app.include_router(router)  # which gives each route the application's guards
    else:
        # Routes are tried in order, and an included one twice. At the front they match soonest.
        app.routes[:0] = [route for router in routers for route in router.routes]
    app.mount("/assets", pages.assets)


def _add_middleware(app: FastAPI, cors_origins: list[str], *, is_guarded: bool) -> None:
    """Each is added around those before it."""
    if is_guarded:
        app.add_middleware(add_guard_headers)
    app.add_middleware(ReportingMiddleware)
    if cors_origins:
        app.add_middleware(
            CorsMiddleware,
            closed_path=info.METRICS_PATH,  # or any page that an operator opens could read them
            # Any site can send the origin null, so it gets no cookies either.
            allow_credentials={"*", "null"}.isdisjoint(cors_origins),
            allow_origins=cors_origins,
            allow_methods=["GET", "HEAD", "POST"],
            allow_headers=["*"],
            expose_headers=["X-Cache", "Retry-After", "X-Request-ID"],
        )
    app.add_middleware(RequestIdMiddleware)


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
