"""The library against its peers."""

from functools import cache, partial

import coinrow
from benchmarks import peers
from benchmarks.timing import Comparison, duration, seconds
from tests.support.rows import random_row


def faster(work, ours, name, theirs, target):
    return Comparison(work, duration(ours), f"{name}: {duration(theirs)}", theirs / ours, target)


@cache
def solve_seconds(length):
    return seconds(partial(coinrow.solve, random_row(length, 1)))


def solving(length, name, peer, target):
    row = random_row(length, 1)
    assert coinrow.solve(row).margin == peer(row)
    ours, theirs = solve_seconds(length), seconds(partial(peer, row), 3)
    return faster(f"`solve`, {length:,} coins", ours, name, theirs, target)


def scaling():
    long, work = solve_seconds(10**6), "`solve`, 1,000,000 coins"
    ratio = long / solve_seconds(100_000)
    return Comparison(work, duration(long), "its own time on 100,000", ratio, 14, True)


def best_move(length, count, target):
    rows, bot = [random_row(length, seed) for seed in range(count)], coinrow.Bot()
    for row in rows:
        assert {bot.choose(row), peers.easyai_move(row)} <= {*coinrow.solve(row).best}
    ours = seconds(lambda: list(map(bot.choose, rows))) / count
    theirs = seconds(lambda: list(map(peers.easyai_move, rows)), 3) / count
    return faster(f"`Bot.choose`, {length} coins", ours, "easyAI's Negamax", theirs, target)


def default_tournament():
    games = []
    coinrow.tournament(seed=1, on_game=games.append)
    ours = seconds(partial(coinrow.tournament, seed=1))
    theirs = seconds(partial(peers.replay_by_recursion, games), 2)
    return faster("the default tournament", ours, "plain recursive search", theirs, 100)


def comparisons():
    yield solving(100_000, "the table in Numba", peers.numba_margin, 50)
    yield solving(20_000, "the table in NumPy", peers.numpy_margin, 15)
    yield scaling()
    yield best_move(8, 100, 20)
    yield best_move(24, 5, 1000)
    yield default_tournament()
