"""A strategy as an opponent: it is shown a row, and chooses an end."""

from coinrow.game.chance import SeedLike, read_seed, roll, seed_or_new
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_scores
from coinrow.game.registry import StrategyLike, canonical, read_strategy
from coinrow.game.search.one_row import OneRow
from coinrow.game.strategies.base import Strategy
from coinrow.game.terms import End

NO_POINTS = '{"mover": 0, "opponent": 0}'  # the scores as a game starts, in Python or in JSON


class Bot:
    """An opponent, for a program that keeps the game's state itself. `Game` does that for you.

    >>> Bot("medium", seed=1).choose([5, 100, 1, 3], scores=(0, 0))
    'right'

    It keeps no state, so one bot can play any number of games.

    Args:
        strategy: easy, medium, hard, master, rival, another strategy, or your own function.
        opponent_strategy: How master, rival and exploit expect the other side to play.
        seed: A number or text that makes its luck repeat: one seed and one row give one end.

    Raises:
        UnknownStrategyError: No strategy has one of the names.
        InvalidRequestError: Another argument is bad.
    """

    def __init__(
        self,
        strategy: StrategyLike = "optimal",
        *,
        opponent_strategy: StrategyLike = "optimal",
        seed: SeedLike = None,
    ) -> None:
        self.strategy = canonical(strategy)
        self.opponent_strategy = canonical(opponent_strategy)
        self.seed = read_seed(seed)

    def choose(self, coins: Coins, scores: ScoresLike = None) -> End:
        """The end to take: "left" or "right".

        Args:
            coins: The coins that are left: numbers, labels such as "50p", or text.
            scores: The bot's total and then the other side's. `master` and `rival` need them.

        Raises:
            GameOverError: The row is empty.
            InvalidRequestError: An argument is bad, or the strategy needs `scores`.
        """
        strategy = read_strategy(self.strategy).facing(read_strategy(self.opponent_strategy))
        require_scores(strategy, scores)
        position = OneRow(read_row(coins), read_scores(scores))
        return draw_end(float(strategy.odds(position)), self.seed, position.row)

    def __repr__(self) -> str:
        opponent = self.opponent_strategy
        return f"Bot({self.strategy!r}, opponent_strategy={opponent!r}, seed={self.seed})"


def require_scores(strategy: Strategy, scores: object, example: str = NO_POINTS) -> None:
    """`example` shows the scores at the start of a game, as the caller would write them."""
    if scores is None and strategy.uses_scores:
        raise InvalidRequestError(
            f"{strategy.name} reads the scores, and none were given. Send the mover's total so far "
            f"and the opponent's, which are 0 and 0 at the start of a game: {example}"
        )


def draw_end(chance_of_right: float, seed: int | None, row: Row) -> End:
    """The luck depends on the seed and the row alone, so a replay or an undo meets the same bot."""
    if 0 < chance_of_right < 1:
        return "right" if roll(seed_or_new(seed), row) < chance_of_right else "left"
    return "right" if chance_of_right > 0 else "left"
