"""One strategy's play in every position of one row."""

import numpy as np

from coinrow.game.errors import InvalidRequestError, require_coins
from coinrow.game.inputs.coins import Coins, read_row
from coinrow.game.registry import StrategyLike, read_strategy
from coinrow.game.results import BookResult
from coinrow.game.search import sweeps
from coinrow.game.search.triangle import Triangle


def book(
    coins: Coins, strategy: StrategyLike = "optimal", opponent_strategy: StrategyLike = "optimal"
) -> BookResult:
    """Work out a whole game in advance: a bot's odds, and each end's margin, in every position.

    Args:
        coins: The row before the first move: numbers, labels such as "50p", or text.
        strategy: How the bot plays: a name from `strategies()`, or your own function.
        opponent_strategy: How it expects the other side to play.

    Raises:
        GameOverError: The row is empty.
        UnknownStrategyError: No strategy has one of the names.
        InvalidRequestError: A coin is bad, or the strategy reads the scores, as `master` does.
    """
    row = read_row(coins)
    player = read_strategy(strategy).refusing_own_luck()
    opponent = read_strategy(opponent_strategy).refusing_own_luck()
    require_coins(row)
    if player.uses_scores:
        raise InvalidRequestError(
            f"{player.name} reads the scores, so it has no book. Try hard or optimal."
        )
    positions = Triangle(sweeps.as_array(row))
    odds = np.asarray(player.facing(opponent).odds(positions), float).tolist()
    left, right = np.array(positions.margins).tolist()
    return BookResult(
        coins=list(row),
        strategy=player.name,
        opponent_strategy=opponent.name,
        chance_of_right=odds,
        left_margin=left,
        right_margin=right,
    )
