import math
import statistics
import tracemalloc
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coinrow import Bot, InvalidRequestError, NoSuchDealError, Position, Scores, move, tournament
from tests.support import oracle
from tests.support.rows import OF_CHANCE, any_strategy, rows, seeds

# Wins out of 2,000 from Ryan Thompson's simulator for Weekly Challenge 052.
# It gives a draw to the second name, so these are outright wins of the first.
PUBLISHED = {
    "ahead1": {"ahead3": 920, "ahead5": 924, "bozo": 1796, "greedy": 1134, "worst": 1999},
    "ahead3": {"ahead5": 987, "bozo": 1771, "greedy": 1208, "worst": 1991},
    "ahead5": {"bozo": 1744, "greedy": 1246, "worst": 1987},
    "bozo": {"greedy": 263, "worst": 1764},
    "greedy": {"worst": 2000},
}


def games_of(*arguments, **fields):
    games = []
    return tournament(*arguments, **fields, on_game=games.append), games


def turns(game):
    """Each move as (row, mover, opponent, end)."""
    row, names = game.coins, (game.first, game.second)
    for end in game.moves:
        yield row, *names, end
        row, names = oracle.take(row, end)[1], names[::-1]


def lead_of(name, game):
    return sum(
        oracle.take(row, end)[0] * (1 if who == name else -1) for row, who, _, end in turns(game)
    )


def score(name, opponent):
    matchup = tournament([name, opponent], count=20_000, seed=1).matchups[0]
    return (matchup.a_wins + matchup.draws / 2) / 40_000


def test_the_fifteen_published_matchups():
    matchups = tournament([*PUBLISHED, "worst"], count=50_000, seed=1).matchups
    assert len(matchups) == 15
    for matchup in matchups:
        rate = matchup.a_wins / 100_000
        error = math.sqrt(2000 * rate * (1 - rate))
        assert PUBLISHED[matchup.a][matchup.b] == pytest.approx(2000 * rate, abs=2.5 * error + 1)


@given(any_strategy, any_strategy, st.integers(1, 16), st.sampled_from([2, 200]), seeds)
def test_its_moves_are_those_of_move(a, b, length, max_coin, seed):
    _, games = games_of([a, b], count=3, length=length, max_coin=max_coin, seed=seed)
    assert len(games) == 6
    for game in games:
        position = Position(game.coins, Scores(0, 0))
        for row, mover, opponent, end in turns(game):
            if mover not in OF_CHANCE:
                assert end == move(row, mover, opponent, scores=position.scores, predict=False).end
            position = position.after(end)


@pytest.mark.parametrize("name", OF_CHANCE)
def test_strategies_of_chance_keep_their_odds(name):
    _, games = games_of([name, "greedy"], count=2000, length=5, seed=1)
    favourites = []  # the chance of the likelier end, and whether it was taken
    for row, mover, _, end in (turn for game in games for turn in turns(game)):
        if mover == name:
            right = oracle.chance_of_right(row, name, "greedy")
            favourites.append((max(right, 1 - right), (end == "right") == (right >= 0.5)))
    expected, taken = map(statistics.mean, zip(*favourites, strict=True))
    assert taken == pytest.approx(expected, abs=0.015)


def test_the_leaderboard_follows_from_the_games():
    result, games = games_of(["greedy", "bozo", "ahead1"], count=2100, length=5, max_coin=9, seed=2)
    for standing in result.leaderboard:
        name = standing.strategy
        by_pairing = {}
        for game in (game for game in games if name in (game.first, game.second)):
            by_pairing.setdefault((game.first, game.second), []).append(lead_of(name, game))
        by_row = list(zip(*by_pairing.values(), strict=True))
        leads = [lead for row in by_row for lead in row]
        samples = [statistics.mean((m > 0) + (m == 0) / 2 for m in row) for row in by_row]
        mean, reach = statistics.mean(samples), 1.96 * statistics.stdev(samples) / math.sqrt(2100)
        assert (standing.wins, standing.draws) == (sum(m > 0 for m in leads), leads.count(0))
        assert standing.mean_margin == pytest.approx(statistics.mean(leads))
        interval = standing.score_low, standing.score, standing.score_high
        assert interval == pytest.approx((mean - reach, mean, mean + reach), abs=1e-3)
    assert [each.strategy for each in result.leaderboard] == ["ahead1", "greedy", "bozo"]


def test_optimal_against_itself_scores_exactly_half():
    for standing in tournament(["optimal", "optimal"]).leaderboard:
        assert 0.495 < standing.score_low < standing.score == 0.5 < standing.score_high < 0.505


@pytest.mark.parametrize("count", [1, 2, 5, 20])
@pytest.mark.parametrize("other", ["greedy", "worst", "ahead3"])
def test_the_interval_is_honest_on_few_rows(other, count):
    truth, held = score("optimal", other), 0
    for seed in range(200):
        standings = tournament(["optimal", other], count=count, seed=seed).leaderboard
        [own] = (each for each in standings if each.strategy == "optimal")
        assert 0 <= own.score_low <= own.score <= own.score_high <= 1
        held += own.score_low <= truth <= own.score_high
    assert held >= 188


@pytest.mark.parametrize(
    ("kind", "fits"),
    [
        ("british", lambda row: sorted(row) == [1, 2, 5, 10, 20, 50, 100, 200]),
        ("fair", lambda row: abs(oracle.margin(row)) <= 0.02 * sum(row)),
        ("tricky", lambda row: oracle.margin(row) > 0 > move(row, "greedy").outcome.margin),
        ("puzzle", lambda row: min(oracle.end_margins(row)) < 0 < oracle.margin(row)),
    ],
)
def test_any_kind_of_deal(kind, fits):
    _, games = games_of(["greedy", "bozo"], kind=kind, count=50, seed=1)
    assert len({tuple(game.coins) for game in games}) == 50
    assert all(fits(game.coins) for game in games)


def test_a_kind_that_cannot_be_dealt():
    with pytest.raises(NoSuchDealError):
        tournament(kind="puzzle", length=2)


def test_an_own_bot_that_asks_for_the_scores_is_given_them():
    def mine(row, *, scores):
        seen.append((row, scores))
        return "left"

    seen = []
    _, games = games_of([mine, "greedy"], count=2, length=5, seed=1)
    expected = []
    for game in games:
        position = Position(game.coins, Scores(0, 0))
        for row, mover, _, end in turns(game):
            expected += [(row, position.scores)] * (mover == "mine")
            position = position.after(end)
    assert sorted(map(repr, seen)) == sorted(map(repr, expected))


def test_an_own_bot_may_take_the_scores_by_position():
    def mine(row, scores, /):
        return "left" if scores.mover else "right"

    assert games_of([mine, "greedy"], count=1, seed=1)[1][0].moves[:3:2] == ["right", "left"]


def test_a_bot_s_method_plays_as_its_strategy():
    bot = Bot("rival", opponent_strategy="greedy")
    own, builtin = (
        tournament([each, "greedy"], count=40, seed=1) for each in (bot.choose, "rival")
    )
    assert repr(own) == repr(builtin).replace("rival", "choose")


def test_each_level_scores_three_points_more_than_the_one_below():
    scores = [score(f"level{n}", "greedy") for n in range(1, 11)]
    assert min(higher - lower for lower, higher in pairwise(scores)) >= 0.03


@pytest.mark.parametrize("weak", ["greedy", "bozo"])
def test_exploit_wins_more_than_optimal(weak):
    assert score("exploit", weak) > score("optimal", weak) + 0.01


def test_a_seed_repeats_a_run_whoever_else_enters():
    drawn = tournament(count=50)
    assert tournament(count=50, seed=drawn.seed) == drawn
    assert tournament(count=50, seed=0) == tournament(count=50, seed=0) != drawn
    assert tournament(["bozo", "greedy"], count=50, seed=drawn.seed).matchups[0] in drawn.matchups


def test_memory_does_not_grow_with_count():
    def peak(count):
        tracemalloc.start()
        tournament(["greedy", "bozo"], count=count, seed=1)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(500_000) < 1.5 * peak(5000)


def test_an_own_bot_scores_as_the_strategy_that_it_copies():
    def mine(row):
        return "R" if row[-1] > row[0] else "left"

    own, builtin = (
        tournament([bot, "exploit", "ahead3"], count=60, seed=1) for bot in (mine, "greedy")
    )
    assert repr(own) == repr(builtin).replace("greedy", "mine")
    assert tournament([Bot().choose, "optimal"], count=20).leaderboard[0].score == 0.5


def test_own_bots_of_one_name_are_told_apart():
    [matchup] = tournament([lambda row: "L", lambda row: "R"], count=1).matchups
    assert (matchup.a, matchup.b) == ("<lambda>", "<lambda>#2")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"strategies": ["greedy"]}, "at least two"),
        ({"strategies": "greedy"}, "list"),
        ({"strategies": ["greedy", "gredy"]}, "Unknown strategy"),
        ({"strategies": ["greedy", lambda row: None]}, "answer of <lambda> is None"),
        ({"count": 0}, "count"),
        ({"rows": [[1]], "length": 9}, "not both"),
        ({"rows": [[1]], "denominations": [1]}, "not both"),
        ({"rows": []}, "at least one row"),
        ({"rows": [[1], []]}, r"rows\[1\]: The row is empty"),
        ({"kind": "french"}, "kind"),
        ({"kind": "british", "length": 9}, "takes no size"),
    ],
)
def test_bad_input(fields, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        tournament(**fields)


def test_exploit_answers_each_opponent_whoever_else_enters():
    names = ["worst", "exploit", "optimal", "greedy"]
    for matchup in tournament(names, count=200, seed=1).matchups:
        assert [matchup] == tournament([matchup.a, matchup.b], count=200, seed=1).matchups


def test_equal_scores_are_ranked_by_margin():
    ties = 0
    for seed in range(50):
        first, second = tournament(["ahead1", "optimal"], count=2, seed=seed).leaderboard
        assert (first.score, first.mean_margin) >= (second.score, second.mean_margin)
        ties += first.score == second.score and first.mean_margin != second.mean_margin
    assert ties


class Parity:
    """Moving first on an even row, it keeps to the odd or the even places, and cannot lose."""

    def __init__(self):
        self.rows = []

    def __call__(self, row):
        self.rows.append(row)
        if len(row) == 8:
            self.end, self.left = "left" if sum(row[::2]) >= sum(row[1::2]) else "right", row[0]
        elif len(row) % 2 == 0:  # it follows the opponent
            self.end = "left" if row[0] != self.left else "right"
        self.left = row[1] if self.end == "left" and row[1:] else row[0]
        return self.end

    end = left = "left"


@pytest.mark.parametrize("other", ["optimal", "bozo", "exploit", "master"])
def test_a_function_that_remembers_plays_one_game_at_a_time(other):
    bot = Parity()
    [matchup] = tournament([bot, other], count=60, max_coin=10**9, seed=1).matchups
    assert matchup.a_wins_first == 60
    assert list(map(len, bot.rows[-480:])) == [8, 6, 4, 2] * 60 + [7, 5, 3, 1] * 60


@given(
    st.lists(rows(14), min_size=1, max_size=6),
    any_strategy,
    any_strategy,
    st.sampled_from([1, 10**30]),
)
def test_your_own_rows_with_wins_by_seat_and_scores(given_rows, a, b, scale):
    given_rows = [[coin * scale for coin in row] for row in given_rows]
    result, games = games_of({"A": a, "B": b}, rows=iter(given_rows), seed=1)
    assert sorted(game.coins for game in games) == sorted(given_rows * 2)
    for game in games:
        assert game.scores.first - game.scores.second == lead_of(game.first, game)
        assert game.scores.first + game.scores.second == sum(game.coins)
    [matchup] = result.matchups
    for name, wins, first in (
        ("A", matchup.a_wins, matchup.a_wins_first),
        ("B", matchup.b_wins, matchup.b_wins_first),
    ):
        won = [game for game in games if lead_of(name, game) > 0]
        assert (wins, first) == (len(won), sum(game.first == name for game in won))


def test_a_function_may_return_a_chance():
    [matchup] = tournament({"coin": lambda row: 0.5, "greedy": "greedy"}, seed=1).matchups
    assert matchup.a_wins / 2000 == pytest.approx(score("bozo", "greedy"), abs=0.03)
