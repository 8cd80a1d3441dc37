"""The strategies. `base` says what one is, and `simple` and `planners` hold the families.

To add one, write a function of a row here, and list `base.Plain(name, description, function)` in
ROSTER. For speed, subclass `base.Strategy` instead, and write its rule on the `ends`,
`margins` and `abs_total` of its `positions`, which `search/positions.py` defines.
"""

import operator

from coinrow.game.strategies.planners import Master, Rival
from coinrow.game.strategies.simple import (
    Ahead,
    Bozo,
    Exploit,
    Humanlike,
    Nearsighted,
    Noisy,
    Optimal,
    Optimist,
    Parity,
)

MAX_DEPTH = 99
# Spaced so that each of level1 to level9 scores about 5 points more against greedy than the last.
_SHARPNESS = (0.04, 0.18, 0.30, 0.45, 0.60, 0.79, 1.04, 1.41, 2.23)

OPTIMAL = Optimal("optimal", "Takes the end with the best margin under perfect play.")
GREEDY = Nearsighted("greedy", "Takes the larger end.", operator.lt)
WORST = Nearsighted("worst", "Takes the smaller end.", operator.gt)
PARITY = Parity("parity", "Goes for every other coin, from the end where they add up to more.")
AHEAD = {
    n: Ahead(f"ahead{n}", f"Plays for the best margin over its own move and {n} more.", n)
    for n in range(1, MAX_DEPTH + 1)
}
_MEDIUM = Humanlike(
    "medium",
    "Often sees your reply coming, and sometimes just takes the larger coin.",
    habits=((GREEDY, 4), (AHEAD[1], 6)),
    at_random=0.5,
    closeness=4,
)
ROSTER = (
    OPTIMAL,
    GREEDY,
    WORST,
    Bozo("bozo", "Takes either end, evenly."),
    *AHEAD.values(),
    PARITY,
    Optimist("optimist", "Plays for its largest total, trusting the opponent to help."),
    Exploit("exploit", "Plays for the largest margin against the opponent's strategy.", OPTIMAL),
    *(
        Noisy(f"level{n}", f"Perfect play with noise, at level {n} of 10.", sharpness)
        for n, sharpness in enumerate(_SHARPNESS, 1)
    ),
    Optimal("level10", "Level 10 of 10 has no noise, so it plays as optimal."),
    Humanlike(
        "easy",
        "Grabs a much larger coin, and otherwise takes either without looking ahead.",
        habits=((GREEDY, 10),),
        at_random=1,
    ),
    _MEDIUM,
    Humanlike(
        "hard",
        "Always looks ahead, though not always to the end of the game.",
        habits=((AHEAD[1], 3), (AHEAD[3], 3), (OPTIMAL, 4)),
    ),
    Master("master", "Never lets a win slip, and sets traps when it is behind.", _MEDIUM),
    Rival(
        "rival",
        "Keeps the finish close, without playing the fool.",
        _MEDIUM,
        judges=(GREEDY, AHEAD[1], AHEAD[3], OPTIMAL),
    ),
)
