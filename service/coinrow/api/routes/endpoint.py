"""The one way from a request to its reply: read it, make its job, and fetch or run that."""

import asyncio
from collections.abc import Iterable
from functools import partial
from inspect import getdoc
from operator import attrgetter
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.requests import ClientDisconnect

from coinrow.api import metrics
from coinrow.api.limits import LARGE_BYTES
from coinrow.api.problems import error_responses
from coinrow.api.requests.intake import Intake
from coinrow.api.requests.parsing import unknown_field
from coinrow.api.routes.route import Route
from coinrow.api.work import costs
from coinrow.api.work.jobs import Job
from coinrow.api.work.lane import HANG_UP, HangUp, HungUpError
from coinrow.api.work.scheduler import Scheduler
from coinrow.cache.tiers import Cache, Tier

_CLIENT_CLOSED_REQUEST = 499  # as nginx counts a hang-up
_X_CACHE = {
    "description": "Where the reply came from.",
    "schema": {"type": "string", "enum": ["memory", "redis", "miss"]},
}
_SENDING_ERRORS = {
    "GET": ["url_too_long"],
    "POST": ["invalid_json", "request_timeout", "body_too_large"],
}


def router_for(routes: Iterable[Route]) -> APIRouter:
    router = APIRouter(tags=["game"], generate_unique_id_function=attrgetter("name"))
    for route in routes:
        _add_route(router, route)
    return router


def _add_route(router: APIRouter, route: Route) -> None:
    # Depends would be the usual way to read a request, but it makes a short move 50% slower.
    async def endpoint(request: Request) -> Response:
        try:
            return await _Exchange(route, request).reply()
        except (ClientDisconnect, HungUpError):  # while sending the body, or while waiting
            return Response(status_code=_CLIENT_CLOSED_REQUEST)

    router.add_api_route(
        route.path,
        endpoint,
        methods=[route.method],
        name=route.make_job.__name__,
        description=getdoc(route.make_job),
        response_model=route.result,
        responses=_responses(route),
    )


def _responses(route: Route) -> dict[int | str, dict[str, Any]]:
    codes = ["busy", "invalid_request", *_SENDING_ERRORS[route.method], *route.errors]
    examples = {"invalid_request": unknown_field("zebra", route.model), **route.error_examples}
    responses = error_responses(codes, examples)
    if route.cached:
        responses[200] = {"headers": {"X-Cache": _X_CACHE}}
    return responses


class _Exchange:
    """One request, on its way to a reply."""

    def __init__(self, route: Route, request: Request) -> None:
        self._route = route
        self._request = request
        self._state = request.app.state
        self._scheduler: Scheduler = self._state["scheduler"]

    async def reply(self) -> Response:
        with Intake() as intake:
            job = await self._job_for(await intake.read(self._request))
            body, tier = await self._fetch_or_run(job)

        headers: dict[str, str] = {}
        if self._route.cached:
            headers["X-Cache"] = tier
        if self._route.method == "GET":
            headers["Cache-Control"] = cache_control(self._request) if job.shared else "no-store"
        return Response(job.with_own_seed(body), headers=headers, media_type="application/json")

    async def _job_for(self, sent: bytes) -> Job:
        """Parse the request: here if it is small, and otherwise where it holds up no other."""
        route = self._route
        if len(sent) <= LARGE_BYTES:
            return route.job_for(sent)
        seconds = costs.parsing_seconds(len(sent))
        if len(sent) <= route.most_bytes_parsed_here:
            parse = partial(route.job_for, sent)
            return await self._scheduler.parsing.run(parse, seconds, self._hang_up())
        parse = partial(route.packed_job_for, sent)
        job = await self._scheduler.long.run(parse, seconds, self._hang_up())
        job.seconds += seconds  # for unpacking it
        return job

    async def _fetch_or_run(self, job: Job) -> tuple[bytes, Tier]:
        key = job.key() if job.shared else None
        if not key or not self._route.cached:
            return await self._run(job, key), "miss"
        cache: Cache = self._state["cache"]
        body, tier = await cache.fetch(key, job.row_length)
        if body is None:
            body = await self._run(job, key)
            cache.store(key, job.row_length, body)
        metrics.CACHE_LOOKUPS[tier].inc()
        return body, tier

    async def _run(self, job: Job, key: str | None) -> bytes:
        lane = self._scheduler.lane_for(job.seconds, bulk=self._route.bulk)
        if lane is None:
            return job.run()
        return await lane.run(job.run, job.seconds, self._hang_up(), key)

    def _hang_up(self) -> HangUp:
        """Under a host's server it never comes: its middleware could fake one, or raise."""
        return self._request.scope.get(HANG_UP) or asyncio.Future()


def cache_control(request: Request) -> str:
    """Lets browsers keep a GET's reply, which must be one that would be the same next time."""
    # A shared cache would get round a guard, and a host's middleware may be one that is not seen.
    is_guarded = bool(request.app.router.dependencies)
    is_mounted = "app_root_path" in request.scope
    has_credentials = "authorization" in request.headers or "cookie" in request.headers
    audience = "private" if is_guarded or is_mounted or has_credentials else "public"
    return f"{audience}, max-age=3600"
