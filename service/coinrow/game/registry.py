"""The strategies by name: the one list behind the routes, the commands and the docs."""

from collections.abc import Callable

from coinrow.game.errors import InvalidRequestError, UnknownStrategyError
from coinrow.game.results import StrategyInfo
from coinrow.game.strategies import MAX_DEPTH, OPTIMAL, ROSTER
from coinrow.game.strategies.base import Plain, Strategy
from coinrow.game.wording import excerpt, nearest

StrategyLike = str | Callable[..., object] | Strategy

PERSON = "person"  # a game's opponent that is no strategy
OPPONENTS = ("easy", "medium", "hard", "master", "rival")

_LISTED_DEPTHS = (1, 3, 5)
# Each listed strategy's percentage against greedy. test_traits.py measures them.
_STRENGTHS = {
    "optimal": 61.5, "greedy": 50.0, "worst": 0.0, "bozo": 12.9, "ahead1": 57.5, "ahead3": 60.2,
    "ahead5": 60.5, "parity": 60.5, "optimist": 47.1, "exploit": 62.9, "level1": 14.7,
    "level2": 20.0, "level3": 24.5, "level4": 29.8, "level5": 35.4, "level6": 40.8, "level7": 46.3,
    "level8": 51.0, "level9": 56.2, "level10": 61.5, "easy": 35.9, "medium": 52.7, "hard": 60.1,
    "master": 62.9, "rival": 38.3,
}  # fmt: skip
_ALIASES = {"minimax": "optimal", "random": "bozo"}

BY_NAME = {strategy.name: strategy for strategy in ROSTER}
BY_NAME |= {alias: BY_NAME[name] for alias, name in _ALIASES.items()}
_FAMILIES = f"ahead1 to ahead{MAX_DEPTH} and level1 to level10"


def is_numbered(name: str) -> bool:
    """Whether it is one of a family, such as ahead3 or level7."""
    return name[-1].isdigit()


def find_strategy(name: object) -> Strategy:
    """Look a name up in any letter case. The empty name is the default, `optimal`."""
    if not isinstance(name, str):
        raise InvalidRequestError(f"A strategy is a name such as 'greedy', not {excerpt(name)}.")
    strategy = BY_NAME.get(name.lower() or OPTIMAL.name)
    if strategy is None:
        raise UnknownStrategyError(f"Unknown strategy {excerpt(name)}. {_advice_on(name)}")
    return strategy


def _advice_on(unknown_name: str) -> str:
    guess = nearest(unknown_name, BY_NAME)
    if guess and is_numbered(guess):
        return f"The nearest name is {guess!r}. There are {_FAMILIES}."
    if guess:
        return f"The nearest name is {guess!r}."
    names = (strategy.name for strategy in ROSTER)
    others = [name for name in names if not is_numbered(name) and name not in OPPONENTS]
    opponents = ", ".join(OPPONENTS)
    return f"The opponents are {opponents}. There are also {', '.join(others)}, {_FAMILIES}."


def read_strategy(given: object) -> Strategy:
    """A strategy by name, or a user's function."""
    if isinstance(given, str):
        return find_strategy(given)
    if callable(given):
        name = getattr(given, "__name__", type(given).__name__)
        return Plain(name, description="", function=given)
    if isinstance(given, Strategy):
        return given
    raise InvalidRequestError(
        f"A strategy is a name, or a function of the row, not {excerpt(given)}."
    )


def canonical(given: StrategyLike) -> StrategyLike:
    """A name in its usual spelling, or a function as it is."""
    strategy = read_strategy(given)
    return strategy.name if isinstance(given, str) else given


def read_opponent(given: StrategyLike | None) -> StrategyLike:
    """As `canonical`, for a game's `against`, which may also be a person."""
    if isinstance(given, str) and given.lower() == PERSON:
        return PERSON
    try:
        return canonical(OPTIMAL.name if given is None else given)
    except UnknownStrategyError as error:
        raise UnknownStrategyError(f"{error.detail} For two people, give {PERSON!r}.") from None


def strategies() -> list[StrategyInfo]:
    """List the strategies. Of ahead1 to ahead99 it gives 1, 3 and 5."""
    return [
        StrategyInfo(
            name=strategy.name,
            description=strategy.description,
            deterministic=bool(strategy.deterministic),
            aliases=[alias for alias, name in _ALIASES.items() if name == strategy.name],
            uses_scores=strategy.uses_scores,
            strength=_STRENGTHS.get(strategy.name, 0),
        )
        for strategy in ROSTER
        if strategy.lookahead in (0, *_LISTED_DEPTHS)
    ]
