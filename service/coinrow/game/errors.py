"""Every error that coinrow raises, in the library and through the client."""

import difflib
import reprlib
from collections.abc import Iterable


class CoinrowError(Exception):
    """The base of all errors. `code` is stable; `detail` tells a person what to change."""

    code = "internal_error"

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail


class InvalidRequestError(CoinrowError, ValueError):
    """The input is at fault. Its subclasses name particular faults."""

    code = "invalid_request"


class InvalidJsonError(InvalidRequestError):
    code = "invalid_json"


class BodyTooLargeError(InvalidRequestError):
    code = "body_too_large"


class UnknownStrategyError(InvalidRequestError):
    code = "unknown_strategy"


class GameOverError(InvalidRequestError):
    code = "game_over"


class TooMuchWorkError(InvalidRequestError):
    code = "too_much_work"


class NoSuchDealError(InvalidRequestError):
    code = "no_such_deal"


class BusyError(CoinrowError):
    """The service has too much heavy work in hand."""

    code = "busy"


class RateLimitedError(BusyError):
    """The proxy's limit for one client was passed."""

    code = "rate_limited"


class RequestTimeoutError(CoinrowError):
    """The request's body stopped arriving."""

    code = "request_timeout"


class UnauthorizedError(CoinrowError):
    """A gateway in front of the service refused the client's credentials."""

    code = "unauthorized"


class UnavailableError(CoinrowError):
    """No coinrow service answered."""

    code = "unavailable"


def require_coins(row: list[int]) -> None:
    if not row:
        raise GameOverError("The row is empty, so the game is over. Solve it to see who won.")


def in_batch_item(index: int, error: CoinrowError) -> CoinrowError:
    return type(error)(f"requests[{index}]: {error.detail}")


class _Excerpts(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out over 4,300 digits.
        return super().repr_int(x, level) if x.bit_length() < 10_000 else "a huge number"


_EXCERPTS = _Excerpts()
_EXCERPTS.maxlevel = 1


def excerpt(value: object) -> str:
    """Quote a user's value in a message: short, on one line, with control characters escaped."""
    text = _EXCERPTS.repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def around(text: str, start: int, stop: int) -> str:
    """A stretch of text with a little on each side, and dots where there is more."""
    start, stop = max(start - 6, 0), stop + 6
    return "..." * (start > 0) + text[start:stop] + "..." * (stop < len(text))


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` most likely misspells."""
    return next(iter(difflib.get_close_matches(word[:40].lower(), choices, 1)), None)
