"""A strategy's move, with all that follows from it."""

from coinrow.game.bot import Bot as Bot  # stored pickles name it here
from coinrow.game.bot import draw_end, require_scores
from coinrow.game.chance import SeedLike, read_seed, seed_or_new
from coinrow.game.forecast.prediction import predict_outcome
from coinrow.game.inputs.coins import Coins
from coinrow.game.inputs.values import ScoresLike, read_flag
from coinrow.game.registry import StrategyLike, read_strategy
from coinrow.game.results import MoveResult
from coinrow.game.rules import Position
from coinrow.game.search.one_row import OneRow
from coinrow.game.solve import best_ends, options


def move(
    coins: Coins,
    strategy: StrategyLike = "optimal",
    opponent_strategy: StrategyLike = "optimal",
    *,
    scores: ScoresLike = None,
    seed: SeedLike = None,
    predict: bool = True,
) -> MoveResult:
    """Choose an end by a strategy, and predict how the game ends.

    Args:
        coins: The coins that are left: numbers, labels such as "50p", or text such as "5 100 1".
        strategy: How the mover plays: easy, medium, hard, master, rival, another name from
            `strategies()`, or your own function of the row.
        opponent_strategy: How the other side is expected to play.
        scores: The mover's total so far and then the other side's. `master` and `rival` need them.
            For other strategies the default is (0, 0).
        seed: A number or text that repeats a move of chance. One is drawn if it is needed.
        predict: False leaves out the `outcome`, which is most of the work.

    Raises:
        GameOverError: The row is empty.
        UnknownStrategyError: No strategy has one of the names.
        InvalidRequestError: Another argument is bad, the strategy needs `scores`, or your
            function gives a bad answer.
    """
    predict = read_flag("predict", predict)
    seed = read_seed(seed)
    mover = read_strategy(strategy)
    opponent = read_strategy(opponent_strategy)
    require_scores(mover, scores)
    if predict:
        mover = mover.refusing_own_luck()
        opponent = opponent.refusing_own_luck()
    before = Position(coins, scores)
    position = OneRow(before.coins, before.scores)

    chance = float(mover.facing(opponent).odds(position))
    # A user's function shows only by its answer that it needs a seed.
    if mover.deterministic is False or 0 < chance < 1:
        seed = seed_or_new(seed)
    end = draw_end(chance, seed, position.row)

    after = before.after(end)
    return MoveResult(
        end=end,
        coin=before.coin_at(end),
        strategy=mover.name,
        opponent_strategy=opponent.name,
        seed=seed,
        outcome=predict_outcome(position, mover, opponent, end == "right") if predict else None,
        best=best_ends(*position.margins),
        options=options(position.row, position.scores, *position.margins),
        next=after,
        game_over=after.game_over,
    )
