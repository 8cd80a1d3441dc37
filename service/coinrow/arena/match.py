"""A match whose games someone else plays, such as a person at a terminal."""

from collections.abc import Callable

import numpy as np

from coinrow.arena.results import TournamentResult
from coinrow.arena.tally import Tally
from coinrow.arena.tournament import blocks_of_rows
from coinrow.game.inputs.coins import Row


def match(
    names: tuple[str, str],
    play: Callable[[Row, bool], int],
    count: int,
    length: int,
    max_coin: int,
    seed: int,
) -> TournamentResult:
    """Play a tournament's rows. `play(row, moves_first)` gives the first name's margin."""
    tally = Tally(list(names))
    for rows in blocks_of_rows(count, length, max_coin, seed):
        margins = [(play(row, True), play(row, False)) for row in rows.T.tolist()]
        tally.add(len(margins), [np.transpose(margins)])
    return TournamentResult(seed, tally.matchups(), tally.leaderboard())
