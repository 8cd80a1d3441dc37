"""The game's routes. Each turns a request into a job. Their docstrings are the API's reference."""

import math
from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from typing import Any

import coinrow
from coinrow.api import limits, results
from coinrow.api.error_codes import ERROR_CODES
from coinrow.api.requests import models
from coinrow.api.routes.job_functions import make_moves, play_turn
from coinrow.api.routes.route import Routes
from coinrow.api.work import costs
from coinrow.api.work.jobs import Job, OwnSeed
from coinrow.api.work.scheduler import INSTANT_SECONDS
from coinrow.game.bot import NO_POINTS, require_scores
from coinrow.game.chance import seed_or_new
from coinrow.game.deal import read_dealer
from coinrow.game.errors import CoinrowError, TooMuchWorkError, in_item, require_coins
from coinrow.game.inputs.money import money_for
from coinrow.game.play import game_dealer
from coinrow.game.registry import PERSON, find_strategy
from coinrow.game.strategies import GREEDY

routes = Routes()

_MOVE_ERRORS = ["unknown_strategy", "game_over", "too_much_work"]
_ELSEWHERE = "Use the library or the command line"
_NO_POINTS_IN_QUERY = "mover_score=0&opponent_score=0"
_TOO_LONG_EXAMPLE = f"takes at most 2,000 coins, not 2,001. {_ELSEWHERE}, or send a shorter row."


@routes.add(
    "POST",
    "/game",
    results.GameResult,
    errors=[*_MOVE_ERRORS, "no_such_deal"],
    error_examples={
        "unknown_strategy": ERROR_CODES["unknown_strategy"].example
        + " For two people, give 'person'.",
        "game_over": "The game is over, so there is no end to take.",
        "too_much_work": f"A game {_TOO_LONG_EXAMPLE}",
        "no_such_deal": "A master row needs at least 3 different coins, not 2. "
        "Use more coins, or deal an easy or medium row.",
    },
    cached=True,
)
def play_game(request: models.GameRequest) -> Job:
    """Play a whole game. Start with its settings, as in `{"against": "medium"}`.

    Then send each reply's `game` back with an end, as in `{"game": {…}, "take": "left"}`.
    The reply has the bot's answer made, and all that is needed to draw the table.
    """
    game = request.game or request  # its fields come inside `game`, or at the top level
    # A game against a person costs no more than one against the quickest bot.
    bot = GREEDY if game.against == PERSON else find_strategy(game.against)
    seed = seed_or_new(game.seed)
    arguments: dict[str, Any] = {
        "coins": game.coins,
        "moves": game.moves,
        "against": game.against,
        "seat": game.seat,
        "seed": seed,
        "money": game.money,
        "take": request.take,
        "undo": request.undo,
        "coach": request.coach,
    }
    if game.coins is None:
        # Here the seed deals the row, so the reply serves no other game.
        arguments |= {"level": request.level, "length": request.length}
        dealer = game_dealer(game.against, game.seat, game.money, request.level, request.length)
        turn = costs.turn_seconds(dealer.length, 0, bot, coach=request.coach)
        return Job(play_turn, arguments, costs.deal_seconds(dealer) + turn, shared=False)

    length = len(game.coins)
    limits.check_quadratic(length, "A game", _ELSEWHERE)
    arguments["money"] = money_for(game.coins, game.money)
    seconds = costs.turn_seconds(length, min(len(game.moves), length), bot, coach=request.coach)
    if seconds < INSTANT_SECONDS and not bot.quadratic:  # it is quicker done than looked up
        return Job(play_turn, arguments, seconds, shared=False)
    if bot.deterministic:  # it plays the same whatever the seed, so seed 0 stands for all
        own_seed = OwnSeed(seed, path=("game", "seed"))
        return Job(play_turn, arguments | {"seed": 0}, seconds, own_seed=own_seed)
    # Nobody else will ask for a seed that was drawn just now.
    return Job(play_turn, arguments, seconds, shared=game.seed is not None)


@routes.add("POST", "/move", coinrow.MoveResult, errors=_MOVE_ERRORS, cached=True)
def move(request: models.MoveRequest) -> Job:
    """Choose an end by a strategy, and predict how the game ends. All from the mover's side.

    It is for a game that keeps its own state, and sends the row that is left and the `scores`.
    """
    return _shared_move(request)


@routes.add("GET", "/move", coinrow.MoveResult, errors=_MOVE_ERRORS, cached=True)
def move_by_query(request: models.MoveQuery) -> Job:
    """As POST /move, with the row typed into the query string."""
    return _shared_move(request)


def _shared_move(request: models.MoveRequest | models.MoveQuery) -> Job:
    """A move, shared with all the requests that must get the same one."""
    job = _one_move(request)
    if not find_strategy(request.strategy).deterministic:
        job.shared = request.seed is not None
    elif request.seed is not None:
        job.arguments["seed"] = None
        job.own_seed = OwnSeed(request.seed, path=("seed",))
    return job


def _one_move(request: models.MoveRequest | models.MoveQuery) -> Job:
    require_coins(request.coins)
    example = _NO_POINTS_IN_QUERY if isinstance(request, models.MoveQuery) else NO_POINTS
    require_scores(find_strategy(request.strategy), request.totals, example)
    arguments = {
        "coins": request.coins,
        "scores": request.totals,
        "strategy": request.strategy,
        "opponent_strategy": request.opponent_strategy,
        "seed": request.seed,
        "predict": request.predict,
    }
    seconds = _checked_seconds(request, len(request.coins), request.predict, "Set predict to false")
    return Job(coinrow.move, arguments, seconds)


def _checked_seconds(pairing: models.Pairing, length: int, predict: bool, advice: str) -> float:
    """The cost of a move or a forecast. A row that is too long for it is refused, with `advice`."""
    mover = find_strategy(pairing.strategy)
    opponent = find_strategy(pairing.opponent_strategy)
    if mover.quadratic:
        limits.check_quadratic(length, mover.name, "Choose another strategy")
    if predict and not (mover.perfect and opponent.perfect):
        limits.check_quadratic(length, "A prediction for anything but perfect play by both", advice)
    return costs.move_seconds(length, mover, opponent, predict)


@routes.add("POST", "/solve", coinrow.SolveResult, cached=True)
def solve(request: models.SolveRequest) -> Job:
    """Say who wins under perfect play by both, and how. An empty row is a finished game."""
    return _solution(request)


@routes.add("GET", "/solve", coinrow.SolveResult, cached=True)
def solve_by_query(request: models.SolveQuery) -> Job:
    """As POST /solve, with the row typed into the query string."""
    return _solution(request)


def _solution(request: models.SolveRequest | models.SolveQuery) -> Job:
    arguments = {"coins": request.coins, "scores": request.totals}
    return Job(coinrow.solve, arguments, costs.solve_seconds(len(request.coins)))


@routes.add("POST", "/hint", coinrow.HintResult, errors=["game_over"], cached=True)
def hint(request: models.HintRequest) -> Job:
    """Say which end to take under perfect play, and why, in words that a player can use."""
    money = money_for(request.coins, request.money)
    arguments = {"coins": request.coins, "money": money, "scores": request.totals}
    return Job(coinrow.hint, arguments, costs.hint_seconds(len(request.coins)))


@routes.add("POST", "/forecast", coinrow.Outcome, errors=_MOVE_ERRORS, cached=True)
def forecast(request: models.ForecastRequest) -> Job:
    """Predict how a game between two strategies ends, before any move is drawn."""
    seconds = _checked_seconds(request, len(request.coins), predict=True, advice="Use the library")
    return Job(coinrow.forecast, dict(request, scores=request.totals), seconds)


@routes.add(
    "POST",
    "/batch",
    results.BatchResult,
    errors=_MOVE_ERRORS,
    error_examples={code: f"requests[0]: {ERROR_CODES[code].example}" for code in _MOVE_ERRORS},
    bulk=True,
    most_bytes_parsed_here=256 * 2**10,
)
def batch(request: models.BatchRequest) -> Job:
    """Answer up to 1,000 /move requests. One bad item fails them all, and the error names it."""
    moves = []
    for index, item in enumerate(request.requests):
        try:
            moves.append(_one_move(item))
        except CoinrowError as error:
            raise in_item("requests", index, error) from None
    arguments = {"moves": [move.arguments for move in moves]}
    seconds = costs.batch_seconds([move.seconds for move in moves])
    # It draws its seeds as it runs, so equal batches can have different replies.
    return Job(make_moves, arguments, seconds, shared=False)


@routes.add(
    "POST",
    "/review",
    coinrow.ReviewResult,
    errors=["too_much_work"],
    error_examples={"too_much_work": f"A review {_TOO_LONG_EXAMPLE}"},
)
def review_game(request: models.ReviewRequest) -> Job:
    """Say what each move of a game gave away, and which end was better."""
    length = len(request.coins)
    limits.check_quadratic(length, "A review", _ELSEWHERE)
    arguments = dict(request, money=money_for(request.coins, request.money))
    seconds = costs.review_seconds(length, min(len(request.moves), length))
    return Job(coinrow.review, arguments, seconds)


@routes.add("POST", "/book", coinrow.BookResult, errors=["unknown_strategy", "game_over"])
def book(request: models.BookRequest) -> Job:
    """Give a strategy's play in every position of a row, so that a game needs no more requests."""
    player = find_strategy(request.strategy).facing(find_strategy(request.opponent_strategy))
    return Job(coinrow.book, dict(request), costs.book_seconds(len(request.coins), player))


@routes.add("GET", "/deal", coinrow.DealResult, errors=["no_such_deal"])
def deal_row(request: models.DealQuery) -> Job:
    """Deal a row to play on."""
    dealer = read_dealer(
        request.kind, request.length, request.max_coin, request.denominations, request.seat
    )
    seconds = costs.deal_seconds(dealer)
    return Job(coinrow.deal, dict(request), seconds, shared=request.seed is not None)


@routes.add("GET", "/row", results.RowResult)
def read_row(request: models.RowQuery) -> Job:
    """Read a row as a person typed it, or say what is wrong with it."""
    return Job(results.RowResult, dict(request), seconds=0)  # the model has read it already


@routes.add(
    "POST",
    "/tournament",
    coinrow.TournamentResult,
    errors=["unknown_strategy", "no_such_deal", "too_much_work"],
    error_examples={"too_much_work": f"A tournament {_TOO_LONG_EXAMPLE}"},
    bulk=True,
)
def run_tournament(request: models.TournamentRequest) -> Job:
    """Play a round robin: every pairing on the same rows, each row from both seats."""
    dealer = read_dealer(request.kind, request.length, request.max_coin, request.denominations)
    limits.check_quadratic(dealer.length, "A tournament", _ELSEWHERE)
    entrants = list(map(find_strategy, request.strategies))
    seconds_for = partial(costs.tournament_seconds, entrants, dealer)
    seconds = seconds_for(request.count)
    if seconds > limits.BUDGET_SECONDS:
        raise _over_budget(request.count, seconds_for)
    return Job(coinrow.tournament, dict(request), seconds, shared=request.seed is not None)


def _over_budget(count: int, seconds_for: Callable[[int], float]) -> TooMuchWorkError:
    """The refusal of a tournament of `count` rows, with the most rows that would fit."""
    most = bisect_right(range(1, count), limits.BUDGET_SECONDS, key=seconds_for)
    advice = "shorter rows or fewer strategies"
    if most == 1:
        advice = f"1 row, or for {advice}"
    elif most > 1:
        advice = f"{most:,} rows or fewer, or for {advice}"
    return TooMuchWorkError(
        f"This tournament would take about {math.ceil(seconds_for(count)):,} seconds, and the "
        f"budget is {limits.BUDGET_SECONDS:g}. Ask for {advice}."
    )
