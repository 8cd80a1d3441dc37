"""A strategy's move, and how its game is predicted to end."""

from coinrow.game.chance import SeedLike, read_seed, roll, seed_or_new
from coinrow.game.errors import InvalidRequestError
from coinrow.game.forecast.prediction import predict_outcome
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_flag, read_scores
from coinrow.game.registry import StrategyLike, canonical, read_strategy
from coinrow.game.results import End, MoveResult, Outcome, Position
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.playouts import ZERO_SCORES
from coinrow.game.solve import best_ends, options
from coinrow.game.strategies.base import Strategy


def move(
    coins: Coins,
    strategy: StrategyLike = "optimal",
    opponent_strategy: StrategyLike = "optimal",
    *,
    scores: ScoresLike = None,
    seed: SeedLike = None,
    predict: bool = True,
) -> MoveResult:
    """Choose an end by `strategy`, and predict the game against `opponent_strategy`."""
    predict, seed = read_flag("predict", predict), read_seed(seed)
    mover, opponent = read_strategy(strategy), read_strategy(opponent_strategy)
    if predict:
        mover, opponent = mover.refusing_own_luck(), opponent.refusing_own_luck()
    position = Position(coins, scores)
    at = OneRow(position.coins, position.scores)

    chance = float(mover.facing(opponent).odds(at))
    # A user's function shows only by its answer that it needs a seed.
    if mover.deterministic is False or 0 < chance < 1:
        seed = seed_or_new(seed)
    end = _draw_end(chance, seed, at.row)

    following = position.after(end)
    return MoveResult(
        end=end,
        coin=position.coin_at(end),
        strategy=mover.name,
        opponent_strategy=opponent.name,
        seed=seed,
        outcome=predict_outcome(at, mover, opponent, end == "right") if predict else None,
        best=best_ends(*at.margins),
        options=options(at.row, at.scores, *at.margins),
        next=following,
        game_over=following.game_over,
    )


def forecast(
    coins: Coins,
    strategy: StrategyLike = "optimal",
    opponent_strategy: StrategyLike = "optimal",
    *,
    scores: ScoresLike = None,
) -> Outcome:
    """Predict how a game between two strategies ends, before any move is drawn."""
    mover = read_strategy(strategy).refusing_own_luck()
    opponent = read_strategy(opponent_strategy).refusing_own_luck()
    at = OneRow(read_row(coins), read_scores(scores))
    return predict_outcome(at, mover, opponent, float(mover.facing(opponent).odds(at)))


class Bot:
    """An opponent, for a program that keeps the game's state itself. `Game` does that for you.

    >>> Bot("medium", seed=1).choose([5, 100, 1, 3], scores=(0, 0))
    'right'

    strategy           easy, medium, hard, master, rival, another strategy, or your own function
    opponent_strategy  how master, rival and exploit expect the other side to play
    seed               makes its luck repeat: one seed and one row always give the same end

    It keeps no state, so one bot can play any number of games.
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
        """The end to take from the coins that are left: "left" or "right".

        `scores` are the bot's total and then the other side's. `master` and `rival` need them.
        """
        strategy = read_strategy(self.strategy).facing(read_strategy(self.opponent_strategy))
        require_scores(strategy, scores)
        at = OneRow(read_row(coins), ZERO_SCORES if scores is None else read_scores(scores))
        return _draw_end(float(strategy.odds(at)), self.seed, at.row)

    def __repr__(self) -> str:
        opponent = self.opponent_strategy
        return f"Bot({self.strategy!r}, opponent_strategy={opponent!r}, seed={self.seed})"


def require_scores(strategy: Strategy, scores: ScoresLike) -> None:
    if scores is None and strategy.uses_scores:
        raise InvalidRequestError(
            f"{strategy.name} reads the scores. Give the bot's total and then the other side's, "
            "as in choose(row, (0, 0)), or let Game keep them."
        )


def _draw_end(chance_of_right: float, seed: int | None, row: Row) -> End:
    """The luck depends on the seed and the row alone, so a replay or an undo meets the same bot."""
    luck = roll(seed_or_new(seed), row) if 0 < chance_of_right < 1 else 0
    return "right" if luck < chance_of_right else "left"
