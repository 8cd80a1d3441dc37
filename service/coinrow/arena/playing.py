"""Playing every pairing on one block of rows."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from coinrow.arena.results import PlayedGame
from coinrow.game.search.playouts import Board, Playouts
from coinrow.game.search.positions import Numbers, Positions
from coinrow.game.search.sweeps import Array, Odds
from coinrow.game.strategies.base import Plain, Strategy

OnGame = Callable[[PlayedGame], object] | None
Players = tuple[Strategy, Strategy]  # in the order that they move
Pairing = tuple[Strategy, Strategy, Generator]


def play_block(rows: Array, pairings: list[Pairing], on_game: OnGame) -> Iterator[Array]:
    """For each pairing, a's margins as an array of [seat, row]."""
    shared = Board(rows)
    for a, b, luck in pairings:
        # What one that adapts works out serves this pairing alone, and is not kept.
        board = Board(rows) if a.adapts or b.adapts else shared
        player_a = _facing(a, b, rows)
        player_b = _facing(b, a, rows)
        moving_first = _play(board, (player_a, player_b), luck, on_game)
        moving_second = -_play(board, (player_b, player_a), luck, on_game)
        yield np.stack([moving_first, moving_second])


def _facing(player: Strategy, opponent: Strategy, rows: Array) -> Strategy:
    if player.adapts and isinstance(opponent, Plain):
        opponent = _Studied(opponent.name, "", list(opponent.sweep(rows)))
    return player.facing(opponent)


@dataclass(frozen=True, eq=False)
class _Studied(Strategy):
    """A function's answers on every sub-row, asked beforehand so as not to interrupt its games."""

    answers: list[Array]

    def odds(self, positions: Positions) -> Numbers:
        return np.asarray(positions.from_sweep(self.sweep))

    def sweep(self, rows: Array) -> Odds:
        return iter(self.answers)


def _play(board: Board, players: Players, luck: Generator, on_game: OnGame) -> Array:
    """Play a game on each row. Returns the first player's margins."""
    rolls = _roll_for_every_move(board, players, luck)
    # Strategies play all the games in step. A function may remember, so it plays one at a time.
    has_function = any(isinstance(player, Plain) for player in players)
    at_once = 1 if has_function else board.width
    new_games = board.new_games()
    margins = []
    for start in range(0, board.width, at_once):
        some = slice(start, start + at_once)
        games = new_games.only(some)
        took_right = []
        for move in range(games.length):
            odds = _odds(players[move % 2], games)
            took_right.append(odds if odds.dtype == bool else rolls[move][some] < odds)
            games = games.after(took_right[-1])
        margins.append(games.gains())
        if on_game:
            _report(on_game, players, board.rows.T[some], took_right)
    return np.concatenate(margins)


def _roll_for_every_move(board: Board, players: Players, luck: Generator) -> dict[int, Array]:
    """For each move that may be left to chance, a random number for each row."""
    # A function has luck of its own, so its opponent's does not depend on what it answers.
    dice = [luck.spawn(1)[0] if isinstance(player, Plain) else luck for player in players]
    return {
        move: dice[move % 2].random(board.width)
        for move in range(len(board.rows))
        if not players[move % 2].deterministic
    }


def _odds(player: Strategy, games: Playouts) -> Array:
    if isinstance(player, Plain):  # it is asked only about the positions that its games reach
        return np.asarray(player.odds(games))
    return player.odds_in(games)


def _report(
    on_game: Callable[[PlayedGame], object], players: Players, rows: Array, took_right: list[Array]
) -> None:
    first, second = players
    all_moves = np.where(np.transpose(took_right), "right", "left").tolist()
    for coins, moves in zip(rows.tolist(), all_moves, strict=True):
        on_game(PlayedGame(first=first.name, second=second.name, coins=coins, moves=moves))
