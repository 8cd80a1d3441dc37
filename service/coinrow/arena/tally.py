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
            net = np.sign(margin).sum(axis=0, dtype=int)
            lead = margin.sum(dtype=float)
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
        return TournamentResult(seed=seed, matchups=matchups, leaderboard=leaderboard)

    def _matchup(self, a: int, b: int) -> Matchup:
        a_by_seat = self._wins[a, b].tolist()
        b_by_seat = self._wins[b, a].tolist()
        return Matchup(
            a=self._names[a],
            b=self._names[b],
            a_wins=sum(a_by_seat),
            b_wins=sum(b_by_seat),
            draws=2 * self.rows - sum(a_by_seat) - sum(b_by_seat),
            a_wins_first=a_by_seat[0],
            b_wins_first=b_by_seat[0],
        )

    def _standing(self, entrant: int) -> Standing:
        games = self.rows * 2 * (len(self._names) - 1)
        wins = int(self._wins[entrant].sum())
        losses = int(self._wins[:, entrant].sum())
        draws = games - wins - losses
        low, high = self._score_interval(entrant, wins - losses, games)
        return Standing(
            strategy=self._names[entrant],
            wins=wins,
            draws=draws,
            losses=losses,
            score=(wins + draws / 2) / games,
            score_low=low,
            score_high=high,
            mean_margin=float(self._margins[entrant]) / games,
        )

    def _score_interval(self, entrant: int, net_wins: int, games: int) -> tuple[float, float]:
        # Games on one row share its luck, so the rows are the samples, each from -1 to 1. As
        # Agresti and Coull do, add about two rows won and two lost: a few may all be alike.
        added = _Z_95**2
        samples = self.rows + added
        games_per_row = games / self.rows
        mean = net_wins / games_per_row / samples
        variance = (int(self._squares[entrant]) / games_per_row**2 + added) / samples - mean**2
        reach = _Z_95 * math.sqrt(variance / samples)
        low = max(1 + mean - reach, 0) / 2
        high = min(1 + mean + reach, 2) / 2
        return low, high
