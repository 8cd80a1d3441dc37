"""What users stored with a release still opens, whole."""

import json
import pickle

import pytest

from coinrow import BookResult, book
from tests.release.store import ROW, STORED, plain
from tests.release.test_replay import RELEASES, without_additions


@pytest.mark.parametrize("release", RELEASES)
def test_pickled_bots_and_results(release):
    pairs = pickle.loads((STORED / f"{release}.pickle").read_bytes())
    assert len(pairs) >= 8
    for kept, as_it_was in pairs:
        assert without_additions(plain(kept), as_it_was) == as_it_was
        assert plain(pickle.loads(pickle.dumps(kept))) == plain(kept)


def test_a_book():
    stored = json.loads((STORED / "f1eabf8-book.json").read_text())
    assert BookResult(**stored) == book(ROW, "medium")
