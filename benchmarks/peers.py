"""Other ways to get the same answers."""

import easyAI
import numba
import numpy as np

from tests.support import oracle


@numba.njit
def _compiled_table(coins):
    table = coins.copy()
    for cut in range(1, len(coins)):
        rights = coins[cut:]
        for i in range(len(rights)):
            table[i] = max(coins[i] - table[i + 1], rights[i] - table[i])
    return table[0]


def numba_margin(row):
    return _compiled_table(np.array(row))


def numpy_margin(row):
    coins = table = np.array(row)
    for cut in range(1, len(row)):
        table = np.maximum(coins[:-cut] - table[1:], coins[cut:] - table[:-1])
    return table[0]


class _EasyGame(easyAI.TwoPlayerGame):
    """With `unmake_move`, which spares easyAI a deep copy of the game for each move."""

    def __init__(self, row):
        self.row, self.current_player = row, 1
        self.left, self.right, self.lead = 0, len(row) - 1, 0

    def possible_moves(self):
        return ["left", "right"] if self.left < self.right else ["left"]

    def make_move(self, end):
        if end == "left":
            coin, self.left = self.row[self.left], self.left + 1
        else:
            coin, self.right = self.row[self.right], self.right - 1
        self.lead = -(self.lead + coin)

    def unmake_move(self, end):
        if end == "left":
            self.left -= 1
        else:
            self.right += 1
        self.lead = -self.lead - self.row[self.left if end == "left" else self.right]

    def is_over(self):
        return self.left > self.right

    def scoring(self):
        return self.lead


def easyai_move(row):
    return easyAI.Negamax(len(row))(_EasyGame(row))


def replay_by_recursion(games):
    """Find and check every move of these games by plain search. Chance is taken as it fell."""
    for game in games:
        row, mover, waiter = game.coins, game.first, game.second
        for end in game.moves:
            assert oracle.chance_of_right(row, mover, waiter) in (0.5, end == "right")
            row, mover, waiter = oracle.take(row, end)[1], waiter, mover
