"""The blocking and the async client. They differ only in how they wait."""

import time
from collections.abc import Callable, Coroutine, Mapping
from dataclasses import dataclass
from inspect import Parameter, Signature, signature
from itertools import count
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar, get_args

import anyio
import httpx2

from coinrow.client import calls
from coinrow.client.calls import Call, read_url
from coinrow.client.replies import Reply, read_reply, retry_delay
from coinrow.game.chance import SeedLike
from coinrow.game.inputs.coins import Coins
from coinrow.game.inputs.values import ScoresLike
from coinrow.game.move import Bot
from coinrow.game.results import End, MoveResult

P = ParamSpec("P")
T = TypeVar("T")
B = TypeVar("B")
Http = TypeVar("Http")

DEFAULT_URL = "http://127.0.0.1:8000"


def _blocking(build: Callable[P, Call[T]]) -> Callable[Concatenate["Client", P], T]:
    def method(self: "Client", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self._send(build(*args, **kwargs))

    return _described_as(build, "Client", method)


def _awaitable(
    build: Callable[P, Call[T]],
) -> Callable[Concatenate["AsyncClient", P], Coroutine[Any, Any, T]]:
    async def method(self: "AsyncClient", /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await self._send(build(*args, **kwargs))

    return _described_as(build, "AsyncClient", method)


def _described_as(build: Callable[..., object], owner: str, method: T) -> T:
    """Give a method the name, docstring and signature of the call, for help() and editors."""
    call, this = signature(build), Parameter("self", Parameter.POSITIONAL_ONLY)
    described: Any = method
    [result] = get_args(call.return_annotation)
    described.__signature__ = Signature([this, *call.parameters.values()], return_annotation=result)
    described.__name__, described.__qualname__ = build.__name__, f"{owner}.{build.__name__}"
    described.__doc__ = build.__doc__
    return method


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
        strategies = self.strategy, self.opponent_strategy
        return calls.move(coins, *strategies, scores=scores, seed=self.seed, predict=False)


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
        self._http = self._connect(base_url=read_url(url), timeout=timeout, headers=headers)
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

    solve = _blocking(calls.solve)
    move = _blocking(calls.move)
    hint = _blocking(calls.hint)
    forecast = _blocking(calls.forecast)
    batch = _blocking(calls.batch)
    review = _blocking(calls.review)
    book = _blocking(calls.book)
    deal = _blocking(calls.deal)
    tournament = _blocking(calls.tournament)
    strategies = _blocking(calls.strategies)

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

    solve = _awaitable(calls.solve)
    move = _awaitable(calls.move)
    hint = _awaitable(calls.hint)
    forecast = _awaitable(calls.forecast)
    batch = _awaitable(calls.batch)
    review = _awaitable(calls.review)
    book = _awaitable(calls.book)
    deal = _awaitable(calls.deal)
    tournament = _awaitable(calls.tournament)
    strategies = _awaitable(calls.strategies)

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
