"""The clients behind someone else's gateway."""

import asyncio
import json
import pickle
import threading
import time
import traceback
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx2
import pytest

import coinrow
from coinrow.client import AsyncClient, Client
from coinrow.client.replies import retry_delay
from tests.support.processes import free_port

PAGE = b"<h1>No</h1>"
NOON = "Sun, 06 Nov 1994 12:00:00 GMT"


@pytest.fixture
def gateway(service):
    """Gives each of its `refusals` (status, headers and body), and then passes requests on."""

    class Gateway(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests += 1
            passed_on = 200, {}, service.http.get(self.path).content
            status, headers, body = server.refusals.pop(0) if server.refusals else passed_on
            self.send_response_only(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Gateway) as server:
        server.requests, server.url = 0, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def deal_blocking(url, **options):
    with Client(url, **options) as client:
        return client.deal(seed=1)


def deal_async(url, **options):
    async def ask():
        async with AsyncClient(url, **options) as client:
            return await client.deal(seed=1)

    return asyncio.run(ask())


@pytest.fixture(params=[deal_blocking, deal_async])
def deal(request):
    return request.param


def problem(code):
    return json.dumps({"code": code, "detail": "Slow down."}).encode()


@pytest.mark.parametrize("body", [b"", PAGE, b'{"message": "Slow down."}', problem("throttled")])
def test_a_gateway_s_own_429_is_busy(gateway, deal, body):
    gateway.refusals = [(429, {}, body)]
    with pytest.raises(coinrow.BusyError, match="answered 429") as caught:
        deal(gateway.url)
    assert (caught.value.code, gateway.requests) == ("busy", 1)


def test_coinrow_s_own_429_keeps_its_code_and_words(gateway, deal):
    gateway.refusals = [(429, {}, problem("rate_limited"))]
    with pytest.raises(coinrow.RateLimitedError, match="Slow down"):
        deal(gateway.url)


@pytest.mark.parametrize("wait", ["0", NOON])
def test_a_429_is_tried_again_when_it_says(gateway, deal, wait):
    gateway.refusals = [(429, {"Retry-After": wait}, PAGE)] * 2
    assert deal(gateway.url) == coinrow.deal(seed=1)
    assert gateway.requests == 3


@pytest.mark.parametrize(
    ("status", "error"), [(429, coinrow.BusyError), (503, coinrow.UnavailableError)]
)
def test_a_date_too_far_off_is_not_waited_for(gateway, deal, status, error):
    gateway.refusals = [
        (status, {"Retry-After": formatdate(time.time() + 3600, usegmt=True)}, PAGE)
    ]
    with pytest.raises(error):
        deal(gateway.url)
    assert gateway.requests == 1


@pytest.mark.parametrize(
    ("sent", "delay"),
    [
        ("Sun, 06 Nov 1994 12:00:03 GMT", 3),
        ("Sunday, 06-Nov-94 12:00:03 GMT", 3),
        ("Sun Nov  6 12:00:03 1994", 3),
        ("Sun, 06 Nov 1994 11:00:00 GMT", 0),
        ("Sun, 06 Nov 1994 12:00:11 GMT", None),
        pytest.param("9" * 5000, None, id="huge"),
        # What cannot be read leaves the first wait of the backoff.
        ("soon", 0.25),
        ("-1", 0.25),
        ("Sun, 06 Nov 99999999999999999999 12:00:03 GMT", 0.25),
    ],
)
def test_a_date_is_read_by_the_gateway_s_clock(gateway, sent, delay):
    gateway.refusals = [(503, {"Date": NOON, "Retry-After": sent}, PAGE)]
    assert retry_delay(httpx2.get(gateway.url), 0) == delay


@pytest.mark.parametrize("status", [200, 401, 404, 429, 502])
@pytest.mark.parametrize("body", [PAGE, problem("new_code")])
def test_an_error_carries_the_reply_s_id_even_when_pickled(gateway, status, body):
    gateway.refusals = [(status, {"X-Request-ID": "edge-7"}, body)]
    with pytest.raises(coinrow.CoinrowError) as caught:
        deal_blocking(gateway.url, retries=0)
    error, copy = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert error.request_id == copy.request_id == "edge-7"
    assert (type(copy), copy.code, copy.detail) == (type(error), error.code, error.detail)


def test_the_client_s_headers_are_sent_and_an_error_carries_its_id(service):
    with (
        Client(service.url, headers={"X-Request-ID": "game-7"}) as client,
        pytest.raises(coinrow.GameOverError) as caught,
    ):
        client.move([])
    assert caught.value.request_id == "game-7"


def test_without_a_reply_s_id_there_is_none(gateway, deal):
    gateway.refusals = [(404, {}, PAGE)]
    for fail in (
        lambda: deal(gateway.url),
        lambda: deal(f"http://127.0.0.1:{free_port()}", retries=0),
        lambda: coinrow.move([]),
    ):
        with pytest.raises(coinrow.CoinrowError) as caught:
            fail()
        assert caught.value.request_id is None


@pytest.mark.parametrize("status", [502, 503, 504])
def test_a_gateway_that_has_no_server_is_tried_again(gateway, deal, status):
    gateway.refusals = [(status, {}, PAGE)] * 2
    with pytest.raises(coinrow.UnavailableError, match="gateway"):
        deal(gateway.url, retries=0)
    assert deal(gateway.url) == coinrow.deal(seed=1)


@pytest.mark.parametrize("status", [401, 403])
def test_a_gateway_s_refusal_is_unauthorized(gateway, deal, status):
    gateway.refusals = [(status, {}, PAGE)]
    with pytest.raises(coinrow.UnauthorizedError, match="credentials"):
        deal(gateway.url)
    assert gateway.requests == 1


@pytest.mark.parametrize("body", [PAGE, problem("upstream_down"), problem("busy")])
@pytest.mark.parametrize(
    ("status", "error"),
    [
        (502, coinrow.UnavailableError),
        (503, coinrow.UnavailableError),
        (413, coinrow.BodyTooLargeError),
    ],
)
def test_a_gateway_s_error_goes_by_its_status(gateway, status, error, body):
    gateway.refusals = [(status, {}, body)]
    with pytest.raises(error, match=f"answered {status}: .*gateway"):
        deal_blocking(gateway.url, retries=0)


@pytest.mark.parametrize(
    "options",
    [
        *({"headers": {"Key": key}} for key in ("hunter2\n", " hunter2", "hunter2é", b"hunter2\0")),
        {"headers": {"Key: hunter2": ""}},
        *({"url": url} for url in ("me:hunter2@127.0.0.1", "http://me:hunter2/x@127.0.0.1")),
    ],
)
def test_no_error_shows_a_secret(gateway, deal, options):
    with pytest.raises(
        coinrow.InvalidRequestError, match=r"header 'Key'|header's name|URL"
    ) as caught:
        deal(**{"url": gateway.url} | options)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))
