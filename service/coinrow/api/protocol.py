"""uvicorn's fast HTTP protocol, with two faults mended. Its h11 one has neither, but is slower.

It also tells each request when its caller hangs up. It relies on uvicorn's private methods, so
pyproject.toml allows only the minor versions of uvicorn that it has been tested with.
"""

import asyncio
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from coinrow.api.work.lane import HANG_UP, HangUp

MAX_HEAD_BYTES = 256 * 2**10


class HttpProtocol(HttpToolsProtocol):
    """Refuses an endless URL or header, and keeps the body of a request that offers an upgrade.

    Java's HttpClient and `curl --http2` offer HTTP/2 so. The parser takes what follows such a
    request's headers for another protocol, so the request is parsed again without the offer.
    """

    _head_bytes = 0  # received since the last piece of a body, or the end of a request

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._hang_up: HangUp = self.loop.create_future()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._hang_up.set_result(None)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._head_bytes += len(data)
        while data:
            try:
                self.parser.feed_data(data)
                break
            except httptools.HttpParserUpgrade as offer:
                data = self._head_without_upgrade() + data[offer.args[0] :]
                self.parser = httptools.HttpRequestParser(self)
                self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn's
            except httptools.HttpParserError:
                self._refuse()
                return
        if self._head_bytes > MAX_HEAD_BYTES:  # and its end has not come yet
            self._refuse()

    def _refuse(self) -> None:
        if self._head_bytes > MAX_HEAD_BYTES:
            message = f"The URL and headers are over {MAX_HEAD_BYTES // 2**10} KiB."
        else:
            message = "Invalid HTTP request received."
        self.logger.warning(message)
        self.send_400_response(message)

    def on_headers_complete(self) -> None:
        # The count so far may include the start of the body, so the head is measured exactly.
        self._head_bytes = len(self.url) + sum(len(name + value) for name, value in self.headers)
        if self._head_bytes > MAX_HEAD_BYTES:
            raise httptools.HttpParserError
        if self.parser.get_method() == b"CONNECT":  # an upgrade by itself, which no route takes
            raise httptools.HttpParserError
        if not self.parser.should_upgrade():
            cast(dict[str, Any], self.scope)[HANG_UP] = self._hang_up
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        if not self.parser.should_upgrade():
            super().on_message_complete()
        if not self.pipeline:
            self.flow.resume_reading()  # a large body pauses it, and then no hang-up is seen

    def _head_without_upgrade(self) -> bytes:
        method = self.parser.get_method()
        version = self.parser.get_http_version().encode()
        headers = (b"%s: %s" % header for header in self.headers if header[0] != b"upgrade")
        return b"\r\n".join([b"%s %s HTTP/%s" % (method, self.url, version), *headers, b"", b""])
