"""Running totals of a tournament, in memory that does not grow with the number of rows."""

import math
from collections.abc import Iterable
from itertools import combinations
from statistics import NormalDist

import numpy as np

from coinrow.arena.results import Matchup, Standing, TournamentResult
from coinrow.game.search.sweeps import Array

_Z_95 = NormalDist().inv_cdf(0.975)


class Tally:
    def __init__(self, names: list[str]) -> None:
        self._names = names
        self._pairings = list(combinations(range(len(names)), 2))
        self.rows = 0
        self._wins = np.zeros((len(names), len(names), 2), np.int64)  # [winner, loser, its seat]
        self._margins = np.zeros(len(names))
        self._squares = np.zeros(len(names), np.int64)  # of each row's wins minus losses

    def add(self, count: int, margins: Iterable[Array]) -> None:
        """Add `count` rows: for each pairing, a's margins as an array of [seat, row]."""
        net_wins = np.zeros((len(self._names), count), np.int64)
        for (a, b), margin in zip(self._pairings, margins, strict=True):
            for seat in (0, 1):
                self._wins[a, b, seat] += np.count_nonzero(margin[seat] > 0)
                self._wins[b, a, 1 - seat] += np.count_nonzero(margin[seat] < 0)
            net, lead = np.sign(margin).sum(axis=0, dtype=int), margin.sum(dtype=float)
            net_wins[a] += net
            net_wins[b] -= net
            self._margins[a] += lead
            self._margins[b] -= lead
        self._squares += (net_wins**2).sum(axis=1)
        self.rows += count

    def result(self, seed: int) -> TournamentResult:
        matchups = [self._matchup(a, b) for a, b in self._pairings]
        standings = map(self._standing, range(len(self._names)))
        leaderboard = sorted(standings, key=lambda entry: (-entry.score, -entry.mean_margin))
        return TournamentResult(seed, matchups, leaderboard)

    def _matchup(self, a: int, b: int) -> Matchup:
        of_a, of_b = self._wins[a, b].tolist(), self._wins[b, a].tolist()
        results = sum(of_a), sum(of_b), 2 * self.rows - sum(of_a + of_b)
        return Matchup(self._names[a], self._names[b], *results, of_a[0], of_b[0])

    def _standing(self, entrant: int) -> Standing:
        rows = self.rows
        games = rows * 2 * (len(self._names) - 1)
        wins, losses = int(self._wins[entrant].sum()), int(self._wins[:, entrant].sum())
        draws = games - wins - losses
        score = (wins + draws / 2) / games
        # Games on one row share its luck, so the rows are the samples, each from -1 to 1. As
        # Agresti and Coull do, add about two rows won and two lost: a few may all be alike.
        added, per_row = _Z_95**2, games / rows
        samples = rows + added
        mean = (wins - losses) / per_row / samples
        variance = (int(self._squares[entrant]) / per_row**2 + added) / samples - mean**2
        reach = _Z_95 * math.sqrt(variance / samples)
        low, high = max(1 + mean - reach, 0) / 2, min(1 + mean + reach, 2) / 2
        mean_margin = float(self._margins[entrant]) / games
        return Standing(self._names[entrant], wins, draws, losses, score, low, high, mean_margin)
