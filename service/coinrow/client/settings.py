"""Checking a client's URL and headers, without quoting them: they may hold a password."""

import re
from collections.abc import Mapping
from contextlib import suppress

import httpx2

from coinrow.game.errors import InvalidRequestError
from coinrow.game.wording import excerpt


def read_url(url: str) -> str:
    with suppress(httpx2.InvalidURL, TypeError):
        parsed = httpx2.URL(url)
        if parsed.scheme in ("http", "https") and parsed.host:
            return url
    raise InvalidRequestError(
        "The URL must look like http://127.0.0.1:8000, with any password percent-encoded."
    )


def read_headers(headers: Mapping[str, str] | None) -> Mapping[str, str] | None:
    """The HTTP library's own error would quote the value, which is often a secret."""
    for name, value in dict(headers or {}).items():
        if not _is_text_like(r"[\w!#$%&'*+.^`|~-]+", name):  # it may be a whole header line
            raise InvalidRequestError("A header's name must be one word, such as Authorization.")
        if not _is_text_like(r"([!-~]+([ \t]+[!-~]+)*)?", value):
            raise InvalidRequestError(
                f"The value of the header {excerpt(name)} must be one line of ASCII text, with no "
                "space or line end around it."
            )
    return headers


def _is_text_like(pattern: str, given: object) -> bool:
    text = given.decode("latin-1") if isinstance(given, bytes) else given
    return isinstance(text, str) and bool(re.fullmatch(pattern, text, re.ASCII))
