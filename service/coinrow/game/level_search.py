"""The search for a level's rows: of the random rows that you can win, the nearest to the level.

Of rows that are equally near, the first drawn is kept. `rows` holds many rows side by side, as in
sweeps.py. NumPy tests many rows nearly as fast as one, so they are drawn in rounds.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from coinrow.game.levels import Level, can_win
from coinrow.game.search.sweeps import Array
from coinrow.game.terms import Seat

Draw = Callable[[int], Array]  # gives that many random rows

MOST_TRIES = 16384  # the rows that one deal draws, at most
POOLED_PER_ROW = 200  # a pooled search draws and compares this many more for each further row
_LARGEST_ROUND = 8192
_MOST_COINS_IN_A_ROUND = 2**21  # of the searches that run side by side
_NO_CANDIDATE = np.iinfo(np.int64).max  # the distance of a row that cannot be dealt


class LevelSearch(NamedTuple):
    level: Level
    length: int
    seat: Seat
    draw: Draw

    def pooled(self, wanted: int, first_round: int) -> Array:
        """The nearest rows that one long search meets. There may be fewer than are wanted."""
        nearest = np.empty((self.length, 0), np.int64)
        distances = np.empty(0, np.int64)
        for_further_rows = POOLED_PER_ROW * (wanted - 1)
        candidates_left = self.level.candidates + for_further_rows
        for count in _round_sizes(first_round, MOST_TRIES + for_further_rows):
            drawn = self.draw(count)
            candidates = drawn.compress(can_win(drawn, self.seat), axis=1)[:, :candidates_left]
            candidates_left -= candidates.shape[1]
            nearest = np.hstack([nearest, candidates])
            distances = np.append(distances, self.level.distance(candidates, self.seat))
            kept = distances.argsort(kind="stable")[:wanted]
            nearest = nearest[:, kept]
            distances = distances[kept]
            cannot_improve = len(kept) == wanted and not distances.any()
            if cannot_improve or not candidates_left:
                break
        return nearest

    def one_for_each(self, wanted: int) -> Array:
        """Each row from a whole search of its own. A search that meets no candidate gives none."""
        at_once = searches_at_once(self.length)
        groups = (min(at_once, wanted - done) for done in range(0, wanted, at_once))
        return np.hstack([self._side_by_side(searches) for searches in groups])

    def _side_by_side(self, searches: int) -> Array:
        nearest = np.empty((self.length, searches), np.int64)
        shortest = np.full(searches, _NO_CANDIDATE)  # the distance of each search's nearest row
        candidates_left = np.full(searches, self.level.candidates)
        for count in _round_sizes(self.level.candidates, MOST_TRIES):
            running = np.flatnonzero((shortest > 0) & (candidates_left > 0))
            if not running.size:
                break
            drawn = self.draw(running.size * count)
            # These arrays have a line for each running search, and a column for each of its rows.
            is_candidate = can_win(drawn, self.seat).reshape(running.size, count)
            is_candidate &= is_candidate.cumsum(axis=1) <= candidates_left[running, None]
            candidates_left[running] -= is_candidate.sum(axis=1)
            distances = self._distances(drawn, is_candidate, to_beat=shortest[running])
            for line in np.flatnonzero(distances.min(axis=1) < shortest[running]):
                column = distances[line].argmin()
                nearest[:, running[line]] = drawn[:, line * count + column]
                shortest[running[line]] = distances[line, column]
        return nearest[:, shortest < _NO_CANDIDATE]

    def _distances(self, drawn: Array, is_candidate: Array, to_beat: Array) -> Array:
        """The tie-break is costly, so it is added only for rows that can still be the nearest."""
        distances = np.full(is_candidate.shape, _NO_CANDIDATE)
        candidates = drawn.compress(is_candidate.ravel(), axis=1)
        distances[is_candidate] = self.level.distance(candidates, self.seat)
        if self.level.tie_break:
            best_so_far = np.minimum(distances.min(axis=1), to_beat)
            is_contender = is_candidate & (distances <= best_so_far[:, None])
            contenders = drawn.compress(is_contender.ravel(), axis=1)
            distances[is_contender] += self.level.tie_break(contenders, self.seat)
        return distances


def searches_at_once(length: int) -> int:
    return max(1, _MOST_COINS_IN_A_ROUND // (_LARGEST_ROUND * length))


def _round_sizes(first: int, tries: int) -> Iterator[int]:
    """Rounds grow, as most searches end early."""
    size = first
    while tries:
        count = min(size, tries)
        yield count
        tries -= count
        size = min(4 * size, _LARGEST_ROUND)
