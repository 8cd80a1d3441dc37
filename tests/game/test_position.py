import dataclasses
import typing

import pytest
from hypothesis import given
from hypothesis import strategies as st

import coinrow
from coinrow import GameOverError, InvalidRequestError, Position, Scores
from tests.support import oracle
from tests.support.rows import rows, scores


@given(rows(6), scores, st.sampled_from(["left", "right"]))
def test_after_gives_the_other_player_s_position(row, so_far, end):
    position = Position(row[:], Scores(*so_far))
    coin, rest = oracle.take(row, end)
    assert position.after(end) == Position(rest, Scores(so_far[1], so_far[0] + coin))
    assert position.after(end).game_over == (len(row) == 1)
    assert (position.coins, position.coin_at(end)) == (row, coin)


def test_it_takes_what_the_functions_take_and_keeps_its_own_row():
    following = Position([8], Scores(3, 5))
    assert Position(**{"coins": [5, 8], "scores": {"opponent": 3}}).after("left") == following
    assert Position(["5p", "8p"], (0, 3)).after("L") == following
    assert Position(**dataclasses.asdict(Position("8p", (3, 5)))) == following
    position = Position(row := [5, 8], None)
    row.pop()
    assert position.coins == [5, 8]


def test_an_impossible_move():
    with pytest.raises(GameOverError):
        Position([], Scores(0, 0)).after("left")
    with pytest.raises(InvalidRequestError, match="'up'"):
        Position([1], Scores(0, 0)).after("up")


def test_every_type_that_a_result_holds_is_exported():
    types = [getattr(coinrow, name) for name in coinrow.__all__]
    for held in types:
        types += typing.get_args(held)
        if dataclasses.is_dataclass(held):
            assert held.__name__ in coinrow.__all__
            types += [field.type for field in dataclasses.fields(held) if field.name != "against"]
