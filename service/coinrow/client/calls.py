"""The call of each route, which both clients share: what to send, and how to read the reply."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cache
from threading import Lock
from typing import Any, Generic, Literal, TypeVar, cast

import httpx2
import numpy as np
from pydantic import TypeAdapter

import coinrow
from coinrow.game.chance import SeedLike, read_seed
from coinrow.game.dealer import Dealer
from coinrow.game.errors import CoinrowError, InvalidRequestError, in_item
from coinrow.game.inputs.coins import Coins, read_row
from coinrow.game.inputs.money import MoneyLike, money_for
from coinrow.game.inputs.values import ScoresLike, as_whole, is_list_like, read_moves, read_scores
from coinrow.game.wording import excerpt

T = TypeVar("T")

# On Python 3.11, two threads that each build an adapter can break the AST parser.
_building_an_adapter = Lock()
_adapter_for = cache(TypeAdapter)


@dataclass
class Call(Generic[T]):
    method: Literal["GET", "POST"]
    route: str
    result: type[T]
    fields: dict[str, Any]
    result_field: str | None = None  # where the reply wraps the result in an object

    def request(self, http: httpx2.Client | httpx2.AsyncClient) -> httpx2.Request:
        if self.method == "GET":
            query = {name: value for name, value in self.fields.items() if value is not None}
            return http.build_request("GET", self.route, params=query)
        body = json.dumps(self.fields, separators=(",", ":"), default=_plain_number)
        headers = {"Content-Type": "application/json"}
        return http.build_request("POST", self.route, content=body, headers=headers)

    def parse(self, reply: Any) -> T:
        with _building_an_adapter:
            adapter = _adapter_for(cast(Any, self.result))
        sent = reply[self.result_field] if self.result_field else reply
        return cast(T, adapter.validate_python(sent))


def solve(coins: Coins, scores: ScoresLike) -> Call[coinrow.SolveResult]:
    return Call("POST", "solve", coinrow.SolveResult, _position(coins, scores))


def hint(coins: Coins, money: MoneyLike, scores: ScoresLike) -> Call[coinrow.HintResult]:
    fields = _row_and_money(coins, money) | _scores(scores)
    return Call("POST", "hint", coinrow.HintResult, fields)


def move(
    coins: Coins, strategy: str, opponent: str, scores: ScoresLike, seed: SeedLike, predict: bool
) -> Call[coinrow.MoveResult]:
    fields = _position(coins, scores) | _pairing(strategy, opponent)
    return Call("POST", "move", coinrow.MoveResult, fields | {"seed": seed, "predict": predict})


def forecast(
    coins: Coins, strategy: str, opponent: str, scores: ScoresLike
) -> Call[coinrow.Outcome]:
    fields = _position(coins, scores) | _pairing(strategy, opponent)
    return Call("POST", "forecast", coinrow.Outcome, fields)


def batch(requests: object) -> Call[list[coinrow.MoveResult]]:
    fields = {"requests": list(_batch_items(requests))}
    return Call("POST", "batch", list[coinrow.MoveResult], fields, result_field="results")


def review(
    coins: Coins, moves: Iterable[str] | str, money: MoneyLike
) -> Call[coinrow.ReviewResult]:
    fields = _row_and_money(coins, money) | {"moves": read_moves(moves)}
    return Call("POST", "review", coinrow.ReviewResult, fields)


def book(coins: Coins, strategy: str, opponent: str) -> Call[coinrow.BookResult]:
    fields = {"coins": read_row(coins)} | _pairing(strategy, opponent)
    return Call("POST", "book", coinrow.BookResult, fields)


def deal(dealer: Dealer, seed: SeedLike) -> Call[coinrow.DealResult]:
    return Call("GET", "deal", coinrow.DealResult, dealer._asdict() | {"seed": read_seed(seed)})


def tournament(
    strategies: Iterable[str], dealer: Dealer, count: int, seed: SeedLike
) -> Call[coinrow.TournamentResult]:
    fields = {
        "strategies": list(strategies) if is_list_like(strategies) else strategies,
        "kind": dealer.kind,
        "count": count,
        "length": dealer.length,
        "max_coin": dealer.max_coin,
        "denominations": dealer.denominations,
        "seed": seed,
    }
    return Call("POST", "tournament", coinrow.TournamentResult, fields)


def strategies() -> Call[list[coinrow.StrategyInfo]]:
    return Call("GET", "strategies", list[coinrow.StrategyInfo], {}, result_field="strategies")


def _position(coins: Coins, scores: ScoresLike) -> dict[str, Any]:
    return {"coins": read_row(coins)} | _scores(scores)


def _scores(scores: ScoresLike) -> dict[str, Any]:
    return {"scores": None if scores is None else asdict(read_scores(scores))}


def _pairing(strategy: str, opponent: str) -> dict[str, Any]:
    return {"strategy": strategy, "opponent_strategy": opponent}


def _row_and_money(coins: Coins, money: MoneyLike) -> dict[str, Any]:
    row = read_row(coins)
    return {"coins": row, "money": money_for(row, money)}


def _batch_items(requests: object) -> Iterator[dict[str, Any]]:
    if not is_list_like(requests):
        raise InvalidRequestError(f"requests must be a list of dicts, not {excerpt(requests)}.")
    for index, item in enumerate(requests):
        try:
            if not isinstance(item, Mapping) or "coins" not in item:
                raise InvalidRequestError(f"A request is a dict with coins, not {excerpt(item)}.")
            yield {**item, **_position(item["coins"], item.get("scores"))}
        except CoinrowError as error:
            raise in_item("requests", index, error) from None


def _plain_number(value: object) -> int:
    if isinstance(value, np.bool_):
        return bool(value)
    number = as_whole(value)
    if number is None:
        raise InvalidRequestError(f"{excerpt(value)} cannot be sent: use names and numbers.")
    return number
