"""What is kept of a sample of games."""

import numpy as np

from coinrow.game.forecast.spread import CERTAIN, Spread, rounded_mean
from coinrow.game.search.sweeps import Array

MOST_GAMES = 4000  # which puts a chance's standard error below 0.008
QUANTILES = 250  # a sample's size is a multiple of this. Keeping only these costs 0.002
_CHANCES = [CERTAIN * (at + 1) // QUANTILES for at in range(QUANTILES)]


def spread_of(gains: Array, mean: float | None = None) -> Spread:
    """`mean` is the exact mean, where that is known."""
    gains, each = np.sort(gains), len(gains) // QUANTILES
    lowest = int(gains[0])
    excess = (gains - lowest).mean() if mean is None else mean - lowest
    return Spread(rounded_mean(lowest, excess), gains[each // 2 :: each].tolist(), _CHANCES)
