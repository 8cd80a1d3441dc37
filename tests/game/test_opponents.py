"""easy, medium, hard, master and rival."""

import random
import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.strength import percentage
from coinrow import Bot, Position, Scores, move, tournament
from coinrow.game.registry import find_strategy
from coinrow.game.search.one_row import OneRow
from tests.support import oracle
from tests.support.rows import PLANNERS, any_strategy, random_row, rows, scores

KINDS = ["random", "fair"]
leads = st.integers(-6, 6) | st.integers(-300, 300)


@pytest.mark.parametrize("length", [8, 9, 20])
@pytest.mark.parametrize("kind", KINDS)
def test_the_three_difficulties_keep_to_their_bands(kind, length):
    easy, medium, hard = (
        percentage(name, "greedy", kind, 3000, length=length) for name in ("easy", "medium", "hard")
    )
    assert 15 <= easy <= 42
    assert 47 <= medium <= 58
    assert max(58, medium + 5) <= hard <= 78


@pytest.mark.parametrize("name", ["easy", "medium", "hard", "rival"])
@settings(max_examples=300)
@given(rows(14), any_strategy, leads)
def test_no_move_is_senseless(name, row, opponent, lead):
    right = find_strategy(name).facing(find_strategy(opponent)).odds(OneRow(row, Scores(lead, 0)))
    assert right == 0 or not oracle.is_senseless(tuple(row), "right")
    assert right == 1 or not oracle.is_senseless(tuple(row), "left")


@pytest.mark.parametrize("name", PLANNERS)
@settings(max_examples=250)
@given(rows(12), any_strategy, leads)
def test_a_short_row_is_played_by_expectimax(name, row, opponent, lead):
    taken = Bot(name, opponent_strategy=opponent).choose(row, (lead, 0))
    assert (taken == "right") == oracle.chance_of_right(row, name, opponent, lead)


@pytest.mark.parametrize("name", PLANNERS)
@pytest.mark.parametrize("opponent", ["optimal", "bozo", "greedy", "hard"])
def test_twelve_coins_in_a_game_that_is_nearly_level(name, opponent):
    for seed in range(8):
        row = random_row(12, seed)
        lead = -oracle.margin(row) - 10 * seed
        taken = Bot(name, opponent_strategy=opponent).choose(row, (lead, 0))
        assert (taken == "right") == oracle.chance_of_right(row, name, opponent, lead)


@given(rows(120, 13), any_strategy, st.integers(-2, 2))
def test_master_keeps_a_forced_result_at_any_length(row, opponent, final_lead):
    lead = final_lead - oracle.margin(row)
    reply = move(row, "master", opponent, scores=(lead, 0), predict=False)
    assert oracle.sign(getattr(reply.options, reply.end).margin) == oracle.sign(final_lead)


def test_master_keeps_a_certain_win_and_plays_for_its_chance_when_behind():
    assert move([1, 2, 5, 3], "master", "bozo", scores=(0, 0)).outcome.chances.win == 1
    assert move([1, 1, 9, 5], "master", "bozo", scores=(0, 6)).outcome.chances.win == 0.5


@pytest.mark.parametrize("length", [8, 20])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("opponent", ["bozo", "level7", "medium", "greedy"])
def test_master_scores_no_less_than_optimal_or_exploit(opponent, kind, length):
    master, *others = (
        percentage(name, opponent, kind, 2000, length=length)
        for name in ("master", "optimal", "exploit")
    )
    assert master >= max(others) - 1.5  # two standard errors of such a difference


@pytest.mark.parametrize("length", [12, 30])
def test_rival_finishes_closer_than_medium(length):
    def mean_gap(name):
        games = []
        tournament([name, "greedy"], count=500, length=length, seed=1, on_game=games.append)
        return statistics.mean(abs(first_player_s_lead(game)) for game in games)

    assert mean_gap("rival") <= 0.6 * mean_gap("medium")


def first_player_s_lead(game):
    row, lead = game.coins, 0
    for turn, end in enumerate(game.moves):
        coin, row = oracle.take(row, end)
        lead += -coin if turn % 2 else coin
    return lead


@pytest.mark.parametrize(
    ("length", "mover", "waiter"),
    [
        *[(9, "master", "easy"), (9, "medium", "master"), (10, "rival", "hard")],
        *[(8, "easy", "rival"), (15, "master", "level3"), (16, "hard", "medium")],
    ],
)
def test_an_outcome_agrees_with_games_played_out_through_move(length, mover, waiter):
    row, luck = random_row(length, 2), random.Random(1)
    level = -move(row, mover, waiter, scores=(0, 0), seed=1).outcome.margin // 2
    first = move(row, mover, waiter, scores=(level, 0), seed=1)
    wins = 0
    for _ in range(400):
        reply, seed = first, luck.randrange(2**31)
        while not reply.game_over:
            strategies = reply.opponent_strategy, reply.strategy
            position = {"coins": reply.next.coins, "scores": reply.next.scores}
            reply = move(
                strategy=strategies[0],
                opponent_strategy=strategies[1],
                seed=seed,
                predict=False,
                **position,
            )
        last = reply.next.scores
        wins += (last.mover - last.opponent) * (-1) ** length > 0
    assert wins / 400 == pytest.approx(first.outcome.chances.win, abs=0.07)


@pytest.mark.parametrize("name", PLANNERS)
@given(rows(15), scores)
def test_only_the_lead_matters_at_any_size(name, row, so_far):
    bot, huge = Bot(name), 10**400
    assert bot.choose(row, so_far) == bot.choose(row, (so_far[0] + huge, so_far[1] + huge))
    assert bot.choose(row, (0, huge)) == bot.choose(row, (0, 10**13))


def test_a_hopeless_game_ends_as_forecast():
    row = [19, 8, 15, 10, 18, 18, 12, 7, 19, 2, 6, 11, 18, 12, 11, 14, 12, 20, 16, 6, 19, 7, 10, 14]
    position = Position(row, Scores(0, 1000))
    forecast = move(row, "master", scores=position.scores).outcome
    for bot in [Bot("master"), Bot("optimal")] * 12:
        position = position.after(bot.choose(position.coins, position.scores))
    assert position.scores == forecast.scores
