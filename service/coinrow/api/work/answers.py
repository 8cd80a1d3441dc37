"""Answers through the cache: look up or work out, then add the scores."""

from functools import partial
from typing import cast

from coinrow.api import metrics
from coinrow.api.work import costs
from coinrow.api.work.pool import Caller, WorkerPool
from coinrow.cache import entries
from coinrow.cache.tiers import Cache, Tier
from coinrow.game.inputs.coins import Row
from coinrow.game.move import PendingMove
from coinrow.game.results import MoveResult, Scores, SolveResult
from coinrow.game.search.linear import solve_row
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
    ) -> tuple[list[MoveResult], list[Tier]]:
        """Each move's result, and where its solved position came from."""
        keys = list(map(entries.move_keys, moves))
        shared = {
            key: len(move.row) >= self._redis_min_coins
            for move, its_keys in zip(moves, keys, strict=True)
            for key in its_keys
        }
        found = await self.cache.fetch(shared)
        tiers = [found.get(its_keys[0], _MISS)[1] for its_keys in keys]
        held = [[found.get(key, _MISS)[0] for key in its_keys] for its_keys in keys]
        results = [_result(move, *its) for move, its in zip(moves, held, strict=True)]

        if missed := [at for at, result in enumerate(results) if not result]:
            job = partial(_work_out, [(moves[at], held[at]) for at in missed])
            identity = tuple((keys[at], moves[at].seed) for at in missed)
            seconds = sum(costs.move_seconds(moves[at]) for at in missed)
            computed = await self.pool.run(identity, seconds, job, caller)
            for at, made in zip(missed, computed, strict=True):
                results[at] = _result(moves[at], *made)
                for key, old, new in zip(keys[at], held[at], made, strict=True):
                    if new != old:
                        self.cache.store(key, new, shared=shared[key])
        for tier in set(tiers):
            metrics.CACHE_LOOKUPS[tier].inc(tiers.count(tier))
        return cast(list[MoveResult], results), tiers


def _result(move: PendingMove, solved: bytes, planned: bytes = b"") -> MoveResult | None:
    """The move that these entries give, if they hold all that it needs."""
    if not solved or (move.needs_plan and not planned):
        return None
    solution = entries.load_solution(solved)
    plan = entries.load_plan(planned) if planned else move.plan(solution)
    return move.result(solution, plan) if move.is_served_by(plan) else None


def _work_out(work: list[tuple[PendingMove, list[bytes]]]) -> list[list[bytes]]:
    return [_complete(move, *held) for move, held in work]


def _complete(move: PendingMove, solved: bytes, planned: bytes = b"") -> list[bytes]:
    """The move's entries, with what they lacked."""
    solution = entries.load_solution(solved) if solved else solve_row(move.row)
    made = [entries.dump_solution(solution)]
    if move.needs_plan:
        plan = move.plan(solution)
        plan.spreads.update(entries.load_plan(planned).spreads if planned else {})
        made.append(entries.dump_plan(plan))
    return made
