"""The last release's answers still hold. A reply may only gain fields."""

import json
import re

import pytest

from tests.release.record import RECORD, answer, by_name
from tests.support import oracle

PAIRS = list(map(json.loads, RECORD.read_text("utf-8").splitlines()))


def allowed_changes(reply, released):
    """The released values of the fields that have changed in a way that the changelog gives."""
    # Hints no longer tell of the opponent's plan, or warn of a coin while uncovering a larger one.
    is_now_fused = reply.get("idea") == "fuse" and released.get("every_other")
    is_now_a_plan = reply.get("idea") == "every_other" and released.get("reason") == "take"
    if is_now_fused or is_now_a_plan:
        return {"every_other": released["every_other"], "keeps": released["keeps"]}
    return {}


def is_dealt_anew(question, released):
    """Whether it deals one of the rows that the changelog says have changed."""
    asked = json.dumps(question).replace("\\", "").replace(" ", "")
    if "tournament" in asked:
        return '"kind":"master"' in asked or '"kind":"close"' in asked
    if question[0] != "http" or not re.search('kind=master|"(against|level)":"master"', asked):
        return False
    if '"coins"' in asked:  # it brings its own row
        return False
    row = released["body"].get("game", released["body"]).get("coins")
    seat = "second" if "second" in asked else "first"
    rules = "greedy", "ahead1", "parity"
    return row and any(oracle.beats_optimal(row, rule, seat) for rule in rules)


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
        if not is_dealt_anew(question, released):
            reply = answer(service, *question)
            assert without_additions(reply, released) == released, question
