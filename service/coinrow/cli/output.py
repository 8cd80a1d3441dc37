"""Printing results, as JSON or for a person to read."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from coinrow.game.hint_text import written_fusion
from coinrow.game.inputs.coins import Row
from coinrow.game.inputs.money import coin_label
from coinrow.game.results import (
    HintResult,
    Lesson,
    MoveResult,
    Options,
    Outcome,
    ReviewResult,
    SolveResult,
)
from coinrow.game.terms import End, Scores

# Markup is off so that brackets in a row or a name stay text.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(result: Any) -> None:
    print(json.dumps(asdict(result), separators=(",", ":")))


def table(*headers: str) -> Table:
    """A plain table. A header that starts with ">" makes a right-aligned column."""
    columns = (
        Column(name.lstrip(">"), justify="right" if name[:1] == ">" else "left", overflow="fold")
        for name in headers
    )
    return Table(
        *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1)
    )


def score_line(own: int, other: int) -> str:
    return f"{own}–{other}" if min(own, other) >= 0 else f"{own} to {other}"


_LONGEST_LINE = 60
_LONGEST_ROW_AT_EACH_STEP = 20  # a longer row is not repeated around each of its fusions


def print_solution(result: SolveResult) -> None:
    console.print(_verdict(result.scores), style="bold")
    if result.options:
        _print_options(result.best, result.options)
        line = "".join(end[0].upper() for end in result.line[:_LONGEST_LINE])
        more = "… (--json has it all)" if len(result.line) > _LONGEST_LINE else ""
        print(f"A perfect game: {line}{more}")


def print_move(result: MoveResult) -> None:
    seeded = "" if result.seed is None else f" Seed {result.seed}."
    console.print(f"{result.strategy} takes {result.end} ({result.coin}).{seeded}", style="bold")
    if result.outcome:
        print(f"Against {result.opponent_strategy}: ", end="")
        print_outcome(result.outcome)
    _print_options(result.best, result.options)


def print_fusing(row: Row, hint: HintResult, money: str) -> None:
    """The steps of a `fuse` hint: the row with each fusion in turn, and then what is left."""
    if hint.idea != "fuse" or not hint.fusions:
        return

    def labels(coins: Row) -> list[str]:
        return [coin_label(coin, money) for coin in coins]

    values = list(row)
    first_places = list(range(len(row)))  # of the coins that each value stands for
    for fusion in hint.fusions:
        start = first_places.index(fusion.first)
        three = slice(start, start + 3)
        step = f"[{written_fusion(values[three], fusion.worth, money)}]"
        if len(row) <= _LONGEST_ROW_AT_EACH_STEP:
            print("", *labels(values[: three.start]), step, *labels(values[three.stop :]), sep="  ")
        else:
            print("", step, sep="  ")
        values[three] = [fusion.worth]
        first_places[three] = [fusion.first]
    print("", *labels(values), sep="  ")


def print_lessons(lessons: Iterable[Lesson]) -> None:
    for lesson in lessons:
        console.print(lesson.text)


def print_review(result: ReviewResult) -> None:
    moves = table(">move", "player", "took", ">coin", ">cost", "better")
    for number, move in enumerate(result.moves, 1):
        better = move.best[0] if move.cost else ""
        cells = [number, move.player, move.end, move.coin, move.cost, better]
        moves.add_row(*map(str, cells), style="red" if move.cost else None)
    console.print(moves)
    print(f"Totals: first {result.scores.first}, second {result.scores.second}.")


def _verdict(scores: Scores) -> str:
    lead = scores.mover - scores.opponent
    if lead == 0:
        return f"A draw, {score_line(scores.mover, scores.opponent)}."
    totals = score_line(*sorted((scores.mover, scores.opponent), reverse=True))
    return f"The {'mover' if lead > 0 else 'opponent'} wins by {abs(lead)}, {totals}."


def print_outcome(outcome: Outcome) -> None:
    if outcome.exact:
        print(_verdict(outcome.scores))
        return
    chances = {
        "wins": outcome.chances.win,
        "draws": outcome.chances.draw,
        "loses": outcome.chances.loss,
    }
    possible = {verb: chance for verb, chance in chances.items() if chance}
    if len(possible) == 1:
        [verb] = possible
        results = f"{verb} every game counted"
    else:
        *others, last = (f"{verb} {_percentage(chance)}" for verb, chance in possible.items())
        results = f"{', '.join(others)} and {last} of games"
    average = score_line(outcome.scores.mover, outcome.scores.opponent)
    print(f"The mover {results}, on average {average}.")


def _percentage(chance: float) -> str:
    """Of a result that is neither certain nor impossible, so never 0% or 100%."""
    if chance < 0.01:
        return "under 1%"
    if chance > 0.99:
        return "over 99%"
    return f"{chance:.0%}"


def _print_options(best: list[End], options: Options) -> None:
    print(
        f"Best end: {' or '.join(best)}. Under perfect play, "
        f"left ({options.left.coin}) ends {options.left.margin:+} "
        f"and right ({options.right.coin}) ends {options.right.margin:+}."
    )
