"""A whole game in the terminal, with a coach, undo and saving. Stop it, and it resumes."""

import json
from dataclasses import asdict
from pathlib import Path

from coinrow import Game, deal

save = Path("saved_game.json")
new_game = {"coins": deal("fair").coins, "against": "medium"}
game = Game(**json.loads(save.read_text()) if save.exists() else new_game)
while not game.over:
    answer = input(f"{game.row} {game.hint().text}\nleft, right or undo? ")
    game = game.undo() if answer == "undo" else game.take(answer)
    save.write_text(json.dumps(asdict(game)))
print(f"Winner: {game.winner}. {game.scores}")
save.unlink()
