"""Each route as a request to send and a way to read its reply. Both clients' methods are these."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, Generic, TypeVar, cast

import httpx2
from pydantic import TypeAdapter

from coinrow.arena.results import TournamentResult
from coinrow.arena.tournament import DEFAULT_COUNT, DEFAULT_KIND, DEFAULT_STRATEGIES
from coinrow.game.chance import SeedLike, read_seed
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, read_kind, read_size
from coinrow.game.errors import CoinrowError, InvalidRequestError, in_batch_item
from coinrow.game.inputs.coins import Coins, read_row
from coinrow.game.inputs.values import ScoresLike, as_whole, is_list_like, read_moves, read_scores
from coinrow.game.results import (
    BookResult,
    DealResult,
    MoveResult,
    ReviewResult,
    SolveResult,
    StrategyInfo,
)
from coinrow.game.wording import excerpt

T = TypeVar("T")

# Built now, because on Python 3.11 two threads that each build one can break the AST parser.
_ADAPTERS: dict[object, TypeAdapter[Any]] = {
    result: TypeAdapter(result)
    for result in (
        *(SolveResult, MoveResult, ReviewResult, BookResult, DealResult, TournamentResult),
        *(list[MoveResult], list[StrategyInfo]),
    )
}


@dataclass(frozen=True)
class Call(Generic[T]):
    method: str
    path: str
    fields: dict[str, Any]
    result: type[T]
    inside: str | None = None  # the reply's field that holds the result, where that is a list

    def request(self, http: httpx2.Client | httpx2.AsyncClient) -> httpx2.Request:
        if self.method == "GET":
            given = {name: value for name, value in self.fields.items() if value is not None}
            return http.build_request("GET", self.path, params=given)
        body = json.dumps(self.fields, separators=(",", ":"), default=_plain_number)
        headers = {"Content-Type": "application/json"}
        return http.build_request("POST", self.path, content=body, headers=headers)

    def parse(self, reply: Any) -> T:
        result: T = _ADAPTERS[self.result].validate_python(
            reply[self.inside] if self.inside else reply
        )
        return result


def read_url(url: str) -> str:
    with suppress(httpx2.InvalidURL, TypeError):
        if (parsed := httpx2.URL(url)).scheme in ("http", "https") and parsed.host:
            return url
    raise InvalidRequestError(f"The URL must look like http://127.0.0.1:8000, not {excerpt(url)}.")


def _plain_number(value: object) -> int:
    if (number := as_whole(value)) is None:
        raise InvalidRequestError(f"{excerpt(value)} cannot be sent: use names and numbers.")
    return number


def _position(fields: Mapping[str, Any]) -> dict[str, Any]:
    """Put the forms that only the library takes, such as typed rows and pairs, as JSON has them."""
    if not isinstance(fields, Mapping) or "coins" not in fields:
        raise InvalidRequestError(f"A request is a dict with coins, not {excerpt(fields)}.")
    scores = asdict(read_scores(fields.get("scores")))
    return {**fields, "coins": read_row(fields["coins"]), "scores": scores}


def solve(coins: Coins, scores: ScoresLike = None) -> Call[SolveResult]:
    """As `coinrow.solve`."""
    return Call("POST", "solve", _position({"coins": coins, "scores": scores}), SolveResult)


def move(
    coins: Coins,
    strategy: str = "optimal",
    opponent_strategy: str = "optimal",
    *,
    scores: ScoresLike = None,
    seed: SeedLike = None,
    predict: bool = True,
) -> Call[MoveResult]:
    """As `coinrow.move`."""
    fields = _position({"coins": coins, "scores": scores, "seed": seed, "predict": predict})
    fields |= {"strategy": strategy, "opponent_strategy": opponent_strategy}
    return Call("POST", "move", fields, MoveResult)


def batch(requests: Iterable[Mapping[str, Any]]) -> Call[list[MoveResult]]:
    """Up to 1,000 moves in one request. Each item holds the arguments of `move` by name."""
    if not is_list_like(cast(object, requests)):
        raise InvalidRequestError(f"requests must be a list of dicts, not {excerpt(requests)}.")
    items = []
    for index, request in enumerate(requests):
        try:
            items.append(_position(request))
        except CoinrowError as error:
            raise in_batch_item(index, error) from None
    return Call("POST", "batch", {"requests": items}, list[MoveResult], "results")


def review(coins: Coins, moves: Iterable[str] | str) -> Call[ReviewResult]:
    """As `coinrow.review`."""
    fields = {"coins": read_row(coins), "moves": read_moves(moves)}
    return Call("POST", "review", fields, ReviewResult)


def book(
    coins: Coins, strategy: str = "optimal", opponent_strategy: str = "optimal"
) -> Call[BookResult]:
    """As `coinrow.book`."""
    fields = {"strategy": strategy, "opponent_strategy": opponent_strategy}
    return Call("POST", "book", {"coins": read_row(coins), **fields}, BookResult)


def deal(
    kind: str = "british",
    *,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    seed: SeedLike = None,
) -> Call[DealResult]:
    """As `coinrow.deal`."""
    kind, (length, max_coin) = read_kind(kind), read_size(length, max_coin)
    fields = {"kind": kind, "length": length, "max_coin": max_coin, "seed": read_seed(seed)}
    return Call("GET", "deal", fields, DealResult)


def tournament(
    strategies: Iterable[str] = DEFAULT_STRATEGIES,
    *,
    kind: str = DEFAULT_KIND,
    count: int = DEFAULT_COUNT,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    seed: SeedLike = None,
) -> Call[TournamentResult]:
    """As `coinrow.tournament`, between named strategies only."""
    names = list(strategies) if is_list_like(strategies) else strategies
    fields = {"kind": kind, "count": count, "length": length, "max_coin": max_coin, "seed": seed}
    return Call("POST", "tournament", {"strategies": names, **fields}, TournamentResult)


def strategies() -> Call[list[StrategyInfo]]:
    """As `coinrow.strategies`."""
    return Call("GET", "strategies", {}, list[StrategyInfo], "strategies")
