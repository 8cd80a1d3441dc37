"""How a game ends when each side keeps to a strategy."""

from collections.abc import Callable
from itertools import accumulate, islice

import numpy as np

from coinrow.game.forecast import many_games
from coinrow.game.forecast.many_games import Games
from coinrow.game.forecast.spread import CERTAIN, Spread, certain, rounded_mean
from coinrow.game.inputs.coins import Row
from coinrow.game.search import sweeps, triangle
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.playouts import LEVEL, Playouts, scores_later
from coinrow.game.search.positions import ByLength
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Strategy

Players = tuple[Strategy, Strategy]  # the mover and the opponent, each facing the other

FEW_COINS = 8
_FEW_GAMES = 24  # up to this many, plain Python beats NumPy


def predict(at: OneRow, players: Players, first: float) -> Spread:
    """The mover's gains, where `first` is the chance that its first move takes right."""
    games = _after_a_move(at.row, [(0, 0, 1.0)], 0, lambda *_: first)
    if at.length <= FEW_COINS:  # a table would cost more than the few positions reached
        return _by_asking(at, players, games)
    if players[0].uses_scores or players[1].uses_scores:  # no table can hold their odds
        return many_games.follow(at.games.board, 1, games, lambda g: players[g.seat].odds_in(g))
    if at.length > triangle.LONGEST:  # whole tables would be too large
        return _by_one_sweep(at, players, first, games)
    return _by_tables(at, players, games)


def _by_asking(at: OneRow, players: Players, games: Games) -> Spread:
    def odds(gone: int, start: int, gain: int) -> float:
        strategy = players[gone % 2]
        if (key := (gone, start, gain * strategy.uses_scores)) not in known:
            rest = at.row[start : at.length - gone + start]
            scores = scores_later(at.scores, at.row, rest, gain) if strategy.uses_scores else LEVEL
            known[key] = float(strategy.odds(OneRow(rest, scores)))
        return known[key]

    known: dict[object, float] = {}
    for gone in range(1, at.length):
        games = _after_a_move(at.row, games, gone, odds)
    return _spread(games)


def _by_tables(at: OneRow, players: Players, games: Games) -> Spread:
    board = at.games.board
    tables = [board.steps(each.odds) for each in players]
    odds = [tables[gone % 2][-1 - gone] for gone in range(at.length)]

    def worth(later: Playouts) -> Array:
        margins = sweeps.margins_played(board.rows, islice(reversed(odds), later.length))
        return sweeps.whole_row(margins)[later.left]

    for gone in range(1, at.length):
        if len(games) > _FEW_GAMES:
            return many_games.follow(board, gone, games, lambda g: odds[-g.length][g.left], worth)
        games = _after_a_move(at.row, games, gone, lambda gone, start, _: odds[gone].item(start))
    return _spread(games)


def _by_one_sweep(at: OneRow, players: Players, first: float, games: Games) -> Spread:
    board, kept = at.games.board, []
    of_chance = not (players[0].deterministic and players[1].deterministic)

    def every_move() -> Odds:
        for step in islice(ByLength(board.rows), at.length - 1):
            yield (odds := np.asarray(players[(at.length - step.length) % 2].odds(step)))
            # These are the only tables that grow as n². Rounding them is lost in the sampling.
            if of_chance:
                kept.append(odds if odds.dtype == bool else odds.astype(np.float16))
        yield np.array([first])

    [mean] = sweeps.whole_row(sweeps.margins_played(board.rows, every_move()))
    if not of_chance:
        return certain(int(mean))
    spread = many_games.follow(board, 1, games, lambda g: kept[g.length - 1][g.left])
    return spread._replace(mean=rounded_mean(spread.mean, mean - spread.mean))


def _after_a_move(
    row: Row, games: Games, gone: int, odds: Callable[[int, int, int], float]
) -> Games:
    sign, span, following = -1 if gone % 2 else 1, len(row) - gone - 1, []
    for gain, start, chance in games:
        right = odds(gone, start, gain) if span or not gone else 0
        if right > 0:
            following.append((gain + sign * row[start + span], start, chance * right))
        if right < 1:
            following.append((gain + sign * row[start], start + 1, chance * (1 - right)))
    return following


def _spread(finished: Games) -> Spread:
    gains, _, chances = zip(*sorted(finished), strict=True)
    sweeps.check_size(gains[-1] - gains[0])
    excess = sum((gain - gains[0]) * chance for gain, _, chance in finished)
    at_most = [round(so_far * CERTAIN) for so_far in accumulate(chances)]
    return Spread(rounded_mean(gains[0], excess), gains, at_most)
