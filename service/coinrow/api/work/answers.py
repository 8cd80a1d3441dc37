"""Answers through the cache: look up or solve, then add the scores."""

from collections.abc import Callable
from functools import partial

from coinrow.api import metrics
from coinrow.api.work import costs
from coinrow.api.work.pool import WorkerPool
from coinrow.cache import entries
from coinrow.cache.tiers import Cache, Tier
from coinrow.game.inputs.coins import Row
from coinrow.game.move import PendingMove
from coinrow.game.results import MoveResult, Scores, SolveResult
from coinrow.game.solve import solve_result

# What each cache key stands for: a row to solve, or a move to plan.
Subjects = dict[str, Row | PendingMove]


class CachedAnswers:
    def __init__(self, cache: Cache, pool: WorkerPool, redis_min_coins: int) -> None:
        self.cache = cache
        self.pool = pool
        self._redis_min_coins = redis_min_coins

    async def solve(self, row: Row, scores: Scores) -> tuple[SolveResult, Tier]:
        key = entries.solution_key(row)
        entry, tier = (await self._entries({key: row}))[key]
        metrics.CACHE_LOOKUPS[tier].inc()
        return solve_result(row, scores, entries.load_solution(entry)), tier

    async def moves(self, moves: list[PendingMove]) -> tuple[list[MoveResult], list[Tier]]:
        """Each move's result, and where its solved position came from."""
        keys = [entries.solution_key(move.row) for move in moves]
        subjects: Subjects = {key: move.row for key, move in zip(keys, moves, strict=True)}
        plans = [entries.plan_key(key, move) for key, move in zip(keys, moves, strict=True)]
        subjects |= {key: move for key, move in zip(plans, moves, strict=True) if move.needs_plan}
        found, results = await self._entries(subjects), []
        for move, key, plan_key in zip(moves, keys, plans, strict=True):
            solution = entries.load_solution(found[key][0])
            plan = entries.load_plan(found[plan_key][0]) if move.needs_plan else move.plan(solution)
            results.append(move.result(solution, plan))
            metrics.CACHE_LOOKUPS[found[key][1]].inc()
        return results, [found[key][1] for key in keys]

    async def _entries(self, subjects: Subjects) -> dict[str, tuple[bytes, Tier]]:
        shared = {
            key: len(subject.row if isinstance(subject, PendingMove) else subject)
            >= self._redis_min_coins
            for key, subject in subjects.items()
        }
        found = await self.cache.fetch(shared)
        if len(found) < len(subjects):
            missing = tuple(key for key in subjects if key not in found)
            seconds, jobs = zip(*(_job(subjects[key]) for key in missing), strict=True)
            computed = await self.pool.run(missing, sum(seconds), partial(_run_all, jobs))
            for key, entry in zip(missing, computed, strict=True):
                self.cache.store(key, entry, shared=shared[key])
                found[key] = entry, "miss"
        return found


def _job(subject: Row | PendingMove) -> tuple[float, Callable[[], bytes]]:
    if isinstance(subject, PendingMove):
        return costs.plan_seconds(subject), partial(entries.compute_plan, subject)
    return costs.solve_seconds(len(subject)), partial(entries.compute_solution, subject)


def _run_all(jobs: tuple[Callable[[], bytes], ...]) -> list[bytes]:
    return [job() for job in jobs]
