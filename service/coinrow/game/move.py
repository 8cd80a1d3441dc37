"""A strategy's move, with its predicted outcome."""

from dataclasses import dataclass
from typing import NamedTuple

from coinrow.game.chance import read_seed, roll, seed_or_new
from coinrow.game.errors import require_coins
from coinrow.game.forecast import prediction
from coinrow.game.forecast.prediction import Spread
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_flag, read_scores
from coinrow.game.registry import find_strategy
from coinrow.game.results import End, MoveResult, Position, Scores
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.solve import best_ends, options
from coinrow.game.strategies.base import Strategy


class Plan(NamedTuple):
    """What a search finds. It holds for any scores and any seed, so it can be cached."""

    chance_of_right: float
    spreads: tuple[Spread, ...]  # after left and after right; empty without a prediction


@dataclass(slots=True)
class PendingMove:
    """A request for a move, already read. The service caches the steps between its methods."""

    row: Row
    strategy: Strategy
    opponent: Strategy
    scores: Scores
    seed: int | None
    predict: bool

    def __post_init__(self) -> None:
        require_coins(self.row)

    @property
    def plays_out(self) -> bool:
        """Whether there is a prediction that the solved row does not give."""
        return self.predict and not (self.strategy.perfect and self.opponent.perfect)

    @property
    def needs_plan(self) -> bool:
        return self.strategy.quadratic or self.strategy.lookahead > 0 or self.plays_out

    def plan(self, solution: Solution | None = None) -> Plan:
        chance = self.strategy.facing(self.opponent).chance_of_right(self.row, solution)
        if self.plays_out:
            return Plan(chance, prediction.predict(self.row, self.strategy, self.opponent))
        return Plan(chance, ())

    def result(self, solution: Solution, plan: Plan) -> MoveResult:
        row, scores = self.row, self.scores
        seed = self.seed if self.strategy.deterministic else seed_or_new(self.seed)
        right = _goes_right(plan.chance_of_right, seed, row)
        end: End = "right" if right else "left"
        position = Position(row, scores)
        following = position.after(end)
        outcome = None
        if self.predict:
            perfect = solution.right if right else solution.left
            spread = plan.spreads[right] if plan.spreads else prediction.certain(perfect)
            exact = self.strategy.deterministic and self.opponent.deterministic
            outcome = prediction.outcome(row, scores, spread, exact=exact)
        return MoveResult(
            end=end,
            coin=position.coin_at(end),
            strategy=self.strategy.name,
            opponent_strategy=self.opponent.name,
            seed=seed,
            outcome=outcome,
            best=best_ends(solution.left, solution.right),
            options=options(row, scores, solution),
            next=following,
            game_over=following.game_over,
        )


def move(
    coins: Coins,
    strategy: str = "optimal",
    opponent_strategy: str = "optimal",
    *,
    scores: ScoresLike = None,
    seed: int | None = None,
    predict: bool = True,
) -> MoveResult:
    """Choose an end by `strategy`, and predict the game against `opponent_strategy`."""
    predict = read_flag("predict", predict)
    strategies = find_strategy(strategy), find_strategy(opponent_strategy)
    pending = PendingMove(
        read_row(coins), *strategies, read_scores(scores), read_seed(seed), predict
    )
    solution = solve_row(pending.row)
    return pending.result(solution, pending.plan(solution))


class Bot:
    """An opponent for your game. It keeps no state, so one can play any number of games."""

    def __init__(
        self,
        strategy: str = "optimal",
        *,
        opponent_strategy: str = "optimal",
        seed: int | None = None,
    ) -> None:
        self.strategy = find_strategy(strategy).name
        self.opponent_strategy = find_strategy(opponent_strategy).name
        self.seed = read_seed(seed)

    def choose(self, coins: Coins) -> End:
        """The end that `move` takes with these settings, without the cost of a prediction."""
        row = read_row(coins)
        require_coins(row)
        strategy, opponent = find_strategy(self.strategy), find_strategy(self.opponent_strategy)
        chance = strategy.facing(opponent).chance_of_right(row)
        return "right" if _goes_right(chance, self.seed, row) else "left"

    def __repr__(self) -> str:
        opponent = self.opponent_strategy
        return f"Bot({self.strategy!r}, opponent_strategy={opponent!r}, seed={self.seed})"


def _goes_right(chance: float, seed: int | None, row: Row) -> bool:
    return chance == 1 or (chance > 0 and roll(seed_or_new(seed), row) < chance)
