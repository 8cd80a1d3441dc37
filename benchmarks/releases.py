"""The library against another release's, each in a Python process of its own."""

import subprocess
import sys
from pathlib import Path

from benchmarks.library import slower
from tests.support.processes import ROOT

ROUNDS = 3  # the two take turns, and the best of each is kept
TIMING = """
import coinrow
from benchmarks.timing import seconds
from tests.support.rows import random_row
inputs = {inputs}
print(seconds(lambda: [{call} for each in inputs], 3) / len(inputs))
"""
WORK = {  # its inputs, and the call on `each`
    "`hint`, 8 coins": ("[random_row(8, seed) for seed in range(200)]", "coinrow.hint(each)"),
    "`hint`, 100,000 coins": ("[random_row(100_000, 1)]", "coinrow.hint(each)"),
    "`review`, 2,000 coins": ("[random_row(2000, 1)]", "coinrow.review(each, 'LR' * 1000)"),
    "`solve`, 100,000 coins": ("[random_row(100_000, 1)]", "coinrow.solve(each)"),
    "a `master` deal": ("range(15)", "coinrow.deal('master', seed=each)"),
}
MOST = 1.3


def comparisons(program):
    """`program` is the other release's command, which has its Python beside it."""
    pythons = sys.executable, Path(program).with_name("python")
    for work, (inputs, call) in WORK.items():
        script = TIMING.format(inputs=inputs, call=call)
        rounds = [
            [float(subprocess.check_output([python, "-c", script], cwd=ROOT)) for python in pythons]
            for _ in range(ROUNDS)
        ]
        ours, theirs = map(min, zip(*rounds, strict=True))
        yield slower(work, ours, "the release", theirs, MOST)
