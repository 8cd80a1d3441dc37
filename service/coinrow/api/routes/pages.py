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
# Python would guess these from the system, and Windows can have .js as text/plain.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}


class _Assets(StaticFiles):
    def file_response(self, full_path: Any, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(full_path, *args, **kwargs)
        response.headers["Content-Type"] = _MEDIA_TYPES.get(Path(full_path).suffix, "text/plain")
        # Browsers check each file with the server, so old scripts never meet a new page.
        response.headers["Cache-Control"] = "no-cache"
        return response


router = APIRouter(include_in_schema=False)
assets = _Assets(directory=_FOLDER / "assets")


@router.get("/")
async def play_page() -> FileResponse:
    return FileResponse(_FOLDER / "play.html", headers=_HEADERS, media_type=_MEDIA_TYPES[".html"])


@router.get("/arena")
async def arena_page() -> FileResponse:
    return FileResponse(_FOLDER / "arena.html", headers=_HEADERS, media_type=_MEDIA_TYPES[".html"])


@router.get("/arena/")
@router.get("/docs/")
async def drop_trailing_slash(request: Request) -> RedirectResponse:
    # A relative address holds behind any proxy, prefix or mount.
    address = f"..{request.scope['route'].path.rstrip('/')}"
    query = request.scope["query_string"].decode("latin-1")
    return RedirectResponse(f"{address}?{query}" if query else address)
