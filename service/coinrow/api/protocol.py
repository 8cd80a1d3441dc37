"""uvicorn's fast HTTP protocol, with two faults mended. Its h11 one has neither, but is slower."""

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

MAX_HEAD_BYTES = 256 * 2**10


class HttpProtocol(HttpToolsProtocol):
    """Refuses an endless URL or header, and keeps the body of a request that offers an upgrade.

    Java's HttpClient and `curl --http2` offer HTTP/2 so. The parser takes what follows such a
    request's headers for another protocol, so the request is parsed again without the offer.
    """

    _head_bytes = 0  # received since the last piece of a body, or the end of a request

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
                self.send_400_response("Invalid HTTP request received.")
                return
        if self._head_bytes > MAX_HEAD_BYTES:
            self.send_400_response(f"The URL and headers are over {MAX_HEAD_BYTES // 2**10} KiB.")

    def on_headers_complete(self) -> None:
        if self.parser.get_method() == b"CONNECT":  # an upgrade by itself, which no route takes
            raise httptools.HttpParserError
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def _head_without_upgrade(self) -> bytes:
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        headers = (b"%s: %s" % header for header in self.headers if header[0] != b"upgrade")
        return b"\r\n".join([b"%s %s HTTP/%s" % (method, self.url, version), *headers, b"", b""])
