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

Measure = Callable[[Array, Seat], Array]  # gives a number for each row


class Level(NamedTuple):
    distance: Measure  # at 0 a row passes every test
    tie_break: Measure | None = None  # is added to the distance, but is less than one step of it
    candidates: int = 1024  # the most rows that a deal compares
    # Where many rows pass every test, a tournament can take all of its rows from one search.
    # Such a search has no tie-break.
    is_pooled: bool = False
    default_lengths: tuple[int, int] = (8, 9)  # for the first seat and the second
    needs_odd_length: bool = False
    fewest_different_coins: int = 1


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
            takes_right = np.asarray(stand_in.mover(coins_gone, seat).odds(positions))
            yield takes_right.view(np.int8)  # a sweep is much quicker on 0 and 1 than on booleans

    games = [sweeps.margins_played(rows, odds_in_the_game_of(each)) for each in stand_ins]
    # The games must advance in step. They share their tables, so that each is worked out once, and
    # a table moves only forwards: a game that fell behind would read those of a longer row.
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


# These lists are fixed. Seeds depend on them, so any change deals other rows.
_RULES_OF_THUMB = [StandIn(GREEDY), StandIn(AHEAD[1]), StandIn(PARITY)]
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
# A player arrives knowing the rules, so one win by a rule outweighs all 13 of the other games.
_RULE_OF_THUMB_WEIGHT = 14
_FIRST_MOVE_IS_FREE = 2**62  # further than any margin


def _wins_by_rules(rows: Array, seat: Seat) -> Array:
    wins = final_margins(_RULES_OF_THUMB, rows, seat) > 0
    return np.asarray(_RULE_OF_THUMB_WEIGHT * wins.sum(axis=0))


def _other_cheap_wins(rows: Array, seat: Seat) -> Array:
    """The wins of the tricks, and those of all the stand-ins on the reversed row."""
    # Without the reversed row, one that turns on how a tie is broken would pass.
    both_ways = np.stack([rows, rows[::-1]], axis=1)
    wins = final_margins([*_RULES_OF_THUMB, *_TRICKS[seat]], both_ways, seat) > 0
    by_tricks_as_dealt = wins[len(_RULES_OF_THUMB) :, 0]
    by_all_reversed = wins[:, 1]
    return np.asarray(by_tricks_as_dealt.sum(axis=0) + by_all_reversed.sum(axis=0))


def _points_to_spare(rows: Array, _seat: Seat) -> Array:
    """By how much more than 1 you win. A row whose first move does not matter is the furthest."""
    left, right = sweeps.end_margins(rows).astype(np.int64)
    spare = abs(np.maximum(left, right)) - 1
    return np.where(left == right, _FIRST_MOVE_IS_FREE, spare)


LEVELS = {
    "easy": Level(partial(_surprises, [GREEDY, AHEAD[1], AHEAD[3]]), is_pooled=True),
    "medium": Level(partial(_surprises, [AHEAD[1], AHEAD[3]]), is_pooled=True),
    "hard": Level(
        partial(_surprises, [AHEAD[3]]),
        # With the coins 3, 4 and 6, only 1 in 250 of the rows that the second seat can win is hard.
        candidates=4096,
        is_pooled=True,
        fewest_different_coins=3,
    ),
    "master": Level(
        _wins_by_rules,
        tie_break=_other_cheap_wins,
        candidates=768,  # with more, three coins would keep dealing the same few rows
        default_lengths=(11, 11),
        needs_odd_length=True,  # whoever moves first on an even row can have every other coin
        fewest_different_coins=3,
    ),
    "close": Level(_points_to_spare, candidates=128),
}
