"""A whole game in the terminal, with a coach, undo and saving. Stop it, and it resumes."""

import json
import sys
from dataclasses import asdict
from pathlib import Path

from coinrow import Game, InvalidRequestError

save = Path("saved_game.json")
game = Game(**json.loads(save.read_text())) if save.exists() else Game(against="medium")
while not game.over:
    save.write_text(json.dumps(asdict(game)))
    try:
        answer = input(f"{game.row} {game.hint().text}\nleft, right or undo? ")
        game = game.undo() if answer.strip() == "undo" else game.take(answer)
    except InvalidRequestError as error:
        print(error.detail)
        continue
    except (EOFError, KeyboardInterrupt):
        sys.exit("\nSaved. Run it again to go on.")
    last = f"The bot took {game.turns[-1].coin}. " if game.turns else ""
    print(f"{last}You have {game.scores.you}, the bot {game.scores.opponent}.")
print(f"Winner: {game.winner}.", *(lesson.text for lesson in game.lessons()), sep="\n")
save.unlink()
