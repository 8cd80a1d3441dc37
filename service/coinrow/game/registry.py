"""The strategies by name: the one list behind the routes, the commands and the docs."""

import operator

from coinrow.game.errors import InvalidRequestError, UnknownStrategyError
from coinrow.game.results import StrategyInfo
from coinrow.game.strategies.base import Strategy
from coinrow.game.strategies.chance import Bozo, Humanlike, Level
from coinrow.game.strategies.fixed import Ahead, Exploit, Nearsighted, Optimal, Optimist
from coinrow.game.strategies.planners import Master, Rival
from coinrow.game.wording import excerpt, nearest

MAX_DEPTH = 99
_LISTED_DEPTHS = (1, 3, 5)
# Spaced so that each level scores about 5 points more against greedy than the one below.
_SHARPNESS = (0.04, 0.18, 0.30, 0.45, 0.60, 0.79, 1.04, 1.41, 2.23)

OPTIMAL = Optimal("optimal", "Takes the end with the best margin under perfect play.")
GREEDY = Nearsighted("greedy", "Takes the larger end.", operator.lt)
_AHEAD = {
    n: Ahead(f"ahead{n}", f"Plays for the best margin over its own move and {n} more.", n)
    for n in range(1, MAX_DEPTH + 1)
}
_MEDIUM = Humanlike(
    "medium",
    "Often sees your reply coming, and sometimes just takes the larger coin.",
    habits=((GREEDY, 4), (_AHEAD[1], 6)),
    tosses=0.5,
    closeness=4,
)
_STRATEGIES = (
    OPTIMAL,
    GREEDY,
    Nearsighted("worst", "Takes the smaller end.", operator.gt),
    Bozo("bozo", "Takes either end, evenly."),
    *_AHEAD.values(),
    Optimist("optimist", "Plays for its largest total, trusting the opponent to help."),
    Exploit("exploit", "Plays for the largest margin against the opponent's strategy."),
    *(
        Level(f"level{n}", f"Perfect play with noise, at level {n} of 10.", sharpness)
        for n, sharpness in enumerate(_SHARPNESS, 1)
    ),
    Optimal("level10", "Level 10 of 10 has no noise, so it plays as optimal."),
    Humanlike(
        "easy",
        "Grabs a much larger coin, and otherwise takes either without looking ahead.",
        habits=((GREEDY, 10),),
        tosses=1,
    ),
    _MEDIUM,
    Humanlike(
        "hard",
        "Always looks ahead, though not always to the end of the game.",
        habits=((_AHEAD[1], 3), (_AHEAD[3], 3), (OPTIMAL, 4)),
    ),
    Master("master", "Never lets a win slip, and sets traps when it is behind.", _MEDIUM),
    Rival(
        "rival",
        "Keeps the finish close, without playing the fool.",
        _MEDIUM,
        judges=(GREEDY, _AHEAD[1], _AHEAD[3], OPTIMAL),
    ),
)
# Each listed strategy's percentage against greedy. test_traits.py measures them.
_STRENGTHS = {
    "optimal": 61.5, "greedy": 50.0, "worst": 0.0, "bozo": 12.9, "ahead1": 57.5, "ahead3": 60.2,
    "ahead5": 60.5, "optimist": 47.1, "exploit": 62.9, "level1": 14.7, "level2": 20.0,
    "level3": 24.5, "level4": 29.8, "level5": 35.4, "level6": 40.8, "level7": 46.3,
    "level8": 51.0, "level9": 56.2, "level10": 61.5, "easy": 35.9, "medium": 52.7, "hard": 60.1,
    "master": 62.9, "rival": 38.3,
}  # fmt: skip
_ALIASES = {"minimax": "optimal", "random": "bozo"}

BY_NAME = {strategy.name: strategy for strategy in _STRATEGIES}
BY_NAME |= {alias: BY_NAME[name] for alias, name in _ALIASES.items()}
_FAMILIES = f"ahead1 to ahead{MAX_DEPTH} and level1 to level10"
_NAMES = ", ".join([*(each.name for each in _STRATEGIES if each.name.isalpha()), _FAMILIES])


def find_strategy(name: object) -> Strategy:
    """Look a name up in any letter case. The empty name is the default, `optimal`."""
    if not isinstance(name, str):
        raise InvalidRequestError(f"A strategy is a name such as 'greedy', not {excerpt(name)}.")
    if strategy := BY_NAME.get(name.lower() or OPTIMAL.name):
        return strategy
    guess = nearest(name, BY_NAME)
    advice = f"The nearest name is {guess!r}." if guess else f"The names are {_NAMES}."
    if guess and not guess.isalpha():
        advice += f" There are {_FAMILIES}."
    raise UnknownStrategyError(f"Unknown strategy {excerpt(name)}. {advice}")


def strategies() -> list[StrategyInfo]:
    """List the strategies. Of ahead1 to ahead99 it gives 1, 3 and 5."""
    return [
        StrategyInfo(
            strategy.name,
            strategy.description,
            strategy.deterministic,
            [alias for alias, name in _ALIASES.items() if name == strategy.name],
            strategy.uses_scores,
            _STRENGTHS[strategy.name],
        )
        for strategy in _STRATEGIES
        if strategy.lookahead in (0, *_LISTED_DEPTHS)
    ]
