"""Serving the play page and the tournament page."""

from pathlib import Path
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import FileResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

_FOLDER = Path(__file__).parents[1] / "web"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class _Assets(StaticFiles):
    """Browsers check each file with the server, so old scripts never meet a new page."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "no-cache"
        return response


router = APIRouter(include_in_schema=False)
assets = _Assets(directory=_FOLDER / "assets")


@router.get("/")
async def play_page() -> FileResponse:
    return FileResponse(_FOLDER / "play.html", headers=_HEADERS)


@router.get("/arena")
async def arena_page() -> FileResponse:
    return FileResponse(_FOLDER / "arena.html", headers=_HEADERS)


@router.get("/arena/")
@router.get("/docs/")
async def drop_trailing_slash(request: Request) -> RedirectResponse:
    # A relative address holds behind any proxy, prefix or mount.
    return RedirectResponse(f"..{request.scope['route'].path.rstrip('/')}")
