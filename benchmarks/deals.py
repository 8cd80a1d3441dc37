"""How long a level's deal takes at its default length, in Python and in JavaScript."""

from contextlib import suppress
from statistics import median

import coinrow
from benchmarks.javascript import in_node
from benchmarks.timing import duration, median_seconds
from coinrow.game.levels import LEVELS

HEADERS = (
    "level",
    "Python",
    "against `tricky`",
    "its slowest coins",
    "JavaScript",
    "its slowest coins",
)
MOST_SECONDS = 0.05
SEEDS = range(15)
# With these, rows that can be won are scarce, or rows of the level are. The second seat can win
# none in 10, 11 and 12.
HARD_COINS = [[1, 5, 25, 100], [3, 4, 6], [5, 6, 7], [10, 11, 12], [*[1] * 98, 2, 3]]


def deal(fields):
    with suppress(coinrow.NoSuchDealError):
        return coinrow.deal(**fields).coins


def seconds_in_python(fields):
    return median_seconds(deal, [fields | {"seed": seed} for seed in SEEDS])


def seconds_in_node(fields):
    return median(in_node(deal, [fields | {"seed": seed} for seed in SEEDS]))


def slowest(seconds_for, level):
    took = max(
        seconds_for({"kind": level, "denominations": coins, "seat": seat})
        for coins in HARD_COINS
        for seat in ("first", "second")
    )
    return duration(took) + f" MISSES {duration(MOST_SECONDS)}" * (took > MOST_SECONDS)


def rows():
    for level in LEVELS:
        usual = seconds_in_python({"kind": level})
        ratio = usual / seconds_in_python({"kind": "tricky"})
        python = duration(usual), f"{ratio:.1f}×", slowest(seconds_in_python, level)
        node = duration(seconds_in_node({"kind": level})), slowest(seconds_in_node, level)
        yield f"`{level}`", *python, *node
