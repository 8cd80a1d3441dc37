from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coinrow import Game, InvalidRequestError, hint, review
from tests.support import oracle
from tests.support.games import seats
from tests.support.rows import rows


@given(rows(12, 0), st.lists(st.sampled_from(["left", "right"]), max_size=12))
def test_each_cost_matches_the_table(row, ends):
    ends = ends[: len(row)]
    result = review(row, ends)
    totals = {"first": 0, "second": 0}
    for turn, (end, reviewed) in enumerate(zip(ends, result.moves, strict=True)):
        margins = dict(zip(("left", "right"), oracle.end_margins(row), strict=True))
        player, other = ("second", "first") if turn % 2 else ("first", "second")
        advice = hint(row, scores=(totals[player], totals[other])).text
        assert reviewed.advice == (advice if reviewed.cost else "")
        coin, row = oracle.take(row, end)
        assert (reviewed.player, reviewed.end, reviewed.coin) == (player, end, coin)
        assert reviewed.cost == max(margins.values()) - margins[end]
        assert reviewed.best == [e for e in margins if margins[e] == max(margins.values())]
        lead = totals[player] - totals[other]
        assert reviewed.margin == lead + margins[end]
        was, now = (oracle.sign(lead + each) for each in (max(margins.values()), margins[end]))
        assert reviewed.decisive == (was != now)
        totals[player] += coin
    assert (result.scores.first, result.scores.second) == tuple(totals.values())


@settings(max_examples=300)
@given(rows(12, 0), st.lists(st.sampled_from(["left", "right"]), max_size=12), seats)
def test_lessons_are_the_move_that_lost_the_game_and_the_costliest(row, ends, seat):
    game = Game(row, ends[: len(row)], against="person", seat=seat, money="$")
    lead, costs, lost = 0, {}, {"win": [], "draw": []}
    for move, turn in enumerate(game.turns):
        margins = dict(zip(("left", "right"), oracle.end_margins(row), strict=True))
        before, after = lead + max(margins.values()), lead + margins[turn.end]
        if turn.player == "you" and after < before:
            costs[move] = before - after
            if oracle.sign(after) != oracle.sign(before):
                lost["win" if before > 0 else "draw"].append(move)
        lead, row = -(lead + turn.coin), oracle.take(row, turn.end)[1]
    expected = [(moves[-1], what) for what, moves in lost.items() if moves][:1]
    costliest = [move for move in costs if costs[move] == max(costs.values())][:1]
    expected += [(move, "most") for move in costliest if move not in dict(expected)]

    assert [(each.move, each.gave_away) for each in game.lessons()] == expected
    for each in game.lessons():
        assert each.hint == replace(game, moves=game.moves[: each.move]).hint()
        turn = game.turns[each.move]
        assert each.text == (
            f"On move {each.move + 1}, taking the {game.label(turn.coin)} on the {turn.end} "
            f"gave away the {each.gave_away}. {each.hint.text}"
        )


def test_a_lost_win_comes_before_a_draw_that_was_lost_later():
    game = Game([182, 177, 47, 174, 35, 15, 180, 68], "LLRRLLLL")
    assert (game.lessons()[0].move, game.lessons()[0].gave_away) == (2, "win")


def test_of_two_lost_wins_the_lesson_is_the_last():
    game = Game([5, 9, 6, 5, 3, 5], "RLRRRR", against="person")
    assert [(each.move, each.gave_away) for each in game.lessons()] == [(4, "win"), (2, "most")]


@pytest.mark.parametrize("moves", ["RRL", "r r l", "Right, right, LEFT", ["R", "r", "left"]])
def test_moves_in_any_form(moves):
    assert [move.end for move in review([1, 2, 3], moves).moves] == ["right", "right", "left"]


@pytest.mark.parametrize(
    ("moves", "cause"), [("LLL", "more moves"), ("LX", "Move 2"), ([1], "Move 1"), (5, "list")]
)
def test_bad_moves(moves, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        review([1, 2], moves)
