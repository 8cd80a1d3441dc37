"""A strategy's move, with its predicted outcome."""

from dataclasses import dataclass, field
from typing import NamedTuple

from coinrow.game.chance import SeedLike, read_seed, roll, seed_or_new
from coinrow.game.errors import require_coins
from coinrow.game.forecast import prediction
from coinrow.game.forecast.spread import Spread, certain, outcome
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_flag, read_scores
from coinrow.game.registry import find_strategy
from coinrow.game.results import End, MoveResult, Position, Scores
from coinrow.game.search.linear import Solution, solve_row
from coinrow.game.search.one_row import OneRow
from coinrow.game.solve import best_ends, options
from coinrow.game.strategies.base import Strategy

_LEVEL = Scores(0, 0)


class Plan(NamedTuple):
    """What a search finds. It holds for any seed and for the move's `lead`, so it can be cached."""

    chance_of_right: float
    spreads: dict[End, Spread]  # for the ends that have been forecast


@dataclass(slots=True)
class PendingMove:
    """A request for a move, already read. The service caches the steps between its methods."""

    row: Row
    strategy: Strategy
    opponent: Strategy
    scores: Scores
    seed: int | None
    predict: bool

    plays_out: bool = field(init=False)
    """Whether there is a prediction that the solved row does not give."""
    lead: int | None = field(init=False)
    """What the plan depends on of the scores, if anything."""
    _roll: float = field(init=False, default=0.5)

    def __post_init__(self) -> None:
        require_coins(self.row)
        self.plays_out = self.predict and not (self.strategy.perfect and self.opponent.perfect)
        scored = self.strategy.uses_scores or (self.plays_out and self.opponent.uses_scores)
        self.lead = _lead(self.row, self.scores) if scored else None
        if not self.strategy.deterministic:
            self.seed = seed_or_new(self.seed)
            self._roll = roll(self.seed, self.row)

    @property
    def needs_plan(self) -> bool:
        return self.plays_out or self.strategy.quadratic or self.strategy.lookahead > 0

    def plan(self, solution: Solution) -> Plan:
        at = OneRow(self.row, solution, self.lead)
        players = self.strategy.facing(self.opponent), self.opponent.facing(self.strategy)
        plan = Plan(float(players[0].odds(at)), {})
        if self.plays_out:
            end = self._end(plan)
            plan.spreads[end] = prediction.predict(at, players, end == "right")
        return plan

    def is_served_by(self, plan: Plan) -> bool:
        """Whether a plan made with another seed has forecast the end that this one takes."""
        return not self.plays_out or self._end(plan) in plan.spreads

    def _end(self, plan: Plan) -> End:
        return "right" if self._roll < plan.chance_of_right else "left"

    def result(self, solution: Solution, plan: Plan) -> MoveResult:
        row, scores, end = self.row, self.scores, self._end(plan)
        position, forecast = Position(row, scores), None
        following = position.after(end)
        if self.predict:
            spread = plan.spreads[end] if self.plays_out else certain(getattr(solution, end))
            exact = self.strategy.deterministic and self.opponent.deterministic
            forecast = outcome(row, scores, spread, exact=exact)
        return MoveResult(
            end=end,
            coin=position.coin_at(end),
            strategy=self.strategy.name,
            opponent_strategy=self.opponent.name,
            seed=self.seed,
            outcome=forecast,
            best=best_ends(solution.left, solution.right),
            options=options(row, scores, solution),
            next=following,
            game_over=following.game_over,
        )


def _lead(row: Row, scores: Scores) -> int:
    # All leads beyond what the row can make up are alike, and the least of them fits its arrays.
    reach = sum(map(abs, row)) + 1
    return max(-reach, min(scores.mover - scores.opponent, reach))


def move(
    coins: Coins,
    strategy: str = "optimal",
    opponent_strategy: str = "optimal",
    *,
    scores: ScoresLike = None,
    seed: SeedLike = None,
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
        seed: SeedLike = None,
    ) -> None:
        self.strategy = find_strategy(strategy).name
        self.opponent_strategy = find_strategy(opponent_strategy).name
        self.seed = read_seed(seed)

    def choose(self, coins: Coins, scores: ScoresLike = None) -> End:
        """The end that `move` takes with these settings, without the cost of a prediction.

        `scores` are the bot's total and then the other side's. `master` and `rival` need them.
        """
        row, so_far = read_row(coins), _LEVEL if scores is None else read_scores(scores)
        require_coins(row)
        strategy = find_strategy(self.strategy).facing(find_strategy(self.opponent_strategy))
        lead = _lead(row, so_far) if strategy.uses_scores else None
        chance = strategy.odds(OneRow(row, None, lead))
        luck = roll(seed_or_new(self.seed), row) if 0 < chance < 1 else 0.5
        return "right" if luck < chance else "left"

    def __repr__(self) -> str:
        opponent = self.opponent_strategy
        return f"Bot({self.strategy!r}, opponent_strategy={opponent!r}, seed={self.seed})"
