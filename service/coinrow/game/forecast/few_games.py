"""Following every game in plain Python, which beats NumPy while the games are few."""

from coinrow.game.forecast.spread import CERTAIN, Spread, rounded_mean
from coinrow.game.inputs.coins import Row

MOST_CHANCE_MOVES = 6


def follow(row: Row, odds: list[list[float]], right: bool) -> Spread:
    """The spread after the first move. `odds` has each player's, laid out as a Triangle is."""
    games = [(0, row[-1], 1.0) if right else (1, row[0], 1.0)]  # start, the mover's gain, chance
    first = 0
    for gone in range(1, len(row)):
        first += gone
        table, sign, span = odds[gone % 2], -1 if gone % 2 else 1, len(row) - gone - 1
        following = []
        for start, gain, chance in games:
            goes_right = table[first + start] if span else 0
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
