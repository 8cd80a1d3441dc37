"""Store what a user would. With a release installed: python -m tests.release.store COMMIT"""

import json
import pickle
import sys
from dataclasses import asdict
from pathlib import Path

import coinrow

STORED = Path(__file__).with_name("stored")
ROW = [144, 176, 142, 192, 105, 24, 120, 103]


def keepsakes():
    games = []
    yield coinrow.Bot("level3", opponent_strategy="greedy", seed=7)
    yield coinrow.solve(ROW, (1, 2))
    yield coinrow.move(ROW, "level3", "bozo", seed=7)
    yield coinrow.review(ROW, "RRL")
    yield coinrow.deal("fair", seed=1)
    yield coinrow.tournament(["bozo", "greedy"], count=5, seed=1, on_game=games.append)
    yield games[0]
    yield coinrow.strategies()[0]
    yield coinrow.book(ROW, "medium")
    yield coinrow.Bot("rival", seed="x")
    yield coinrow.hint(ROW)
    yield coinrow.hint("5p £1 1p 3p")
    yield coinrow.forecast(ROW, "medium", "easy")
    yield coinrow.Position(ROW, coinrow.Scores(1, 2)).after("left")
    yield coinrow.move("£1 2p 50p", "hard", seed=1)
    game = coinrow.Game("5p £1 1p 3p", against="medium", seed=1).take("left")
    yield from (game, game.turns[0], game.scores, game.hint(), game.review())
    names = {"gem": 100, "copper": 1, "gold piece": 25}
    game = coinrow.Game([1, 100, 25, 25], against="master", seed=1, money=names).take("left")
    yield from (game, *game.lessons())


def plain(kept):
    """A result's fields, or a bot's moves."""
    if isinstance(kept, coinrow.Bot):
        return [repr(kept), *(kept.choose(ROW[cut:] + ROW[:cut], (0, 0)) for cut in range(8))]
    return asdict(kept)


if __name__ == "__main__":
    pairs = [(kept, plain(kept)) for kept in keepsakes()]
    (STORED / f"{sys.argv[1]}.pickle").write_bytes(pickle.dumps(pairs))
    book = json.dumps(asdict(coinrow.book(ROW, "medium")), separators=(",", ":"))
    (STORED / f"{sys.argv[1]}-book.json").write_text(f"{book}\n")
