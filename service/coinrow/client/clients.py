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
from coinrow.client import calls
from coinrow.client.calls import Call
from coinrow.client.replies import Reply, read_reply, retry_delay
from coinrow.client.settings import read_headers, read_url
from coinrow.game.chance import SeedLike
from coinrow.game.deal import read_dealer
from coinrow.game.inputs.coins import Coins
from coinrow.game.inputs.money import MoneyLike
from coinrow.game.inputs.values import ScoresLike

T = TypeVar("T")
AnyBot = TypeVar("AnyBot")
Http = TypeVar("Http")

DEFAULT_URL = "http://127.0.0.1:8000"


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
        return calls.move(
            coins, self.strategy, self.opponent_strategy, scores, self.seed, predict=False
        )


class RemoteBot(_Bot["Client"]):
    """A bot that plays on the service. `Client.bot` makes one."""

    def choose(self, coins: Coins, scores: ScoresLike = None) -> End:
        """As `coinrow.Bot.choose`."""
        return self.client._send(self._ask(coins, scores)).end


class AsyncRemoteBot(_Bot["AsyncClient"]):
    """As `RemoteBot`, with a move to await. `AsyncClient.bot` makes one."""

    async def choose(self, coins: Coins, scores: ScoresLike = None) -> End:
        """As `coinrow.Bot.choose`."""
        return (await self.client._send(self._ask(coins, scores))).end


class _Base(Generic[Http, AnyBot]):
    _connect: Callable[..., Http]
    _bot: Callable[..., AnyBot]

    def __init__(
        self,
        url: str = DEFAULT_URL,
        *,
        timeout: float = 30,
        retries: int = 3,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self._http = self._connect(
            base_url=read_url(url), timeout=timeout, headers=read_headers(headers)
        )
        self._retries = retries

    def bot(
        self,
        strategy: str = "optimal",
        *,
        opponent_strategy: str = "optimal",
        seed: SeedLike = None,
    ) -> AnyBot:
        """As `coinrow.Bot`, but its moves are made by the service."""
        return self._bot(self, strategy, opponent_strategy, seed)


class Client(_Base[httpx2.Client, RemoteBot]):
    """A blocking client. It reuses connections, and threads may share one.

    A method's arguments and errors are those of the library's function of that name. It also
    raises `TooMuchWorkError` or `BodyTooLargeError` past the service's limits, `BusyError` if the
    service is overloaded, `UnauthorizedError` if a gateway refuses the credentials, and
    `RequestTimeoutError` or `UnavailableError` if the request does not get through.

    Args:
        url: The service's address, with any path prefix.
        timeout: The seconds to wait for the service.
        retries: How often to try again after a lost connection, a 502, 503 or 504, or a 429 with
            Retry-After.
        headers: Sent with every request, as for a gateway's credentials.

    Raises:
        InvalidRequestError: The URL or a header is bad.
    """

    _connect = httpx2.Client
    _bot = RemoteBot

    def solve(self, coins: Coins, scores: ScoresLike = None) -> SolveResult:
        """As `coinrow.solve`."""
        return self._send(calls.solve(coins, scores))

    def hint(self, coins: Coins, money: MoneyLike = None, scores: ScoresLike = None) -> HintResult:
        """As `coinrow.hint`."""
        return self._send(calls.hint(coins, money, scores))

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
        return self._send(calls.move(coins, strategy, opponent_strategy, scores, seed, predict))

    def forecast(
        self,
        coins: Coins,
        strategy: str = "optimal",
        opponent_strategy: str = "optimal",
        *,
        scores: ScoresLike = None,
    ) -> Outcome:
        """As `coinrow.forecast`."""
        return self._send(calls.forecast(coins, strategy, opponent_strategy, scores))

    def batch(self, requests: Iterable[Mapping[str, Any]]) -> list[MoveResult]:
        """Up to 1,000 moves at once. Each of `requests` is a dict of the arguments of `move`."""
        return self._send(calls.batch(requests))

    def review(
        self, coins: Coins, moves: Iterable[str] | str, money: MoneyLike = None
    ) -> ReviewResult:
        """As `coinrow.review`."""
        return self._send(calls.review(coins, moves, money))

    def book(
        self, coins: Coins, strategy: str = "optimal", opponent_strategy: str = "optimal"
    ) -> BookResult:
        """As `coinrow.book`."""
        return self._send(calls.book(coins, strategy, opponent_strategy))

    def deal(
        self,
        kind: str | None = None,
        *,
        length: int | None = None,
        max_coin: int | None = None,
        denominations: Coins | None = None,
        seat: str | None = "first",
        seed: SeedLike = None,
    ) -> DealResult:
        """As `coinrow.deal`."""
        dealer = read_dealer(kind, length, max_coin, denominations, seat)
        return self._send(calls.deal(dealer, seed))

    def tournament(
        self,
        strategies: Iterable[str] = DEFAULT_STRATEGIES,
        *,
        kind: str = DEFAULT_KIND,
        count: int = DEFAULT_COUNT,
        length: int | None = None,
        max_coin: int | None = None,
        denominations: Coins | None = None,
        seed: SeedLike = None,
    ) -> TournamentResult:
        """As `coinrow.tournament`, between named strategies and on dealt rows only."""
        dealer = read_dealer(kind, length, max_coin, denominations)
        return self._send(calls.tournament(strategies, dealer, count, seed))

    def strategies(self) -> list[StrategyInfo]:
        """As `coinrow.strategies`."""
        return self._send(calls.strategies())

    def close(self) -> None:
        """Close the connections. A `with` block does that as it ends."""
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
            delay = retry_delay(reply, attempt)
            if delay is None or attempt >= self._retries:
                break
            time.sleep(delay)
        return read_reply(reply, call.parse)


class AsyncClient(_Base[httpx2.AsyncClient, AsyncRemoteBot]):
    """As `Client`, with methods to await."""

    _connect = httpx2.AsyncClient
    _bot = AsyncRemoteBot

    async def solve(self, coins: Coins, scores: ScoresLike = None) -> SolveResult:
        """As `coinrow.solve`."""
        return await self._send(calls.solve(coins, scores))

    async def hint(
        self, coins: Coins, money: MoneyLike = None, scores: ScoresLike = None
    ) -> HintResult:
        """As `coinrow.hint`."""
        return await self._send(calls.hint(coins, money, scores))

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
        return await self._send(
            calls.move(coins, strategy, opponent_strategy, scores, seed, predict)
        )

    async def forecast(
        self,
        coins: Coins,
        strategy: str = "optimal",
        opponent_strategy: str = "optimal",
        *,
        scores: ScoresLike = None,
    ) -> Outcome:
        """As `coinrow.forecast`."""
        return await self._send(calls.forecast(coins, strategy, opponent_strategy, scores))

    async def batch(self, requests: Iterable[Mapping[str, Any]]) -> list[MoveResult]:
        """Up to 1,000 moves at once. Each of `requests` is a dict of the arguments of `move`."""
        return await self._send(calls.batch(requests))

    async def review(
        self, coins: Coins, moves: Iterable[str] | str, money: MoneyLike = None
    ) -> ReviewResult:
        """As `coinrow.review`."""
        return await self._send(calls.review(coins, moves, money))

    async def book(
        self, coins: Coins, strategy: str = "optimal", opponent_strategy: str = "optimal"
    ) -> BookResult:
        """As `coinrow.book`."""
        return await self._send(calls.book(coins, strategy, opponent_strategy))

    async def deal(
        self,
        kind: str | None = None,
        *,
        length: int | None = None,
        max_coin: int | None = None,
        denominations: Coins | None = None,
        seat: str | None = "first",
        seed: SeedLike = None,
    ) -> DealResult:
        """As `coinrow.deal`."""
        dealer = read_dealer(kind, length, max_coin, denominations, seat)
        return await self._send(calls.deal(dealer, seed))

    async def tournament(
        self,
        strategies: Iterable[str] = DEFAULT_STRATEGIES,
        *,
        kind: str = DEFAULT_KIND,
        count: int = DEFAULT_COUNT,
        length: int | None = None,
        max_coin: int | None = None,
        denominations: Coins | None = None,
        seed: SeedLike = None,
    ) -> TournamentResult:
        """As `coinrow.tournament`, between named strategies and on dealt rows only."""
        dealer = read_dealer(kind, length, max_coin, denominations)
        return await self._send(calls.tournament(strategies, dealer, count, seed))

    async def strategies(self) -> list[StrategyInfo]:
        """As `coinrow.strategies`."""
        return await self._send(calls.strategies())

    async def aclose(self) -> None:
        """Close the connections. A `with` block does that as it ends."""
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
            delay = retry_delay(reply, attempt)
            if delay is None or attempt >= self._retries:
                break
            await anyio.sleep(delay)
        return read_reply(reply, call.parse)
