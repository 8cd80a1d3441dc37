"""What to do with a reply: try again, raise the library's error, or return the result."""

import time
from collections.abc import Callable
from datetime import UTC
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any, TypeVar

import httpx2

from coinrow.game.errors import (
    BodyTooLargeError,
    BusyError,
    CoinrowError,
    UnauthorizedError,
    UnavailableError,
)

T = TypeVar("T")
Reply = httpx2.Response | httpx2.RequestError

_LONGEST_WAIT = 10
# Every route is free of side effects, so a request is safe to repeat. One that timed out while
# the server worked on it is not repeated: that would only add to the load.
_LOST_CONNECTION = (httpx2.NetworkError, httpx2.RemoteProtocolError, httpx2.ConnectTimeout)
_NO_SERVER = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)
_GATEWAY_ERRORS: dict[int, tuple[type[CoinrowError], str]] = {
    **dict.fromkeys((401, 403), (UnauthorizedError, "check the credentials in the headers.")),
    **dict.fromkeys(_NO_SERVER, (UnavailableError, "a gateway reached no service.")),
    413: (BodyTooLargeError, "the body is too large for a gateway. Send less at once."),
    429: (BusyError, "a gateway is limiting requests. Try again later."),
}


def retry_delay(reply: Reply, attempt: int) -> float | None:
    """The seconds to wait before trying again, or None if this reply is final."""
    backoff = min(0.25 * 2.0 ** min(attempt, 8), _LONGEST_WAIT)
    if isinstance(reply, httpx2.RequestError):
        return backoff if isinstance(reply, _LOST_CONNECTION) else None
    wait = _asked_wait(reply.headers)
    no_server = reply.status_code in _NO_SERVER
    if wait is not None and (no_server or reply.status_code == HTTPStatus.TOO_MANY_REQUESTS):
        return wait if wait <= _LONGEST_WAIT else None
    return backoff if no_server else None


def _asked_wait(headers: httpx2.Headers) -> float | None:
    """Retry-After is seconds or a date. The sender's own clock dates it, as ours may differ."""
    asked = headers.get("Retry-After", "")
    if asked.isdecimal():
        return float(asked)
    until = _timestamp(asked)
    if until is None:
        return None
    now = _timestamp(headers.get("Date", "")) or time.time()
    return max(until - now, 0)


def _timestamp(date: str) -> float | None:
    try:
        return parsedate_to_datetime(date).replace(tzinfo=UTC).timestamp()  # HTTP has only GMT
    except (ValueError, OverflowError):
        return None


def read_reply(reply: Reply, parse: Callable[[Any], T]) -> T:
    where = reply.request.url.netloc.decode()
    if isinstance(reply, httpx2.RequestError):
        cause = f"{type(reply).__name__}: {reply}".rstrip(": ")
        raise UnavailableError(f"No reply from {where} ({cause}).") from reply
    answered = f"{where} answered {reply.status_code}"
    try:
        body = reply.json()
        if reply.is_success:
            return parse(body)
        error = _error_for(body["code"], body["detail"])
    except (ValueError, KeyError, TypeError) as fault:
        error = UnavailableError(f"{answered}, but not as coinrow does. Check the URL.")
        error.__cause__ = fault
    # A gateway's own body can have a code and a detail too, so these go by the status.
    kind, advice = _GATEWAY_ERRORS.get(reply.status_code, (CoinrowError, ""))
    status_disagrees = not isinstance(error, kind)
    is_from_a_gateway = advice and error.__cause__
    if status_disagrees or is_from_a_gateway:
        error = kind(f"{answered}: {advice}")
    error.request_id = reply.headers.get("X-Request-ID")
    raise error


def _error_for(code: str, detail: str) -> CoinrowError:
    kinds = [CoinrowError]
    for kind in kinds:  # which grows as it goes, to take in every subclass
        if kind.code == code:
            return kind(detail)
        kinds += kind.__subclasses__()
    error = CoinrowError(detail)
    error.code = code
    return error
