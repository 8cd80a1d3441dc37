"""A campaign: the four levels in the game's own coins, played by someone who just grabs."""

from coinrow import Game

MONEY = {"copper": 1, "silver": 5, "gold": 25, "gem": 100}

for level in ("easy", "medium", "hard", "master"):
    game = Game(against=level, money=MONEY, seed=f"campaign {level}")
    print(f"{level}: {', '.join(map(game.label, game.coins))}")
    while not game.over:
        larger = "left" if game.row[0] >= game.row[-1] else "right"
        game = game.take(larger)  # in your game, the player's choice
    print(f"  Winner: {game.winner}, with {game.scores}")
    for lesson in game.lessons():
        print(f"  {lesson.text}")
