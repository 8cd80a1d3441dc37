"""Servers of two releases can share one Redis, so an entry's bytes may change only with VERSION."""

from coinrow.cache import entries
from coinrow.game.move import PendingMove
from coinrow.game.registry import find_strategy
from coinrow.game.results import Scores
from coinrow.game.search.linear import solve_row

ROW = [5, 100, -1]
KEY = "coinrow:3:fa179c2bc8139bbb44a860897451bd8b2c9ab29c"


def pending(mover, waiter, *scores, predict=True):
    return PendingMove(
        ROW, find_strategy(mover), find_strategy(waiter), Scores(*scores), 1, predict
    )


def test_the_keys_and_bytes_are_those_of_this_version():
    move, solution = pending("greedy", "bozo", 0, 0), solve_row(ROW)
    assert entries.plan_key(entries.solution_key(ROW), move) == f"{KEY}:greedy:bozo:1"
    assert entries.dump_solution(solution).hex() == "a0ffffffffffffffa0ffffffffffffff4c4c4c"
    assert entries.dump_plan(move.plan(solution)).hex() == (
        "0000000000000000000000000000000004000000000000000200a0ffffffffffffff6a0000000000000088131027"
    )


def test_only_a_plan_that_depends_on_the_scores_has_them_in_its_key():
    def plan_key(*arguments, **fields):
        return entries.plan_key("", pending(*arguments, **fields))

    assert plan_key("master", "bozo", 10, 3) == ":master:bozo:1:10:3"
    assert plan_key("easy", "rival", 3, 10) == ":easy:rival:1:3:10"
    assert plan_key("exploit", "rival", 3, 10, predict=False) == ":exploit:rival:0"
    assert plan_key("easy", "bozo", 3, 10) == ":easy:bozo:1"
