import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial

import pytest
from redis.crc import key_slot

import coinrow
from coinrow.cache.redis_link import RedisLink
from tests.support.caching import new_rows, solution_key, tier, wait_until_shared
from tests.support.processes import ClusterNode, Service, redis_cluster, wait_until

# With no memory tier, every answer shows what the cluster does.
server = partial(Service, redis_cluster=True, memory_cache_mb=0)


@pytest.fixture
def nodes(need):
    need("redis-server")
    with redis_cluster() as running:
        yield running


def wait_until_all_shared(service):
    rows = [next(new_rows) for _ in range(30)]  # enough to meet every node
    wait_until(lambda: {tier(service, row) for row in rows} == {"redis"})
    return rows


def node_id(node):
    return node.ask("CLUSTER", "MYID")


@contextmanager
def heir_to(primary, nodes):
    """A replica that is ready to take over."""
    primary.ask("CONFIG SET", "repl-diskless-sync-delay", 0)
    with ClusterNode() as heir:
        heir.ask("CLUSTER", "MEET", "127.0.0.1", primary.port, primary.bus_port)
        # It can win an election only among primaries that it knows.
        wait_until(lambda: all(node_id(node) in heir.ask("CLUSTER", "NODES") for node in nodes))
        heir.ask("CLUSTER", "REPLICATE", node_id(primary))
        wait_until(lambda: "sync: Finished with success" in heir.log)
        wait_until(lambda: all(b"slave" in node.ask("CLUSTER", "NODES") for node in nodes))
        yield heir


def test_two_servers_share_moves(nodes):
    requests = [{"coins": next(new_rows), "strategy": "greedy"} for _ in range(100)]
    expected = [asdict(coinrow.move(**request)) for request in requests]
    patient = partial(server, redis_timeout=10)
    with patient(redis_url=nodes[0].url) as one, patient(redis_url=nodes[1].url) as other:
        assert [one.post("/move", **request).json() for request in requests] == expected
        wait_until(lambda: sum(node.ask("DBSIZE") for node in nodes) == 100)
        assert all(node.ask("DBSIZE") for node in nodes)

        with ThreadPoolExecutor(20) as pool:  # so that one read spans several nodes
            replies = pool.map(lambda request: other.post("/move", **request).json(), requests)
        assert list(replies) == expected
        assert other.metric("coinrow_cache_lookups_total", tier="redis") == 100
        assert other.metric("coinrow_redis_errors_total") == 0
        assert other.stop() == 0
        assert "ERROR" not in other.log


def test_no_request_fails_while_a_node_is_frozen_or_killed_and_replaced(nodes):
    first = nodes[0]
    with server(redis_url=first.url) as service:
        rows = wait_until_all_shared(service)
        [process] = nodes[1].family()
        process.suspend()
        assert "miss" in {tier(service, row) for row in rows}
        assert service.redis_state() == "down"
        process.resume()
        wait_until_all_shared(service)

        with heir_to(first, nodes):
            first.kill()  # the only node that the URL names
            assert "miss" in {tier(service, row) for row in rows}
            wait_until_all_shared(service)


@pytest.mark.parametrize("role", ["the URL's primary", "a replica"])
def test_one_attempt_connects_past_a_frozen_node(nodes, role):
    def has_left_service(frozen):
        others = [node for node in (*nodes, heir) if node is not frozen]
        ranges = [each for node in others for each in node.ask("CLUSTER", "SLOTS")]
        serving = {port for _, _, *servers in ranges for _, port, *_ in servers}
        well = all(b"state:ok" in node.ask("CLUSTER", "INFO") for node in others)
        return well and frozen.port not in serving

    async def connect(link):
        await link.check()
        await link.close()
        return link.up

    # Each asks the four nodes in a random order, so some all but surely start with the frozen one.
    links = [RedisLink(nodes[0].url, True, 0.5, lambda: None) for _ in range(20)]
    with heir_to(nodes[0], nodes) as heir, asyncio.Runner() as loop:
        nodes[0].ask("SET", "{b}", 1)  # a replica is listed once it has copied something
        wait_until(lambda: all(str(heir.port) in str(n.ask("CLUSTER", "SLOTS")) for n in nodes))
        assert all(loop.run(connect(link)) for link in links)
        frozen = heir if role == "a replica" else nodes[0]
        frozen.family()[0].suspend()
        wait_until(lambda: has_left_service(frozen))
        assert all(loop.run(connect(link)) for link in links)


def test_a_moving_slot_is_followed(nodes):
    with server(redis_url=nodes[0].url, redis_timeout=10) as service:
        row = wait_until_shared(service)
        key = solution_key(row)
        slot = key_slot(key.encode())
        target, _, source = sorted(nodes, key=lambda node: node.ask("DBSIZE"))
        target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", node_id(source))
        source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", node_id(target))
        source.ask("MIGRATE", "127.0.0.1", target.port, key, 0, 5000)
        assert tier(service, row) == "redis"
        for node in (target, source):
            node.ask("CLUSTER", "SETSLOT", slot, "NODE", node_id(target))
        assert tier(service, row) == "redis"


def test_a_cluster_met_without_the_setting_is_named_once(need):
    need("redis-server")
    with ClusterNode() as node:
        node.ask("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        with Service(redis_url=node.url) as service:
            wait_until(lambda: service.metric("coinrow_redis_errors_total") >= 2)
            assert (tier(service, next(new_rows)), service.redis_state()) == ("miss", "down")
            [line] = [line for line in service.log.splitlines() if "Cache" in line]
    assert "set COINROW_REDIS_CLUSTER=true" in line
