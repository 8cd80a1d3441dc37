"""How a game ends when each side keeps to a strategy."""

from functools import partial
from itertools import accumulate, chain, islice

import numpy as np

from coinrow.game.forecast import many_games
from coinrow.game.forecast.spread import CERTAIN, Spread, certain, rounded_mean
from coinrow.game.search import sweeps, triangle
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.playouts import LEVEL, Playouts, scores_later
from coinrow.game.search.positions import ByLength
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Strategy

Players = tuple[Strategy, Strategy]  # the mover and the opponent, each facing the other

FEW_COINS = 8


def predict(at: OneRow, players: Players, first: float) -> Spread:
    """The mover's gains, where `first` is the chance that its first move takes right."""
    if at.length <= FEW_COINS:  # so few games that plain Python beats NumPy
        return _one_by_one(at, players, first)
    scored = players[0].uses_scores or players[1].uses_scores
    if at.length > triangle.LONGEST and not scored:  # whole tables would be too large
        return _by_one_sweep(at, players, first)
    worth = None if scored else partial(_worth, players)
    return many_games.follow(at.games, first, lambda g: players[g.seat].odds_in(g), worth)


def _one_by_one(at: OneRow, players: Players, first: float) -> Spread:
    row, known = at.row, {}

    def odds(gone: int, start: int, gain: int) -> float:
        strategy = players[gone % 2]
        if (key := (gone, start, gain * strategy.uses_scores)) not in known:
            rest = row[start : len(row) - gone + start]
            scores = scores_later(at.scores, row, rest, gain) if strategy.uses_scores else LEVEL
            known[key] = float(strategy.odds(OneRow(rest, scores)))
        return known[key]

    games = [(0, 0, 1.0)]  # the coins gone from the left, the mover's gain, and the chance
    for gone in range(at.length):
        sign, span, following = -1 if gone % 2 else 1, at.length - gone - 1, []
        for start, gain, chance in games:
            right = first if not gone else odds(gone, start, gain) if span else 0
            if right > 0:
                following.append((start, gain + sign * row[start + span], chance * right))
            if right < 1:
                following.append((start + 1, gain + sign * row[start], chance * (1 - right)))
        games = following

    gains, chances = zip(*sorted((gain, chance) for _, gain, chance in games), strict=True)
    excess = sum((gain - gains[0]) * chance for _, gain, chance in games)
    at_most = [round(so_far * CERTAIN) for so_far in accumulate(chances)]
    return Spread(rounded_mean(gains[0], excess), gains, at_most)


def _worth(players: Players, games: Playouts) -> Array:
    """The mean that the rest of each game gains its mover, exactly."""
    board, tables = games.board, [games.board.steps(each.odds) for each in players]
    odds = (tables[(len(board.rows) - 1 - step) % 2][step] for step in range(games.length))
    return sweeps.whole_row(sweeps.margins_played(board.rows, odds))[games.left]


def _by_one_sweep(at: OneRow, players: Players, first: float) -> Spread:
    steps = ByLength(at.games.board.rows)
    odds = (np.asarray(players[(at.length - step.length) % 2].odds(step)) for step in steps)
    if players[0].deterministic and players[1].deterministic:
        return certain(int(_mean(at, odds, first)))
    kept: list[Array] = []

    def keeping() -> Odds:
        for step in odds:
            # These are the only tables that grow as n². Rounding them is lost in the sampling.
            kept.append(step if step.dtype == bool else step.astype(np.float16))
            yield step

    mean = _mean(at, keeping(), first)
    spread = many_games.follow(at.games, first, lambda g: kept[g.length - 1][g.left])
    return spread._replace(mean=rounded_mean(spread.mean, mean - spread.mean))


def _mean(at: OneRow, odds: Odds, first: float) -> float:
    """The mover's mean gain, exactly. `odds` has those of whoever moves on each length."""
    every_move = chain(islice(odds, at.length - 1), [np.array([first])])
    mean: float = sweeps.whole_row(sweeps.margins_played(at.games.board.rows, every_move))[0]
    return mean
