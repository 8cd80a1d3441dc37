"""Print how long the JavaScript module takes over a move, beside Python's `Bot.choose`.

"Usual" is the mean over ten games once Node has warmed up. "Slowest" is the worst single move in a
new process, which is nearly always its first. The target applies to that one.
"""

import json
import subprocess
from pathlib import Path

import coinrow
from benchmarks.timing import duration, print_table, seconds
from tests.javascript.module import STRATEGIES
from tests.support.rows import random_row

HEADERS = "opponent", "coins", "usual", "slowest", "`Bot.choose`", "usual / `Bot.choose`"
# By the coins in the game. At 13 the bot has 12 left, the longest row that is searched in full.
TARGET_SECONDS = {13: 0.016, 40: 0.016, 200: 0.1}
PROCESSES = 3  # the best is taken, as in the other benchmarks
SEED = 1


def losing_row(length, seed):
    """Once you take the left coin the bot cannot force a draw, so `master` has to think."""
    rest = random_row(length - 1, seed)
    return [coinrow.solve(rest).margin + 1, *rest]


def in_node(strategy, games):
    script = Path(__file__).with_suffix(".mjs")
    return json.loads(subprocess.check_output(["node", script, strategy, json.dumps(games)]))


def cells(strategy, length):
    starts = [losing_row(length, seed) for seed in range(10)]
    bot = coinrow.Bot(strategy, seed=SEED)

    def in_python():
        return [bot.choose(rest, (0, taken)) for taken, *rest in starts]

    games = [{"coins": coins, "seed": SEED} for coins in starts]
    runs = [in_node(strategy, games) for _ in range(PROCESSES)]
    assert runs[0]["ends"] == in_python()
    usual, slowest = (min(run[name] for run in runs) for name in ("usual", "slowest"))
    python, target = seconds(in_python, 3) / len(starts), TARGET_SECONDS[length]
    missed = f" MISSES {duration(target)}" if slowest > target else ""
    times = duration(usual), duration(slowest) + missed, duration(python)
    ratio = usual / python
    return f"`{strategy}`", length, *times, f"{ratio:.0f}×" if ratio >= 10 else f"{ratio:.2g}×"


def rows():
    for length in TARGET_SECONDS:
        for strategy in STRATEGIES:
            yield cells(strategy, length)


if __name__ == "__main__":
    print_table(HEADERS, rows())
