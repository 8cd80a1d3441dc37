"""A campaign: levels in the game's own coins, easiest first."""

from coinrow import Game, deal, forecast

rows = [deal("fair", denominations=[1, 5, 25, 100], seed=seed).coins for seed in range(5)]


def casual_chance(row):
    return forecast(row, "easy", "medium").chances.win


for number, row in enumerate(sorted(rows, key=casual_chance, reverse=True), 1):
    print(f"Level {number}: {row}, which a casual player wins {casual_chance(row):.0%} of the time")
    game = Game(row, against="medium", seed=number)
    while not game.over:
        game = game.take(game.hint().end)  # in your game, the player's choice
    print(f"  Following the hints: {game.scores}")
