"""Rules of thumb that a person might try. Each is given the row and both sides' moves so far."""

from functools import cache

from coinrow import Bot
from tests.support import oracle

OTHER_END = {"left": "right", "right": "left"}


def strategy(name):
    choose = cache(Bot(name).choose)
    return lambda row, moves: choose(row)


greedy, worst, ahead1, parity = map(strategy, ["greedy", "worst", "ahead1", "parity"])


def best_trade(row, moves):
    if len(row) < 3:
        return greedy(row, moves)
    return "left" if row[0] - row[1] >= row[-1] - row[-2] else "right"


def uncover_least(row, moves):
    if len(row) < 3:
        return greedy(row, moves)
    return "left" if row[1] <= row[-2] else "right"


def copycat(row, moves):
    return moves[-1] if moves else parity(row, moves)


def contrary(player):
    return lambda row, moves: OTHER_END[player(row, moves)]


def with_exception(player, turn, exception):
    """`exception` moves on that turn of the player's own, counted from 0."""
    return lambda row, moves: (exception if len(moves) // 2 == turn else player)(row, moves)


PLAIN = {
    "greedy": greedy,
    "worst": worst,
    "ahead1": ahead1,
    "parity": parity,
    "best trade": best_trade,
    "uncover least": uncover_least,
    "copycat": copycat,
    "the other end": contrary(copycat),
    "left": lambda row, moves: "left",
    "right": lambda row, moves: "right",
}
OPENINGS = PLAIN | {f"not {name}": contrary(PLAIN[name]) for name in ("parity", "ahead1")}
CHEAP_PLAYERS = {
    f"{opening}, then {name}": with_exception(player, 0, OPENINGS[opening])
    for name, player in PLAIN.items()
    for opening in OPENINGS
} | {
    f"{name}, but not on its second turn": with_exception(player, 1, contrary(player))
    for name, player in PLAIN.items()
}

_master = cache(Bot("master").choose)


def beats_master(player, row, seat):
    row, moves, yours, its = tuple(row), [], 0, 0
    your_turn = seat == "first"
    while row:
        moves.append(player(row, moves) if your_turn else _master(row, (its, yours)))
        coin, row = oracle.take(row, moves[-1])
        yours, its = (yours + coin, its) if your_turn else (yours, its + coin)
        your_turn = not your_turn
    return yours > its
