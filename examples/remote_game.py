"""The game of local_game.py over HTTP: python remote_game.py [URL]"""

import sys

from coinrow import Position, Scores
from coinrow.client import Client


def player_move(position):
    return max(["left", "right"], key=position.coin_at)


with Client(*sys.argv[1:]) as client:
    bot = client.bot("master")
    position = Position(client.deal("fair", seed=1).coins, Scores(0, 0))
    who, other = "player", "bot"
    while not position.game_over:
        end = bot.choose(position.coins, position.scores) if who == "bot" else player_move(position)
        print(f"{who} takes {position.coin_at(end)} from the {end}")
        position, who, other = position.after(end), other, who
    print(f"{who} {position.scores.mover}, {other} {position.scores.opponent}")
