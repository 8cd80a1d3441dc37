"""The library against its peers."""

import subprocess
import tempfile
from collections import deque
from functools import cache, partial
from pathlib import Path

import numpy as np

import coinrow
from benchmarks import peers
from benchmarks.timing import Comparison, duration, seconds
from tests.support.processes import COINROW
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


def slower(work, ours, name, theirs, target):
    return Comparison(
        work, duration(ours), f"{name}: {duration(theirs)}", ours / theirs, target, True
    )


def hinting():
    ours = seconds(partial(coinrow.hint, random_row(100_000, 1)))
    return slower("`hint`, 100,000 coins", ours, "`solve`", solve_seconds(100_000), 4)


def forecasting(length):
    rows = [random_row(length, seed) for seed in range(20)]
    ours, theirs = (
        seconds(lambda ask=ask: [ask(row, "medium", "easy") for row in rows]) / len(rows)
        for ask in (coinrow.forecast, partial(coinrow.move, seed=1))
    )
    return slower(
        f"`forecast`, `medium` against `easy`, {length} coins", ours, "`move`", theirs, 2.5
    )


def table_of(count, length):
    return np.random.default_rng(1).integers(1, 200, (count, length), endpoint=True)


def in_bulk(count, length, target, form="an array"):
    table = table_of(count, length)
    rows = table.tolist()
    assert coinrow.solve_many(table)["margin"][-1] == coinrow.solve(rows[-1]).margin
    ours = seconds(partial(coinrow.solve_many, table if form == "an array" else rows), 3)
    theirs = seconds(lambda: deque(map(coinrow.solve, rows), 0), 2)
    work = f"`solve_many`, {form} of {count:,} rows of {length:,}"
    return faster(work, ours, "a loop of `solve`", theirs, target)


def bulk_scaling():
    long, short = (seconds(partial(coinrow.solve_many, table_of(n, 8)), 3) for n in (10**6, 10**5))
    return slower("`solve_many`, 1,000,000 rows of 8", long, "100,000", short, 14)


def long_csv():
    row, times = random_row(10**6, 1), []
    table = "place,value\n" + "".join(f"{at},{coin}\n" for at, coin in enumerate(row))
    with tempfile.NamedTemporaryFile() as file:
        for text in (table, " ".join(map(str, row))):
            Path(file.name).write_text(text)
            command = [COINROW, "solve", "--file", file.name]
            times.append(seconds(partial(subprocess.check_output, command), 3))
    return slower(
        "`coinrow solve`, a CSV of 1,000,000 coins", times[0], "on one line", times[1], 2.5
    )


def features():
    yield hinting()
    yield from map(forecasting, (8, 40))
    yield in_bulk(100_000, 8, 30)
    yield in_bulk(100_000, 8, 2, "a list")
    yield from (in_bulk(400_000 // length, length, 0.8) for length in (200, 10_000))
    yield bulk_scaling()
    yield long_csv()


def comparisons():
    yield solving(100_000, "the table in Numba", peers.numba_margin, 50)
    yield solving(20_000, "the table in NumPy", peers.numpy_margin, 15)
    yield scaling()
    yield best_move(8, 100, 20)
    yield best_move(24, 5, 1000)
    yield default_tournament()
