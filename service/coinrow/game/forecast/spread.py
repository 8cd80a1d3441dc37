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
    margin = lead + spread.mean
    shares = _shares(spread, lead)
    # The margin's sign settles it when two results are equally likely.
    winner = max((winner_by(margin), *shares), key=lambda result: shares[result])
    return Outcome(
        winner=winner,
        margin=margin,
        scores=final_scores(sum(row), scores, spread.mean),
        chances=Chances(
            win=shares["mover"] / CERTAIN,
            draw=shares["draw"] / CERTAIN,
            loss=shares["opponent"] / CERTAIN,
        ),
        exact=exact,
    )


def _shares(spread: Spread, lead: int) -> dict[Winner, int]:
    """The chance of each result, out of CERTAIN."""
    losing_gains = bisect_left(spread.gains, -lead)
    gains_short_of_a_win = bisect_right(spread.gains, -lead)
    at_most_a_loss = _chance_of_lowest(losing_gains, spread)
    at_most_a_draw = _chance_of_lowest(gains_short_of_a_win, spread)
    return {
        "mover": CERTAIN - at_most_a_draw,
        "opponent": at_most_a_loss,
        "draw": at_most_a_draw - at_most_a_loss,
    }


def _chance_of_lowest(count: int, spread: Spread) -> int:
    """The chance of ending with one of the `count` lowest gains."""
    if count == 0:
        return 0
    if count == len(spread.gains):
        return CERTAIN
    # Rounding must not make a result look certain while some game ends otherwise.
    return min(max(spread.at_most[count - 1], 1), CERTAIN - 1)
