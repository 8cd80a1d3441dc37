"""The service's estimates of its work, against the time that the work takes."""

from functools import partial

import coinrow
from benchmarks.timing import seconds
from coinrow.api.work import costs
from coinrow.game.dealer import Dealer
from coinrow.game.registry import find_strategy
from tests.support.rows import random_row

FAMILIES = [
    *("optimal", "greedy", "bozo", "ahead3", "ahead99", "optimist", "exploit"),
    *("level5", "easy", "hard", "master", "rival"),
]
OPPONENTS = ["optimal", "hard", "medium", "bozo"]
LENGTHS = {8: 8, 14: 6, 40: 8, 200: 2, 1000: 1}  # with the rows timed
TOURNAMENTS = {8: 2000, 40: 200}  # the length, and the count
LOWEST = 0.25  # an estimate is of the worst case, so only one that is too low is wrong


def move_ratio(names, length, rows):
    rows = [random_row(length, seed) for seed in range(rows)]
    behind = 0, 50 * length  # master searches only then, and the estimate has to cover it
    took = seconds(lambda: [coinrow.move(r, *names, scores=behind, seed=1) for r in rows], 1)
    return costs.move_seconds(length, *map(find_strategy, names), True) * len(rows) / took


def tournament_ratio(names, length, count):
    entrants, dealer = list(map(find_strategy, names)), Dealer("random", length, 200, None)
    took = seconds(partial(coinrow.tournament, names, count=count, length=length, seed=1), 1)
    return costs.tournament_seconds(entrants, dealer, count) / took


def span(ratios):
    low, high = min(ratios), max(ratios)
    return f"{low:.2g}–{high:.2g}×" + " MISSES" * (low < LOWEST)


def families():
    for name in FAMILIES:
        pairs = [(name, opponent) for opponent in OPPONENTS]
        moves = [move_ratio(pair, *size) for pair in pairs for size in LENGTHS.items()]
        played = [tournament_ratio(pair, *size) for pair in pairs for size in TOURNAMENTS.items()]
        yield f"`{name}`", span(moves), span(played)
