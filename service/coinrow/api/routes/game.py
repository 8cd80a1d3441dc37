"""The game's routes. Their docstrings are the API's reference."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import partial

from fastapi import Request, Response

import coinrow
from coinrow.api.problems import EXAMPLES
from coinrow.api.requests import batches, models
from coinrow.api.routes.wiring import (
    answers_of,
    by_library,
    caller_of,
    repeatable,
    reply,
    route,
    router,
)
from coinrow.api.work import costs, limits
from coinrow.arena.results import TournamentResult
from coinrow.game.deal import read_dealer
from coinrow.game.errors import require_coins
from coinrow.game.hint import hint_result
from coinrow.game.move import PendingForecast
from coinrow.game.results import (
    BookResult,
    DealResult,
    Documented,
    HintResult,
    MoveResult,
    Outcome,
    ReviewResult,
    SolveResult,
)
from coinrow.game.solve import solve_result

__all__ = ["router"]

_MOVE_ERRORS = ("unknown_strategy", "game_over", "too_much_work")
_BATCH_ERRORS = {code: f"requests[0]: {EXAMPLES[code]}" for code in _MOVE_ERRORS}
_ELSEWHERE = "Use the library or the command line"
_TOO_LONG = f"takes at most 2,000 coins, not 2,001. {_ELSEWHERE}, or send a shorter row."


@dataclass(slots=True)
class RowResult(Documented):
    """A typed row, as it was read."""

    coins: list[int]
    """The row, left to right, in minor units."""


@route("POST", "/move", MoveResult, *_MOVE_ERRORS)
async def move(ask: models.MoveRequest, request: Request) -> Response:
    """Choose an end by a strategy, and predict how the game ends. All from the mover's side."""
    [(result, tier)] = await answers_of(request).moves([ask.pending()], caller_of(request))
    return reply(result, {"X-Cache": tier})


@route("GET", "/move", MoveResult, *_MOVE_ERRORS)
async def move_by_query(ask: models.MoveQuery, request: Request) -> Response:
    """As POST /move, with the row typed into the query string."""
    [(result, tier)] = await answers_of(request).moves([ask.pending()], caller_of(request))
    caching = repeatable(request) if result.seed == ask.seed else "no-store"
    return reply(result, {"X-Cache": tier, "Cache-Control": caching})


@route("POST", "/solve", SolveResult)
async def solve(ask: models.SolveRequest, request: Request) -> Response:
    """Say who wins under perfect play by both, and how. An empty row is a finished game."""
    [solution], tier = await answers_of(request).solve([ask.coins], caller_of(request))
    result = solve_result(ask.coins, ask.read_scores(), solution)
    return reply(result, {"X-Cache": tier})


@route("GET", "/solve", SolveResult)
async def solve_by_query(ask: models.SolveQuery, request: Request) -> Response:
    """As POST /solve, with the row typed into the query string."""
    [solution], tier = await answers_of(request).solve([ask.coins], caller_of(request))
    result = solve_result(ask.coins, ask.read_scores(), solution)
    return reply(result, {"X-Cache": tier, "Cache-Control": repeatable(request)})


@route("POST", "/hint", HintResult, "game_over")
async def hint(ask: models.HintRequest, request: Request) -> Response:
    """Say which end to take under perfect play, and why, in words that a player can use."""
    require_coins(row := ask.coins)
    solutions, tier = await answers_of(request).solve([row[1:], row[:-1]], caller_of(request))
    return reply(hint_result(row, *solutions), {"X-Cache": tier})


@route("POST", "/forecast", Outcome, *_MOVE_ERRORS)
async def forecast(ask: models.ForecastRequest, request: Request) -> Response:
    """Predict how a game between two strategies ends, before any move is drawn."""
    pending = PendingForecast(ask.coins, ask.strategy, ask.opponent_strategy, ask.read_scores())
    [(result, tier)] = await answers_of(request).moves(
        [limits.check_move(pending)], caller_of(request)
    )
    return reply(result, {"X-Cache": tier})


@route("POST", "/batch", batches.BatchResult, **_BATCH_ERRORS)
async def batch(ask: models.BatchRequest, request: Request) -> Response:
    """Answer up to 1,000 /move requests. One bad item fails them all, and the error names it."""
    moves, _ = batches.check_batch(ask)
    answers = await answers_of(request).moves(moves, caller_of(request, in_bulk=True))
    return reply(batches.BatchResult([result for result, _ in answers]))


@route("POST", "/review", ReviewResult, too_much_work=f"A review {_TOO_LONG}")
async def review_game(ask: models.ReviewRequest, request: Request) -> Response:
    """Say what each move of a game gave away, and which end was better."""
    limits.check_quadratic(len(ask.coins), "A review", _ELSEWHERE)
    seconds = costs.review_seconds(len(ask.coins))
    return reply(await by_library(request, coinrow.review, ask, seconds))


@route("POST", "/book", BookResult, "unknown_strategy", "game_over")
async def book(ask: models.BookRequest, request: Request) -> Response:
    """Give a strategy's play in every position of a row, so that a game needs no more requests."""
    seconds = costs.book_seconds(len(ask.coins), ask.strategy.facing(ask.opponent_strategy))
    return reply(await by_library(request, coinrow.book, ask, seconds))


@route("GET", "/deal", DealResult, "no_such_deal")
async def deal_row(ask: models.DealQuery, request: Request) -> Response:
    """Deal a row to play on."""
    result = await by_library(request, coinrow.deal, ask, costs.deal_seconds(ask.kind, ask.length))
    return reply(result, {"Cache-Control": "no-store" if ask.seed is None else repeatable(request)})


@route("GET", "/row", RowResult)
async def read_row(ask: models.RowQuery, request: Request) -> Response:
    """Read a row as a person typed it, or say what is wrong with it."""
    return reply(RowResult(ask.coins), {"Cache-Control": repeatable(request)})


@route(
    "POST",
    "/tournament",
    TournamentResult,
    "unknown_strategy",
    "no_such_deal",
    too_much_work=f"A tournament {_TOO_LONG}",
)
async def run_tournament(ask: models.TournamentRequest, request: Request) -> Response:
    """Play a round robin: every pairing on the same rows, each row from both seats."""
    limits.check_quadratic(ask.length, "A tournament", _ELSEWHERE)
    dealer = read_dealer(ask.kind, ask.length, ask.max_coin, ask.denominations)
    cost = partial(costs.tournament_seconds, ask.strategies, dealer)
    seconds, advice = cost(ask.count), "Ask for shorter rows or fewer strategies"
    if cost(1) <= limits.BUDGET_SECONDS < seconds:
        most = bisect_right(range(1, ask.count), limits.BUDGET_SECONDS, lo=1, key=cost)
        rows = f"{most:,} rows or fewer" if most > 1 else "1 row"
        advice = f"Ask for {rows}, or for shorter rows or fewer strategies"
    limits.check_budget(seconds, "tournament", advice)
    return reply(await by_library(request, coinrow.tournament, ask, seconds))
