"""Opponents named on the command line: a strategy, or a user's bot as module:function."""

import pkgutil
import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from coinrow.arena.entrants import Chooser, OwnBot, as_chooser
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Row
from coinrow.game.move import Bot
from coinrow.game.results import End, Scores
from coinrow.game.wording import excerpt


class Opponent(NamedTuple):
    name: str
    choose: Callable[[Row, Scores], End]


def find_opponent(name: str, seed: int) -> Opponent:
    if ":" in name:
        return Opponent(name, OwnBot(name, "", load_bot(name)).choose)
    bot = Bot(name, seed=seed)
    return Opponent(bot.strategy, bot.choose)


def load_bot(name: str) -> Chooser:
    sys.path.insert(0, str(Path.cwd()))
    try:
        function = pkgutil.resolve_name(name.replace(".py:", ":"))
    except (Exception, SystemExit) as error:  # importing runs the user's code
        raise InvalidRequestError(
            f"Cannot load {excerpt(name)} as module:function ({type(error).__name__}: {error})."
        ) from None
    if not callable(function):
        raise InvalidRequestError(f"{excerpt(name)} is not a function.")

    choose = as_chooser(function)

    def bot(row: Row, scores: Scores) -> str:
        try:
            return choose(row[:], replace(scores))
        except (Exception, SystemExit) as error:
            raise InvalidRequestError(
                f"{name} failed on {excerpt(row)} ({type(error).__name__}: {error})."
            ) from None

    bot.__name__ = name
    return bot
