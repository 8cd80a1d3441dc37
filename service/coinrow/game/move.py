"""A strategy's move, and how its game is predicted to end."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from coinrow.game.chance import SeedLike, read_seed, roll, seed_or_new
from coinrow.game.errors import require_coins
from coinrow.game.forecast import prediction
from coinrow.game.forecast.spread import Spread, certain, outcome
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_flag, read_scores
from coinrow.game.registry import StrategyLike, read_strategy
from coinrow.game.results import End, MoveResult, Outcome, Position, Scores
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.playouts import LEVEL
from coinrow.game.solve import best_ends, options
from coinrow.game.strategies.base import Strategy

T = TypeVar("T")


class Plan(NamedTuple):
    """What a search finds. It holds for any seed, so it can be cached."""

    chance_of_right: float
    spreads: dict[float, Spread]  # by the first move's chance of right: 0 or 1 once it is drawn


@dataclass(slots=True)
class Pending(ABC, Generic[T]):
    """A request, already read. The service caches the steps between its methods."""

    row: Row
    strategy: Strategy
    opponent: Strategy
    scores: Scores
    seed: int | None = 0
    predict: bool = True

    plays_out: bool = field(init=False)
    """Whether there is a prediction that the solved row does not give."""

    def __post_init__(self) -> None:
        require_coins(self.row)
        self.plays_out = self.predict and not (self.strategy.perfect and self.opponent.perfect)
        if self.strategy.deterministic is False:
            self.seed = seed_or_new(self.seed)

    @property
    def needs_plan(self) -> bool:
        return self.plays_out or self.strategy.quadratic or self.strategy.lookahead > 0

    @property
    def plan_reads_scores(self) -> bool:
        return self.strategy.uses_scores or (self.plays_out and self.opponent.uses_scores)

    def plan(self, solution: Solution) -> Plan:
        at = OneRow(self.row, self.scores, solution)
        players = self.strategy.facing(self.opponent), self.opponent.facing(self.strategy)
        plan = Plan(float(players[0].odds(at)), {})
        if self.plays_out:
            first = self._first(plan)
            plan.spreads[first] = prediction.predict(at, players, first)
        return plan

    def is_served_by(self, plan: Plan) -> bool:
        """Whether a plan made with another seed has forecast the end that this one takes."""
        return not self.plays_out or self._first(plan) in plan.spreads

    def _outcome(self, solution: Solution, plan: Plan, first: float) -> Outcome:
        perfect = solution.right if first else solution.left
        spread = plan.spreads[first] if self.plays_out else certain(perfect)
        of_chance = False in (self.strategy.deterministic, self.opponent.deterministic)
        exact = not of_chance and len(spread.gains) == 1
        return outcome(self.row, self.scores, spread, exact=exact)

    def answer(self) -> T:
        solution = solve_row(self.row)
        return self.result(solution, self.plan(solution))

    @abstractmethod
    def _first(self, plan: Plan) -> float:
        """The chance that the first move takes right."""

    @abstractmethod
    def result(self, solution: Solution, plan: Plan) -> T: ...


class PendingForecast(Pending[Outcome]):
    def _first(self, plan: Plan) -> float:
        return plan.chance_of_right if 0 < plan.chance_of_right < 1 else plan.chance_of_right == 1

    def result(self, solution: Solution, plan: Plan) -> Outcome:
        return self._outcome(solution, plan, self._first(plan))


class PendingMove(Pending[MoveResult]):
    def _first(self, plan: Plan) -> float:
        if 0 < plan.chance_of_right < 1:
            self.seed = seed_or_new(self.seed)  # a function shows only now that it needs one
        return _goes_right(plan.chance_of_right, self.seed, self.row)

    def result(self, solution: Solution, plan: Plan) -> MoveResult:
        position, right = Position(self.row, self.scores), self._first(plan)
        end: End = "right" if right else "left"
        following = position.after(end)
        return MoveResult(
            end=end,
            coin=position.coin_at(end),
            strategy=self.strategy.name,
            opponent_strategy=self.opponent.name,
            seed=self.seed,
            outcome=self._outcome(solution, plan, right) if self.predict else None,
            best=best_ends(solution.left, solution.right),
            options=options(self.row, self.scores, solution),
            next=following,
            game_over=following.game_over,
        )


def _goes_right(chance: float, seed: int | None, row: Row) -> bool:
    return roll(seed_or_new(seed), row) < chance if 0 < chance < 1 else chance == 1


def choose(strategy: Strategy, row: Row, scores: Scores, seed: int | None) -> End:
    require_coins(row)
    return "right" if _goes_right(float(strategy.odds(OneRow(row, scores))), seed, row) else "left"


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
    predict = read_flag("predict", predict)
    strategies = read_strategy(strategy), read_strategy(opponent_strategy)
    row, so_far = read_row(coins), read_scores(scores)
    return PendingMove(row, *strategies, so_far, read_seed(seed), predict).answer()


def forecast(
    coins: Coins,
    strategy: StrategyLike = "optimal",
    opponent_strategy: StrategyLike = "optimal",
    *,
    scores: ScoresLike = None,
) -> Outcome:
    """Predict how a game between two strategies ends, before any move is drawn."""
    strategies = read_strategy(strategy), read_strategy(opponent_strategy)
    return PendingForecast(read_row(coins), *strategies, read_scores(scores)).answer()


def _canonical(strategy: StrategyLike) -> StrategyLike:
    return strategy if callable(strategy) else read_strategy(strategy).name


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
        so_far = LEVEL if scores is None else read_scores(scores)
        return choose(strategy, read_row(coins), so_far, self.seed)

    def __repr__(self) -> str:
        opponent = self.opponent_strategy
        return f"Bot({self.strategy!r}, opponent_strategy={opponent!r}, seed={self.seed})"
