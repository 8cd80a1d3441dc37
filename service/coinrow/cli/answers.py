"""`coinrow solve`, `move`, `review` and `book`."""

from collections.abc import Callable, Iterable
from typing import Annotated, TypeVar

import typer

import coinrow
from coinrow.cli import inputs, reports
from coinrow.cli.inputs import AsJson, CoinWords, Column, FileLayout, RowFile, given_rows
from coinrow.cli.output import print_json
from coinrow.game.errors import InvalidRequestError

T = TypeVar("T")


def solve(
    coins: CoinWords = None,
    scores: inputs.ScorePair = (0, 0),
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
    as_json: AsJson = False,
) -> None:
    """Say who wins under perfect play, and how."""
    results = (coinrow.solve(row, scores) for row in given_rows(coins, file, layout, column))
    _print_each(results, reports.print_solution, as_json)


def move(
    coins: CoinWords = None,
    strategy: inputs.StrategyName = "optimal",
    opponent_strategy: inputs.OpponentName = "optimal",
    scores: inputs.ScorePair = (0, 0),
    seed: inputs.Seed = None,
    predict: Annotated[bool, typer.Option(help="Predict how the game ends.")] = True,
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
    as_json: AsJson = False,
) -> None:
    """Choose an end by a strategy, and predict how the game ends."""
    results = (
        coinrow.move(row, strategy, opponent_strategy, scores=scores, seed=seed, predict=predict)
        for row in given_rows(coins, file, layout, column)
    )
    _print_each(results, reports.print_move, as_json)


def review(
    moves: Annotated[str, typer.Option(help="The ends taken, such as RRLR.")],
    coins: CoinWords = None,
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
    as_json: AsJson = False,
) -> None:
    """Say what each move of a game gave away."""
    rows = given_rows(coins, file, layout, column)
    row = next(rows)
    if next(rows, None) is not None:
        raise InvalidRequestError(f"{file!r} holds several games, and a review takes one.")
    _print_each([coinrow.review(row, moves)], reports.print_review, as_json)


def book(
    coins: CoinWords = None,
    strategy: inputs.StrategyName = "optimal",
    opponent_strategy: inputs.OpponentName = "optimal",
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
) -> None:
    """Print a strategy's play in every position of a row, as JSON."""
    for row in given_rows(coins, file, layout, column):
        print_json(coinrow.book(row, strategy, opponent_strategy))


def _print_each(results: Iterable[T], report: Callable[[T], None], as_json: bool) -> None:
    for index, result in enumerate(results):
        if index and not as_json:
            print()
        print_json(result) if as_json else report(result)
