"""The commands that print one answer from the library."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stdout
from functools import partial
from typing import Annotated, TypeVar

import typer

import coinrow
from coinrow.cli import inputs, output
from coinrow.cli.inputs import (
    AsJson,
    CoinWords,
    Column,
    FileLayout,
    RowFile,
    given_rows,
    load_strategy,
)
from coinrow.game.bot import require_scores
from coinrow.game.chance import dice, read_seed, seed_or_new
from coinrow.game.errors import InvalidRequestError, NoSuchDealError
from coinrow.game.inputs.coins import Row
from coinrow.game.inputs.money import money_for
from coinrow.game.kinds import KINDS
from coinrow.game.registry import PERSON, read_strategy
from coinrow.stepping import stepping_numbers

T = TypeVar("T")


def solve(
    coins: CoinWords = None,
    scores: inputs.ScorePair = None,
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
    as_json: AsJson = False,
) -> None:
    """Say who wins under perfect play, and how."""
    rows = given_rows(coins, file, layout, column)
    _print_each(partial(coinrow.solve, scores=scores), rows, output.print_solution, as_json)


def hint(
    coins: CoinWords = None,
    scores: inputs.ScorePair = None,
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
    as_json: AsJson = False,
) -> None:
    """Say which end to take, and why."""
    for index, row in enumerate(given_rows(coins, file, layout, column)):
        advice = coinrow.hint(row, scores=scores)
        if as_json:
            output.print_json(advice)
            continue
        if index:
            print()
        print(advice.text)
        output.print_fusing(row, advice, money_for(row))


def move(
    coins: CoinWords = None,
    strategy: inputs.StrategyName = "optimal",
    opponent_strategy: inputs.OpponentName = "optimal",
    scores: inputs.ScorePair = None,
    seed: inputs.Seed = None,
    predict: Annotated[bool, typer.Option(help="Predict how the game ends.")] = True,
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
    as_json: AsJson = False,
) -> None:
    """Choose an end by a strategy, and predict how the game ends."""
    pair = load_strategy(strategy), load_strategy(opponent_strategy)
    require_scores(read_strategy(pair[0]), scores, example="--scores 0 0")
    _print_each(
        lambda row: coinrow.move(row, *pair, scores=scores, seed=seed, predict=predict),
        given_rows(coins, file, layout, column),
        output.print_move,
        as_json,
    )


def forecast(
    coins: CoinWords = None,
    strategy: inputs.StrategyName = "optimal",
    opponent_strategy: inputs.OpponentName = "optimal",
    scores: inputs.ScorePair = None,
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
    as_json: AsJson = False,
) -> None:
    """Predict how a game between two strategies ends, before any move."""
    pair = load_strategy(strategy), load_strategy(opponent_strategy)
    rows = given_rows(coins, file, layout, column)
    _print_each(
        lambda row: coinrow.forecast(row, *pair, scores=scores), rows, output.print_outcome, as_json
    )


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
    result = coinrow.review(row, moves)
    if as_json:
        output.print_json(result)
        return
    for seat in ("first", "second"):
        lessons = coinrow.Game(row, moves, against=PERSON, seat=seat).lessons()
        if lessons:
            print(f"For the {seat} player:")
            output.print_lessons(lessons)
            print()
    output.print_review(result)


def book(
    coins: CoinWords = None,
    strategy: inputs.StrategyName = "optimal",
    opponent_strategy: inputs.OpponentName = "optimal",
    file: RowFile = None,
    layout: FileLayout = None,
    column: Column = None,
) -> None:
    """Print a strategy's play in every position of a row, as JSON."""
    pair = load_strategy(strategy), load_strategy(opponent_strategy)
    rows = given_rows(coins, file, layout, column)
    _print_each(lambda row: coinrow.book(row, *pair), rows, output.print_json, as_json=True)


def _print_each(
    answer: Callable[[Row], T], rows: Iterable[Row], report: Callable[[T], None], as_json: bool
) -> None:
    for index, row in enumerate(rows):
        with redirect_stdout(sys.stderr):  # for whatever a user's function prints
            result = answer(row)
        if index and not as_json:
            print()
        if as_json:
            output.print_json(result)
        else:
            report(result)


def deal(
    kind: Annotated[
        str | None,
        typer.Argument(metavar="KIND", help=f"{', '.join(KINDS)}.", show_default=KINDS[0]),
    ] = None,
    coins: Annotated[
        int | None,
        typer.Option(
            min=1, help="Coins in a row.", show_default="8, 9 for the second seat, 11 for master"
        ),
    ] = None,
    maxcoin: inputs.LargestCoin = None,
    denominations: inputs.Denominations = None,
    seat: Annotated[str, typer.Option(help="first, or for a level also second.")] = "first",
    seed: inputs.Seed = None,
    count: Annotated[int, typer.Option(min=1, help="How many rows.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Deal rows to play on, one on each line and none twice."""
    deal_one = partial(
        coinrow.deal, kind, length=coins, max_coin=maxcoin, denominations=denominations, seat=seat
    )
    for dealt in _different_deals(deal_one, seed_or_new(read_seed(seed)), count):
        if as_json:
            output.print_json(dealt)
        else:
            print(*dealt.coins)


def _different_deals(
    deal_one: Callable[..., coinrow.DealResult], seed: int, count: int
) -> Iterator[coinrow.DealResult]:
    """The deal of `seed`, and then those of seeds that follow from it, with no row twice."""
    later_seeds = dice(seed, "deals")
    seen: set[tuple[int, ...]] = set()
    repeats = 0  # since the last new row
    while len(seen) < count:
        dealt = deal_one(seed=seed)
        seed = int(later_seeds.integers(2**31))
        if tuple(dealt.coins) not in seen:
            seen.add(tuple(dealt.coins))
            repeats = 0
            yield dealt
            continue
        repeats += 1
        if repeats > 100 + 10 * len(seen):  # by now a row as likely as the others would show
            raise NoSuchDealError(
                f"Found only {len(seen):,} different rows of the {count:,} asked for. "
                "Allow longer rows or more varied coins."
            )


def stepping(
    bounds: Annotated[
        list[int] | None,
        typer.Argument(metavar="LOW HIGH", help="In either order.", show_default="100 999"),
    ] = None,
) -> None:
    """List the numbers whose neighbouring digits differ by exactly 1."""
    if bounds and len(bounds) != 2:
        raise InvalidRequestError("Give both bounds, LOW and HIGH, or neither.")
    for index, number in enumerate(stepping_numbers(*bounds or ())):
        print(f", {number}" if index else number, end="")
    print()
