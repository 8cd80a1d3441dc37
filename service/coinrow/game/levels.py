"""The levels, and how far a row is from being one of each.

You can force a win on every level's row. Among such rows, a level's deal is the nearest that a
search meets. `rows` holds many rows side by side, as in sweeps.py.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from coinrow.game.rules import seat_to_move
from coinrow.game.search import sweeps
from coinrow.game.search.positions import ByLength
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies import AHEAD, GREEDY, OPTIMAL, PARITY, WORST
from coinrow.game.strategies.base import Strategy
from coinrow.game.terms import Seat


class Level(NamedTuple):
    distance: Callable[[Array, Seat], Array]  # of each row. At 0 it passes every test
    candidates: int = 1024  # the most rows that a deal compares
    candidates_per_row: int = 200  # more, for each further row that a tournament wants
    default_lengths: tuple[int, int] = (8, 9)  # for the first seat and the second
    fewest_different_coins: int = 1

    def most_candidates(self, wanted: int) -> int:
        return self.candidates + self.candidates_per_row * (wanted - 1)


class StandIn(NamedTuple):
    """A strategy that plays from your seat, against `optimal`."""

    strategy: Strategy
    opening: tuple[Strategy, ...] = ()  # these make its first moves for it, one move each

    def mover(self, coins_gone: int, seat: Seat) -> Strategy:
        """Who makes the next move of its game."""
        if seat_to_move(coins_gone) != seat:
            return OPTIMAL
        turn = coins_gone // 2
        return self.opening[turn] if turn < len(self.opening) else self.strategy


def final_margins(stand_ins: list[StandIn], rows: Array, seat: Seat) -> Array:
    """For each stand-in, how far ahead it ends on each row."""
    shared_positions = ByLength(rows)

    def odds_in_the_game_of(stand_in: StandIn) -> Odds:
        for positions in shared_positions:
            coins_gone = len(rows) - positions.length
            yield np.asarray(stand_in.mover(coins_gone, seat).odds(positions))

    games = [sweeps.margins_played(rows, odds_in_the_game_of(each)) for each in stand_ins]
    # The games go through the lengths in step, so a table that several need is worked out once.
    in_step = zip(*games, strict=True)
    first_margins = np.concatenate(sweeps.whole_row(in_step))
    return first_margins if seat == "first" else -first_margins


def can_win(rows: Array, seat: Seat) -> Array:
    first_margin = sweeps.end_margins(rows).max(axis=0)
    return np.asarray(first_margin > 0 if seat == "first" else first_margin < 0)


def _surprises(winners: list[Strategy], rows: Array, seat: Seat) -> Array:
    """Of greedy, ahead1 and ahead3, only the `winners` should win. This counts the exceptions."""
    strategies = GREEDY, AHEAD[1], AHEAD[3]
    wins = final_margins([StandIn(each) for each in strategies], rows, seat) > 0
    should_win = np.array([[each in winners] for each in strategies])
    return np.asarray(np.sum(wins != should_win, axis=0))


_RULES_OF_THUMB = [StandIn(GREEDY), StandIn(AHEAD[1]), StandIn(PARITY)]
# A win by a rule of thumb is the worst flaw, so it counts this many times.
_RULE_OF_THUMB_WEIGHT = {"first": 2, "second": 4}
# Rows that beat only those three have a trick of their own, such as "break the rule once, and then
# follow it". Each list came from a search for the stand-ins that best stop the players of
# tests/support/cheap_players.py. A list works as a whole: changing one can open another trick.
_TRICKS = {
    "first": [
        StandIn(AHEAD[2]),
        StandIn(AHEAD[3]),
        StandIn(AHEAD[2], opening=(PARITY, AHEAD[3])),
        StandIn(AHEAD[3], opening=(OPTIMAL, AHEAD[2])),
        StandIn(AHEAD[3], opening=(OPTIMAL, OPTIMAL)),
    ],
    "second": [
        StandIn(AHEAD[3]),
        StandIn(PARITY, opening=(AHEAD[3],)),
        StandIn(PARITY, opening=(AHEAD[2], WORST)),
        StandIn(PARITY, opening=(OPTIMAL, AHEAD[2])),
        StandIn(PARITY, opening=(OPTIMAL, AHEAD[3])),
    ],
}


def _cheap_wins(rows: Array, seat: Seat) -> Array:
    """How often the rules of thumb and the tricks win."""
    # The row is played reversed too, or one that turns on how a tie is broken would pass.
    both_ways = np.stack([rows, rows[::-1]], axis=1)
    stand_ins = [*_RULES_OF_THUMB, *_TRICKS[seat]]
    wins = final_margins(stand_ins, both_ways, seat) > 0
    count = np.zeros(rows.shape[1], int)
    for stand_in, (wins_as_dealt, wins_reversed) in zip(stand_ins, wins, strict=True):
        weight = _RULE_OF_THUMB_WEIGHT[seat] if stand_in in _RULES_OF_THUMB else 1
        count += weight * wins_as_dealt + wins_reversed
    return count


def _points_to_spare(rows: Array, _seat: Seat) -> Array:
    """By how much more than 1 you win. A row whose first move does not matter is the furthest."""
    left, right = sweeps.end_margins(rows)
    spare = abs(np.maximum(left, right)) - 1
    return np.where(left == right, np.iinfo(np.int64).max, spare)


LEVELS = {
    "easy": Level(partial(_surprises, [GREEDY, AHEAD[1], AHEAD[3]])),
    "medium": Level(partial(_surprises, [AHEAD[1], AHEAD[3]])),
    # With the coins 3, 4 and 6, only 1 in 250 of the rows that the second seat can win is hard.
    "hard": Level(partial(_surprises, [AHEAD[3]]), candidates=4096, fewest_different_coins=3),
    # The row is odd, as whoever moves first on an even one can have every other coin.
    "master": Level(
        _cheap_wins,
        candidates=768,  # with more, three coins would keep dealing the same few rows
        candidates_per_row=32,
        default_lengths=(11, 11),
        fewest_different_coins=3,
    ),
    "close": Level(_points_to_spare, candidates=128, candidates_per_row=128),
}
