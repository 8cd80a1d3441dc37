import asyncio
import socketserver
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from importlib.metadata import version

import pytest

from coinrow.cache.redis_tier import RedisTier
from tests.support.caching import new_rows, solution_key, tier, wait_until_shared
from tests.support.processes import Redis, Relay, Service, free_port, wait_until


@pytest.fixture
def cached(redis):
    # With no memory tier, every answer shows what Redis does.
    with Service(redis_url=redis.url, memory_cache_mb=0) as service:
        yield service


async def until_up(shared):
    async with asyncio.timeout(30):
        while not await shared.is_up():  # noqa: ASYNC110 - there is no event to wait for
            await asyncio.sleep(0.01)


def test_a_solved_row_is_shared_and_survives_a_restart(redis):
    row = next(new_rows)
    with Service("--redis-url", redis.url) as one, Service() as other:
        assert tier(one, row) == "miss"
        wait_until(lambda: redis.ask("DBSIZE"), seconds=1)
        other.stop()
        other.environment["REDIS_URL"] = redis.url
        other.start()
        assert [tier(other, row), tier(other, row)] == ["redis", "memory"]

        last = next(new_rows)
        tier(one, last)
        one.stop()
        one.start()
        assert [tier(one, row), tier(one, last)] == ["redis", "redis"]
    assert 0 < redis.ask("TTL", solution_key(row)) <= 24 * 60 * 60


@pytest.mark.parametrize("path", ["/move", "/forecast", "/hint"])
def test_each_cached_route_is_shared_under_this_version_s_key(redis, cached, path):
    row = next(new_rows)
    first = cached.post(path, coins=row)
    [key] = wait_until(lambda: redis.ask("KEYS", "*"))
    again = cached.post(path, coins=row)
    assert (again.headers["X-Cache"], again.content) == ("redis", first.content)
    assert key.decode().startswith(f"coinrow:{version('coinrow')}:")


def test_short_rows_can_be_kept_out_of_redis(redis):
    with Service(redis_url=redis.url, redis_min_coins=9) as service:
        long = next(new_rows)
        tier(service, long[1:])
        tier(service, long)
        assert wait_until(lambda: redis.ask("KEYS", "*")) == [solution_key(long).encode()]


def test_many_callers_at_once(redis):
    with Service(redis_url=redis.url, redis_timeout=10) as service, ThreadPoolExecutor(90) as pool:
        redis.ask("CLIENT PAUSE", 500)
        rows = [next(new_rows) for _ in range(90)]
        assert set(pool.map(lambda row: tier(service, row), rows)) == {"miss"}
        assert service.metric("coinrow_redis_errors_total") == 0


@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_an_outage_costs_one_deadline_and_redis_is_used_again(redis, cached, fault):
    wait_until_shared(cached)
    [process] = redis.family()
    redis.kill() if fault == "stopped" else process.suspend()
    assert {tier(cached, next(new_rows)) for _ in range(50)} == {"miss"}
    # Fifty requests, but only the first and a few probes have tried Redis.
    assert 1 <= cached.metric("coinrow_redis_errors_total") <= 5
    assert cached.redis_state() == "down"
    assert "\ncoinrow_redis_up 0.0" in cached.http.get("/metrics").text

    redis.start() if fault == "stopped" else process.resume()
    wait_until_shared(cached)
    assert (cached.redis_state(), cached.metric("coinrow_redis_up")) == ("up", 1)
    assert cached.log.count("Cache: memory and Redis") == 2
    assert cached.log.count("Cache: memory only") == 1


def test_a_stall_of_the_event_loop_is_not_blamed_on_redis(redis):
    async def fetch_during_a_stall():
        errors = []
        shared = RedisTier(redis.url, 0.25, 60, lambda: errors.append(1), cluster=False)
        async with aclosing(shared):
            await until_up(shared)
            fetching = asyncio.create_task(shared.fetch("key"))
            for _ in range(3):
                await asyncio.sleep(0)
                time.sleep(0.3)  # noqa: ASYNC251 - this is the stall
            await fetching
            return await shared.is_up(), errors

    assert asyncio.run(fetch_during_a_stall()) == (True, [])


def test_rubbish_is_a_miss_and_is_replaced(redis, cached):
    row, other = wait_until_shared(cached), wait_until_shared(cached)
    key = solution_key(row)
    good, misplaced = redis.ask("GET", key), redis.ask("GET", solution_key(other))
    flipped = good[:9] + bytes([good[9] ^ 1]) + good[10:]
    for rubbish in (b"", b"rubbish", good[:-1], flipped, misplaced, None):
        redis.ask("DEL", key)
        redis.ask("RPUSH", key, "a list") if rubbish is None else redis.ask("SET", key, rubbish)
        assert tier(cached, row) == "miss"
        wait_until(lambda: redis.ask("MGET", key) == [good])


def test_a_full_redis_still_serves_what_it_holds(redis, cached):
    row = wait_until_shared(cached)
    redis.ask("CONFIG SET", "maxmemory", 1)
    assert tier(cached, next(new_rows)) == "miss"
    wait_until(lambda: "refuses writes" in cached.log)
    assert tier(cached, row) == "redis"
    redis.ask("CONFIG SET", "maxmemory", 0)
    wait_until_shared(cached)
    assert "takes writes again" in cached.log


@pytest.mark.slow
def test_a_peer_that_is_not_redis():
    class Babbler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.sendall(b"HTTP/1.1 400 Bad Request\r\n\r\n")

    with socketserver.TCPServer(("127.0.0.1", 0), Babbler) as peer:
        threading.Thread(target=peer.serve_forever, daemon=True).start()
        with Service(redis_url=f"redis://127.0.0.1:{peer.server_address[1]}") as service:
            assert (tier(service, next(new_rows)), service.redis_state()) == ("miss", "down")
        peer.shutdown()


@pytest.fixture
def secured(need, tmp_path):
    """The TLS port of a Redis with a password, and the URL options that trust its authority."""
    need("redis-server")
    port, names = free_port(), "-addext subjectAltName=IP:127.0.0.1"
    for request in (
        "-subj /CN=authority -keyout ca.key -out ca.pem",
        f"-subj /CN=redis -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key {names}",
    ):
        command = [need("openssl"), *f"req -x509 -newkey rsa:2048 -nodes {request}".split()]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    files = ["--tls-cert-file", tmp_path / "cert.pem", "--tls-key-file", tmp_path / "key.pem"]
    with Redis("--tls-port", port, *files, "--tls-auth-clients", "no", "--requirepass", "hunter2@"):
        yield port, f"?ssl_ca_certs={tmp_path}/ca.pem&ssl_exclude_verify_flags=VERIFY_X509_STRICT"


def test_tls_and_a_password(secured):
    port, trusted = secured
    for password, options, state in [
        ("hunter2%40", trusted, "up"),
        ("hunter2", trusted, "down"),
        ("hunter2%40", "", "down"),
    ]:
        url = f"rediss://:{password}@127.0.0.1:{port}/0{options}"
        with Service(redis_url=url, memory_cache_mb=0, redis_timeout=10) as service:
            assert service.redis_state() == state
            if state == "up":
                wait_until_shared(service)
            assert f"127.0.0.1:{port}" in service.log
            assert "hunter2" not in service.log


def test_a_redis_too_far_away_to_connect_within_the_deadline(secured):
    port, trusted = secured
    # Connecting takes at least four round trips, and a deadline fits only three.
    with Relay(port, delay=0.15) as far:
        url = f"rediss://:hunter2%40@127.0.0.1:{far.port}/0{trusted}"
        with (
            Service(redis_url=url, memory_cache_mb=0, redis_timeout=1) as service,
            ThreadPoolExecutor(8) as pool,
        ):
            row = wait_until_shared(service)
            assert set(pool.map(lambda _: tier(service, row), range(24))) == {"redis"}
            assert service.metric("coinrow_redis_errors_total") == 0


@pytest.mark.parametrize("options", ["decode_responses=True", "encoding=utf-16&timeout=5"])
def test_a_url_s_options_for_text_are_ignored(redis, options):
    with Service(redis_url=f"{redis.url}?{options}", memory_cache_mb=0) as service:
        wait_until_shared(service)


def test_writes_resume_after_a_failover_behind_one_address(redis):
    redis.ask("CONFIG SET", "repl-diskless-sync-delay", 0)
    with (
        Redis("--replicaof", "127.0.0.1", redis.port) as heir,
        Relay(redis.port) as address,
        Service(redis_url=f"redis://127.0.0.1:{address.port}", redis_timeout=10) as service,
    ):
        wait_until(lambda: redis.ask("INFO").get("slave0", {}).get("state") == "online")
        redis.ask("FAILOVER")
        wait_until(lambda: heir.ask("INFO")["role"] == "master")
        wait_until(lambda: tier(service, next(new_rows)) and "refuses writes" in service.log)
        address.target = heir.port
        wait_until(lambda: tier(service, next(new_rows)) and heir.ask("DBSIZE"))
        wait_until(lambda: "takes writes again" in service.log)
        assert "memory only" not in service.log


def test_writes_that_redis_cannot_keep_up_with_are_dropped(redis):
    async def flood():
        shared = RedisTier(redis.url, 10, 60, lambda: None, cluster=False)
        async with aclosing(shared):
            await until_up(shared)
            for number in range(40):
                shared.store_soon(f"key {number}", bytes(2**20))

    asyncio.run(flood())
    assert redis.ask("DBSIZE") == 8
