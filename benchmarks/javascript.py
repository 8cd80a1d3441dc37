"""Print how long the JavaScript module takes over a reply and its coach, beside Python."""

import json
import random
import subprocess
from pathlib import Path
from statistics import median

import coinrow
from benchmarks.timing import duration, median_seconds, print_table
from tests.support.rows import random_row

HEADERS = "work", "median", "slowest", "Python's median", "ratio"
FRAME_SECONDS = 0.016  # the target for a median
PROCESSES = 3  # the best is taken, as in the other benchmarks
SEEDS = range(25)


def reply(saved):
    return coinrow.Game(**saved).moves[1]


def coach(saved):
    game = coinrow.Game(**saved)
    return [each.text for each in (game.hint(), *game.lessons())]


def bot_behind(against, length, seed):
    """Once you take the left coin the bot cannot force a draw, so `master` has to think."""
    rest = random_row(length - 1, seed)
    coins = [coinrow.solve(rest).margin + 1, *rest]
    return {"coins": coins, "moves": ["left"], "against": against, "seed": seed}


def ten_moves_in(seed):
    moves = random.Random(seed).choices(["left", "right"], k=10)
    return {"coins": random_row(40, seed), "moves": moves, "against": "person"}


def in_node(work, inputs):
    command = "node", Path(__file__).with_suffix(".mjs"), work.__name__, json.dumps(inputs)
    timed = json.loads(subprocess.check_output(command))
    assert [each["answer"] for each in timed] == list(map(work, inputs))
    return [each["seconds"] for each in timed]


def cells(name, work, inputs):
    runs = [in_node(work, inputs) for _ in range(PROCESSES)]
    usual = min(map(median, runs))
    missed = f" MISSES {duration(FRAME_SECONDS)}" if usual > FRAME_SECONDS else ""
    python = median_seconds(work, inputs)
    times = duration(usual) + missed, duration(min(map(max, runs))), duration(python)
    return name, *times, f"{usual / python:.2g}×"


def rows():
    # At 13 coins the bot has 12 left, the longest row that is searched in full.
    for against, length in (("medium", 40), ("rival", 13), ("rival", 40), ("master", 200)):
        games = [bot_behind(against, length, seed) for seed in SEEDS]
        yield cells(f"a reply by `{against}`, {length} coins", reply, games)
    yield cells("a hint and lessons, 40 coins", coach, list(map(ten_moves_in, SEEDS)))


if __name__ == "__main__":
    print_table(HEADERS, rows())
