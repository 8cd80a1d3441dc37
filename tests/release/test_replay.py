"""Every release's answers still hold. A reply may only gain fields."""

import json
import re

import pytest

from tests.release.record import FOLDER, answer, by_name

RELEASES = ["c8198c1", "f1eabf8"]
# The terminal's wording for hints and mistakes, which may change, and its column of wins by seat.
UNPINNED = re.compile(
    r"Hint: .*?(?= L for)|Move \d+ (cost|turned).*?( (?=Game \d|matchup|move player)|$)"
    r"| \((won moving first|\d+ and \d+)\)"
)


def without_additions(reply, released):
    if isinstance(released, str) and isinstance(reply, str):
        return released if UNPINNED.sub("", reply) == UNPINNED.sub("", released) else reply
    if isinstance(released, dict) and "near" in released:
        return released if abs(reply - released["near"]) <= released["within"] else reply
    if isinstance(released, dict) and isinstance(reply, list):
        reply = by_name(reply)
    if isinstance(released, dict) and isinstance(reply, dict):
        return {k: without_additions(reply[k], v) for k, v in released.items() if k in reply}
    if isinstance(released, list) and isinstance(reply, list) and len(reply) == len(released):
        return list(map(without_additions, reply, released))
    return reply


@pytest.mark.parametrize("release", RELEASES)
def test_a_release_s_answers_still_hold(service, release):
    record = (FOLDER / f"{release}.jsonl").read_text("utf-8")
    # deal's default is spelt None, as denominations change it. Deals with no kind are replayed.
    lines = record.replace(""""kind":"'british'",""", '"kind":"None",').splitlines()
    assert len(lines) > 400
    for question, released in map(json.loads, lines):
        assert without_additions(answer(service, *question), released) == released, question
