"""The last release's answers still hold. A reply may only gain fields."""

import json

import pytest

from tests.release.record import RECORD, answer, by_name

RELEASED = [json.loads(line) for line in RECORD.read_text(encoding="utf-8").splitlines()]


def without_additions(reply, released):
    if isinstance(released, dict) and isinstance(reply, list):
        reply = by_name(reply)
    if isinstance(released, dict) and isinstance(reply, dict):
        return {k: without_additions(reply[k], v) for k, v in released.items() if k in reply}
    if isinstance(released, list) and isinstance(reply, list) and len(reply) == len(released):
        return list(map(without_additions, reply, released))
    return reply


@pytest.mark.parametrize("kind", ["http", "command", "flags", "name"])
def test_the_release_s_answers_still_hold(service, kind):
    cases = [(question, reply) for question, reply in RELEASED if question[0] == kind]
    assert cases
    for question, released in cases:
        assert without_additions(answer(service, *question), released) == released, question
