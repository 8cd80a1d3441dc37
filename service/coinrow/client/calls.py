"""A call of a route: the request to send, and how to read its reply."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from typing import Any, Generic, TypeVar, cast

import httpx2
import numpy as np
from pydantic import TypeAdapter

import coinrow
from coinrow.game.errors import CoinrowError, InvalidRequestError, in_batch_item
from coinrow.game.inputs.coins import read_row, symbol_of
from coinrow.game.inputs.values import as_whole, is_list_like, read_moves, read_scores
from coinrow.game.wording import excerpt

T = TypeVar("T")

# Built now, because on Python 3.11 two threads that each build one can break the AST parser.
_ADAPTERS: dict[object, TypeAdapter[Any]] = {
    result: TypeAdapter(result)
    for result in (
        *(coinrow.SolveResult, coinrow.MoveResult, coinrow.ReviewResult, coinrow.BookResult),
        *(coinrow.DealResult, coinrow.TournamentResult, coinrow.HintResult, coinrow.Outcome),
        *(list[coinrow.MoveResult], list[coinrow.StrategyInfo]),
    )
}
_GET_ROUTES = ("deal", "strategies")
_LIST_FIELDS = {"batch": "results", "strategies": "strategies"}  # where these replies hold theirs


class Call(Generic[T]):
    def __init__(self, route: str, result: type[T], /, **arguments: Any) -> None:
        self._route, self._result, self._fields = route, result, _as_fields(arguments)

    def request(self, http: httpx2.Client | httpx2.AsyncClient) -> httpx2.Request:
        if self._route in _GET_ROUTES:
            query = {
                name: " ".join(map(str, value)) if isinstance(value, list) else value
                for name, value in self._fields.items()
                if value is not None
            }
            return http.build_request("GET", self._route, params=query)
        body = json.dumps(self._fields, separators=(",", ":"), default=_plain_number)
        headers = {"Content-Type": "application/json"}
        return http.build_request("POST", self._route, content=body, headers=headers)

    def parse(self, reply: Any) -> T:
        field = _LIST_FIELDS.get(self._route)
        return cast(T, _ADAPTERS[self._result].validate_python(reply[field] if field else reply))


def read_url(url: str) -> str:
    with suppress(httpx2.InvalidURL, TypeError):
        if (parsed := httpx2.URL(url)).scheme in ("http", "https") and parsed.host:
            return url
    # It is not quoted, as it may hold a password.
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


def _as_fields(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Put the forms that only the library takes, such as typed rows and pairs, as JSON has them."""
    return {k: _CONVERTERS[k](v) if k in _CONVERTERS else v for k, v in arguments.items()}


def _coins(coins: object) -> list[int] | list[str]:
    """Money goes as labels, so that the reply's sentences speak of money."""
    if not (symbol := symbol_of(row := read_row(coins))):
        return row
    return [f"{'-' * (coin < 0)}{symbol}{abs(coin) // 100}.{abs(coin) % 100:02}" for coin in row]


def _requests(requests: object) -> Iterable[dict[str, Any]]:
    if not is_list_like(requests):
        raise InvalidRequestError(f"requests must be a list of dicts, not {excerpt(requests)}.")
    for index, item in enumerate(requests):
        try:
            if not isinstance(item, Mapping) or "coins" not in item:
                raise InvalidRequestError(f"A request is a dict with coins, not {excerpt(item)}.")
            yield _as_fields({**item, "coins": list(read_row(item["coins"]))})
        except CoinrowError as error:
            raise in_batch_item(index, error) from None


_CONVERTERS: dict[str, Any] = {
    "coins": _coins,
    "moves": read_moves,
    "scores": lambda scores: asdict(read_scores(scores)),
    "strategies": lambda names: list(names) if is_list_like(names) else names,
    "requests": lambda requests: list(_requests(requests)),
}


def _plain_number(value: object) -> int:
    if isinstance(value, np.bool_):
        return bool(value)
    if (number := as_whole(value)) is None:
        raise InvalidRequestError(f"{excerpt(value)} cannot be sent: use names and numbers.")
    return number
