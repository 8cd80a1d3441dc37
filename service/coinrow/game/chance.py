"""Seeds, and the random numbers that follow from them."""

import hashlib
import secrets

import numpy as np

from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT, read_whole

MAX_SEED = LARGEST_EXACT_FLOAT


def read_seed(seed: object) -> int | None:
    return None if seed is None else read_whole("seed", seed, 0, MAX_SEED)


def seed_or_new(seed: int | None) -> int:
    # A drawn seed fits the 32-bit integers of game engines.
    return secrets.randbits(31) if seed is None else seed


def roll(seed: int, subject: object) -> float:
    """A number in [0, 1) that depends on the seed and the subject alone."""
    return (_mix(seed, subject) >> 11) / 2**53


def dice(seed: int, subject: object) -> np.random.Generator:
    """A stream of random numbers that depends on the seed and the subject alone."""
    return np.random.Generator(np.random.PCG64(_mix(seed, subject)))


def _mix(seed: int, subject: object) -> int:
    return int.from_bytes(hashlib.blake2b(f"{seed} {subject}".encode(), digest_size=8).digest())
