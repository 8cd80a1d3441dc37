"""A file's lines of text, with their numbers."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, read_row

_BUFFER_BYTES = 2**16
_MARKS = "\ufeffþÿ"  # a byte-order mark, and big-endian UTF-32's as ftfy reads it
_EXCEL_HINT = re.compile(r"sep=.\s*", re.IGNORECASE | re.DOTALL)


class Line(NamedTuple):
    number: int
    text: str

    def coins(self) -> Row:
        try:
            return read_row(self.text)
        except InvalidRequestError as error:
            raise self.refusal(error.detail) from None

    def refusal(self, cause: str) -> InvalidRequestError:
        return InvalidRequestError(f"Line {self.number}: {cause}")


def all_lines(file: str) -> list[Line]:
    with _opened(file) as stream:
        return list(_numbered(io.StringIO(_guess(stream.read())[0], newline=None)))


def streamed_lines(file: str) -> Iterator[Line]:
    """As `all_lines`, with the encoding told from the file's first lines."""
    with _opened(file) as stream:
        start = stream.peek()
        if len(start) == _BUFFER_BYTES:  # so it may end within a character
            start = start[: start.rfind(b"\n") + 1] or start
        encoding = _guess(start)[1]
        with io.TextIOWrapper(stream, encoding, errors="replace") as text:
            yield from _numbered(text)


def _guess(data: bytes) -> tuple[str, str]:
    from ftfy import guess_bytes  # slow to load, and few commands read a file

    return guess_bytes(data + b"\0" * (len(data) % 2))  # UTF-16 comes in pairs of bytes


@contextmanager
def _opened(file: str) -> Iterator[io.BufferedReader]:
    try:
        source: Any = sys.stdin.buffer if file == "-" else io.FileIO(file)
        with io.BufferedReader(source, _BUFFER_BYTES) as stream:
            yield stream
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or "it is not text"
        raise InvalidRequestError(f"Cannot read {file!r}: {reason}.") from None


def _numbered(lines: Iterable[str]) -> Iterator[Line]:
    for number, line in enumerate(lines, 1):
        # UTF-32, and UTF-16 without its mark, come through with NULs between the characters.
        text = line.replace("\0", "").lstrip(_MARKS).rstrip("\n")
        if text.strip(",; \t") and not (number == 1 and _EXCEL_HINT.fullmatch(text)):
            yield Line(number, text)
