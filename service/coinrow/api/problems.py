"""Errors as RFC 9457 problem documents."""

from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException
from starlette.routing import Match

from coinrow.game.errors import CoinrowError, excerpt

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER_SECONDS = 1

# Each code's status, and when it is sent.
_CODES = {
    "invalid_json": (400, "the body is not JSON"),
    "not_found": (404, "there is no such route"),
    "method_not_allowed": (405, "the route does not take this method"),
    "request_timeout": (408, "the body stopped arriving"),
    "body_too_large": (413, "the body is over 4 MiB"),
    "invalid_request": (422, "a field is bad, unknown or beyond a limit"),
    "unknown_strategy": (422, "no strategy has that name"),
    "game_over": (422, "the row is empty"),
    "too_much_work": (422, "the answer would take too long"),
    "no_such_deal": (422, "no row of that kind and size was found"),
    "busy": (429, "the server has too much heavy work in hand"),
    "rate_limited": (429, "the proxy's limit for one client was passed"),
    "internal_error": (500, "a bug"),
}
# RFC 9110's names, which Python has only from 3.13.
_TITLES = {413: "Content Too Large", 422: "Unprocessable Content"}


class Problem(BaseModel):
    """An error, as RFC 9457 defines it."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    type: str
    """Always about:blank."""
    title: str
    """The name of the status."""
    status: int
    code: str
    """A stable name for the error."""
    detail: str
    """What to change, for a person to read."""


def problem(code: str, detail: str, headers: dict[str, str] | None = None) -> Response:
    status = _CODES[code][0]
    title = _TITLES.get(status) or HTTPStatus(status).phrase
    body = Problem(type="about:blank", title=title, status=status, code=code, detail=detail)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        headers = {"Retry-After": str(RETRY_AFTER_SECONDS)}
    elif status == HTTPStatus.REQUEST_TIMEOUT:
        headers = {"Connection": "close"}
    return Response(body.model_dump_json(), status, headers, MEDIA_TYPE)


async def on_coinrow_error(request: Request, error: CoinrowError) -> Response:
    return problem(error.code, error.detail)


async def on_routing_error(request: Request, error: HTTPException) -> Response:
    path = excerpt(request.scope["path"])
    if error.status_code != HTTPStatus.METHOD_NOT_ALLOWED:
        return problem("not_found", f"There is nothing at {path}. The routes are listed at /docs.")
    # Starlette's own Allow header names only the first route on the path.
    methods = [method for method in ("GET", "POST") if _is_routed(request, method)]
    allowed = ", ".join(methods).replace("GET", "GET, HEAD")
    return problem("method_not_allowed", f"{path} takes {allowed}.", {"Allow": allowed})


def _is_routed(request: Request, method: str) -> bool:
    if not (scope := request.scope).get("route") or "app_root_path" in scope:
        return method == "GET"  # a static file
    trial = {**scope, "method": method}
    return any(route.matches(trial)[0] is Match.FULL for route in request.app.routes)


def documented(*codes: str) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI responses for these codes, and for those that any route can send."""
    reasons: dict[int, list[str]] = {}
    for code, (status, reason) in _CODES.items():
        if code in (*codes, "rate_limited", "internal_error"):
            reasons.setdefault(status, []).append(f"`{code}`: {reason}.")
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    responses: dict[int | str, dict[str, Any]] = {
        status: {"description": " ".join(lines), "content": content}
        for status, lines in reasons.items()
    }
    retry_after = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
    responses[429]["headers"] = {"Retry-After": retry_after}
    return responses
