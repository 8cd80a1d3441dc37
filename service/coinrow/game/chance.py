"""Seeds, and the random numbers that follow from them."""

import hashlib
import re
import secrets
from contextlib import suppress

import numpy as np

from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT, as_whole
from coinrow.game.wording import excerpt

SeedLike = int | str | None

MAX_SEED = LARGEST_EXACT_FLOAT
ENGINE_SEEDS = range(-(2**63), 2**64)
LONGEST_TEXT_SEED = 100


def read_seed(given: object) -> int | None:
    """A seed from 0 to MAX_SEED is kept. Any other integer or text is hashed to 31 bits."""
    if given is None or (isinstance(given, str) and not given):
        return None
    seed = _text_seed(given) if isinstance(given, str) else _number_seed(given)
    if seed is None:
        raise InvalidRequestError(
            f"seed must be a 64-bit integer or up to {LONGEST_TEXT_SEED} characters of text, "
            f"not {excerpt(given)}."
        )
    return seed if isinstance(seed, int) and 0 <= seed <= MAX_SEED else _mix(0, ascii(seed)) >> 33


def _text_seed(text: str) -> int | str | None:
    if len(text) > LONGEST_TEXT_SEED:
        return None
    with suppress(ValueError):  # a query string or a command line gives a number as text
        if "_" not in text:  # which int() would skip
            return int(re.sub(r"\.0+$", "", text))
    return text


def _number_seed(given: object) -> int | None:
    # An engine that has only floats rounds a long seed, but the same way each time.
    seed = as_whole(int(given) if isinstance(given, float) and given.is_integer() else given)
    return seed if seed is not None and seed in ENGINE_SEEDS else None


def seed_or_new(seed: int | None) -> int:
    # A drawn seed fits the 32-bit integers of game engines.
    return secrets.randbits(31) if seed is None else seed


def roll(seed: int, subject: object) -> float:
    """A number in [0, 1) that depends on the seed and the subject alone."""
    return (_mix(seed, subject) >> 11) / 2**53  # the top 53 bits, which a float holds exactly


def dice(seed: int, subject: object) -> np.random.Generator:
    """A stream of random numbers that depends on the seed and the subject alone."""
    return np.random.Generator(np.random.PCG64(_mix(seed, subject)))


def _mix(seed: int, subject: object) -> int:
    return int.from_bytes(hashlib.blake2b(f"{seed} {subject}".encode(), digest_size=8).digest())
