from dataclasses import astuple

import pytest
from hypothesis import given, settings

from coinrow import InvalidRequestError, move
from coinrow.game.forecast import prediction
from tests.support import oracle
from tests.support.rows import any_strategy, deterministic, random_row, rows, scores


@settings(max_examples=400)
@given(rows(14), deterministic, deterministic, scores)
def test_an_outcome_is_the_game_played_out_through_move(row, mover, waiter, so_far):
    first = reply = move(row, mover, waiter, scores=so_far)
    while not reply.game_over:
        strategies = reply.opponent_strategy, reply.strategy
        reply = move(reply.next.coins, *strategies, scores=reply.next.scores, predict=False)
    totals = astuple(reply.next.scores)[:: -1 if len(row) % 2 else 1]
    assert astuple(first.outcome.scores) == totals
    assert first.outcome.exact
    lead = totals[0] - totals[1]
    assert astuple(first.outcome.chances) == (lead > 0, lead == 0, lead < 0)


@settings(max_examples=300)
@given(rows(7), any_strategy, any_strategy, scores)
def test_chances_are_those_of_every_possible_game(row, mover, waiter, so_far):
    reply = move(row, mover, waiter, scores=so_far, seed=1)
    coin, rest = oracle.take(row, reply.end)
    lead = so_far[0] - so_far[1] + coin
    finals = {lead - m: p for m, p in oracle.margin_chances(rest, waiter, mover).items()}
    win, loss = (sum(p for m, p in finals.items() if m * side > 0) for side in (1, -1))

    outcome = reply.outcome
    assert astuple(outcome.chances) == pytest.approx((win, 1 - win - loss, loss), abs=2e-4)
    assert outcome.margin == pytest.approx(sum(m * p for m, p in finals.items()), abs=1.001)
    assert outcome.margin == outcome.scores.mover - outcome.scores.opponent
    assert sum(astuple(outcome.scores)) == sum(row) + sum(so_far)
    chances = dict(zip(("mover", "draw", "opponent"), astuple(outcome.chances), strict=True))
    assert chances[outcome.winner] == max(chances.values())


@pytest.mark.parametrize("pair", [("bozo", "bozo"), ("level5", "greedy"), ("ahead1", "level8")])
@pytest.mark.parametrize("seed", range(3))
def test_sampled_chances_are_right_to_three_points(pair, seed, monkeypatch):
    row = random_row(17, seed)
    sampled = move(row, *pair, seed=1).outcome
    monkeypatch.setattr(prediction, "MAX_GAMES", 2**17)
    counted = move(row, *pair, seed=1).outcome
    assert astuple(sampled.chances) == pytest.approx(astuple(counted.chances), abs=0.03)
    assert not sampled.exact


def test_an_estimate_depends_on_the_end_and_not_the_seed():
    replies = [move(random_row(30, 1), "bozo", "level3", seed=seed) for seed in range(10)]
    assert len({(reply.end, repr(reply.outcome)) for reply in replies}) == 2


@pytest.mark.parametrize(
    "pair", [("greedy", "ahead3"), ("exploit", "level5"), ("bozo", "optimist")]
)
def test_coins_beyond_64_bits(pair):
    row = [3, 1, 100, 5, 7]
    small = {(reply := move(row, *pair, seed=s)).end: reply.outcome for s in range(9)}
    large = move([coin * 10**30 for coin in row], *pair, seed=1)
    assert large.outcome.chances == small[large.end].chances
    assert sum(astuple(large.outcome.scores)) == sum(row) * 10**30


def test_coins_beyond_floats_are_refused():
    with pytest.raises(InvalidRequestError, match="too large"):
        move([10**400, 1], "bozo")


def test_between_equally_likely_results_the_margin_names_the_winner():
    outcome = move([1, 9, 1], "greedy", "bozo", scores=(2, 0)).outcome
    assert (outcome.chances.win, outcome.chances.loss, outcome.margin) == (0.5, 0.5, 3)
    outcome = move([1, 9, 1], "greedy", "bozo", scores=(0, 4)).outcome
    assert (outcome.chances.win, outcome.chances.loss, outcome.winner) == (0.5, 0.5, "opponent")
