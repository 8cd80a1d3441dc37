import asyncio
import decimal
import inspect
import json
import socket
import subprocess
import sys
import threading
from operator import methodcaller

import httpx2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import coinrow
from coinrow.client import AsyncClient, Client
from coinrow.client.replies import retry_delay
from tests.support.processes import Service, StaticSite, free_port
from tests.support.rows import any_strategy, random_row, rows, scores, seeds


@pytest.fixture(scope="module")
def client(service):
    with Client(service.url) as connected:
        yield connected


@given(rows(18), any_strategy, any_strategy, scores, seeds, st.booleans())
def test_moves_equal_the_library_s(client, row, mover, waiter, so_far, seed, predict):
    fields = {"strategy": mover, "opponent_strategy": waiter, "seed": seed}
    request = {"coins": row, "scores": so_far, "predict": predict, **fields}
    expected = coinrow.move(**request)
    assert client.move(**request) == expected
    assert client.forecast(row, mover, waiter, scores=so_far) == coinrow.forecast(
        row, mover, waiter, scores=so_far
    )
    assert client.hint(row) == coinrow.hint(row)
    assert client.batch([request, request]) == [expected, expected]
    assert client.bot(**fields).choose(row, so_far) == expected.end


@given(rows(18, 0), scores, st.text("LR", max_size=18))
def test_solutions_and_reviews_equal_the_library_s(client, row, so_far, moves):
    assert client.solve(row, so_far) == coinrow.solve(row, so_far)
    assert client.review(row, moves[: len(row)]) == coinrow.review(row, moves[: len(row)])


@given(st.lists(any_strategy, min_size=2, max_size=4), st.integers(6, 20), seeds)
def test_deals_and_tournaments_equal_the_library_s(client, names, length, seed):
    fields = {"length": length, "max_coin": 50, "seed": seed}
    assert client.deal("fair", **fields) == coinrow.deal("fair", **fields)
    assert client.tournament(names, kind="fair", count=9, **fields) == coinrow.tournament(
        names, kind="fair", count=9, **fields
    )


@pytest.mark.parametrize(
    "name",
    ["solve", "hint", "move", "forecast", "review", "book", "deal", "tournament", "strategies"],
)
def test_methods_take_the_library_s_arguments(client, name):
    def arguments(function):
        parameters = inspect.signature(function).parameters.values()
        local = "rows", "on_progress", "on_game"
        return [(p.name, p.kind, p.default) for p in parameters if p.name not in local]

    assert arguments(getattr(client, name)) == arguments(getattr(coinrow, name))
    assert inspect.signature(getattr(AsyncClient, name)) == inspect.signature(getattr(Client, name))


def test_the_library_s_own_forms_are_taken(client):
    assert client.move(np.array([1, 2]), seed=np.int64(3)) == coinrow.move("1p 2p", seed=3)
    reply = client.move([1], scores=np.array([3, 4]), predict=np.False_)
    assert reply == coinrow.move([1], scores=(3, 4), predict=False)
    assert client.solve("£1, 2p", coinrow.Scores(0, 98)).winner == "draw"


@pytest.mark.parametrize("row", ["€0.60 -5c 70c 60c 80c", "5p £1 1p 3p", "$1.50 2"])
def test_money_and_denominations_reach_the_service(client, row):
    with decimal.localcontext(prec=1):
        assert client.hint(row) == coinrow.hint(row)
    assert client.review(row, "LR") == coinrow.review(row, "LR")
    for name in ("deal", "tournament"):
        remote, local = (getattr(via, name)(denominations=row, seed=1) for via in (client, coinrow))
        assert remote == local


def test_a_book_equals_the_library_s(client):
    row = random_row(100, 1)
    assert client.book(row, "exploit", "hard") == coinrow.book(row, "exploit", "hard")


def test_an_engine_s_seed_is_read_alike_everywhere(client, run):
    for seed in ("2026-12-25", -6398989897141750821):
        dealt = coinrow.deal(seed=seed)
        assert client.deal(seed=seed) == dealt
        assert client.move([1], seed=seed).seed == dealt.seed
        assert json.loads(run("deal", "--seed", seed, "--json").stdout)["seed"] == dealt.seed


@pytest.mark.slow
def test_threads_that_share_a_new_client_build_one_adapter_at_a_time(service):
    script = f"""
from concurrent.futures import ThreadPoolExecutor
import threading, time, pydantic
from coinrow.client import Client
building, build = threading.Lock(), pydantic.TypeAdapter.__init__
def build_alone(*arguments):
    assert building.acquire(blocking=False)
    time.sleep(0.1)
    build(*arguments)
    building.release()
pydantic.TypeAdapter.__init__ = build_alone
with Client({service.url!r}) as client, ThreadPoolExecutor(8) as pool:
    print(*pool.map(lambda ask: ask([1, 2]).options.left.coin, [client.move, client.solve] * 4))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"1"] * 8


def test_the_async_client_answers_as_the_blocking_one(service, client):
    row, pair, size = "5p £1 1p 3p", ("easy", "hard"), {"length": 5, "max_coin": 9, "seed": 1}
    questions = [
        methodcaller("solve", row, (1, 2)),
        methodcaller("hint", row),
        methodcaller("move", row, *pair, scores=(1, 2), seed=3, predict=False),
        methodcaller("forecast", row, *pair, scores=(1, 2)),
        methodcaller("batch", [{"coins": row}]),
        methodcaller("review", row, "LL"),
        methodcaller("book", row, *pair),
        methodcaller("deal", "random", **size),
        methodcaller("tournament", pair, kind="fair", count=3, **size),
        methodcaller("strategies"),
        lambda via: via.bot("worst").choose(row),
    ]

    async def ask():
        async with AsyncClient(service.url) as waiting:
            with pytest.raises(coinrow.GameOverError):
                await waiting.move([])
            return await asyncio.gather(*(question(waiting) for question in questions))

    assert asyncio.run(ask()) == [question(client) for question in questions]


@pytest.mark.parametrize(
    "ask",
    [
        lambda via: via.move([1], "gredy"),
        lambda via: via.move([]),
        lambda via: via.move([1], seed=0.5),
        lambda via: via.solve([float("nan")]),
        lambda via: via.deal("fair", length=1),
        lambda via: via.deal("random", length="3"),
        lambda via: (via.Bot if via is coinrow else via.bot)("gredy"),
        lambda via: (via.Bot if via is coinrow else via.bot)("rival").choose([1, 2]),
        lambda via: via.review([1], "LL"),
    ],
)
def test_errors_equal_the_library_s(client, ask):
    with pytest.raises(coinrow.CoinrowError) as local:
        ask(coinrow)
    with pytest.raises(type(local.value)) as remote:
        ask(client)
    assert (remote.value.code, remote.value.detail) == (local.value.code, local.value.detail)


def test_the_service_s_own_errors(service, client):
    with pytest.raises(coinrow.TooMuchWorkError, match="2,000"):
        client.move([1] * 2001, "greedy")
    with pytest.raises(coinrow.InvalidRequestError, match=r"requests\[1\]: Coin 1"):
        client.batch([{"coins": [1]}, {"coins": [0.5]}])
    with pytest.raises(coinrow.InvalidRequestError, match="cannot be sent"):
        client.tournament(["greedy", print])
    with Client(f"{service.url}/wrong") as lost, pytest.raises(coinrow.CoinrowError) as caught:
        lost.solve([1])
    assert caught.value.code == "not_found"


def choose_blocking(url, row):
    with Client(url, retries=8) as client:
        return client.bot("greedy").choose(row)


def choose_async(url, row):
    async def choose():
        async with AsyncClient(url, retries=8) as client:
            return await client.bot("greedy").choose(row)

    return asyncio.run(choose())


@pytest.mark.slow
@pytest.mark.parametrize("choose", [choose_blocking, choose_async])
def test_a_game_outlives_a_restart(choose):
    with Service() as service, Client(service.url) as connected:
        assert connected.move([1, 2]).end == "right"
        service.kill()
        restart = threading.Thread(target=service.start)
        restart.start()
        assert choose(service.url, [2, 1]) == "left"
        restart.join()
        assert connected.move([1, 2]).end == "right"


def test_a_server_that_is_not_coinrow():
    with (
        StaticSite() as site,
        Client(site.url) as client,
        pytest.raises(coinrow.UnavailableError, match="answered 501"),
    ):
        client.solve([1])


def test_no_service():
    with (
        Client(f"http://127.0.0.1:{free_port()}", retries=1) as client,
        pytest.raises(coinrow.UnavailableError, match="No reply"),
    ):
        client.solve([1])


@pytest.mark.parametrize("url", ["localhost:8000", "http://", "http://127.0.0.1:abc", None])
def test_a_bad_url(url):
    with pytest.raises(coinrow.InvalidRequestError, match="must look like"):
        Client(url)


def test_a_timeout_is_not_retried():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with (
            Client(url, timeout=0.1) as client,
            pytest.raises(coinrow.UnavailableError, match="ReadTimeout"),
        ):
            client.solve([1])
        silent.setblocking(False)
        silent.accept()[0].close()
        with pytest.raises(BlockingIOError):
            silent.accept()


@pytest.mark.parametrize("status", [429, 503])
@pytest.mark.parametrize(("sent", "delay"), [("3", 3), ("0", 0), ("11", None)])
def test_retry_after_sets_the_wait(status, sent, delay):
    assert retry_delay(httpx2.Response(status, headers={"Retry-After": sent}), 2) == delay
