"""A forecast before the scores are added, and the outcome that they make of it."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from coinrow.game.inputs.coins import Row
from coinrow.game.results import Chances, Outcome, Winner
from coinrow.game.rules import final_scores
from coinrow.game.solve import winner_by
from coinrow.game.terms import Scores

CERTAIN = 10_000  # chances are kept to four places


class Spread(NamedTuple):
    """What the mover may gain on the opponent from a row."""

    mean: int  # rounded to a gain that whole totals can have
    gains: Sequence[int]  # rising
    at_most: Sequence[int]  # the chance of each gain or a smaller one, out of CERTAIN


def certain(gain: int) -> Spread:
    return Spread(gain, (gain,), (CERTAIN,))


def rounded_mean(a_gain: int, excess: float) -> int:
    """The mean `a_gain + excess`, rounded to the parity that every possible gain has."""
    return a_gain + 2 * round(excess / 2)


def outcome(row: Row, scores: Scores, spread: Spread, *, exact: bool) -> Outcome:
    lead = scores.mover - scores.opponent
    margin, totals = lead + spread.mean, final_scores(sum(row), scores, spread.mean)
    if exact:  # only one game is possible
        chances = Chances(float(margin > 0), float(margin == 0), float(margin < 0))
        return Outcome(winner_by(margin), margin, totals, chances, exact)
    losses, no_wins = bisect_left(spread.gains, -lead), bisect_right(spread.gains, -lead)
    loss = spread.at_most[losses - 1] if losses else 0
    win = CERTAIN - (spread.at_most[no_wins - 1] if no_wins else 0)
    draw = CERTAIN - win - loss
    likely: dict[Winner, int] = {"mover": win, "opponent": loss, "draw": draw}
    # The margin's sign settles it when two results are equally likely.
    winner = max((winner_by(margin), *likely), key=likely.__getitem__)
    chances = Chances(win / CERTAIN, draw / CERTAIN, loss / CERTAIN)
    return Outcome(winner, margin, totals, chances, exact)
