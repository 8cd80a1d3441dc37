"""Playing every pairing on one block of rows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from coinrow.arena.results import PlayedGame
from coinrow.game.search.playouts import Board
from coinrow.game.search.positions import Numbers, Positions
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Plain, Strategy

OnGame = Callable[[PlayedGame], object] | None
Pairing = tuple[Strategy, Strategy, Generator]


def play_block(rows: Array, pairings: list[Pairing], on_game: OnGame) -> Iterator[Array]:
    """For each pairing, a's margins as an array of [seat, row]."""
    shared = Board(rows)
    for a, b, luck in pairings:
        # What one that adapts works out serves this pairing alone, and is not kept.
        board = Board(rows) if a.adapts or b.adapts else shared
        a, b = _facing(a, b, rows), _facing(b, a, rows)
        yield np.stack([_play(board, (a, b), luck, on_game), -_play(board, (b, a), luck, on_game)])


def _facing(player: Strategy, opponent: Strategy, rows: Array) -> Strategy:
    if player.adapts and isinstance(opponent, Plain):
        opponent = _Studied(opponent.name, "", list(opponent.sweep(rows)))
    return player.facing(opponent)


@dataclass(frozen=True, eq=False)
class _Studied(Strategy):
    """A function's answers on every sub-row, asked beforehand so as not to interrupt its games."""

    answers: list[Array]

    def odds(self, at: Positions) -> Numbers:
        return np.asarray(at.from_sweep(self.sweep))

    def sweep(self, rows: Array) -> Odds:
        return iter(self.answers)


def _play(
    board: Board, players: tuple[Strategy, Strategy], luck: Generator, on_game: OnGame
) -> Array:
    """Play a game on each row. Returns the first player's margins."""
    own = [isinstance(player, Plain) for player in players]
    rules = [
        player.odds if mine else player.odds_in for player, mine in zip(players, own, strict=True)
    ]
    # A function has luck of its own, so its opponent's does not depend on what it answers.
    dice = [luck.spawn(1)[0] if mine else luck for mine in own]
    rolls = {
        move: dice[move % 2].random(board.width)
        for move in range(len(board.rows))
        if not players[move % 2].deterministic
    }
    # Strategies play all the games in step. A function may remember, so it plays one at a time.
    at_once, starts, gains = 1 if any(own) else board.width, board.new_games(), []
    for some in (slice(at, at + at_once) for at in range(0, board.width, at_once)):
        games, rights = starts.only(some), []
        for move in range(games.length):
            odds = np.asarray(rules[move % 2](games))
            rights.append(odds if odds.dtype == bool else rolls[move][some] < odds)
            games = games.after(rights[-1])
        gains.append(games.gains())
        if on_game:
            ends = np.where(np.transpose(rights), "right", "left").tolist()
            for coins, game in zip(board.rows.T[some].tolist(), ends, strict=True):
                on_game(PlayedGame(players[0].name, players[1].name, coins, game))
    return np.concatenate(gains)
