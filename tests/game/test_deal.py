import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coinrow import InvalidRequestError, NoSuchDealError, deal, move, solve, tournament
from tests.support import oracle
from tests.support.rows import seeds


@given(seeds)
def test_british_is_the_eight_coins_and_the_first_player_wins(seed):
    coins = deal(seed=seed).coins
    assert sorted(coins) == [1, 2, 5, 10, 20, 50, 100, 200]
    assert solve(coins).winner == "mover"


@given(seeds, st.integers(4, 30))
def test_fair_ends_within_two_percent(seed, length):
    coins = deal("fair", length=length, seed=seed).coins
    assert len(coins) == length
    assert abs(oracle.margin(coins)) <= 0.02 * sum(coins)


@given(seeds, st.integers(6, 30))
def test_tricky_is_won_by_optimal_and_lost_by_greedy(seed, length):
    coins = deal("tricky", length=length, seed=seed).coins
    assert oracle.margin(coins) > 0 > move(coins, "greedy").outcome.margin


@given(seeds, st.integers(4, 30))
def test_a_puzzle_is_won_by_the_smaller_end_and_lost_by_the_larger(seed, length):
    coins = deal("puzzle", length=length, seed=seed).coins
    (_, wins), (_, loses) = sorted(
        zip((coins[0], coins[-1]), oracle.end_margins(coins), strict=True)
    )
    assert coins[0] != coins[-1]
    assert wins > 0 > loses


def test_random_reaches_both_bounds_and_repeats_by_its_seed():
    dealt = deal("random", length=300, max_coin=3)
    assert set(dealt.coins) == {1, 2, 3}
    assert deal("Random", length=300, max_coin=3, seed=dealt.seed) == dealt


@pytest.mark.parametrize(("kind", "length"), [("fair", 1), ("tricky", 2)])
def test_an_impossible_deal(kind, length):
    with pytest.raises(NoSuchDealError):
        deal(kind, length=length)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "french"}, "kind"),
        ({"length": 5}, "takes no size"),
        ({"kind": "random", "length": 0}, "length"),
        ({"kind": "random", "max_coin": 2**63}, "max_coin"),
        ({"seed": 0.5}, "seed"),
        ({"kind": "fair", "seat": "second"}, "Only a level"),
        ({"kind": "hard", "seat": "second", "length": 8}, "odd length, not 8"),
        ({"kind": "hard", "seat": "third"}, "seat must be"),
    ],
)
def test_bad_fields(fields, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        deal(**fields)


@pytest.mark.parametrize("kind", [None, "random", "fair", "tricky", "puzzle"])
@pytest.mark.parametrize("coins", [[1, 5, 25, 100], [-3, 0, 7, 4]])
def test_a_row_of_your_own_denominations(kind, coins):
    row = deal(kind, denominations=coins, length=10, seed=1).coins
    assert len(row) == 10
    assert set(row) <= set(coins)
    assert row == deal(kind or "random", denominations=str(coins), length=10, seed=1).coins
    assert kind != "fair" or abs(oracle.margin(row)) <= 0.02 * sum(map(abs, row))
    assert kind != "puzzle" or min(oracle.end_margins(row)) < 0 < oracle.margin(row)


def test_a_repeated_denomination_is_a_weight():
    row = deal(denominations="£1 2p 2p 2p", length=4000, seed=1).coins
    assert row.count(100) == pytest.approx(1000, abs=90)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"denominations": []}, "1 to 100 denominations, not 0"),
        ({"denominations": range(101)}, "not 101"),
        ({"denominations": [1, 0.5]}, "denominations: Coin 2 is 0.5"),
        ({"denominations": "£1 $1"}, "mixes currencies"),
        ({"denominations": [-(2**62)]}, "The limit is"),
        ({"denominations": 5}, "must be a list"),
        ({"denominations": [1], "kind": "british"}, "british deal, not both"),
        ({"denominations": [1], "max_coin": 9}, "max_coin, not both"),
        ({"denominations": [1], "max_coin": 200}, "max_coin, not both"),
        ({"denominations": [5, 5], "kind": "puzzle", "length": 300}, r"no puzzle rows.*\[5, 5\]"),
    ],
)
def test_bad_denominations(fields, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        deal(**fields)


def test_fair_is_measured_against_the_size_of_negative_coins():
    for seed in range(10):
        coins = deal("fair", denominations=range(-100, 0), seed=seed).coins
        assert abs(oracle.margin(coins)) <= 0.02 * -sum(coins)


@pytest.mark.parametrize("coins", [[1, 5, 25, 100], [1, 10, 100]])
def test_fair_rows_of_your_own_coins_are_seldom_drawn(coins):
    for seed in range(10):
        left, right = oracle.end_margins(deal("fair", denominations=coins, seed=seed).coins)
        assert left != right
    opponents = ["easy", "medium", "hard", "master", "rival"]
    played = tournament(opponents, kind="fair", denominations=coins, count=500, seed=1)
    assert sum(each.draws for each in played.matchups) < 0.1 * 2 * 500 * len(played.matchups)


@pytest.mark.parametrize(
    ("kind", "fields", "advice"),
    [
        ("fair", {"denominations": [1, 2, 3]}, "more varied coins"),
        ("puzzle", {"max_coin": 1}, "larger coins"),
        ("puzzle", {"length": 3}, "an even length from 4 to 40"),
    ],
)
def test_a_refusal_advises_only_what_is_not_given_already(kind, fields, advice):
    with pytest.raises(NoSuchDealError, match=f"Try {advice}, or a random deal.$"):
        deal(kind, **fields)


def test_a_long_random_row_takes_only_its_own_memory():
    tracemalloc.start()
    deal("random", length=10**5)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50 * 10**5
