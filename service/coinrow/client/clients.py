"""The blocking and the async client. They differ only in how they wait."""

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any, Generic, Self, TypeVar

import anyio
import httpx2

from coinrow import (
    BookResult,
    Bot,
    DealResult,
    End,
    HintResult,
    MoveResult,
    Outcome,
    ReviewResult,
    SolveResult,
    StrategyInfo,
    TournamentResult,
)
from coinrow.arena.tournament import DEFAULT_COUNT, DEFAULT_KIND, DEFAULT_STRATEGIES
from coinrow.client.calls import Call, read_headers, read_url
from coinrow.client.replies import Reply, read_reply, retry_delay
from coinrow.game.chance import SeedLike, read_seed
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, read_dealer
from coinrow.game.inputs.coins import Coins
from coinrow.game.inputs.values import ScoresLike
from coinrow.game.move import require_scores
from coinrow.game.registry import read_strategy

T = TypeVar("T")
B = TypeVar("B")
Http = TypeVar("Http")

DEFAULT_URL = "http://127.0.0.1:8000"


def _pairing(coins: Coins, strategy: str, opponent: str, **others: Any) -> dict[str, Any]:
    return {"coins": coins, "strategy": strategy, "opponent_strategy": opponent, **others}


@dataclass(frozen=True)
class _Bot(Generic[T]):
    client: T
    strategy: str
    opponent_strategy: str
    seed: SeedLike

    def __post_init__(self) -> None:
        # A slip shows at once, as it does in process, and not at the bot's first move.
        Bot(self.strategy, opponent_strategy=self.opponent_strategy, seed=self.seed)

    def _ask(self, coins: Coins, scores: ScoresLike) -> Call[MoveResult]:
        require_scores(read_strategy(self.strategy), scores)
        fields = _pairing(coins, self.strategy, self.opponent_strategy, scores=scores)
        return Call("move", MoveResult, **fields, seed=self.seed, predict=False)


class RemoteBot(_Bot["Client"]):
    def choose(self, coins: Coins, scores: ScoresLike = None) -> End:
        return self.client._send(self._ask(coins, scores)).end


class AsyncRemoteBot(_Bot["AsyncClient"]):
    async def choose(self, coins: Coins, scores: ScoresLike = None) -> End:
        return (await self.client._send(self._ask(coins, scores))).end


class _Base(Generic[Http, B]):
    _connect: Callable[..., Http]
    _bot: Callable[..., B]

    def __init__(
        self,
        url: str = DEFAULT_URL,
        *,
        timeout: float = 30,
        retries: int = 3,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        url, headers = read_url(url), read_headers(headers)
        self._http = self._connect(base_url=url, timeout=timeout, headers=headers)
        self._retries = retries

    def bot(
        self,
        strategy: str = "optimal",
        *,
        opponent_strategy: str = "optimal",
        seed: SeedLike = None,
    ) -> B:
        """A `Bot` that plays on the service."""
        return self._bot(self, strategy, opponent_strategy, seed)


class Client(_Base[httpx2.Client, RemoteBot]):
    """A blocking client. It reuses connections, and threads may share one.

    `timeout` is in seconds. A lost connection, a 502, 503 or 504, or a 429 with Retry-After,
    is tried again up to `retries` times. `headers` go with every request.
    """

    _connect, _bot = httpx2.Client, RemoteBot

    def solve(self, coins: Coins, scores: ScoresLike = None) -> SolveResult:
        """As `coinrow.solve`."""
        return self._send(Call("solve", SolveResult, coins=coins, scores=scores))

    def hint(self, coins: Coins) -> HintResult:
        """As `coinrow.hint`."""
        return self._send(Call("hint", HintResult, coins=coins))

    def move(
        self,
        coins: Coins,
        strategy: str = "optimal",
        opponent_strategy: str = "optimal",
        *,
        scores: ScoresLike = None,
        seed: SeedLike = None,
        predict: bool = True,
    ) -> MoveResult:
        """As `coinrow.move`."""
        fields = _pairing(coins, strategy, opponent_strategy, seed=seed, predict=predict)
        return self._send(Call("move", MoveResult, **fields, scores=scores))

    def forecast(
        self,
        coins: Coins,
        strategy: str = "optimal",
        opponent_strategy: str = "optimal",
        *,
        scores: ScoresLike = None,
    ) -> Outcome:
        """As `coinrow.forecast`."""
        fields = _pairing(coins, strategy, opponent_strategy, scores=scores)
        return self._send(Call("forecast", Outcome, **fields))

    def batch(self, requests: Iterable[Mapping[str, Any]]) -> list[MoveResult]:
        """Up to 1,000 moves in one request. Each item holds the arguments of `move` by name."""
        return self._send(Call("batch", list[MoveResult], requests=requests))

    def review(self, coins: Coins, moves: Iterable[str] | str) -> ReviewResult:
        """As `coinrow.review`."""
        return self._send(Call("review", ReviewResult, coins=coins, moves=moves))

    def book(
        self, coins: Coins, strategy: str = "optimal", opponent_strategy: str = "optimal"
    ) -> BookResult:
        """As `coinrow.book`."""
        fields = _pairing(coins, strategy, opponent_strategy)
        return self._send(Call("book", BookResult, **fields))

    def deal(
        self,
        kind: str | None = None,
        *,
        length: int = DEFAULT_LENGTH,
        max_coin: int = DEFAULT_MAX_COIN,
        denominations: Coins | None = None,
        seed: SeedLike = None,
    ) -> DealResult:
        """As `coinrow.deal`."""
        fields = read_dealer(kind, length, max_coin, denominations)._asdict()
        return self._send(Call("deal", DealResult, **fields, seed=read_seed(seed)))

    def tournament(
        self,
        strategies: Iterable[str] = DEFAULT_STRATEGIES,
        *,
        kind: str = DEFAULT_KIND,
        count: int = DEFAULT_COUNT,
        length: int = DEFAULT_LENGTH,
        max_coin: int = DEFAULT_MAX_COIN,
        denominations: Coins | None = None,
        seed: SeedLike = None,
    ) -> TournamentResult:
        """As `coinrow.tournament`, between named strategies only."""
        fields = read_dealer(kind, length, max_coin, denominations)._asdict()
        fields |= {"strategies": strategies, "count": count, "seed": seed}
        return self._send(Call("tournament", TournamentResult, **fields))

    def strategies(self) -> list[StrategyInfo]:
        """As `coinrow.strategies`."""
        return self._send(Call("strategies", list[StrategyInfo]))

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _send(self, call: Call[T]) -> T:
        request = call.request(self._http)
        for attempt in count():
            try:
                reply: Reply = self._http.send(request)
            except httpx2.RequestError as error:
                reply = error
            if attempt >= self._retries or (delay := retry_delay(reply, attempt)) is None:
                break
            time.sleep(delay)
        return read_reply(reply, call.parse)


class AsyncClient(_Base[httpx2.AsyncClient, AsyncRemoteBot]):
    """As `Client`, with methods to await."""

    _connect, _bot = httpx2.AsyncClient, AsyncRemoteBot

    async def solve(self, coins: Coins, scores: ScoresLike = None) -> SolveResult:
        """As `coinrow.solve`."""
        return await self._send(Call("solve", SolveResult, coins=coins, scores=scores))

    async def hint(self, coins: Coins) -> HintResult:
        """As `coinrow.hint`."""
        return await self._send(Call("hint", HintResult, coins=coins))

    async def move(
        self,
        coins: Coins,
        strategy: str = "optimal",
        opponent_strategy: str = "optimal",
        *,
        scores: ScoresLike = None,
        seed: SeedLike = None,
        predict: bool = True,
    ) -> MoveResult:
        """As `coinrow.move`."""
        fields = _pairing(coins, strategy, opponent_strategy, seed=seed, predict=predict)
        return await self._send(Call("move", MoveResult, **fields, scores=scores))

    async def forecast(
        self,
        coins: Coins,
        strategy: str = "optimal",
        opponent_strategy: str = "optimal",
        *,
        scores: ScoresLike = None,
    ) -> Outcome:
        """As `coinrow.forecast`."""
        fields = _pairing(coins, strategy, opponent_strategy, scores=scores)
        return await self._send(Call("forecast", Outcome, **fields))

    async def batch(self, requests: Iterable[Mapping[str, Any]]) -> list[MoveResult]:
        """Up to 1,000 moves in one request. Each item holds the arguments of `move` by name."""
        return await self._send(Call("batch", list[MoveResult], requests=requests))

    async def review(self, coins: Coins, moves: Iterable[str] | str) -> ReviewResult:
        """As `coinrow.review`."""
        return await self._send(Call("review", ReviewResult, coins=coins, moves=moves))

    async def book(
        self, coins: Coins, strategy: str = "optimal", opponent_strategy: str = "optimal"
    ) -> BookResult:
        """As `coinrow.book`."""
        fields = _pairing(coins, strategy, opponent_strategy)
        return await self._send(Call("book", BookResult, **fields))

    async def deal(
        self,
        kind: str | None = None,
        *,
        length: int = DEFAULT_LENGTH,
        max_coin: int = DEFAULT_MAX_COIN,
        denominations: Coins | None = None,
        seed: SeedLike = None,
    ) -> DealResult:
        """As `coinrow.deal`."""
        fields = read_dealer(kind, length, max_coin, denominations)._asdict()
        return await self._send(Call("deal", DealResult, **fields, seed=read_seed(seed)))

    async def tournament(
        self,
        strategies: Iterable[str] = DEFAULT_STRATEGIES,
        *,
        kind: str = DEFAULT_KIND,
        count: int = DEFAULT_COUNT,
        length: int = DEFAULT_LENGTH,
        max_coin: int = DEFAULT_MAX_COIN,
        denominations: Coins | None = None,
        seed: SeedLike = None,
    ) -> TournamentResult:
        """As `coinrow.tournament`, between named strategies only."""
        fields = read_dealer(kind, length, max_coin, denominations)._asdict()
        fields |= {"strategies": strategies, "count": count, "seed": seed}
        return await self._send(Call("tournament", TournamentResult, **fields))

    async def strategies(self) -> list[StrategyInfo]:
        """As `coinrow.strategies`."""
        return await self._send(Call("strategies", list[StrategyInfo]))

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _send(self, call: Call[T]) -> T:
        request = call.request(self._http)
        for attempt in count():
            try:
                reply: Reply = await self._http.send(request)
            except httpx2.RequestError as error:
                reply = error
            if attempt >= self._retries or (delay := retry_delay(reply, attempt)) is None:
                break
            await anyio.sleep(delay)
        return read_reply(reply, call.parse)
