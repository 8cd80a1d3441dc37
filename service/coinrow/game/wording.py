"""Quoting what a user gave, and guessing what they meant, for error messages."""

import difflib
import reprlib
from collections.abc import Iterable


class _Excerpts(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out over 4,300 digits.
        return super().repr_int(x, level) if x.bit_length() < 10_000 else "a huge number"


_EXCERPTS = _Excerpts()
_EXCERPTS.maxlevel = 1


def excerpt(value: object) -> str:
    """Quote a user's value in a message: short, on one line, with control characters escaped."""
    text = _EXCERPTS.repr(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


def around(text: str, start: int, stop: int) -> str:
    """A stretch of text with a little on each side, and dots where there is more."""
    start = max(start - 6, 0)
    stop += 6
    dots_before = "..." if start > 0 else ""
    dots_after = "..." if stop < len(text) else ""
    return dots_before + text[start:stop] + dots_after


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` most likely misspells."""
    matches = difflib.get_close_matches(word[:40].lower(), choices, n=1, cutoff=0.7)
    return matches[0] if matches else None
