"""Errors as RFC 9457 problem documents."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from itertools import groupby
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException
from starlette.routing import Match
from starlette.staticfiles import StaticFiles

from coinrow.api import metrics
from coinrow.api.error_codes import ERROR_CODES
from coinrow.game.errors import CoinrowError
from coinrow.game.wording import excerpt

MEDIA_TYPE = "application/problem+json"
RETRY_AFTER_SECONDS = 1

_WORTH_RETRYING = (429, 503)
_FROM_ANY_ROUTE = ("rate_limited", "internal_error", "unavailable")
# RFC 9110's names, which Python has only from 3.13.
_TITLES = {413: "Content Too Large", 414: "URI Too Long", 422: "Unprocessable Content"}


def _listed(codes: Iterable[str]) -> str:
    return "\n".join(f"- `{code}`: {ERROR_CODES[code].when}." for code in codes)


class Problem(BaseModel):
    """An error, as RFC 9457 defines it."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    type: str
    """Always about:blank."""
    title: str
    """The name of the status."""
    status: int = Field(le=599)
    """The HTTP status."""
    code: str = Field(
        description="A stable name for the error.\n\n" + _listed(ERROR_CODES),
        json_schema_extra={"enum": list(ERROR_CODES)},
    )
    detail: str
    """What to change, for a person to read."""


def _document(code: str, detail: str) -> Problem:
    status = ERROR_CODES[code].status
    title = _TITLES.get(status) or HTTPStatus(status).phrase
    return Problem(type="about:blank", title=title, status=status, code=code, detail=detail)


def problem(code: str, detail: str, headers: dict[str, str] | None = None) -> Response:
    document = _document(code, detail)
    metrics.ERRORS[code].inc()
    if document.status in _WORTH_RETRYING:
        headers = {"Retry-After": str(RETRY_AFTER_SECONDS)}
    elif document.status == HTTPStatus.REQUEST_TIMEOUT:
        headers = {"Connection": "close"}
    return Response(document.model_dump_json(), document.status, headers, MEDIA_TYPE)


async def on_coinrow_error(request: Request, error: CoinrowError) -> Response:
    return problem(error.code, error.detail)


def error_responses(
    codes: Iterable[str] = (), examples: Mapping[str, str] | None = None
) -> dict[int | str, dict[str, Any]]:
    """The OpenAPI responses for these codes, and for those that any route can send.

    `examples` has the details to show in place of a code's usual one.
    """
    sent = {*codes, *_FROM_ANY_ROUTE}
    details = {code: each.example for code, each in ERROR_CODES.items() if code in sent}
    details.update(examples or {})
    responses: dict[int | str, dict[str, Any]] = {}
    for status, same_status in groupby(details, key=lambda code: ERROR_CODES[code].status):
        shown = {
            code: {"value": _document(code, details[code]).model_dump()} for code in same_status
        }
        content = {"schema": {"$ref": "#/components/schemas/Problem"}, "examples": shown}
        responses[status] = {"description": _listed(shown), "content": {MEDIA_TYPE: content}}
    retry_after = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
    for status in _WORTH_RETRYING:
        responses[status]["headers"] = {"Retry-After": retry_after}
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
