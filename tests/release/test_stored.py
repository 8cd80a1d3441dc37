"""What users stored with a release still opens, whole."""

import json
import pickle

import pytest

from coinrow import BookResult, book
from tests.release.store import ROW, STORED, plain
from tests.release.test_replay import without_additions

RELEASES = ["c8198c1", "f1eabf8", "cae11e1"]


@pytest.mark.parametrize("release", RELEASES)
def test_pickled_bots_and_results(release):
    pairs = pickle.loads((STORED / f"{release}.pickle").read_bytes())
    assert len(pairs) >= 8
    for kept, as_it_was in pairs:
        assert without_additions(plain(kept), as_it_was) == as_it_was
        assert plain(pickle.loads(pickle.dumps(kept))) == plain(kept)


@pytest.mark.parametrize("release", RELEASES[1:])
def test_a_book(release):
    stored = json.loads((STORED / f"{release}-book.json").read_text())
    assert BookResult(**stored) == book(ROW, "medium")
