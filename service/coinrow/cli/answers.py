"""`coinrow solve`, `move` and `review`."""

from typing import Annotated

import typer

import coinrow
from coinrow.cli.inputs import AsJson, CoinWords, RowFile, ScorePair, Seed, given_row
from coinrow.cli.output import console, print_json, score_line, table
from coinrow.game.results import End, Options, Outcome, Scores

_LONGEST_LINE = 60


def solve(
    coins: CoinWords = None,
    scores: ScorePair = (0, 0),
    file: RowFile = None,
    as_json: AsJson = False,
) -> None:
    """Say who wins under perfect play, and how."""
    result = coinrow.solve(given_row(coins, file), scores)
    if as_json:
        print_json(result)
        return
    console.print(_verdict(result.scores), style="bold")
    if result.options:
        _print_options(result.best, result.options)
        line = "".join(end[0].upper() for end in result.line[:_LONGEST_LINE])
        more = "… (--json has it all)" if len(result.line) > _LONGEST_LINE else ""
        console.print(f"A perfect game: {line}{more}")


def move(
    coins: CoinWords = None,
    strategy: Annotated[str, typer.Option(help="How the mover plays.")] = "optimal",
    opponent_strategy: Annotated[str, typer.Option(help="How the other side plays.")] = "optimal",
    scores: ScorePair = (0, 0),
    seed: Seed = None,
    predict: Annotated[bool, typer.Option(help="Predict how the game ends.")] = True,
    file: RowFile = None,
    as_json: AsJson = False,
) -> None:
    """Choose an end by a strategy, and predict how the game ends."""
    row = given_row(coins, file)
    result = coinrow.move(
        row, strategy, opponent_strategy, scores=scores, seed=seed, predict=predict
    )
    if as_json:
        print_json(result)
        return
    seeded = "" if result.seed is None else f" Seed {result.seed}."
    console.print(f"{result.strategy} takes {result.end} ({result.coin}).{seeded}", style="bold")
    if result.outcome:
        console.print(f"Against {result.opponent_strategy}: {_forecast(result.outcome)}")
    _print_options(result.best, result.options)


def review(
    moves: Annotated[str, typer.Option(help="The ends taken, such as RRLR.")],
    coins: CoinWords = None,
    file: RowFile = None,
    as_json: AsJson = False,
) -> None:
    """Say what each move of a game gave away."""
    result = coinrow.review(given_row(coins, file), moves)
    if as_json:
        print_json(result)
        return
    report = table(">move", "player", "took", ">coin", ">cost", "better")
    for number, played in enumerate(result.moves, 1):
        better = played.best[0] if played.cost else ""
        cells = number, played.player, played.end, played.coin, played.cost, better
        report.add_row(*map(str, cells), style="red" if played.cost else None)
    console.print(report)
    console.print(f"Totals: first {result.scores.first}, second {result.scores.second}.")


def _verdict(scores: Scores) -> str:
    lead = scores.mover - scores.opponent
    if lead == 0:
        return f"A draw, {score_line(scores.mover, scores.opponent)}."
    totals = score_line(*sorted((scores.mover, scores.opponent), reverse=True))
    return f"The {'mover' if lead > 0 else 'opponent'} wins by {abs(lead)}, {totals}."


def _forecast(outcome: Outcome) -> str:
    if outcome.exact:
        return _verdict(outcome.scores)
    chances, scores = outcome.chances, outcome.scores
    return (
        f"The mover wins {chances.win:.0%}, draws {chances.draw:.0%} and loses {chances.loss:.0%} "
        f"of games, on average {score_line(scores.mover, scores.opponent)}."
    )


def _print_options(best: list[End], options: Options) -> None:
    console.print(
        f"Best end: {' or '.join(best)}. Under perfect play, "
        f"left ({options.left.coin}) ends {options.left.margin:+} "
        f"and right ({options.right.coin}) ends {options.right.margin:+}."
    )
