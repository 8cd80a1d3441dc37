"""Serving the play page and the tournament page."""

from pathlib import Path

from fastapi import APIRouter
from fastapi.responses import FileResponse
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

router = APIRouter(include_in_schema=False)
assets = StaticFiles(directory=_FOLDER / "assets")


@router.get("/")
async def play_page() -> FileResponse:
    return FileResponse(_FOLDER / "play.html", headers=_HEADERS)


@router.get("/arena")
async def arena_page() -> FileResponse:
    return FileResponse(_FOLDER / "arena.html", headers=_HEADERS)
