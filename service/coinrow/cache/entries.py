"""The keys and bytes of cache entries. Change VERSION when their form or meaning changes."""

import hashlib
import struct
from array import array

from coinrow.game.forecast.spread import Spread
from coinrow.game.inputs.coins import Row
from coinrow.game.move import PendingMove, Plan
from coinrow.game.results import End
from coinrow.game.search.linear import Solution

VERSION = 2

_MARGINS = struct.Struct("qq")
_CHANCE = struct.Struct("d")
_SPREAD = struct.Struct("qH?")  # the mean, the length of the two arrays after it, and the end


def solution_key(row: Row) -> str:
    digest = hashlib.blake2b(array("q", row), digest_size=20).hexdigest()
    return f"coinrow:{VERSION}:{digest}"


def plan_key(row_key: str, move: PendingMove) -> str:
    key = f"{row_key}:{move.strategy.name}:{move.opponent.name}:{move.plays_out:d}"
    return key if move.lead is None else f"{key}:{move.lead}"


def dump_solution(solution: Solution) -> bytes:
    return _MARGINS.pack(solution.left, solution.right) + solution.line.encode()


def load_solution(entry: bytes) -> Solution:
    left, right = _MARGINS.unpack_from(entry)
    return Solution(left, right, entry[_MARGINS.size :].decode())


def dump_plan(plan: Plan) -> bytes:
    entry = _CHANCE.pack(plan.chance_of_right)
    for end, (mean, gains, at_most) in plan.spreads.items():
        entry += _SPREAD.pack(mean, len(gains), end == "right")
        entry += struct.pack(f"{len(gains)}q{len(gains)}H", *gains, *at_most)
    return entry


def load_plan(entry: bytes) -> Plan:
    spreads: dict[End, Spread] = {}
    rest = memoryview(entry)[_CHANCE.size :]
    while rest:
        mean, count, right = _SPREAD.unpack_from(rest)
        rest = rest[_SPREAD.size :]
        gains, at_most = rest[: 8 * count].cast("q"), rest[8 * count : 10 * count].cast("H")
        spreads["right" if right else "left"] = Spread(mean, gains, at_most)
        rest = rest[10 * count :]
    return Plan(_CHANCE.unpack_from(entry)[0], spreads)
