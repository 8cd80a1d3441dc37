"""What users stored with a release still opens, whole."""

import json
import pickle
from dataclasses import asdict

import pytest

from coinrow import BookResult, Game, HintResult, Lesson, book
from tests.release.store import ROW, STORED, plain
from tests.release.test_replay import without_additions

RELEASES = ["c8198c1", "f1eabf8", "cae11e1", "84d9f9e", "e1b068d", "01190c5"]


@pytest.mark.parametrize("release", RELEASES)
def test_pickled_bots_and_results(release):
    pairs = pickle.loads((STORED / f"{release}.pickle").read_bytes())
    assert len(pairs) >= 8
    for kept, as_it_was in pairs:
        assert without_additions(plain(kept), as_it_was) == as_it_was
        assert plain(pickle.loads(pickle.dumps(kept))) == plain(kept)


def test_a_hint_from_before_ideas_has_none():
    kept = [each for each, _ in pickle.loads((STORED / "01190c5.pickle").read_bytes())]
    hints = [each for each in kept if isinstance(each, HintResult)]
    in_lessons = [each.hint for each in kept if isinstance(each, Lesson)]
    for some in hints, in_lessons:
        assert {(each.idea, each.fusions) for each in some} == {(None, None)}


@pytest.mark.parametrize("release", RELEASES[1:])
def test_a_book(release):
    stored = json.loads((STORED / f"{release}-book.json").read_text())
    assert BookResult(**stored) == book(ROW, "medium")


def test_saved_games():
    """Each line is a saved game, and its moves once you have gone on by taking left."""
    lines = (STORED / "saved-games.jsonl").read_text("utf-8").splitlines()
    pickled = pickle.loads((STORED / "saved-games.pickle").read_bytes())
    assert len(lines) >= 5
    for (saved, played_out), game in zip(map(json.loads, lines), pickled, strict=True):
        assert game == Game(**saved)
        assert without_additions(json.loads(json.dumps(asdict(game))), saved) == saved
        while not game.over:
            game = game.take("left")
        assert "".join(end[0] for end in game.moves) == played_out
