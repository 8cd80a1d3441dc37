"""A strategy's move, and how its game is predicted to end."""

from coinrow.game.chance import SeedLike, read_seed, roll, seed_or_new
from coinrow.game.forecast.prediction import predict_outcome
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_flag, read_scores
from coinrow.game.registry import StrategyLike, read_strategy
from coinrow.game.results import End, MoveResult, Outcome, Position, Scores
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
    position = Position(read_row(coins), read_scores(scores))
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
    mover, opponent = read_strategy(strategy), read_strategy(opponent_strategy)
    at = OneRow(read_row(coins), read_scores(scores))
    return predict_outcome(at, mover, opponent, float(mover.facing(opponent).odds(at)))


class Bot:
    """An opponent for your game. It keeps no state, so one can play any number of games."""

    def __init__(
        self,
        strategy: StrategyLike = "optimal",
        *,
        opponent_strategy: StrategyLike = "optimal",
        seed: SeedLike = None,
    ) -> None:
        self.strategy = _canonical(strategy)
        self.opponent_strategy = _canonical(opponent_strategy)
        self.seed = read_seed(seed)

    def choose(self, coins: Coins, scores: ScoresLike = None) -> End:
        """The end that `move` takes with these settings, without the cost of a prediction.

        `scores` are the bot's total and then the other side's. `master` and `rival` need them.
        """
        strategy = read_strategy(self.strategy).facing(read_strategy(self.opponent_strategy))
        so_far = ZERO_SCORES if scores is None else read_scores(scores)
        return choose(strategy, read_row(coins), so_far, self.seed)

    def __repr__(self) -> str:
        opponent = self.opponent_strategy
        return f"Bot({self.strategy!r}, opponent_strategy={opponent!r}, seed={self.seed})"


def choose(strategy: Strategy, row: Row, scores: Scores, seed: int | None) -> End:
    return _draw_end(float(strategy.odds(OneRow(row, scores))), seed, row)


def _draw_end(chance_of_right: float, seed: int | None, row: Row) -> End:
    """The luck depends on the seed and the row alone, so a replay or an undo meets the same bot."""
    luck = roll(seed_or_new(seed), row) if 0 < chance_of_right < 1 else 0
    return "right" if luck < chance_of_right else "left"


def _canonical(strategy: StrategyLike) -> StrategyLike:
    return strategy if callable(strategy) else read_strategy(strategy).name
