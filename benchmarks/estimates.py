"""The service's estimates of its work, against the time that the work takes."""

from contextlib import suppress
from functools import partial
from itertools import product

import coinrow
from benchmarks.timing import seconds
from coinrow.api.work import costs
from coinrow.game.deal import read_dealer
from coinrow.game.dealer import Dealer
from coinrow.game.levels import LEVELS
from coinrow.game.registry import find_strategy
from tests.support.rows import random_row

FAMILIES = [
    *("optimal", "greedy", "bozo", "ahead3", "ahead99", "optimist", "exploit"),
    *("level5", "easy", "hard", "master", "rival"),
]
OPPONENTS = ["optimal", "hard", "medium", "bozo"]
LENGTHS = {8: 8, 14: 6, 40: 8, 200: 2, 1000: 1}  # with the rows timed
TOURNAMENTS = {8: 2000, 40: 200}  # the length, and the count
LEVEL_TOURNAMENTS = {11: 200, 41: 20, 301: 2}
# In the second set every rule wins every row, and in the third few rows can be won.
LEVEL_COINS = [None, [100, 101, 102], [*range(-9, 0), 9]]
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
    return f"{low:.2g}–{high:.3g}×" + " MISSES" * (low < LOWEST)


def families():
    for name in FAMILIES:
        pairs = [(name, opponent) for opponent in OPPONENTS]
        moves = [move_ratio(pair, *size) for pair in pairs for size in LENGTHS.items()]
        played = [tournament_ratio(pair, *size) for pair in pairs for size in TOURNAMENTS.items()]
        yield f"`{name}`", span(moves), span(played)


def level_ratio(level, length, count, coins):
    names = ["greedy", "worst"]
    fields = {"kind": level, "length": length, "count": count, "denominations": coins}

    def play():
        with suppress(coinrow.NoSuchDealError):
            coinrow.tournament(names, **fields, seed=1)

    dealer = read_dealer(level, length, None, coins)
    estimate = costs.tournament_seconds(list(map(find_strategy, names)), dealer, count)
    return estimate / seconds(play, 1)


def others():
    rows = [
        row for length in (8, 200, 100_000) for row in (random_row(length, 1), [*range(length)])
    ]
    hints = [costs.hint_seconds(len(row)) / seconds(partial(coinrow.hint, row), 1) for row in rows]
    yield "a hint", span(hints)
    for level in LEVELS:
        sizes = product(LEVEL_TOURNAMENTS.items(), LEVEL_COINS)
        ratios = [level_ratio(level, *size, coins) for size, coins in sizes]
        yield f"a tournament on `{level}` rows", span(ratios)
