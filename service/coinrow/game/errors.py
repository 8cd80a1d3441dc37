"""Every error that coinrow raises, in the library and through the client."""


class CoinrowError(Exception):
    """The base of all errors. `code` is stable; `detail` tells a person what to change."""

    code = "internal_error"
    request_id: str | None = None
    """Finds the request in the logs. A client sets it from the reply's X-Request-ID."""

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
    """The service has too much work in hand."""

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


def in_item(list_name: str, index: int, error: CoinrowError) -> CoinrowError:
    """The same error, saying which item of a list caused it."""
    return type(error)(f"{list_name}[{index}]: {error.detail}")
