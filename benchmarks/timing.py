"""Timing and reporting that the benchmarks share."""

import gc
import timeit
from functools import partial
from statistics import median
from typing import NamedTuple


def seconds(function, repeat=5):
    """The best of `repeat` timings of one call, each averaged over at least 0.2 s."""
    timer = timeit.Timer(function, setup=gc.enable)
    calls, first = timer.autorange()
    return min([first, *timer.repeat(repeat - 1, calls)]) / calls


def median_seconds(function, inputs):
    """The median time of one call, where the time depends much on the input."""
    return median(timeit.timeit(partial(function, each), gc.enable, number=1) for each in inputs)


def duration(value):
    scale, unit = (1e6, "µs") if value < 1e-3 else (1e3, "ms") if value < 1 else (1, "s")
    return f"{value * scale:.3g} {unit}"


class Comparison(NamedTuple):
    work: str
    ours: str
    baseline: str
    ratio: float
    target: float
    at_most: bool = False

    def cells(self):
        met = self.ratio <= self.target if self.at_most else self.ratio >= self.target
        if self.ratio < 0.1:
            ratio = f"1/{1 / self.ratio:,.0f}"
        else:
            ratio = f"{self.ratio:,.0f}×" if self.ratio >= 10 else f"{self.ratio:.2g}×"
        return (
            self.work,
            self.ours,
            self.baseline,
            ratio + ("" if met else f" MISSES {self.target}×"),
        )


def print_table(headers, rows):
    """Print Markdown, each row as soon as it is measured."""
    print("|", " | ".join(headers), "|\n|", " | ".join(["---"] * len(headers)), "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
