"""Answers through the cache: look up or solve, then add the scores."""

from collections.abc import Callable
from functools import partial

from coinrow.api import metrics
from coinrow.api.work import limits
from coinrow.api.work.pool import HeavyWork
from coinrow.cache import entries
from coinrow.cache.tiers import Cache, Tier
from coinrow.game.inputs.coins import Row
from coinrow.game.move import Turn
from coinrow.game.results import MoveResult, Scores, SolveResult
from coinrow.game.solve import solve_result

# What each cache key stands for: a row to solve, or a turn to plan.
Subjects = dict[str, Row | Turn]


class Engine:
    def __init__(self, cache: Cache, heavy: HeavyWork, redis_min_coins: int) -> None:
        self.cache = cache
        self.heavy = heavy
        self._redis_min_coins = redis_min_coins

    async def solve(self, row: Row, scores: Scores) -> tuple[SolveResult, Tier]:
        key = entries.solution_key(row)
        entry, tier = (await self._entries({key: row}))[key]
        metrics.CACHE_LOOKUPS[tier].inc()
        return solve_result(row, scores, entries.load_solution(entry)), tier

    async def moves(self, turns: list[Turn]) -> tuple[list[MoveResult], list[Tier]]:
        """Each turn's result, and where its solved position came from."""
        keys = [entries.solution_key(turn.row) for turn in turns]
        subjects: Subjects = {}
        for key, turn in zip(keys, turns, strict=True):
            subjects[key] = turn.row
            if turn.needs_plan:
                subjects[entries.plan_key(key, turn)] = turn
        found = await self._entries(subjects)

        results, tiers = [], []
        for key, turn in zip(keys, turns, strict=True):
            entry, tier = found[key]
            solution = entries.load_solution(entry)
            if turn.needs_plan:
                plan = entries.load_plan(found[entries.plan_key(key, turn)][0])
            else:
                plan = turn.plan(solution)
            results.append(turn.result(solution, plan))
            tiers.append(tier)
        for tier in set(tiers):
            metrics.CACHE_LOOKUPS[tier].inc(tiers.count(tier))
        return results, tiers

    async def _entries(self, subjects: Subjects) -> dict[str, tuple[bytes, Tier]]:
        shared = {
            key: len(subject.row if isinstance(subject, Turn) else subject) >= self._redis_min_coins
            for key, subject in subjects.items()
        }
        found = await self.cache.fetch(shared)
        if len(found) < len(subjects):
            missing = tuple(key for key in subjects if key not in found)
            seconds, jobs = zip(*(_job(subjects[key]) for key in missing), strict=True)
            computed = await self.heavy.run(missing, sum(seconds), partial(_run_all, jobs))
            for key, entry in zip(missing, computed, strict=True):
                self.cache.store(key, entry, shared=shared[key])
                found[key] = entry, "miss"
        return found


def _job(subject: Row | Turn) -> tuple[float, Callable[[], bytes]]:
    if isinstance(subject, Turn):
        return limits.plan_seconds(subject), partial(entries.compute_plan, subject)
    return limits.solve_seconds(len(subject)), partial(entries.compute_solution, subject)


def _run_all(jobs: tuple[Callable[[], bytes], ...]) -> list[bytes]:
    return [job() for job in jobs]
