"""Each route as a request to send and a way to read its reply. Both clients' methods are these."""

import json
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass
from decimal import Decimal
from functools import cache
from inspect import signature
from typing import Any, Generic, TypeVar, cast

import httpx2
import numpy as np
from pydantic import TypeAdapter

from coinrow.arena.results import TournamentResult
from coinrow.arena.tournament import DEFAULT_COUNT, DEFAULT_KIND, DEFAULT_STRATEGIES
from coinrow.game.chance import SeedLike, read_seed
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, read_dealer
from coinrow.game.errors import CoinrowError, InvalidRequestError, in_batch_item
from coinrow.game.inputs.coins import Coins, read_row, symbol_of
from coinrow.game.inputs.values import ScoresLike, as_whole, is_list_like, read_moves, read_scores
from coinrow.game.results import (
    BookResult,
    DealResult,
    HintResult,
    MoveResult,
    Outcome,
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
        *(HintResult, Outcome, list[MoveResult], list[StrategyInfo]),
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
            return http.build_request("GET", self.path, params=self.fields)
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
    if isinstance(value, np.bool_):
        return bool(value)
    if (number := as_whole(value)) is None:
        raise InvalidRequestError(f"{excerpt(value)} cannot be sent: use names and numbers.")
    return number


def _changed(function: Callable[..., object], fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields that differ from their defaults. An older service knows no newer field."""
    defaults = _defaults(function)
    return {k: v for k, v in fields.items() if k not in defaults or repr(v) != defaults[k]}


@cache
def _defaults(function: Callable[..., object]) -> dict[str, str]:
    listed = signature(function).parameters.values()
    return {each.name: repr(each.default) for each in listed if each.default is not each.empty}


def _position(given: Mapping[str, Any]) -> dict[str, Any]:
    """Put the forms that only the library takes, such as typed rows and pairs, as JSON has them."""
    row, scores = read_row(given["coins"]), asdict(read_scores(given.get("scores")))
    sides = {side: total for side, total in scores.items() if total}
    return _changed(move, {**given, "coins": row, "scores": sides or None})


def solve(coins: Coins, scores: ScoresLike = None) -> Call[SolveResult]:
    """As `coinrow.solve`."""
    return Call("POST", "solve", _position({"coins": coins, "scores": scores}), SolveResult)


def hint(coins: Coins) -> Call[HintResult]:
    """As `coinrow.hint`."""
    symbol = symbol_of(row := read_row(coins))
    sent = [f"{Decimal(coin).scaleb(-2)}{symbol}" for coin in row] if symbol else row
    return Call("POST", "hint", {"coins": sent}, HintResult)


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
    names = {"strategy": strategy, "opponent_strategy": opponent_strategy}
    fields = _position(
        {"coins": coins, "scores": scores, "seed": seed, "predict": predict, **names}
    )
    return Call("POST", "move", fields, MoveResult)


def forecast(
    coins: Coins,
    strategy: str = "optimal",
    opponent_strategy: str = "optimal",
    *,
    scores: ScoresLike = None,
) -> Call[Outcome]:
    """As `coinrow.forecast`."""
    fields = move(coins, strategy, opponent_strategy, scores=scores).fields
    return Call("POST", "forecast", fields, Outcome)


def batch(requests: Iterable[Mapping[str, Any]]) -> Call[list[MoveResult]]:
    """Up to 1,000 moves in one request. Each item holds the arguments of `move` by name."""
    if not is_list_like(cast(object, requests)):
        raise InvalidRequestError(f"requests must be a list of dicts, not {excerpt(requests)}.")
    items = []
    for index, request in enumerate(requests):
        try:
            if not isinstance(request, Mapping) or "coins" not in request:
                raise InvalidRequestError(
                    f"A request is a dict with coins, not {excerpt(request)}."
                )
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
    return Call("POST", "book", move(coins, strategy, opponent_strategy).fields, BookResult)


def deal(
    kind: str | None = None,
    *,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    denominations: Coins | None = None,
    seed: SeedLike = None,
) -> Call[DealResult]:
    """As `coinrow.deal`."""
    dealer = read_dealer(kind, length, max_coin, denominations)
    typed = " ".join(map(str, dealer.denominations or ())) or None
    fields = dealer._asdict() | {"kind": kind, "denominations": typed, "seed": read_seed(seed)}
    return Call("GET", "deal", _changed(deal, fields), DealResult)


def tournament(
    strategies: Iterable[str] = DEFAULT_STRATEGIES,
    *,
    kind: str = DEFAULT_KIND,
    count: int = DEFAULT_COUNT,
    length: int = DEFAULT_LENGTH,
    max_coin: int = DEFAULT_MAX_COIN,
    denominations: Coins | None = None,
    seed: SeedLike = None,
) -> Call[TournamentResult]:
    """As `coinrow.tournament`, between named strategies only."""
    names = tuple(strategies) if is_list_like(strategies) else strategies
    fields = read_dealer(kind, length, max_coin, denominations)._asdict()
    fields |= {"strategies": names, "count": count, "seed": seed}
    return Call("POST", "tournament", _changed(tournament, fields), TournamentResult)


def strategies() -> Call[list[StrategyInfo]]:
    """As `coinrow.strategies`."""
    return Call("GET", "strategies", {}, list[StrategyInfo], "strategies")
