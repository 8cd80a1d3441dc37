"""Answers through the cache: look up or work out, then add the scores."""

from collections.abc import Iterator
from functools import partial

from coinrow.api import metrics
from coinrow.api.work import costs
from coinrow.api.work.pool import Caller, WorkerPool
from coinrow.cache import entries
from coinrow.cache.tiers import Cache, Tier
from coinrow.game.inputs.coins import Row
from coinrow.game.move import PendingMove, Plan
from coinrow.game.results import MoveResult, Scores, SolveResult
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.solve import solve_result

_MISS: tuple[bytes, Tier] = b"", "miss"


class CachedAnswers:
    def __init__(self, cache: Cache, pool: WorkerPool, redis_min_coins: int) -> None:
        self.cache = cache
        self.pool = pool
        self._redis_min_coins = redis_min_coins

    async def solve(self, row: Row, scores: Scores, caller: Caller) -> tuple[SolveResult, Tier]:
        key, shared = entries.solution_key(row), len(row) >= self._redis_min_coins
        entry, tier = (await self.cache.fetch({key: shared})).get(key, _MISS)
        if entry:
            solution = entries.load_solution(entry)
        else:
            seconds = costs.solve_seconds(len(row))
            solution = await self.pool.run(key, seconds, partial(solve_row, row), caller)
            self.cache.store(key, entries.dump_solution(solution), shared=shared)
        metrics.CACHE_LOOKUPS[tier].inc()
        return solve_result(row, scores, solution), tier

    async def moves(
        self, moves: list[PendingMove], caller: Caller
    ) -> list[tuple[MoveResult, Tier]]:
        """Each move's result, and where its solved position came from."""
        lookups, shared = list(map(_Lookup, moves)), {}
        for each in lookups:
            shared[each.key] = shared[each.plan_key] = len(each.move.row) >= self._redis_min_coins
        found = await self.cache.fetch(shared)

        if missed := [each for each in lookups if not each.is_met_by(found)]:
            identity, work, seconds = [], [], 0.0
            for each in missed:
                identity.append((each.plan_key, each.move.seed))
                work.append((each.move, each.solution))
                seconds += costs.move_seconds(each.move)
            made = await self.pool.run(tuple(identity), seconds, partial(_work_out, work), caller)
            for each, (solution, plan) in zip(missed, made, strict=True):
                for key, entry in each.complete(solution, plan):
                    self.cache.store(key, entry, shared=shared[key])
        return [each.answer() for each in lookups]


class _Lookup:
    """A move, and as much as is known of its answer."""

    tier: Tier = "miss"
    solution: Solution | None = None
    plan: Plan | None = None

    def __init__(self, move: PendingMove) -> None:
        self.move, self.key = move, entries.solution_key(move.row)
        self.plan_key = entries.plan_key(self.key, move) if move.needs_plan else self.key

    def is_met_by(self, found: dict[str, tuple[bytes, Tier]]) -> bool:
        if self.key not in found:
            return False
        entry, self.tier = found[self.key]
        self.solution = entries.load_solution(entry)
        if not self.move.needs_plan:
            self.plan = self.move.plan(self.solution)
        elif self.plan_key in found:
            self.plan = entries.load_plan(found[self.plan_key][0])
        return self.plan is not None and self.move.is_served_by(self.plan)

    def complete(self, solution: Solution, plan: Plan) -> Iterator[tuple[str, bytes]]:
        """Take in what has been worked out, and yield the entries that are new."""
        if not self.solution:
            yield self.key, entries.dump_solution(solution)
        if self.plan:  # which has the forecast for the other end
            plan = Plan(plan.chance_of_right, self.plan.spreads | plan.spreads)
        if self.move.needs_plan:
            yield self.plan_key, entries.dump_plan(plan)
        self.solution, self.plan = solution, plan

    def answer(self) -> tuple[MoveResult, Tier]:
        assert self.solution
        assert self.plan
        metrics.CACHE_LOOKUPS[self.tier].inc()
        return self.move.result(self.solution, self.plan), self.tier


def _work_out(work: list[tuple[PendingMove, Solution | None]]) -> list[tuple[Solution, Plan]]:
    made = []
    for move, known in work:
        solution = known or solve_row(move.row)
        made.append((solution, move.plan(solution)))
    return made
