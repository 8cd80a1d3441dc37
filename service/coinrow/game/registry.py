"""The strategies by name: the one list behind the routes, the commands and the docs."""

import operator

from coinrow.game.errors import InvalidRequestError, UnknownStrategyError, excerpt, nearest
from coinrow.game.results import StrategyInfo
from coinrow.game.strategies.base import Strategy
from coinrow.game.strategies.chance import Bozo, Level
from coinrow.game.strategies.search import Ahead, Exploit, Nearsighted, Optimal, Optimist

MAX_DEPTH = 99
_LISTED_DEPTHS = (1, 3, 5)
# Spaced so that each level scores about 5 points more against greedy than the one below.
_SHARPNESS = (0.04, 0.18, 0.30, 0.45, 0.60, 0.79, 1.04, 1.41, 2.23)

OPTIMAL = Optimal("optimal", "Takes the end with the best margin under perfect play.")
GREEDY = Nearsighted("greedy", "Takes the larger end.", operator.lt)
_STRATEGIES = (
    OPTIMAL,
    GREEDY,
    Nearsighted("worst", "Takes the smaller end.", operator.gt),
    Bozo("bozo", "Takes either end, evenly."),
    *(
        Ahead(f"ahead{n}", f"Plays for the best margin over its own move and {n} more.", n)
        for n in range(1, MAX_DEPTH + 1)
    ),
    Optimist("optimist", "Plays for its largest total, trusting the opponent to help."),
    Exploit("exploit", "Plays the best response to the opponent's strategy."),
    *(
        Level(f"level{n}", f"Difficulty {n} of 10: errs by chance, mostly in small ways.", value)
        for n, value in enumerate(_SHARPNESS, 1)
    ),
    Optimal("level10", "Difficulty 10 of 10: plays as optimal."),
)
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
        )
        for strategy in _STRATEGIES
        if strategy.lookahead in (0, *_LISTED_DEPTHS)
    ]
