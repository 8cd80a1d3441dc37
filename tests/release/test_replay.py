"""The last release's answers still hold. A reply may only gain fields."""

import json

import pytest

from tests.release.record import RECORD, answer, by_name

PAIRS = list(map(json.loads, RECORD.read_text("utf-8").splitlines()))


def allowed_changes(reply, released):
    """The released values of the fields that have changed in a way that the changelog gives."""
    # Hints no longer tell of the opponent's plan, or warn of a coin while uncovering a larger one.
    is_now_fused = reply.get("idea") == "fuse" and released.get("every_other")
    is_now_a_plan = reply.get("idea") == "every_other" and released.get("reason") == "take"
    if is_now_fused or is_now_a_plan:
        return {"every_other": released["every_other"], "keeps": released["keeps"]}
    return {}


def without_additions(reply, released):
    if isinstance(released, dict) and "near" in released:
        return released if abs(reply - released["near"]) <= released["within"] else reply
    if isinstance(released, dict) and isinstance(reply, list):
        reply = by_name(reply)
    if isinstance(released, dict) and isinstance(reply, dict):
        reply = reply | allowed_changes(reply, released)
        return {k: without_additions(reply[k], v) for k, v in released.items() if k in reply}
    if isinstance(released, list) and isinstance(reply, list) and len(reply) == len(released):
        return list(map(without_additions, reply, released))
    return reply


@pytest.mark.parametrize("kind", ["http", "command", "call", "flags", "name"])
def test_the_release_s_answers_still_hold(service, kind):
    pairs = [pair for pair in PAIRS if pair[0][0] == kind]
    assert len(pairs) > 10
    for question, released in pairs:
        reply = answer(service, *question)
        assert without_additions(reply, released) == released, question
