"""The last release's answers still hold. A reply may only gain fields."""

import json

import pytest

from tests.release.record import RECORD, answer, by_name

PAIRS = list(map(json.loads, RECORD.read_text("utf-8").splitlines()))


def allowed_changes(reply, released):
    """The released values of the fields that have changed in a way that the changelog gives."""
    # Whether a hint teaches a plan now depends on the scores, and on which end is the better trade.
    if reply.get("every_other") != released.get("every_other", reply.get("every_other")):
        return {"every_other": released["every_other"], "keeps": released["keeps"]}
    # A tournament's length now defaults to its kind's.
    if "defaults" in released and reply["defaults"].get("length") == "None":
        return {"defaults": reply["defaults"] | {"length": released["defaults"].get("length")}}
    return {}


def was_refused_a_level(question, released):
    """Such a seed now gets the nearest row."""
    return "/deal?" in str(question) and "seat=" in str(question) and released["status"] == 422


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
        if was_refused_a_level(question, released):
            assert reply["status"] == 200
        else:
            assert without_additions(reply, released) == released, question
