"""HTTP as real clients speak it, on a real `coinrow serve`."""

import json
import resource
import socket
import time
from contextlib import suppress
from http.client import HTTPResponse

import pytest

from tests.support.processes import Service

# What Java's HttpClient sends by default.
JAVA = (
    "POST /move HTTP/1.1\r\nConnection: Upgrade, HTTP2-Settings\r\n{length}\r\nHost: x\r\n"
    "HTTP2-Settings: AAEAAEAAAAIAAAABAAMAAABkAAQBAAAAAAUAAEAA\r\nUpgrade: h2c\r\n"
    "User-Agent: Java-http-client/17\r\n\r\n"
)


@pytest.fixture
def connection(service):
    with socket.create_connection(("127.0.0.1", service.port), timeout=30) as connected:
        connected.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield connected


def reply_on(connection):
    with HTTPResponse(connection) as reply:
        reply.begin()
        return reply.status, reply.read()


@pytest.mark.parametrize("chunked", [False, True])
def test_a_request_that_offers_http2_is_answered_again_and_again(service, connection, chunked):
    for coin, piece in enumerate((1000, 1000, 170, 25), 2):
        body = json.dumps({"coins": [1, coin]})
        if chunked:
            sent = (
                JAVA.format(length="Transfer-Encoding: chunked")
                + f"{len(body):x}\r\n{body}\r\n0\r\n\r\n"
            )
        else:
            sent = JAVA.format(length=f"Content-Length: {len(body)}") + body
        for start in range(0, len(sent), piece):
            connection.sendall(sent[start : start + piece].encode())
            time.sleep(0.005)
        status, reply = reply_on(connection)
        assert (status, json.loads(reply)["coin"]) == (200, coin)
    assert "upgrade" not in service.log.lower()


@pytest.mark.parametrize(
    "start",
    [
        b"GET /solve?coins=",
        b"GET / HTTP/1.1\r\nX: ",
        b"POST /move HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nX: ",
    ],
    ids=["URL", "header", "trailer"],
)
def test_an_endless_line_is_refused_long_before_its_end(connection, start):
    sent = connection.send(start)
    with suppress(ConnectionError):
        while sent < 50 * 2**20:
            sent += connection.send(b"1" * 2**16)
    assert sent < 20 * 2**20  # most of which is in the system's buffers
    assert reply_on(connection) == (400, b"The URL and headers are over 256 KiB.")


@pytest.mark.parametrize(("kibibytes", "status"), [(255, 200), (257, 400), (400, 400)])
def test_the_limit_on_headers_is_the_stated_one(connection, kibibytes, status):
    padding = b"1" * kibibytes * 2**10
    connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\nX: %s\r\n\r\n" % padding)
    assert reply_on(connection)[0] == status


def test_a_malformed_request_is_logged(service, connection):
    before = service.log.count("Invalid HTTP request")
    connection.sendall(b"Hello\r\n\r\n")
    assert reply_on(connection)[0] == 400
    assert service.log.count("Invalid HTTP request") == before + 1


def test_the_limit_is_on_each_request_and_not_on_the_connection(connection):
    for _ in range(8):
        connection.sendall(b"GET /row?coins=1%s HTTP/1.1\r\nHost: x\r\n\r\n" % (b",1" * 30_000))
        assert reply_on(connection)[0] == 200


def test_connect_is_refused(connection):
    connection.sendall(b"CONNECT x:80 HTTP/1.1\r\nHost: x\r\n\r\n")
    assert reply_on(connection)[0] == 400


@pytest.mark.slow
def test_the_server_raises_its_own_limit_on_open_files():
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    service = Service()
    service.command = ["sh", "-c", 'ulimit -Sn 100 && exec "$@"', "sh", *service.command]
    with service:
        crowd = [service.send("/move", {"coins": [1]}) for _ in range(min(hard // 2, 200))]
        for each in crowd:
            assert reply_on(each)[0] == 200
        for each in crowd:
            each.close()
