"""A file's lines of text, with their numbers."""

import io
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import Any, NamedTuple

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row, read_row
from coinrow.game.inputs.typed_row import with_plain_numbers

_BRACKETS = "[](){}"
_NOT_TEXT = "it is not text in UTF-8, UTF-16 with its mark, or Windows-1252"
COMMENT = re.compile(
    r"""\s*\#(?!                       # a line that starts with a hash, unless it is
        [0-9,;|]                       # a header or a record, as in "#,value" or "#1"
      | \S.*[,;|\t][^\w,;|\t]*[0-9]    # a record, as in "#ruby,5"
      | (N/?[A-Z]|\S+[!?])(\W|$)       # a spreadsheet's error, as in "#N/A" or "#REF!"
      | \#\#+\s*$                      # or its mark for a cell that is too narrow
    )""",
    re.VERBOSE,
)
_STATED_SEPARATOR = re.compile(r'sep=([^"])\s*', re.IGNORECASE)  # a first line, as Excel reads it


class Line(NamedTuple):
    number: int
    text: str
    is_comment: bool = False
    stated_separator: str | None = None  # from the file's "sep=" line

    def coins(self) -> Row:
        try:
            return read_row(self.text)
        except InvalidRequestError as error:
            raise self.refusal(error.detail) from None

    def refusal(self, cause: str) -> InvalidRequestError:
        return InvalidRequestError(f"Line {self.number}: {cause}")


def one_row(lines: list[Line]) -> Row:
    """The coins of all these lines together."""
    try:
        return read_row("\n".join(line.text for line in lines))
    except InvalidRequestError:
        if len(lines) > 1 and is_bracketed(lines):
            lines = [line._replace(text=line.text.strip(f"{_BRACKETS} ")) for line in lines]
        for line in lines:  # name the bad line, if one fails by itself
            line.coins()
        raise


def is_bracketed(lines: list[Line]) -> bool:
    """Whether the lines are one row in brackets: the first opens one, and no other does."""
    opens = (line.text.lstrip().startswith(("[", "(", "{")) for line in lines)
    return next(opens, False) and not any(opens)


def all_lines(file: str) -> list[Line]:
    from ftfy import guess_bytes  # slow to load, and few commands read a file

    with _opened(file) as stream:
        return list(_numbered(io.StringIO(guess_bytes(stream.read())[0], newline=None)))


def streamed_lines(file: str) -> Iterator[Line]:
    """One line at a time, without comments. The encoding is guessed from the file's start."""
    from ftfy import guess_bytes

    with _opened(file) as stream:
        start = stream.peek()
        # A long file's start may end within a character. Cutting by two keeps UTF-16 aligned.
        while len(start) > 2**10 and not start[-1:].isascii():
            start = start[:-2]
        with io.TextIOWrapper(stream, guess_bytes(start)[1], errors="replace") as text:
            yield from (line for line in _numbered(text) if not line.is_comment)


@contextmanager
def rereadable(lines: Iterator[Line]) -> Iterator[Callable[[], Iterator[Line]]]:
    """Keep the lines in a temporary file, as a pipe can be read only once and may be huge."""
    with SpooledTemporaryFile(2**14, "w+", encoding="utf-8", errors="replace") as copy:
        for line in lines:
            copy.write(f"{line.number} {line.text}\n")

        def read_lines() -> Iterator[Line]:
            copy.seek(0)
            for number, text in (saved[:-1].split(" ", 1) for saved in copy):
                yield Line(int(number), text)

        yield read_lines


@contextmanager
def _opened(file: str) -> Iterator[io.BufferedReader]:
    try:
        source: Any = sys.stdin.buffer if file == "-" else io.FileIO(file)
        with io.BufferedReader(source, 2**16) as stream:
            yield stream
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or _NOT_TEXT
        raise InvalidRequestError(f"Cannot read {file!r}: {reason}.") from None


def _numbered(lines: Iterable[str]) -> Iterator[Line]:
    """Number the lines, and leave out the empty ones and Excel's "sep=;"."""
    separator = None
    for number, line in enumerate(lines, 1):
        if "\0" in line:  # a binary file, or an encoding that was guessed wrongly
            raise UnicodeError
        text = with_plain_numbers(line.strip("\ufeff\n"))
        if number == 1 and (stated := _STATED_SEPARATOR.fullmatch(text)):
            separator = stated[1]
        elif text.strip(",; \t"):
            yield Line(number, text, "#" in text and bool(COMMENT.match(text)), separator)


def print_note(note: str) -> None:
    print(f"coinrow: {note}", file=sys.stderr)
