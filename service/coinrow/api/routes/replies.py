"""From a route's job to its reply, by way of the cache and the workers."""

from collections.abc import Hashable
from functools import partial

from fastapi import Request, Response

from coinrow.api import metrics
from coinrow.api.requests import batches
from coinrow.api.requests.intake import raise_on_hang_up
from coinrow.api.work import costs
from coinrow.api.work.jobs import Job
from coinrow.api.work.pool import Caller, WorkerPool
from coinrow.cache.tiers import Cache, Tier
from coinrow.game.chance import seed_or_new
from coinrow.game.strategies.base import Strategy


async def computed(request: Request, job: Job, *, in_bulk: bool = False) -> Response:
    return json_reply(await _run(request, job.key(), job, in_bulk))


async def cached(request: Request, job: Job) -> Response:
    return json_reply(*await _fetch_or_run(request, job))


async def seeded(request: Request, job: Job, strategy: Strategy, seed: int | None) -> Response:
    """As `cached`, for a job in which `strategy` moves. The job's seed is set here."""
    if strategy.deterministic:
        # No seed changes its move, so all share the reply to seed 0, with their own put back.
        job.arguments["seed"] = 0
        body, tier = await _fetch_or_run(request, job)
        own = b'"seed":null' if seed is None else b'"seed":%d' % seed
        return json_reply(body.replace(b'"seed":0', own, 1), tier)
    job.arguments["seed"] = seed_or_new(seed)
    if seed is None:  # nobody will ask for a drawn seed again, so its reply is not stored
        return json_reply(await _run(request, object(), job), "miss")
    return await cached(request, job)


async def unshared(request: Request, job: Job) -> Response:
    """For a batch. It draws its seeds as it runs, so equal batches must not share a run."""
    return json_reply(await _run(request, object(), job, in_bulk=True))


async def large_batch(request: Request, body: bytes) -> Response:
    """Even reading its coins would hold up every game, so a worker does that too."""
    run = partial(request.app.state["pool"].run, caller=_caller(request, in_bulk=True))
    reading = costs.reading_seconds(len(body))
    job, seconds = await run(object(), reading, partial(batches.read_large, body))
    return json_reply(await run(object(), reading + seconds, partial(batches.answer_large, job)))


def json_reply(body: bytes, tier: Tier | None = None) -> Response:
    return Response(body, 200, {"X-Cache": tier} if tier else None, "application/json")


def repeatable(request: Request, reply: Response, repeats: bool = True) -> Response:
    """Let browsers keep a GET's reply, if it would be the same next time."""
    # A shared cache would get round a guard, and a host's middleware may be one that is not seen.
    is_mounted, headers = "app_root_path" in request.scope, request.headers
    has_credentials = "authorization" in headers or "cookie" in headers
    private = request.app.router.dependencies or is_mounted or has_credentials
    audience = "private" if private else "public"
    reply.headers["Cache-Control"] = f"{audience}, max-age=3600" if repeats else "no-store"
    return reply


async def _fetch_or_run(request: Request, job: Job) -> tuple[bytes, Tier]:
    cache: Cache = request.app.state["cache"]
    key, length = job.key(), len(job.arguments["coins"])
    body, tier = await cache.fetch(key, length)
    if body is None:
        cache.store(key, length, body := await _run(request, key, job))
    metrics.CACHE_LOOKUPS[tier].inc()
    return body, tier


async def _run(request: Request, key: Hashable, job: Job, in_bulk: bool = False) -> bytes:
    pool: WorkerPool = request.app.state["pool"]
    return await pool.run(key, job.seconds, job.reply, _caller(request, in_bulk))


def _caller(request: Request, in_bulk: bool) -> Caller:
    return Caller(partial(raise_on_hang_up, request), in_bulk)
