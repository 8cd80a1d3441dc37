"""The last release's answers still hold. A reply may only gain fields."""

import json

import pytest

from tests.release.record import RECORD, answer, by_name

PAIRS = list(map(json.loads, RECORD.read_text("utf-8").splitlines()))


def allowed_changes(reply, released):
    """The released values of the fields that have changed in a way that the changelog gives."""
    if reply.get("every_other") and released.get("every_other") is False:
        return {"every_other": False, "keeps": released["keeps"]}
    # A chance is no longer rounded to 0 or 1.
    if released.keys() == {"win", "draw", "loss"} and 0 in released.values():
        return released if reply == pytest.approx(released, abs=0.00011) else {}
    if "defaults" in released:  # of a function, where None may now stand for an argument left out
        now_none = {
            name: released["defaults"][name]
            for name in ("coins", "length", "max_coin")
            if reply["defaults"].get(name) == "None"
        }
        if set(reply["required"]) == set(released["required"]) - set(now_none):
            return {"required": released["required"], "defaults": reply["defaults"] | now_none}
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
        assert without_additions(answer(service, *question), released) == released, question
