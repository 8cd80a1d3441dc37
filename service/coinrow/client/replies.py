"""What to do with a reply: try again, raise the library's error, or return the result."""

from collections.abc import Callable
from http import HTTPStatus
from typing import Any, TypeVar

import httpx2

from coinrow.game.errors import CoinrowError, UnauthorizedError, UnavailableError

T = TypeVar("T")
Reply = httpx2.Response | httpx2.RequestError

_LONGEST_WAIT = 10
# Every route is free of side effects, so a request is safe to repeat. One that timed out while
# the server worked on it is not repeated: that would only add to the load.
_LOST_CONNECTION = (httpx2.NetworkError, httpx2.RemoteProtocolError, httpx2.ConnectTimeout)
_NO_SERVER = (HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE, HTTPStatus.GATEWAY_TIMEOUT)


def retry_delay(reply: Reply, attempt: int) -> float | None:
    """The seconds to wait before trying again, or None if this reply is final."""
    backoff = min(0.25 * 2.0 ** min(attempt, 8), _LONGEST_WAIT)
    if isinstance(reply, httpx2.RequestError):
        return backoff if isinstance(reply, _LOST_CONNECTION) else None
    wait, no_server = reply.headers.get("Retry-After", ""), reply.status_code in _NO_SERVER
    if wait.isdecimal() and (no_server or reply.status_code == HTTPStatus.TOO_MANY_REQUESTS):
        return int(wait) if int(wait) <= _LONGEST_WAIT else None
    return backoff if no_server else None


def read_reply(reply: Reply, parse: Callable[[Any], T]) -> T:
    where = reply.request.url.netloc.decode()
    if isinstance(reply, httpx2.RequestError):
        cause = f"{type(reply).__name__}: {reply}".rstrip(": ")
        raise UnavailableError(f"No reply from {where} ({cause}).") from reply
    answered = f"{where} answered {reply.status_code}"
    if reply.status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
        raise UnauthorizedError(f"{answered}. Check the credentials in the client's headers.")
    try:
        body = reply.json()
        if reply.is_success:
            return parse(body)
        error = _error_for(body["code"], body["detail"])
    except (ValueError, KeyError, TypeError) as fault:
        if reply.status_code in _NO_SERVER:
            raise UnavailableError(f"{answered}: a gateway reached no service.") from None
        raise UnavailableError(f"{answered}, but not as coinrow does. Check the URL.") from fault
    raise error


def _error_for(code: str, detail: str) -> CoinrowError:
    kinds = [CoinrowError]
    for kind in kinds:
        if kind.code == code:
            return kind(detail)
        kinds += kind.__subclasses__()
    error = CoinrowError(detail)
    error.code = code
    return error
