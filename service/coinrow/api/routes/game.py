"""The game's routes. Their docstrings are the API's reference."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from functools import partial

from fastapi import Request, Response

import coinrow
from coinrow.api.problems import EXAMPLES
from coinrow.api.requests import batches, models
from coinrow.api.routes.replies import cached, computed, json_reply, repeatable, seeded, unshared
from coinrow.api.routes.wiring import route, router
from coinrow.api.work import costs, limits
from coinrow.api.work.jobs import Job, as_json
from coinrow.api.work.pool import INSTANT_SECONDS
from coinrow.api.work.turns import GameResult, play_turn
from coinrow.game.chance import seed_or_new
from coinrow.game.deal import read_dealer
from coinrow.game.errors import InvalidRequestError, TooMuchWorkError
from coinrow.game.registry import PERSON, find_strategy
from coinrow.game.terms import Documented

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


@route(
    "POST",
    "/game",
    GameResult,
    "unknown_strategy",
    game_over="The game is over, so there is no end to take.",
    too_much_work=f"A game {_TOO_LONG}",
)
async def play_game(ask: models.GameRequest, request: Request) -> Response:
    """Play a whole game: send the last reply's `game` back, with the end to `take`.

    The reply has the bot's answer made, and all that is needed to draw the table.
    """
    if ask.take and ask.undo:
        raise InvalidRequestError("Give take or undo, not both.")
    limits.check_quadratic(length := len(ask.coins), "A game", _ELSEWHERE)
    # A game against a person costs no more than one against the quickest bot.
    bot = find_strategy("greedy" if ask.against == PERSON else ask.against)
    seconds = costs.turn_seconds(length, min(len(ask.moves), length), bot, ask.coach)
    job = Job(play_turn, dict(vars(ask), seed=(seed := seed_or_new(ask.seed))), seconds)
    if bot.quadratic or seconds > INSTANT_SECONDS:
        return await seeded(request, job, bot, seed if bot.deterministic else ask.seed)
    return json_reply(job.reply(), "miss")  # quicker than looking it up


@route("POST", "/move", coinrow.MoveResult, *_MOVE_ERRORS)
async def move(ask: models.MoveRequest, request: Request) -> Response:
    """Choose an end by a strategy, and predict how the game ends. All from the mover's side.

    It is for a game that keeps its own state, and sends the row that is left and the `scores`.
    """
    return await seeded(request, ask.job(), find_strategy(ask.strategy), ask.seed)


@route("GET", "/move", coinrow.MoveResult, *_MOVE_ERRORS)
async def move_by_query(ask: models.MoveQuery, request: Request) -> Response:
    """As POST /move, with the row typed into the query string."""
    reply = await seeded(request, ask.job(), find_strategy(ask.strategy), ask.seed)
    repeats = ask.seed is not None or find_strategy(ask.strategy).deterministic
    return repeatable(request, reply, bool(repeats))


@route("POST", "/solve", coinrow.SolveResult)
async def solve(ask: models.SolveRequest, request: Request) -> Response:
    """Say who wins under perfect play by both, and how. An empty row is a finished game."""
    job = Job(coinrow.solve, ask.position(), costs.solve_seconds(len(ask.coins)))
    return await cached(request, job)


@route("GET", "/solve", coinrow.SolveResult)
async def solve_by_query(ask: models.SolveQuery, request: Request) -> Response:
    """As POST /solve, with the row typed into the query string."""
    job = Job(coinrow.solve, ask.position(), costs.solve_seconds(len(ask.coins)))
    return repeatable(request, await cached(request, job))


@route("POST", "/hint", coinrow.HintResult, "game_over")
async def hint(ask: models.HintRequest, request: Request) -> Response:
    """Say which end to take under perfect play, and why, in words that a player can use."""
    job = Job(coinrow.hint, {"coins": ask.coins}, costs.hint_seconds(len(ask.coins)))
    return await cached(request, job)


@route("POST", "/forecast", coinrow.Outcome, *_MOVE_ERRORS)
async def forecast(ask: models.ForecastRequest, request: Request) -> Response:
    """Predict how a game between two strategies ends, before any move is drawn."""
    seconds = ask.checked_seconds(len(ask.coins), predict=True, advice="Use the library")
    return await cached(request, Job(coinrow.forecast, dict(ask) | ask.position(), seconds))


@route("POST", "/batch", batches.BatchResult, **_BATCH_ERRORS)
async def batch(ask: models.BatchRequest, request: Request) -> Response:
    """Answer up to 1,000 /move requests. One bad item fails them all, and the error names it."""
    return await unshared(request, batches.batch_job(ask))


@route("POST", "/review", coinrow.ReviewResult, too_much_work=f"A review {_TOO_LONG}")
async def review_game(ask: models.ReviewRequest, request: Request) -> Response:
    """Say what each move of a game gave away, and which end was better."""
    limits.check_quadratic(len(ask.coins), "A review", _ELSEWHERE)
    seconds = costs.review_seconds(len(ask.coins), min(len(ask.moves), len(ask.coins)))
    return await computed(request, Job(coinrow.review, dict(ask), seconds))


@route("POST", "/book", coinrow.BookResult, "unknown_strategy", "game_over")
async def book(ask: models.BookRequest, request: Request) -> Response:
    """Give a strategy's play in every position of a row, so that a game needs no more requests."""
    player = find_strategy(ask.strategy).facing(find_strategy(ask.opponent_strategy))
    seconds = costs.book_seconds(len(ask.coins), player)
    return await computed(request, Job(coinrow.book, dict(ask), seconds))


@route("GET", "/deal", coinrow.DealResult, "no_such_deal")
async def deal_row(ask: models.DealQuery, request: Request) -> Response:
    """Deal a row to play on."""
    seconds = costs.deal_seconds(read_dealer(ask.kind, ask.length, ask.max_coin, ask.denominations))
    job = Job(coinrow.deal, dict(ask, seed=seed_or_new(ask.seed)), seconds)
    return repeatable(request, await computed(request, job), ask.seed is not None)


@route("GET", "/row", RowResult)
async def read_row(ask: models.RowQuery, request: Request) -> Response:
    """Read a row as a person typed it, or say what is wrong with it."""
    return repeatable(request, json_reply(as_json(RowResult(ask.coins))))


@route(
    "POST",
    "/tournament",
    coinrow.TournamentResult,
    "unknown_strategy",
    "no_such_deal",
    too_much_work=f"A tournament {_TOO_LONG}",
)
async def run_tournament(ask: models.TournamentRequest, request: Request) -> Response:
    """Play a round robin: every pairing on the same rows, each row from both seats."""
    limits.check_quadratic(ask.length, "A tournament", _ELSEWHERE)
    dealer = read_dealer(ask.kind, ask.length, ask.max_coin, ask.denominations)
    cost = partial(costs.tournament_seconds, list(map(find_strategy, ask.strategies)), dealer)
    if (seconds := cost(ask.count)) > limits.BUDGET_SECONDS:
        most = bisect_right(range(1, ask.count), limits.BUDGET_SECONDS, key=cost)
        fewer = f"{most:,} rows or fewer, or for " if most > 1 else "1 row, or for " * most
        raise TooMuchWorkError(
            f"This tournament would take about {math.ceil(seconds):,} seconds, and the budget is "
            f"{limits.BUDGET_SECONDS:g}. Ask for {fewer}shorter rows or fewer strategies."
        )
    job = Job(coinrow.tournament, dict(ask, seed=seed_or_new(ask.seed)), seconds)
    return await computed(request, job, in_bulk=True)
