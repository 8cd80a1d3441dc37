"""What a job calls for the routes that have no function in the library."""

from time import perf_counter
from typing import Any

import coinrow
from coinrow.api.limits import BUDGET_SECONDS
from coinrow.api.results import BatchResult, GameResult, SavedGame
from coinrow.game.errors import TooMuchWorkError
from coinrow.game.terms import End


def play_turn(take: End | None, undo: bool, coach: bool, **settings: Any) -> GameResult:
    game = coinrow.Game(**settings)
    if take:
        game = game.take(take)
    elif undo:
        game = game.undo()
    return GameResult(
        game=SavedGame(**vars(game)),
        row=game.row,
        turns=game.turns,
        scores=game.scores,
        to_move=game.to_move,
        over=game.over,
        winner=game.winner,
        hint=game.hint() if coach and not game.over else None,
        review=game.review() if coach else None,
        lessons=game.lessons() if coach else None,
    )


def make_moves(moves: list[dict[str, Any]]) -> BatchResult:
    """Each item holds the arguments of one move."""
    # It goes by the clock, as most moves take far less than their worst case.
    deadline = perf_counter() + BUDGET_SECONDS
    results: list[coinrow.MoveResult] = []
    for arguments in moves:
        if perf_counter() > deadline:
            raise TooMuchWorkError(
                f"This batch used its budget of {BUDGET_SECONDS:g} seconds on {len(results):,} of "
                f"its {len(moves):,} requests. Split it, or set predict to false."
            )
        results.append(coinrow.move(**arguments))
    return BatchResult(results)
