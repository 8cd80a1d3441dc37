"""How a game ends when each side keeps to a strategy."""

from itertools import islice

import numpy as np

from coinrow.game.forecast import few_games, many_games, short_sample
from coinrow.game.forecast.spread import Spread, certain, rounded_mean
from coinrow.game.search import sweeps
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.positions import ByLength
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.search.triangle import first_entry
from coinrow.game.strategies.base import Strategy

Players = tuple[Strategy, Strategy]  # the mover and the opponent, each facing the other

_ASKED_IN_TURN = 8  # on so few coins, working out a table costs more than the positions reached


def chance_moves(length: int, players: Players) -> int:
    """How many choices after the first move are left to chance."""
    choices = max(length - 2, 0)
    own, other = choices // 2, choices - choices // 2
    return own * (not players[0].deterministic) + other * (not players[1].deterministic)


def predict(at: OneRow, players: Players, right: bool) -> Spread:
    """The spread after the mover takes that end, by the quickest way that is right for the row."""
    if at.length <= _ASKED_IN_TURN:
        return few_games.follow(at.row, _asking(at, players), right)
    if not (players[0].uses_scores or players[1].uses_scores):
        if not (triangle := at.board.triangle):
            return _predict_long(at, players, right)
        tables, moves = [each.odds(triangle) for each in players], chance_moves(at.length, players)
        if moves <= few_games.MOST_CHANCE_MOVES:
            return few_games.follow(at.row, _looking_up(tables), right)
        if at.length > many_games.EXACT_COINS:
            return short_sample.sample(triangle, tables, moves, right)
    return many_games.follow(at.as_game(), lambda games: players[games.seat].odds_in(games), right)


def _looking_up(tables: list[Array]) -> few_games.Player:
    odds = [table.tolist() for table in tables]
    return lambda gone, start, _: odds[gone % 2][first_entry(gone) + start]


def _asking(at: OneRow, players: Players) -> few_games.Player:
    known: dict[tuple[int, int, int | None], float] = {}

    def player(gone: int, start: int, gain: int) -> float:
        strategy = players[gone % 2]
        lead = ((at.lead or 0) + gain) * (-1) ** gone if strategy.uses_scores else None
        if (gone, start, lead) not in known:
            known[gone, start, lead] = float(strategy.odds(at.part(start, at.length - gone, lead)))
        return known[gone, start, lead]

    return player


def _predict_long(at: OneRow, players: Players, right: bool) -> Spread:
    odds = (players[(at.length - step.length) % 2].odds(step) for step in ByLength(at.board.rows))
    if not chance_moves(at.length, players):
        return certain(int(_mean(at, odds, right)))
    kept: list[Array] = []

    def keeping() -> Odds:
        for step in odds:
            # These are the only tables that grow as n². Rounding them is lost in the sampling.
            kept.append(step if step.dtype == bool else step.astype(np.float16))
            yield step

    mean = _mean(at, keeping(), right)
    spread = many_games.follow(at.as_game(), lambda g: kept[g.length - 1][g.left], right)
    return spread._replace(mean=rounded_mean(spread.mean, mean - spread.mean))


def _mean(at: OneRow, odds: Odds, right: bool) -> float:
    """The mover's mean gain, exactly. `odds` has those of whoever moves on each length."""
    replies = islice(sweeps.margins_played(at.board.rows, odds), at.length - 1)
    if_right, if_left = sweeps.whole_row(replies).tolist()
    mean: float = at.row[-1] - if_right if right else at.row[0] - if_left
    return mean
