"""Rules of thumb that a person might try. Each is given the row and both sides' moves so far."""

from functools import cache
from itertools import product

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


def in_turn(*players):
    """Each makes one move, and the last makes all the rest."""
    return lambda row, moves: players[min(len(moves) // 2, len(players) - 1)](row, moves)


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
LOOKING_AHEAD = {name: strategy(name) for name in ("ahead2", "ahead3")}

CHEAP_PLAYERS = {}
for name, player in PLAIN.items():
    for first, second in product(OPENINGS, repeat=2):
        opening = OPENINGS[first], OPENINGS[second]
        CHEAP_PLAYERS[f"{first}, {second}, then {name}"] = in_turn(*opening, player)
    other = contrary(player)
    CHEAP_PLAYERS[f"{name}, but not on turn 2"] = in_turn(player, other, player)
    CHEAP_PLAYERS[f"{name}, but not on turn 3"] = in_turn(player, player, other, player)
for name, player in LOOKING_AHEAD.items():
    CHEAP_PLAYERS[name] = player
    for first in OPENINGS:
        CHEAP_PLAYERS[f"{first}, then {name}"] = in_turn(OPENINGS[first], player)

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
