"""Servers of two releases can share one Redis, so an entry's bytes may change only with VERSION."""

from coinrow.cache import entries
from coinrow.game.move import PendingMove
from coinrow.game.registry import find_strategy
from coinrow.game.results import Scores

ROW = [5, 100, -1]
KEY = "coinrow:1:fa179c2bc8139bbb44a860897451bd8b2c9ab29c"
PINNED = {
    KEY: "a0ffffffffffffffa0ffffffffffffff4c4c4c",
    f"{KEY}:bozo:greedy:1": (
        "000000000000e03fa0ffffffffffffff0800000000000000a0ffffffffffffff000000000000f03f"
        "a0ffffffffffffff0800000000000000a0ffffffffffffff000000000000f03f"
    ),
}


def test_the_keys_and_bytes_are_those_of_this_version():
    turn = PendingMove(ROW, find_strategy("bozo"), find_strategy("greedy"), Scores(0, 0), 1, True)
    key = entries.solution_key(ROW)
    assert {
        key: entries.compute_solution(ROW).hex(),
        entries.plan_key(key, turn): entries.compute_plan(turn).hex(),
    } == PINNED
