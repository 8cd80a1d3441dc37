"""A campaign: levels in the game's own coins, easiest first, and one played with a coach."""

from coinrow import Bot, Position, Scores, deal, forecast, hint

rows = [deal(denominations=[1, 5, 25, 100], seed=seed).coins for seed in range(5)]


def casual_chance(row):
    return forecast(row, "easy", "medium").chances.win


levels = sorted(rows, key=casual_chance, reverse=True)
for number, row in enumerate(levels, 1):
    print(f"Level {number}: {row}, which a casual player wins {casual_chance(row):.0%} of the time")

bot, position = Bot("medium", seed=1), Position(levels[-1], Scores(0, 0))
while not position.game_over:
    advice = hint(position.coins)
    print(position.coins, advice.text)
    position = position.after(advice.end)  # in your game, the player's choice
    position = position.after(bot.choose(position.coins, position.scores))
print(f"You {position.scores.mover}, the bot {position.scores.opponent}")
