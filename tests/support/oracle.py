"""The rules as plainly as they can be written, sharing no code with the package."""

import math
from fractions import Fraction
from functools import cache

SHARPNESS = dict(enumerate((0.04, 0.18, 0.30, 0.45, 0.60, 0.79, 1.04, 1.41, 2.23), 1))


def margin(row):
    """The mover's margin under perfect play, from the quadratic table."""
    table = [0] * (len(row) + 1)
    for cut in range(len(row)):
        table = [max(row[i] - table[i + 1], row[i + cut] - table[i]) for i in range(len(row) - cut)]
    return table[0]


def end_margins(row):
    return row[0] - margin(row[1:]), row[-1] - margin(row[:-1])


def take(row, end):
    """The coin at that end, and the rest of the row."""
    return (row[0], row[1:]) if end == "left" else (row[-1], row[:-1])


def search(row, depth):
    """Both ends' margins over this move and `depth` more, by plain recursion."""
    if len(row) == 1 or depth == 0:
        return row[0], row[-1]
    return row[0] - max(search(row[1:], depth - 1)), row[-1] - max(search(row[:-1], depth - 1))


def helped_totals(row):
    def after_reply(rest):
        return max(*helped_totals(rest[1:]), *helped_totals(rest[:-1])) if len(rest) > 1 else 0

    return row[0] + after_reply(row[1:]), row[-1] + after_reply(row[:-1])


@cache
def best_responses(row, opponent):
    def after_reply(rest):
        if not rest:
            return 0
        right = Fraction(chance_of_right(rest, opponent, "exploit"))
        total = 0
        for end, chance in (("left", 1 - right), ("right", right)):
            coin, mine = take(rest, end)
            total += chance * ((max(best_responses(mine, opponent)) if mine else 0) - coin)
        return total

    return row[0] + after_reply(row[1:]), row[-1] + after_reply(row[:-1])


def chance_of_right(row, strategy, opponent):
    if strategy == "bozo":
        return 0.5
    if strategy in ("greedy", "worst"):
        return row[-1] > row[0] if strategy == "greedy" else row[-1] < row[0]
    if strategy.startswith("ahead") or strategy == "optimist":
        left, right = (
            helped_totals(row) if strategy == "optimist" else search(row, int(strategy[5:]))
        )
        return right >= left
    if strategy == "exploit" and opponent != "exploit":
        left, right = best_responses(tuple(row), opponent)
        return right - left > 1e-12
    left, right = search(row, len(row))
    if strategy in ("optimal", "level10", "exploit"):
        return right > left
    size = sum(map(abs, row)) / len(row) or 1
    return 1 / (1 + math.exp(-SHARPNESS[int(strategy[5:])] * (right - left) / size))


def margin_chances(row, mover, waiter):
    """The chance of each final margin for the mover, by following every game."""
    if not row:
        return {0: 1.0}
    right = chance_of_right(row, mover, waiter)
    chances = {}
    for end, weight in (("left", 1 - right), ("right", right)):
        coin, rest = take(row, end)
        for theirs, chance in margin_chances(rest, waiter, mover).items() if weight else ():
            chances[coin - theirs] = chances.get(coin - theirs, 0) + weight * chance
    return chances
