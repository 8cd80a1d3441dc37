"""The same game over HTTP: python remote_game.py [URL]"""

import sys

from coinrow.client import Client


def player_move(row):
    return "left" if row[0] >= row[-1] else "right"


with Client(*sys.argv[1:]) as client:
    bot = client.bot("level6", seed=1)
    row = client.deal("fair", seed=1).coins
    totals = {"player": 0, "bot": 0}
    for turn in range(len(row)):
        who, end = ("bot", bot.choose(row)) if turn % 2 else ("player", player_move(row))
        coin = row.pop(0 if end == "left" else -1)
        totals[who] += coin
        print(f"{who} takes {coin} from the {end}")
print(f"player {totals['player']}, bot {totals['bot']}")
