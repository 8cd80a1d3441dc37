"""The keys and bytes of cache entries. Change VERSION when their form or meaning changes."""

import hashlib
import struct
from array import array

from coinrow.game.forecast.prediction import Spread
from coinrow.game.inputs.coins import Row
from coinrow.game.move import PendingMove, Plan
from coinrow.game.search.linear import Solution, solve_row

VERSION = 1

_MARGINS = struct.Struct("qq")
_CHANCE = struct.Struct("d")
_SPREAD = struct.Struct("qq")  # the mean, and the byte length of each of the two arrays after it


def solution_key(row: Row) -> str:
    digest = hashlib.blake2b(array("q", row), digest_size=20).hexdigest()
    return f"coinrow:{VERSION}:{digest}"


def plan_key(row_key: str, move: PendingMove) -> str:
    return f"{row_key}:{move.strategy.name}:{move.opponent.name}:{move.plays_out:d}"


def compute_solution(row: Row) -> bytes:
    left, right, line = solve_row(row)
    return _MARGINS.pack(left, right) + line.encode()


def load_solution(entry: bytes) -> Solution:
    left, right = _MARGINS.unpack_from(entry)
    return Solution(left, right, entry[_MARGINS.size :].decode())


def compute_plan(move: PendingMove) -> bytes:
    plan = move.plan()
    parts = [_CHANCE.pack(plan.chance_of_right)]
    for spread in plan.spreads:
        gains, at_most = array("q", spread.gains).tobytes(), array("d", spread.at_most).tobytes()
        parts += [_SPREAD.pack(spread.mean, len(gains)), gains, at_most]
    return b"".join(parts)


def load_plan(entry: bytes) -> Plan:
    spreads = []
    rest = memoryview(entry)[_CHANCE.size :]
    while rest:
        mean, size = _SPREAD.unpack_from(rest)
        rest = rest[_SPREAD.size :]
        spreads.append(Spread(mean, rest[:size].cast("q"), rest[size : 2 * size].cast("d")))
        rest = rest[2 * size :]
    return Plan(_CHANCE.unpack_from(entry)[0], tuple(spreads))
