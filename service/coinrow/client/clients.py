"""The blocking and the async client. They differ only in how they wait."""

import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from inspect import Parameter, Signature, signature
from itertools import count
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

import anyio
import httpx2

from coinrow.client import calls
from coinrow.client.calls import Call, read_url
from coinrow.client.replies import Reply, read_reply, retry_delay
from coinrow.game.inputs.coins import Coins
from coinrow.game.move import Bot
from coinrow.game.results import End, MoveResult

P = ParamSpec("P")
T = TypeVar("T")

DEFAULT_URL = "http://127.0.0.1:8000"


def _blocking(build: Callable[P, Call[T]]) -> Callable[Concatenate["Client", P], T]:
    def method(self: "Client", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._send(build(*args, **kwargs))

    return _described_as(build, method)


def _awaitable(
    build: Callable[P, Call[T]],
) -> Callable[Concatenate["AsyncClient", P], Coroutine[Any, Any, T]]:
    async def method(self: "AsyncClient", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._send(build(*args, **kwargs))

    return _described_as(build, method)


def _described_as(build: Callable[..., object], method: T) -> T:
    """Give a method the name, docstring and parameters of the call, for help() and editors."""
    this = Parameter("self", Parameter.POSITIONAL_ONLY)
    described: Any = method
    described.__name__, described.__doc__ = build.__name__, build.__doc__
    described.__signature__ = Signature([this, *signature(build).parameters.values()])
    return method


class Client:
    """A blocking client. It reuses connections, and threads may share one.

    `timeout` is in seconds. A lost connection, or a 429 with Retry-After, is tried again up to
    `retries` times.
    """

    def __init__(self, url: str = DEFAULT_URL, *, timeout: float = 30, retries: int = 3) -> None:
        self._http = httpx2.Client(base_url=read_url(url), timeout=timeout)
        self._retries = retries

    solve = _blocking(calls.solve)
    move = _blocking(calls.move)
    batch = _blocking(calls.batch)
    review = _blocking(calls.review)
    deal = _blocking(calls.deal)
    tournament = _blocking(calls.tournament)
    strategies = _blocking(calls.strategies)

    def bot(
        self,
        strategy: str = "optimal",
        *,
        opponent_strategy: str = "optimal",
        seed: int | None = None,
    ) -> "RemoteBot":
        """A `Bot` that plays on the service."""
        return RemoteBot(self, strategy, opponent_strategy, seed)

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _send(self, call: Call[T]) -> T:
        request = call.request(self._http)
        for attempt in count():
            reply: Reply
            try:
                reply = self._http.send(request)
            except httpx2.RequestError as error:
                reply = error
            if attempt >= self._retries or (delay := retry_delay(reply, attempt)) is None:
                break
            time.sleep(delay)
        return read_reply(reply, call.parse)


class AsyncClient:
    """As `Client`, with methods to await."""

    def __init__(self, url: str = DEFAULT_URL, *, timeout: float = 30, retries: int = 3) -> None:
        self._http = httpx2.AsyncClient(base_url=read_url(url), timeout=timeout)
        self._retries = retries

    solve = _awaitable(calls.solve)
    move = _awaitable(calls.move)
    batch = _awaitable(calls.batch)
    review = _awaitable(calls.review)
    deal = _awaitable(calls.deal)
    tournament = _awaitable(calls.tournament)
    strategies = _awaitable(calls.strategies)

    def bot(
        self,
        strategy: str = "optimal",
        *,
        opponent_strategy: str = "optimal",
        seed: int | None = None,
    ) -> "AsyncRemoteBot":
        """A `Bot` that plays on the service."""
        return AsyncRemoteBot(self, strategy, opponent_strategy, seed)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _send(self, call: Call[T]) -> T:
        request = call.request(self._http)
        for attempt in count():
            reply: Reply
            try:
                reply = await self._http.send(request)
            except httpx2.RequestError as error:
                reply = error
            if attempt >= self._retries or (delay := retry_delay(reply, attempt)) is None:
                break
            await anyio.sleep(delay)
        return read_reply(reply, call.parse)


@dataclass(frozen=True)
class _Bot(Generic[T]):
    client: T
    strategy: str
    opponent_strategy: str
    seed: int | None

    def __post_init__(self) -> None:
        # A slip shows at once, as it does in process, and not at the bot's first move.
        Bot(self.strategy, opponent_strategy=self.opponent_strategy, seed=self.seed)

    def _ask(self, coins: Coins) -> Call[MoveResult]:
        strategies = self.strategy, self.opponent_strategy
        return calls.move(coins, *strategies, seed=self.seed, predict=False)


class RemoteBot(_Bot[Client]):
    def choose(self, coins: Coins) -> End:
        return self.client._send(self._ask(coins)).end


class AsyncRemoteBot(_Bot[AsyncClient]):
    async def choose(self, coins: Coins) -> End:
        return (await self.client._send(self._ask(coins))).end
