"""The same game over HTTP: python remote_game.py [URL]"""

import sys

from coinrow import Position, Scores
from coinrow.client import Client


def player_move(row):
    return "left" if row[0] >= row[-1] else "right"


with Client(*sys.argv[1:]) as client:
    bot = client.bot("level6", seed=1)
    position = Position(client.deal("fair", seed=1).coins, Scores(0, 0))
    who, other = "player", "bot"
    while not position.game_over:
        end = bot.choose(position.coins) if who == "bot" else player_move(position.coins)
        print(f"{who} takes {position.coin_at(end)} from the {end}")
        position, who, other = position.after(end), other, who
    print(f"{who} {position.scores.mover}, {other} {position.scores.opponent}")
