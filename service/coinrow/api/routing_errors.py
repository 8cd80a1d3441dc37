"""The replies to a path or a method that no route takes."""

from http import HTTPStatus

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException
from starlette.routing import Match
from starlette.staticfiles import StaticFiles

from coinrow.api.problems import problem
from coinrow.game.wording import excerpt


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
