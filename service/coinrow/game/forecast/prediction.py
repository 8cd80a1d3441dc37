"""How a game ends when each side keeps to a strategy."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coinrow.game.chance import dice
from coinrow.game.forecast.playouts import Playouts, decide
from coinrow.game.inputs.coins import Row
from coinrow.game.results import Chances, Outcome, Scores, Winner
from coinrow.game.search import sweeps
from coinrow.game.search.sweeps import Array
from coinrow.game.solve import final_scores, winner_by
from coinrow.game.strategies.base import Strategy

# 4,096 games for each end put a chance's standard error below 0.008.
# On up to 14 coins that is enough to play every possible game instead.
MAX_GAMES = 2 * 4096


class Spread(NamedTuple):
    """What the mover may gain on the opponent from a row. It holds for any scores so far."""

    mean: int  # rounded to a gain that whole totals can have
    gains: Sequence[int]  # rising
    at_most: Sequence[float]  # the chance of each gain or a smaller one


def certain(gain: int) -> Spread:
    return Spread(gain, (gain,), (1.0,))


def predict(row: Row, mover: Strategy, opponent: Strategy) -> tuple[Spread, Spread]:
    """The spreads after taking left and after taking right."""
    coins = sweeps.as_array(row)
    mover, opponent = mover.facing(opponent), opponent.facing(mover)
    if mover.deterministic and opponent.deterministic:
        odds = opponent.odds(coins), mover.odds(coins)
        left, right = sweeps.whole_row(sweeps.margins_against(coins, *odds))
        return certain(int(left[0])), certain(int(right[0]))
    gains, weights = _play(coins[:, None], mover, opponent)
    return _spread(gains[::2], weights[::2]), _spread(gains[1::2], weights[1::2])


def _play(rows: Array, mover: Strategy, opponent: Strategy) -> tuple[Array, Array]:
    """Play games that open left and right alternately. Returns their margins and weights."""
    possible = 2 ** max(len(rows) - 1, 1)
    numbers = np.arange(min(possible, MAX_GAMES))
    players = mover.player(rows), opponent.player(rows)
    games, weights, luck = (
        Playouts(rows, len(numbers)),
        np.ones(len(numbers)),
        dice(0, "prediction"),
    )
    games.take(numbers % 2 == 1)
    while games.length:
        odds = players[games.seat](games)
        if possible <= MAX_GAMES and games.length > 1:
            numbers >>= 1  # a game's number spells its moves in binary
            right = numbers % 2 == 1
            weights *= np.where(right, odds, 1.0 - odds)
        else:
            right = decide(odds, luck)
        games.take(right)
    return games.margins, weights


def _spread(margins: Array, weights: Array) -> Spread:
    gains, which = np.unique(margins[weights > 0], return_inverse=True)
    chances = np.bincount(which, weights[weights > 0]) / weights.sum()
    # Every gain has the parity of the row's total, and so must the rounded mean.
    lowest = int(gains[0])
    mean = lowest + 2 * round(((gains - lowest) * chances).sum() / 2)
    return Spread(mean, gains.tolist(), chances.cumsum().round(4).tolist())


def outcome(row: Row, scores: Scores, spread: Spread, *, exact: bool) -> Outcome:
    lead = scores.mover - scores.opponent
    margin = lead + spread.mean
    winner = winner_by(margin)
    if exact:
        chances = Chances(float(margin > 0), float(margin == 0), float(margin < 0))
    else:
        chances = _chances(spread, lead)
        likely: dict[Winner, float]
        likely = {"mover": chances.win, "opponent": chances.loss, "draw": chances.draw}
        # The margin's sign settles it when two results are equally likely.
        winner = max((winner, *likely), key=likely.__getitem__)
    return Outcome(winner, margin, final_scores(row, scores, spread.mean), chances, exact)


def _chances(spread: Spread, lead: int) -> Chances:
    loss, no_win = (
        spread.at_most[count - 1] if count else 0.0
        for count in (bisect_left(spread.gains, -lead), bisect_right(spread.gains, -lead))
    )
    return Chances(round(1 - no_win, 4), round(no_win - loss, 4), loss)
