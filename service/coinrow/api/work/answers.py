"""Answers through the cache: look up or work out, then add the scores."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any, TypeVar, get_args

from coinrow.api import metrics
from coinrow.api.work import costs
from coinrow.api.work.pool import Caller, WorkerPool
from coinrow.cache import entries
from coinrow.cache.tiers import Cache, Tier
from coinrow.game.inputs.coins import Row
from coinrow.game.move import Pending
from coinrow.game.search.linear import Solution, solve_row

T = TypeVar("T")

_MISS: tuple[bytes, Tier] = b"", "miss"
# Only an exact forecast on about a dozen coins is larger, and that is quick to make again.
_LARGEST_PLAN = 8 * 2**10


class CachedAnswers:
    def __init__(self, cache: Cache, pool: WorkerPool, redis_min_coins: int) -> None:
        self.cache = cache
        self.pool = pool
        self._redis_min_coins = redis_min_coins

    async def solve(self, rows: list[Row], caller: Caller) -> tuple[list[Solution], Tier]:
        """The solved rows, and the furthest that any of them came from."""
        keys, shared = list(map(entries.solution_key, rows)), len(rows[0]) >= self._redis_min_coins
        found, solutions = await self.cache.fetch(dict.fromkeys(keys, shared)), []
        for key, row in zip(keys, rows, strict=True):
            if key in found:
                solutions.append(entries.load_solution(found[key][0]))
            else:
                seconds = costs.solve_seconds(len(row))
                solutions.append(await self.pool.run(key, seconds, partial(solve_row, row), caller))
                self.cache.store(key, entries.dump_solution(solutions[-1]), shared=shared)
        tier = max((found.get(key, _MISS)[1] for key in keys), key=get_args(Tier).index)
        metrics.CACHE_LOOKUPS[tier].inc()
        return solutions, tier

    async def moves(self, moves: Sequence[Pending[T]], caller: Caller) -> list[tuple[T, Tier]]:
        """Each move's result, and where its solved position came from."""
        lookups, shared = list(map(_Lookup, moves)), {}
        for each in lookups:
            shared[each.key] = shared[each.plan_key] = len(each.move.row) >= self._redis_min_coins
        found = await self.cache.fetch(shared)
        for each in lookups:
            each.read(found)

        if missed := [each for each in lookups if not each.result]:
            identity = tuple(each.identity for each in missed)
            seconds = sum(costs.move_seconds(each.move) for each in missed)
            made = await self.pool.run(identity, seconds, partial(_work_out, missed), caller)
            for each, (result, new_entries) in zip(missed, made, strict=True):
                each.result = result
                for key, entry in new_entries.items():
                    self.cache.store(key, entry, shared=shared[key])
        for each in lookups:
            metrics.CACHE_LOOKUPS[each.tier].inc()
        return [(each.result, each.tier) for each in lookups]


class _Lookup:
    """A move, and as much as the cache has of its answer."""

    tier: Tier = "miss"
    result: Any = None
    _planned = b""

    def __init__(self, move: Pending[Any]) -> None:
        self.move, self.key = move, entries.solution_key(move.row)
        self.plan_key = entries.plan_key(self.key, move) if move.needs_plan else self.key

    @property
    def identity(self) -> Hashable:
        move = self.move
        names = type(move), move.strategy.name, move.opponent.name
        return self.key, names, move.scores.mover, move.scores.opponent, move.seed, move.predict

    def read(self, found: dict[str, tuple[bytes, Tier]]) -> None:
        entry, self.tier = found.get(self.key, _MISS)
        if not entry:
            return
        move, solution = self.move, entries.load_solution(entry)
        if not move.needs_plan:
            self.result = move.result(solution, move.plan(solution))
        elif self.plan_key in found:
            self._planned = found[self.plan_key][0]
            if move.is_served_by(plan := entries.load_plan(self._planned)):
                self.result = move.result(solution, plan)

    def work_out(self) -> tuple[object, dict[str, bytes]]:
        """The result, and the cache entries that were lacking."""
        move, solution = self.move, solve_row(self.move.row)
        new = {self.key: entries.dump_solution(solution)} if self.tier == "miss" else {}
        plan = move.plan(solution)
        if self._planned:  # which has the forecast for the other end
            plan.spreads.update(entries.load_plan(self._planned).spreads)
        if move.needs_plan and len(entry := entries.dump_plan(plan)) <= _LARGEST_PLAN:
            new[self.plan_key] = entry
        return move.result(solution, plan), new


def _work_out(lookups: list[_Lookup]) -> list[tuple[object, dict[str, bytes]]]:
    return [each.work_out() for each in lookups]
