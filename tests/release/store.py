"""Store what a user would. With a release installed: python -m tests.release.store COMMIT"""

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
    if hasattr(coinrow, "book"):
        yield coinrow.book(ROW, "medium")
        yield coinrow.Bot("rival", seed="x")


def plain(kept):
    """A result's fields, or a bot's moves."""
    if isinstance(kept, coinrow.Bot):
        return [repr(kept), *(kept.choose(ROW[cut:] + ROW[:cut]) for cut in range(8))]
    return asdict(kept)


if __name__ == "__main__":
    pairs = [(kept, plain(kept)) for kept in keepsakes()]
    (STORED / f"{sys.argv[1]}.pickle").write_bytes(pickle.dumps(pairs))
