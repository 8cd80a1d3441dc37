"""Errors as RFC 9457 problem documents."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException
from starlette.routing import Match
from starlette.staticfiles import StaticFiles

from coinrow.game.errors import CoinrowError
from coinrow.game.wording import excerpt

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER_SECONDS = 1

# Each code's status, and when it is sent.
_CODES = {
    "invalid_json": (400, "the body is not JSON"),
    "bad_request": (400, "the proxy cannot read the request"),
    "not_found": (404, "there is no such route"),
    "method_not_allowed": (405, "the route does not take this method"),
    "request_timeout": (408, "the body stopped arriving"),
    "body_too_large": (413, "the body is over 4 MiB"),
    "url_too_long": (414, "the proxy refuses a URL over 64 KiB"),
    "invalid_request": (422, "a field is bad, unknown or beyond a limit"),
    "unknown_strategy": (422, "no strategy has that name"),
    "game_over": (422, "the row is empty"),
    "too_much_work": (422, "the answer would take too long"),
    "no_such_deal": (422, "no row of that kind and size was found"),
    "busy": (429, "the server has too much work in hand"),
    "rate_limited": (429, "the proxy's limit for one client was passed"),
    "internal_error": (500, "a bug"),
    "unavailable": (503, "the proxy reached no replica"),
}
# RFC 9110's names, which Python has only from 3.13.
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}


def _listed(codes: Iterable[str]) -> str:
    return "\n".join(f"- `{code}`: {_CODES[code][1]}." for code in codes)


class Problem(BaseModel):
    """An error, as RFC 9457 defines it."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    type: str
    """Always about:blank."""
    title: str
    """The name of the status."""
    status: int = Field(le=599)
    """The HTTP status."""
    code: str = Field(description="A stable name for the error.\n\n" + _listed(_CODES))
    detail: str
    """What to change, for a person to read."""


def _document(code: str, detail: str) -> Problem:
    status = _CODES[code][0]
    title = _TITLES.get(status) or HTTPStatus(status).phrase
    return Problem(type="about:blank", title=title, status=status, code=code, detail=detail)


def problem(code: str, detail: str, headers: dict[str, str] | None = None) -> Response:
    body, status = _document(code, detail), _CODES[code][0]
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        headers = {"Retry-After": str(RETRY_AFTER_SECONDS)}
    elif status == HTTPStatus.REQUEST_TIMEOUT:
        headers = {"Connection": "close"}
    return Response(body.model_dump_json(), status, headers, MEDIA_TYPE)


async def on_coinrow_error(request: Request, error: CoinrowError) -> Response:
    return problem(error.code, error.detail)


EXAMPLES = {
    "invalid_json": "The body is form-encoded. Send the JSON text as it is.",
    "request_timeout": "No more of the body came for 15 seconds. Check Content-Length.",
    "body_too_large": "The body is over 4 MiB. Send fewer coins or requests at once.",
    "url_too_long": "The URL is over 64 KiB. Send a long row by POST.",
    "unknown_strategy": "Unknown strategy 'gredy'. The nearest name is 'greedy'.",
    "game_over": "The row is empty, so the game is over. Solve it to see who won.",
    "too_much_work": "exploit takes at most 2,000 coins, not 2,001. "
    "Choose another strategy, or send a shorter row.",
    "no_such_deal": "Found no puzzle rows of length 2 with coins up to 200. "
    "Try an even length from 4 to 40, or allow larger coins.",
    "busy": "Too many large requests are in hand. Try again in a moment.",
    "rate_limited": "Too many requests from this address. "
    "Send fewer at once, or put moves in one /batch.",
    "internal_error": "Something went wrong on the server.",
    "unavailable": "No replica answered. Try again in a moment.",
}


def documented(*codes: str, **examples: str) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI responses for these codes, and for those that any route can send."""
    details, codes = EXAMPLES | examples, (*codes, *examples)
    by_status: dict[int, list[str]] = {}
    for code, (status, _) in _CODES.items():
        if code in (*codes, "rate_limited", "internal_error", "unavailable"):
            by_status.setdefault(status, []).append(code)
    responses: dict[int | str, dict[str, Any]] = {}
    for status, sent in by_status.items():
        shown = {code: {"value": _document(code, details[code]).model_dump()} for code in sent}
        content = {"schema": {"$ref": "#/components/schemas/Problem"}, "examples": shown}
        responses[status] = {"description": _listed(sent), "content": {MEDIA_TYPE: content}}
    retry_after = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
    responses[429]["headers"] = responses[503]["headers"] = {"Retry-After": retry_after}
    return responses


async def on_routing_error(request: Request, error: HTTPException) -> Response:
    path = excerpt(request.scope["path"])
    if error.status_code != HTTPStatus.METHOD_NOT_ALLOWED:
        docs = f"{_prefix(request)}/docs"
        return problem("not_found", f"There is nothing at {path}. The routes are listed at {docs}.")
    # Starlette's own Allow header names only the first route on the path.
    methods = [method for method in ("GET", "POST") if _is_routed(request, method)]
    allowed = ", ".join(methods).replace("GET", "GET, HEAD")
    return problem("method_not_allowed", f"{path} takes {allowed}.", {"Allow": allowed})


def _prefix(request: Request) -> str:
    root: str = request.scope.get("root_path", "")
    in_folder = isinstance(request.scope.get("endpoint"), StaticFiles)
    return root.rpartition("/")[0] if in_folder else root


def _is_routed(request: Request, method: str) -> bool:
    if not isinstance(request.scope.get("route"), APIRoute):
        return method == "GET"  # a static file, or the schema
    trial = {**request.scope, "method": method}
    return any(route.matches(trial)[0] is Match.FULL for route in request.app.routes)
