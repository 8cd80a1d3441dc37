from functools import cache
from itertools import product
from math import sqrt
from statistics import mean, median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coinrow import (
    Bot,
    Game,
    InvalidRequestError,
    NoSuchDealError,
    deal,
    forecast,
    solve,
    tournament,
)
from coinrow.client import Client
from coinrow.game.dealer import Dealer
from tests.support import oracle
from tests.support.cheap_players import CHEAP_PLAYERS, PLAIN, beats_master
from tests.support.rows import seeds

LEVELS = ["easy", "medium", "hard", "master", "close"]
OWN_COINS = 1, 5, 25, 100


def winning_margin(row, seat):
    return oracle.margin(row) if seat == "first" else -oracle.margin(row)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize(("seat", "lengths"), [("first", [7, 8, 10]), ("second", [7, 9, 11])])
@settings(max_examples=15)
@given(seeds, st.sampled_from([None, OWN_COINS, [-3, 0, 4, 7, 9]]), st.data())
def test_a_level_is_won_by_just_those_who_look_far_enough(level, seat, lengths, seed, coins, data):
    length = data.draw(st.sampled_from(lengths if coins is None else [None]))
    row = deal(level, length=length, denominations=coins, seat=seat, seed=seed).coins
    assert len(row) == (length or {"first": 8, "second": 9}[seat])
    assert set(row) <= set(coins or range(1, 201))
    assert oracle.level_of(row, seat) == level


@cache
def master_rows(count, coins, seat):
    return [
        deal("master", denominations=coins, seat=seat, seed=seed).coins for seed in range(count)
    ]


@pytest.mark.parametrize("count", [60, pytest.param(600, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("coins", "seat", "most"),
    [
        (None, "first", 0.05),
        (OWN_COINS, "first", 0.05),
        ((1, 5, 100), "first", 0.05),
        (None, "second", 0.05),
        (OWN_COINS, "second", 0.17),
    ],
)
def test_the_rules_of_the_lower_levels_seldom_beat_master(coins, seat, most, count):
    rows = master_rows(count, coins, seat)
    assert all(len(row) == 11 and winning_margin(row, seat) > 0 for row in rows)
    for rule in ("greedy", "ahead1", "parity"):
        assert mean(beats_master(PLAIN[rule], row, seat) for row in rows) <= most


@pytest.mark.slow
@pytest.mark.parametrize("seat", ["first", "second"])
def test_no_cheap_player_wins_most_games_against_master(seat):
    rows = master_rows(600, None, seat)
    shares = {
        name: mean(beats_master(player, row, seat) for row in rows)
        for name, player in CHEAP_PLAYERS.items()
    }
    assert {name: share for name, share in shares.items() if share > 0.5} == {}


@pytest.mark.parametrize("seat", ["first", "second"])
def test_an_even_master_row_is_refused_with_a_length_that_works(seat):
    with pytest.raises(InvalidRequestError, match="needs an odd length, not 10"):
        Game(against="master", length=10, seat=seat)
    assert len(Game(against="master", length=11, seat=seat).coins) == 11


def test_only_the_level_master_needs_an_odd_length():
    with pytest.raises(InvalidRequestError, match="such as 11, or another level"):
        tournament(kind="master", length=10)
    assert len(Game(against="master", level="hard", length=10).coins) == 10


def test_the_surest_row_is_not_dealt_where_a_drawn_row_can_be_won():
    row = deal("easy", length=301, seed=1).coins
    assert len(set(row)) > 100
    assert solve(row).margin > 0


def test_a_search_is_exact_at_the_edge_of_each_size_of_integer():
    """Scaling the coins changes no test, but moves the search to wider integers."""
    row = deal("master", denominations=[-5, 1, 5], seed=1).coins
    for scale in 297, 298, 19_522_578, 19_522_579, 10**16:
        scaled = deal("master", denominations=[-5 * scale, scale, 5 * scale], seed=1).coins
        assert scaled == [coin * scale for coin in row]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("coins", "seat", "length"),
    [
        ([3, 4, 6], "second", None),
        ([5, 6, 7], "second", None),
        (None, "first", 1),
        (None, "first", 3),
    ],
)
def test_the_nearest_row_is_dealt_where_none_passes_every_test(level, coins, seat, length):
    for seed in (0, 13):
        row = deal(level, denominations=coins, seat=seat, length=length, seed=seed).coins
        assert winning_margin(row, seat) > 0


@pytest.mark.parametrize("seed", range(6))
def test_the_one_row_that_can_be_won_is_dealt_whatever_the_seed(seed):
    game = Game(against="easy", seat="second", money="a=7, b=8, c=9", seed=seed)
    assert game.coins == (7, 9, 7, 9, 7, 9, 7, 9, 7)


@pytest.mark.parametrize(("seat", "length"), [("first", 3), ("first", 4), ("second", 5)])
@settings(max_examples=20)
@given(st.sets(st.integers(-6, 9), min_size=1, max_size=3).map(list))
def test_the_surest_row_can_be_won_if_any_can(seat, length, coins):
    surest = Dealer("easy", length, None, coins, seat)._surest_row()[:, 0].tolist()
    any_is_won = any(winning_margin(row, seat) > 0 for row in product(coins, repeat=length))
    assert (winning_margin(surest, seat) > 0) == any_is_won


@pytest.mark.slow
def test_three_coins_make_many_master_rows():
    rows = {Game(against="master", money="a=1, b=5, c=100", seed=seed).coins for seed in range(100)}
    assert len(rows) >= 70


@pytest.mark.parametrize(
    ("level", "fields", "message"),
    [
        (
            "master",
            {"denominations": [1, 2, 2]},
            "at least 3 different coins, not 2. Use more coins",
        ),
        ("hard", {"max_coin": 2}, "at least 3 different coins, not 2"),
        (
            "easy",
            {"denominations": [10, 11, 12], "seat": "second"},
            "second player can win. Move first",
        ),
        ("easy", {"length": 1, "seat": "second"}, "Move first, or use a longer row"),
        ("close", {"denominations": [-10, -11], "length": 3}, "Use an even length"),
        ("master", {"denominations": [0, -1, -2]}, "Add a coin that is worth more than 0"),
        ("medium", {"denominations": [5], "length": 300}, "Use more than one value of coin"),
    ],
)
def test_a_refusal_says_what_to_change(level, fields, message):
    with pytest.raises(NoSuchDealError, match=message):
        deal(level, **fields)


def test_rival_finishes_far_closer_than_medium():
    def final_gap(against, seed):
        game = Game(against=against, seed=seed)
        while not game.over:
            game = game.take(Bot("ahead1").choose(game.row))
        return abs(game.scores.you - game.scores.opponent)

    rival, medium = (
        median(final_gap(name, seed) for seed in range(60)) for name in ("rival", "medium")
    )
    assert rival < medium / 4


@pytest.mark.parametrize("money", [None, "a=1, b=5, c=25, d=100"])
def test_two_people_get_an_even_game_and_the_same_from_either_seat(money):
    def first_mover_s_score(seed):
        row = Game(against="person", money=money, seed=seed).coins
        assert Game(against="person", money=money, seed=seed, seat="second").coins == row
        chances = forecast(row, "medium", "medium").chances
        return chances.win + chances.draw / 2

    assert 0.35 <= mean(map(first_mover_s_score, range(150))) <= 0.65


@pytest.mark.parametrize(
    ("level", "fields", "row"),
    [
        ("easy", {}, "103 54 74 138 132 171 143 40"),
        ("hard", {}, "59 188 53 71 37 130 164 8"),
        ("master", {}, "9 98 191 95 10 24 150 129 12 174 164"),
        ("close", {}, "64 106 70 51 123 156 79 19"),
        ("easy", {"seat": "second"}, "87 179 193 103 16 126 74 25 30"),
        ("hard", {"seat": "second"}, "48 31 68 93 76 168 88 28 68"),
        ("master", {"seat": "second"}, "126 109 113 51 144 173 21 136 23 22 81"),
        ("easy", {"denominations": "1 5 25 100"}, "25 100 100 1 100 25 25 100"),
        ("hard", {"denominations": "1 5 25 100"}, "1 25 25 25 1 100 100 1"),
        ("close", {"denominations": "1 5 25 100"}, "25 100 1 1 100 25 5 1"),
    ],
)
def test_a_level_s_seed_deals_the_same_row_for_ever(service, run, level, fields, row):
    coins = list(map(int, row.split()))
    assert deal(level, **fields, seed=1).coins == coins
    with Client(service.url) as client:
        assert client.deal(level, **fields, seed=1).coins == coins
    flags = [f"--{name}={value}" for name, value in fields.items()]
    assert run("deal", level, *flags, "--seed", 1).stdout == f"{row}\n"


@pytest.mark.parametrize("level", LEVELS)
def test_a_tournament_deals_levels(service, level):
    games = []
    played = tournament(["greedy", "optimal"], kind=level, count=9, seed=1, on_game=games.append)
    assert len(games) == 18
    for game in games:
        assert len(game.coins) == (11 if level == "master" else 8)
        assert oracle.margin(game.coins) > 0
        assert level in ("master", "close", oracle.level_of(game.coins, "first"))
    with Client(service.url) as client:
        assert client.tournament(["greedy", "optimal"], kind=level, count=9, seed=1) == played
        assert client.tournament(kind=level, denominations=OWN_COINS, count=50).matchups


def rates_against_optimal(games, **rows):
    """How often each stand-in wins, moving first."""
    entrants = ["optimal", "greedy", "ahead1", "parity", "ahead3"]
    matchups = tournament(entrants, seed=1, **rows).matchups
    return {each.b: each.b_wins_first / games for each in matchups if each.a == "optimal"}


def assert_a_tournament_s_rows_are_as_hard(level, coins, rows):
    count = len(rows)
    dealt = rates_against_optimal(count, rows=rows)
    in_tournament = rates_against_optimal(count, kind=level, denominations=coins, count=count)
    for name, rate in dealt.items():
        three_deviations = 3 * sqrt(2 * max(rate * (1 - rate), 0.01) / count)
        assert in_tournament[name] == pytest.approx(rate, abs=three_deviations)


def test_a_tournament_s_master_rows_are_as_hard_as_dealt_ones():
    assert_a_tournament_s_rows_are_as_hard("master", None, master_rows(300, None, "first"))


@pytest.mark.slow
@pytest.mark.parametrize("coins", [None, OWN_COINS])
@pytest.mark.parametrize(
    ("level", "count"),
    [("easy", 1000), ("medium", 1000), ("hard", 1000), ("master", 1000), ("close", 15_000)],
)
def test_at_every_level_a_tournament_s_rows_are_as_hard_as_dealt_ones(level, count, coins):
    rows = [deal(level, denominations=coins, seed=seed).coins for seed in range(count)]
    assert_a_tournament_s_rows_are_as_hard(level, coins, rows)
