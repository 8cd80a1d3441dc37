"""How a game ends when each side keeps to a strategy.

A forecast follows the games that the two strategies can play, each with its chance: all of them on
up to 14 coins, and beyond that a sample once they are too many. The four methods here differ in
where they get each position's odds, and `_spread` picks the quickest.
"""

from collections.abc import Callable
from itertools import accumulate, islice

import numpy as np

from coinrow.game.forecast import many_games
from coinrow.game.forecast.many_games import Games
from coinrow.game.forecast.spread import CERTAIN, Spread, certain, outcome, rounded_mean
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.values import ScoresLike, read_scores
from coinrow.game.registry import StrategyLike, read_strategy
from coinrow.game.results import Outcome
from coinrow.game.search import sweeps, triangle
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.playouts import ZERO_SCORES, Playouts, scores_later
from coinrow.game.search.positions import ByLength
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Strategy

Players = tuple[Strategy, Strategy]  # the mover and the opponent, each facing the other

_BEFORE_ANY_MOVE: Games = [(0, 0, 1.0)]
FEW_COINS = 8
_FEW_GAMES = 24  # up to this many, plain Python beats NumPy


def forecast(
    coins: Coins,
    strategy: StrategyLike = "optimal",
    opponent_strategy: StrategyLike = "optimal",
    *,
    scores: ScoresLike = None,
) -> Outcome:
    """Predict how a game between two strategies ends, before any move is drawn.

    Args:
        coins: The coins that are left: numbers, labels such as "50p", or text such as "5 100 1".
        strategy: How the mover plays: a name from `strategies()`, or your own function.
        opponent_strategy: How the other side plays.
        scores: The mover's total so far and then the other side's. The default is (0, 0).

    Raises:
        GameOverError: The row is empty.
        UnknownStrategyError: No strategy has one of the names.
        InvalidRequestError: Another argument is bad, or your function changes its answer.
    """
    mover = read_strategy(strategy).refusing_own_luck()
    opponent = read_strategy(opponent_strategy).refusing_own_luck()
    position = OneRow(read_row(coins), read_scores(scores))
    first_odds = float(mover.facing(opponent).odds(position))
    return predict_outcome(position, mover, opponent, first_odds)


def predict_outcome(
    position: OneRow, mover: Strategy, opponent: Strategy, first_odds: float
) -> Outcome:
    """`first_odds` is the chance that the first move takes right: 0 or 1 once it is drawn."""
    spread = _spread(position, (mover.facing(opponent), opponent.facing(mover)), first_odds)
    has_chance = mover.deterministic is False or opponent.deterministic is False
    exact = not has_chance and len(spread.gains) == 1
    return outcome(position.row, position.scores, spread, exact=exact)


def _spread(position: OneRow, players: Players, first_odds: float) -> Spread:
    if players[0].perfect and players[1].perfect:  # the solver already knows
        return certain(max(position.margins))
    games = _after_a_move(position.row, _BEFORE_ANY_MOVE, gone=0, odds=lambda *_: first_odds)
    # On a short row the games reach so few positions that a table of them all would cost more.
    if position.length <= FEW_COINS:
        return _position_by_position(position, players, games)
    # Odds that depend on the scores differ between games on one sub-row, so no table holds them.
    if players[0].uses_scores or players[1].uses_scores:
        return _game_by_game(position, players, games)
    # On a long row, full tables for both players would take too much memory.
    if position.length > triangle.LONGEST:
        return _from_one_sweep(position, players, first_odds, games)
    return _from_tables(position, players, games)


def _position_by_position(position: OneRow, players: Players, games: Games) -> Spread:
    """Work out the odds of each position as a game reaches it."""
    known: dict[object, float] = {}

    def odds(gone: int, start: int, gain: int) -> float:
        strategy = players[gone % 2]
        key = (gone, start, gain if strategy.uses_scores else None)
        if key not in known:
            rest = position.row[start : position.length - gone + start]
            scores = ZERO_SCORES
            if strategy.uses_scores:
                scores = scores_later(position.scores, position.row, rest, gain)
            known[key] = float(strategy.odds(OneRow(rest, scores)))
        return known[key]

    for gone in range(1, position.length):
        games = _after_a_move(position.row, games, gone, odds)
    return _spread_of(games)


def _game_by_game(position: OneRow, players: Players, games: Games) -> Spread:
    """Work out the odds in each game, as arrays of games."""

    def odds_in(later: Playouts) -> Array:
        return players[later.seat].odds_in(later)

    return many_games.follow(position.games.board, gone=1, so_far=games, player=odds_in)


def _from_tables(position: OneRow, players: Players, games: Games) -> Spread:
    """Work out both players' odds on every sub-row, and then look them up."""
    board = position.games.board
    tables = [board.table(each.odds) for each in players]
    odds = [tables[gone % 2][-1 - gone] for gone in range(position.length)]  # [coins gone][start]

    def mean_gain(later: Playouts) -> Array:
        margins = sweeps.margins_played(board.rows, islice(reversed(odds), later.length))
        return sweeps.whole_row(margins)[later.starts]

    def odds_in(later: Playouts) -> Array:
        return odds[position.length - later.length][later.starts]

    def odds_at(gone: int, start: int, _gain: int) -> float:
        return float(odds[gone].item(start))

    for gone in range(1, position.length):
        if len(games) > _FEW_GAMES:
            return many_games.follow(board, gone, games, odds_in, mean_gain)
        games = _after_a_move(position.row, games, gone, odds_at)
    return _spread_of(games)


def _from_one_sweep(position: OneRow, players: Players, first_odds: float, games: Games) -> Spread:
    """Get the exact mean from one sweep. Keep its odds only if there are chances to work out."""
    board = position.games.board
    kept = []
    has_chance = not (players[0].deterministic and players[1].deterministic)

    def odds_by_length() -> Odds:
        for step in islice(ByLength(board.rows), position.length - 1):
            mover = players[(position.length - step.length) % 2]
            odds = np.asarray(mover.odds(step))
            yield odds
            # These grow as n², so they are kept short. The rounding is far below a sample's error.
            if has_chance:
                kept.append(odds if odds.dtype == bool else odds.astype(np.float16))
        yield np.array([first_odds if 0 < first_odds < 1 else bool(first_odds)])

    [mean] = sweeps.whole_row(sweeps.margins_played(board.rows, odds_by_length()))
    if not has_chance:
        return certain(int(mean))
    spread = many_games.follow(board, 1, games, lambda later: kept[later.length - 1][later.starts])
    return spread._replace(mean=rounded_mean(spread.mean, mean - spread.mean))


def _after_a_move(
    row: Row, games: Games, gone: int, odds: Callable[[int, int, int], float]
) -> Games:
    """Each game goes on with each end that may be taken. `odds` is given gone, start and gain."""
    sign = -1 if gone % 2 else 1  # gains are the first player's
    span = len(row) - gone - 1  # from the left end to the right one
    following = []
    for gain, start, chance in games:
        right = odds(gone, start, gain) if span or not gone else 0  # the last coin is no choice
        if right > 0:
            following.append((gain + sign * row[start + span], start, chance * right))
        if right < 1:
            following.append((gain + sign * row[start], start + 1, chance * (1 - right)))
    return following


def _spread_of(finished: Games) -> Spread:
    gains, _, chances = zip(*sorted(finished), strict=True)
    sweeps.check_size(gains[-1] - gains[0])
    excess = sum((gain - gains[0]) * chance for gain, _, chance in finished)
    at_most = [round(so_far * CERTAIN) for so_far in accumulate(chances)]
    return Spread(mean=rounded_mean(gains[0], excess), gains=gains, at_most=at_most)
