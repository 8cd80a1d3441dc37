"""Loading a user's bot, named as module:function."""

import pkgutil
import sys
from pathlib import Path

from coinrow.arena.entrants import BotFunction
from coinrow.game.errors import InvalidRequestError, excerpt
from coinrow.game.inputs.coins import Row


def load_bot(name: str) -> BotFunction:
    sys.path.insert(0, str(Path.cwd()))
    try:
        function = pkgutil.resolve_name(name.replace(".py:", ":"))
    except (Exception, SystemExit) as error:  # importing runs the user's code
        raise InvalidRequestError(
            f"Cannot load {excerpt(name)} as module:function ({type(error).__name__}: {error})."
        ) from None
    if not callable(function):
        raise InvalidRequestError(f"{excerpt(name)} is not a function.")

    def bot(row: Row) -> str:
        try:
            end: str = function(row[:])
        except (Exception, SystemExit) as error:
            raise InvalidRequestError(
                f"{name} failed on {excerpt(row)} ({type(error).__name__}: {error})."
            ) from None
        return end

    bot.__name__ = name
    return bot
