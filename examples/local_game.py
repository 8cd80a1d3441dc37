"""A whole game against an in-process bot. Replace `player_move` with your game's input."""

from coinrow import Bot, Position, Scores, deal

bot = Bot("master")


def player_move(position):
    return max(["left", "right"], key=position.coin_at)


position = Position(deal("fair", seed=1).coins, Scores(0, 0))
who, other = "player", "bot"
while not position.game_over:
    end = bot.choose(position.coins, position.scores) if who == "bot" else player_move(position)
    print(f"{who} takes {position.coin_at(end)} from the {end}")
    position, who, other = position.after(end), other, who
print(f"{who} {position.scores.mover}, {other} {position.scores.opponent}")
