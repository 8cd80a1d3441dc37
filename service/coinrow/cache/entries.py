"""The keys and bytes of cache entries. Change VERSION when their form or meaning changes."""

import hashlib
import struct
from array import array
from typing import Any

from coinrow.game.forecast.spread import Spread
from coinrow.game.inputs.coins import Row
from coinrow.game.move import Pending, Plan
from coinrow.game.search.linear import Solution

VERSION = 3

_MARGINS = struct.Struct("qq")
_CHANCE = struct.Struct("d")
_SPREAD = struct.Struct("dqH")  # the first move, the mean, and the length of the arrays after it


def solution_key(row: Row) -> str:
    digest = hashlib.blake2b(array("q", row), digest_size=20).hexdigest()
    return f"coinrow:{VERSION}:{digest}"


def plan_key(row_key: str, move: Pending[Any]) -> str:
    key = f"{row_key}:{move.strategy.name}:{move.opponent.name}:{move.plays_out:d}"
    return f"{key}:{move.scores.mover}:{move.scores.opponent}" if move.plan_reads_scores else key


def dump_solution(solution: Solution) -> bytes:
    return _MARGINS.pack(solution.left, solution.right) + solution.line.encode()


def load_solution(entry: bytes) -> Solution:
    left, right = _MARGINS.unpack_from(entry)
    return Solution(left, right, entry[_MARGINS.size :].decode())


def dump_plan(plan: Plan) -> bytes:
    entry = _CHANCE.pack(plan.chance_of_right)
    for first, (mean, gains, at_most) in plan.spreads.items():
        entry += _SPREAD.pack(first, mean, len(gains))
        entry += struct.pack(f"{len(gains)}q{len(gains)}H", *gains, *at_most)
    return entry


def load_plan(entry: bytes) -> Plan:
    spreads: dict[float, Spread] = {}
    rest = memoryview(entry)[_CHANCE.size :]
    while rest:
        first, mean, count = _SPREAD.unpack_from(rest)
        rest = rest[_SPREAD.size :]
        gains, at_most = rest[: 8 * count].cast("q"), rest[8 * count : 10 * count].cast("H")
        spreads[first] = Spread(mean, gains, at_most)
        rest = rest[10 * count :]
    return Plan(_CHANCE.unpack_from(entry)[0], spreads)
