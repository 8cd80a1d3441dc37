"""Seeds, and the random numbers that follow from them."""

import hashlib
import re
import secrets
import unicodedata
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT, as_whole
from coinrow.game.wording import excerpt

SeedLike = int | str | None

MAX_SEED = LARGEST_EXACT_FLOAT
ENGINE_SEEDS = range(-(2**63), 2**64)  # any 64-bit integer, signed or not
LONGEST_TEXT_SEED = 100
_SHORT_SEED_BITS = 31  # a seed that we make fits the 32-bit integers of game engines


def read_seed(given: object) -> int | None:
    """A seed from 0 to MAX_SEED is kept. Any other integer or text is hashed to a short one."""
    if given is None or (isinstance(given, str) and not given):
        return None
    seed = _text_seed(given) if isinstance(given, str) else _number_seed(given)
    if seed is None:
        raise InvalidRequestError(
            f"seed must be a 64-bit integer or up to {LONGEST_TEXT_SEED} characters of text, "
            f"not {excerpt(given)}."
        )
    if isinstance(seed, int) and 0 <= seed <= MAX_SEED:
        return seed
    return _hash(0, ascii(seed)) >> (64 - _SHORT_SEED_BITS)


def _text_seed(text: str) -> int | str | None:
    if len(text) > LONGEST_TEXT_SEED:
        return None
    text = unicodedata.normalize("NFC", text.strip())  # seeds that look the same are the same
    with suppress(ValueError):  # a query string or a command line gives a number as text
        if "_" not in text:  # which int() would skip
            return int(re.sub(r"\.0+$", "", text))
    return text


def _number_seed(given: object) -> int | None:
    # An engine that has only floats rounds a long seed, but the same way each time.
    if isinstance(given, float) and given.is_integer():
        given = int(given)
    seed = as_whole(given)
    return seed if seed is not None and seed in ENGINE_SEEDS else None


def seed_or_new(seed: int | None) -> int:
    return secrets.randbits(_SHORT_SEED_BITS) if seed is None else seed


def roll(seed: int, subject: object) -> float:
    """A number in [0, 1) that depends on the seed and the subject alone."""
    return (_hash(seed, subject) >> 11) / 2**53  # the top 53 bits, which a float holds exactly


def dice(seed: int, subject: object) -> np.random.Generator:
    """A stream of random numbers that depends on the seed and the subject alone."""
    return np.random.Generator(np.random.PCG64(_hash(seed, subject)))


class SplitMix64:
    """As `dice`, by a method of a few lines, so that other languages can draw the same numbers."""

    _STEP = 0x9E3779B97F4A7C15

    def __init__(self, seed: int, subject: object) -> None:
        self._state = _hash(seed, subject)

    def draw(self, count: int) -> NDArray[np.uint64]:
        """The next `count` numbers. The arithmetic wraps at 64 bits, as the method needs."""
        states = self._state + self._STEP * np.arange(1, count + 1, dtype=np.uint64)
        self._state = int(states[-1])
        mixed = (states ^ (states >> 30)) * 0xBF58476D1CE4E5B9
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB
        return np.asarray(mixed ^ (mixed >> 31))


def _hash(seed: int, subject: object) -> int:
    digest = hashlib.blake2b(f"{seed} {subject}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big")
