import numpy as np
import pytest
from hypothesis import given, settings

from coinrow import Bot, GameOverError, InvalidRequestError, UnknownStrategyError, move
from coinrow.game.registry import find_strategy
from coinrow.game.search.one_row import OneRow
from coinrow.game.search.playouts import Board
from tests.support import oracle
from tests.support.rows import (
    DETERMINISTIC,
    OF_CHANCE,
    any_strategy,
    random_row,
    rows,
    score_blind,
    scores,
    seeds,
)


@pytest.mark.parametrize("name", DETERMINISTIC)
@given(rows(9), any_strategy)
def test_a_move_is_that_of_a_plain_search(name, row, opponent):
    expected = "right" if oracle.chance_of_right(row, name, opponent) else "left"
    assert move(row, name, opponent, predict=False).end == expected


@pytest.mark.parametrize("name", OF_CHANCE)
@given(rows(9))
def test_odds_follow_the_formula_at_any_scale(name, row):
    strategy, expected = find_strategy(name), oracle.chance_of_right(row, name, "optimal")
    for scale in (1, 10**30):
        scaled = [coin * scale for coin in row]
        assert strategy.odds(OneRow(scaled)) == pytest.approx(float(expected))


@settings(max_examples=300)
@given(rows(12), score_blind, any_strategy)
def test_a_rule_gives_the_same_odds_however_it_reads_a_position(row, name, opponent_name):
    strategy = find_strategy(name).facing(find_strategy(opponent_name))
    side_by_side = Board(np.array([row[::-1], row]).T).table(strategy.odds)
    flat = Board(np.array(row)).table(strategy.odds)
    for length in range(1, len(row) + 1):
        parts = (row[start : start + length] for start in range(len(row) - length + 1))
        alone = pytest.approx([float(strategy.odds(OneRow(part))) for part in parts])
        assert side_by_side[length - 1][1::2].astype(float) == alone
        assert flat[length - 1].astype(float) == alone


@given(rows(15), any_strategy, any_strategy, scores, seeds)
def test_a_bot_plays_as_move_does(row, name, opponent, so_far, seed):
    bot = Bot(name, opponent_strategy=opponent, seed=seed)
    assert bot.choose(row, so_far) == move(row, name, opponent, scores=so_far, seed=seed).end


def test_seeds_take_each_end_as_often_as_the_odds_say():
    row = [5, 100, 1, 3]
    rights = sum(Bot("level1", seed=seed).choose(row) == "right" for seed in range(4000))
    assert rights / 4000 == pytest.approx(oracle.chance_of_right(row, "level1", ""), abs=0.025)


def test_one_seed_does_not_take_one_end_all_game():
    row, bot = random_row(400, 1), Bot("bozo", seed=0)
    assert 160 < [bot.choose(row[cut:]) for cut in range(400)].count("left") < 240


def test_a_drawn_seed_repeats_the_move():
    first = move([1, 2, 3], "bozo")
    assert 0 <= first.seed < 2**31
    assert move([1, 2, 3], "bozo", seed=first.seed) == first
    assert move([1, 2, 3], "greedy", "bozo").seed is None


@pytest.mark.parametrize(
    ("name", "canonical"),
    [("Greedy", "greedy"), ("MINIMAX", "optimal"), ("random", "bozo"), ("", "optimal")],
)
def test_names(name, canonical):
    assert move([1], name).strategy == canonical


@pytest.mark.parametrize(
    ("name", "nearest"), [("gredy", "greedy"), ("ahead100", "ahead10"), ("level 3", "level3")]
)
def test_an_unknown_name_gets_the_nearest(name, nearest):
    with pytest.raises(UnknownStrategyError, match=f"'{nearest}'"):
        Bot(name)


def test_a_name_near_no_other_gets_the_list():
    with pytest.raises(UnknownStrategyError, match=r"easy, medium, hard, master, rival.*level10"):
        Bot("normal")


def test_there_is_no_move_on_an_empty_row():
    for ask in (move, Bot().choose):
        with pytest.raises(GameOverError) as caught:
            ask([])
        assert isinstance(caught.value, ValueError)
        assert caught.value.code == "game_over"


@pytest.mark.parametrize("strategy", ["master", "rival", lambda row, scores: "left"])
def test_a_bot_that_reads_the_scores_needs_them(strategy):
    with pytest.raises(InvalidRequestError, match="reads the scores"):
        Bot(strategy).choose([1, 2])
    with pytest.raises(InvalidRequestError, match="reads the scores"):
        move([1, 2], strategy)
    assert Bot(strategy).choose([2, 1], (0, 0)) == move([2, 1], strategy, scores=(0, 0)).end


@pytest.mark.parametrize(
    ("row", "end"), [("54 167 173 43 172 111", "left"), ("162 111 173", "right")]
)
def test_parity_goes_for_every_other_coin(row, end):
    assert Bot("parity").choose(row) == end
