"""The rules as plainly as they can be written, sharing no code with the package."""

import math
from fractions import Fraction
from functools import cache

SHARPNESS = dict(enumerate((0.04, 0.18, 0.30, 0.45, 0.60, 0.79, 1.04, 1.41, 2.23), 1))
JUDGES = ("greedy", "ahead1", "ahead3", "optimal")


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


def parity_worth(row):
    """What the left end and the right one are worth to `parity`."""

    def left_end(row):
        if len(row) % 2 == 0:
            return sum(row[::2])
        return row[0] + min(sum(row[1::2]), sum(row[2::2]))

    return left_end(row), left_end(row[::-1])


def humanlike(row, strategy):
    greedy, ahead1, ahead3, optimal = (chance_of_right(row, name, "") for name in JUDGES)
    gap, mean = abs(row[0] - row[-1]), Fraction(sum(map(abs, row)), len(row))
    if strategy == "easy":
        return 0.5 if len(row) > 2 and gap <= mean else greedy
    if strategy == "medium":
        habit = 0.4 * greedy + 0.6 * ahead1
        return (habit + 0.5) / 2 if len(row) > 2 and gap <= mean / 4 else habit
    return 0.3 * ahead1 + 0.3 * ahead3 + 0.4 * optimal


@cache
def is_senseless(row, end):
    taken, left_behind = (row[0], row[-1]) if end == "left" else (row[-1], row[0])
    if len(row) <= 2:
        return taken < left_behind
    far = left_behind - taken > Fraction(sum(map(abs, row)), len(row))
    return far and all(chance_of_right(row, name, "") == (end == "left") for name in JUDGES)


def sign(number):
    return (number > 0) - (number < 0)


def plan(row, lead, strategy, expected):
    """The end that master or rival takes, and what the game is then worth to it: expectimax."""
    odds, margins_of = cache(lambda rest: chance_of_right(rest, expected, "")), cache(end_margins)

    def finished(lead):
        return (sign(lead) + 1) / 2 if strategy == "master" else -abs(lead)

    def waiting(row, lead):
        if not row:
            return finished(lead)
        total = 0
        for end, chance in (("left", 1 - odds(row)), ("right", odds(row))):
            coin, rest = take(row, end)
            if chance:
                total += chance * (moving(rest, lead - coin)[1] if rest else finished(lead - coin))
        return total

    def moving(row, lead):
        margins = dict(zip(("left", "right"), margins_of(row), strict=True))
        if strategy == "master":
            forced = sign(lead + max(margins.values()))
            ends = [end for end in margins if sign(lead + margins[end]) == forced]
        else:
            ends = [end for end in margins if not is_senseless(row, end)]
        worth = {end: waiting(take(row, end)[1], lead + take(row, end)[0]) for end in ends}
        best = max(worth.values())
        tied = [end for end in ends if math.isclose(worth[end], best, rel_tol=2e-12)]
        return max(tied, key=margins.get), best

    return moving(tuple(row), lead)


def chance_of_right(row, strategy, opponent, lead=0):
    if strategy in ("master", "rival"):
        unfathomable = ("optimal", "level10", "exploit", "master", "rival")
        expected = "medium" if opponent in unfathomable else opponent
        return plan(row, lead, strategy, expected)[0] == "right"
    if strategy in ("easy", "medium", "hard"):
        return humanlike(row, strategy)
    if strategy == "parity":
        left, right = parity_worth(row)
        return (right, row[-1]) > (left, row[0])
    if strategy == "bozo":
        return 0.5
    if strategy in ("greedy", "worst"):
        return row[-1] > row[0] if strategy == "greedy" else row[-1] < row[0]
    if strategy.startswith("ahead") or strategy == "optimist":
        left, right = (
            helped_totals(row) if strategy == "optimist" else search(row, int(strategy[5:]))
        )
        return right >= left
    if strategy == "exploit" and opponent not in ("exploit", "master", "rival"):
        left, right = best_responses(tuple(row), opponent)
        return right - left > 1e-12
    left, right = search(row, len(row))
    if strategy in ("optimal", "level10", "exploit"):
        return right > left
    size = sum(map(abs, row)) / len(row) or 1
    return 1 / (1 + math.exp(-SHARPNESS[int(strategy[5:])] * (right - left) / size))


def margin_chances(row, mover, waiter, lead=0):
    """The chance of each gain for the mover, by following every game."""
    if not row:
        return {0: 1.0}
    right = chance_of_right(row, mover, waiter, lead)
    chances = {}
    for end, weight in (("left", 1 - right), ("right", right)):
        coin, rest = take(row, end)
        following = margin_chances(rest, waiter, mover, -lead - coin) if weight else {}
        for theirs, chance in following.items():
            chances[coin - theirs] = chances.get(coin - theirs, 0) + weight * chance
    return chances


def beats_optimal(row, strategy, seat):
    if seat == "first":
        return max(margin_chances(row, strategy, "optimal")) > 0
    return max(margin_chances(row, "optimal", strategy)) < 0


def level_of(row, seat):
    """Easy, medium or hard, by which of the judges win from that seat. Otherwise None."""
    return {
        ("greedy", "ahead1", "ahead3", "optimal"): "easy",
        ("ahead1", "ahead3", "optimal"): "medium",
        ("ahead3", "optimal"): "hard",
    }.get(tuple(judge for judge in JUDGES if beats_optimal(row, judge, seat)))
