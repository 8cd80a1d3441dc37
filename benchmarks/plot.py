"""Solve time against row length, beside the peers."""

from functools import partial

from matplotlib.figure import Figure

import coinrow
from benchmarks import peers
from benchmarks.timing import seconds
from tests.support import oracle
from tests.support.rows import random_row

LENGTHS = (4, 8, 16, 24, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 1_000_000)
SOLVERS = {  # and the longest row that each is given
    "easyAI's Negamax": (peers.easyai_move, 24),
    "the table in Python": (oracle.margin, 3000),
    "the table in NumPy": (peers.numpy_margin, 30_000),
    "the table in Numba": (peers.numba_margin, 100_000),
    "coinrow.solve": (coinrow.solve, 1_000_000),
}


def draw(path):
    figure = Figure(figsize=(8, 4.5), layout="constrained")
    axes = figure.subplots()
    peers.numba_margin([1])  # compile it
    for name, (solver, longest) in SOLVERS.items():
        lengths = [length for length in LENGTHS if length <= longest]
        times = [seconds(partial(solver, random_row(length, 1)), 2) for length in lengths]
        style = {"color": "black", "linewidth": 2.5} if solver is coinrow.solve else {}
        axes.loglog(lengths, times, marker="o", markersize=4, label=name, **style)
    axes.set(xlabel="coins in the row", ylabel="seconds to solve")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=110)
