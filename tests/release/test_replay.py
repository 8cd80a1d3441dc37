"""Every release's answers still hold. A reply may only gain fields."""

import json

import pytest

from tests.release.record import FOLDER, answer, by_name

RELEASES = ["c8198c1", "f1eabf8"]


def without_additions(reply, released):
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
    lines = (FOLDER / f"{release}.jsonl").read_text("utf-8").splitlines()
    assert len(lines) > 400
    for question, released in map(json.loads, lines):
        assert without_additions(answer(service, *question), released) == released, question
