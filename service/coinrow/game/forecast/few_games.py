"""Following every game in plain Python, which beats NumPy while the games are few."""

from collections.abc import Callable

from coinrow.game.forecast.spread import CERTAIN, Spread, rounded_mean
from coinrow.game.inputs.coins import Row

MOST_CHANCE_MOVES = 6

# The odds of whoever is to move, given the coins gone, those gone from the left, and the
# first mover's gain so far.
Player = Callable[[int, int, int], float]


def follow(row: Row, player: Player, right: bool) -> Spread:
    """The spread after the first move."""
    games = [(0, row[-1], 1.0) if right else (1, row[0], 1.0)]  # start, gain, chance
    for gone in range(1, len(row)):
        sign, span, following = -1 if gone % 2 else 1, len(row) - gone - 1, []
        for start, gain, chance in games:
            goes_right = player(gone, start, gain) if span else 0
            if goes_right:
                following.append((start, gain + sign * row[start + span], chance * goes_right))
            if goes_right < 1:
                following.append((start + 1, gain + sign * row[start], chance * (1 - goes_right)))
        games = following

    results = sorted([(gain, chance) for _, gain, chance in games])
    lowest, gains, at_most, so_far, excess = results[0][0], [], [], 0.0, 0.0
    for gain, chance in results:
        so_far += chance
        excess += (gain - lowest) * chance
        gains.append(gain)
        at_most.append(round(so_far * CERTAIN))
    return Spread(rounded_mean(lowest, excess), gains, at_most)
