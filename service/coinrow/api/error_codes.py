"""Every error code that the service or its proxy sends, in the order of their statuses."""

from typing import NamedTuple


class ErrorCode(NamedTuple):
    status: int
    when: str
    example: str = ""  # of a detail, for the API's reference


ERROR_CODES = {
    "invalid_json": ErrorCode(
        400, "the body is not JSON", "The body is form-encoded. Send the JSON text as it is."
    ),
    "bad_request": ErrorCode(400, "the proxy cannot read the request"),
    "not_found": ErrorCode(404, "there is no such route"),
    "method_not_allowed": ErrorCode(405, "the route does not take this method"),
    "request_timeout": ErrorCode(
        408,
        "the body stopped arriving",
        "No more of the body came for 15 seconds. Check Content-Length.",
    ),
    "body_too_large": ErrorCode(
        413,
        "the body is over 4 MiB",
        "The body is over 4 MiB. Send fewer coins or requests at once.",
    ),
    "url_too_long": ErrorCode(
        414,
        "the proxy refuses a URL over 64 KiB",
        "The URL is over 64 KiB. Send a long row by POST.",
    ),
    "invalid_request": ErrorCode(422, "a field is bad, unknown or beyond a limit"),
    "unknown_strategy": ErrorCode(
        422, "no strategy has that name", "Unknown strategy 'gredy'. The nearest name is 'greedy'."
    ),
    "game_over": ErrorCode(
        422, "the row is empty", "The row is empty, so the game is over. Solve it to see who won."
    ),
    "too_much_work": ErrorCode(
        422,
        "the answer would take too long",
        "exploit takes at most 2,000 coins, not 2,001. "
        "Choose another strategy, or send a shorter row.",
    ),
    "no_such_deal": ErrorCode(
        422,
        "no row of that kind and size was found",
        "Found no puzzle rows of length 2 with coins up to 200. "
        "Try an even length from 4 to 40, or a random deal.",
    ),
    "busy": ErrorCode(
        429,
        "the server has too much work in hand",
        "The server has too much work in hand. Try again in a moment.",
    ),
    "rate_limited": ErrorCode(
        429,
        "the proxy's limit for one client was passed",
        "Too many requests from this address. Send fewer at once, or put moves in one /batch.",
    ),
    "internal_error": ErrorCode(500, "a bug", "Something went wrong on the server."),
    "unavailable": ErrorCode(
        503,
        "the proxy reached no replica, or the server stopped before it could answer",
        "No replica answered. Try again in a moment.",
    ),
}
