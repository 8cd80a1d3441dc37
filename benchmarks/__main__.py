"""Print the tables of docs/performance.md, and draw its plot."""

import argparse
import os
import platform

from benchmarks import (
    deals,
    estimates,
    javascript,
    large_requests,
    library,
    plot,
    releases,
    service,
)
from benchmarks.timing import print_table
from tests.support.processes import ROOT


def compare(comparisons):
    headers = "work", "coinrow", "baseline", "ratio"
    print_table(headers, (comparison.cells() for comparison in comparisons))


PARTS = {
    "turns": lambda: compare(service.turns()),
    "games": lambda: compare(service.games()),
    "service": lambda: compare(service.comparisons()),
    "library": lambda: compare(library.comparisons()),
    "deals": lambda: print_table(deals.HEADERS, deals.rows()),
    "features": lambda: compare(library.features()),
    "javascript": lambda: print_table(javascript.HEADERS, javascript.rows()),
    "largest": lambda: print_table(
        ("request", "time", "estimate", "peak memory"), service.largest_requests()
    ),
    "waits": lambda: compare([large_requests.hints_against_solves()]),
    "workers": lambda: print_table(("one worker", "two workers", "ratio"), service.workers()),
    "redis": lambda: print_table(
        ("coins", *(f"`{a}` against `{b}`" for a, b in service.PAIRINGS)), service.redis_payoff()
    ),
    "redis-misses": lambda: compare(service.redis_misses()),
    "estimates": lambda: print_table(("strategy", "moves", "tournaments"), estimates.families()),
    "other-estimates": lambda: print_table(("work", "estimate ÷ time"), estimates.others()),
    "plot": lambda: plot.draw(ROOT / "docs/solve-time.png"),
}

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
large_requests.add_baseline(parser)
options = parser.parse_args()
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
if options.baseline:
    compare(service.against_a_release(options.baseline))
    compare(releases.comparisons(options.baseline))
else:
    for name in options.only:
        PARTS[name]()
