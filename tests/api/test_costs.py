"""Estimates place the work, and a batch keeps to its budget."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from fastapi.testclient import TestClient

from coinrow.api import create_app
from coinrow.api.limits import BUDGET_SECONDS
from coinrow.api.routes import game, job_functions
from coinrow.api.work import costs, workers
from coinrow.api.work.scheduler import BRIEF_SECONDS, Scheduler
from coinrow.api.work.workers import Workers
from coinrow.arena.tournament import rows_per_block
from coinrow.game.dealer import Dealer
from coinrow.game.registry import find_strategy
from coinrow.game.strategies import OPTIMAL
from coinrow.game.strategies.base import Strategy
from tests.support.processes import Service
from tests.support.rows import random_row


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/review", {"coins": random_row(2000, 1), "moves": ["L"]}),
        ("/deal?kind=fair&length=100", None),
        ("/tournament", {"count": 5000}),
    ],
)
def test_costly_work_leaves_the_event_loop(service, path, body):
    before = service.metric("coinrow_heavy_jobs_total")
    assert service.http.request("POST" if body else "GET", path, json=body).is_success
    assert service.metric("coinrow_heavy_jobs_total") == before + 1


def lane_of(path, **fields):
    """The name of the lane that a request waits in, or None if it runs at once."""
    [route] = [each for each in game.routes if (each.method, each.path) == ("POST", path)]
    job = route.job_for(json.dumps(fields).encode())
    scheduler = Scheduler(Workers(1), Workers(1), queue=1)
    lane = scheduler.lane_for(job.seconds, bulk=route.bulk)
    return next((name for name, each in vars(scheduler).items() if each is lane), None)


@pytest.mark.parametrize(("length", "lane"), [(30, "brief"), (200, "games"), (2000, "long")])
def test_the_coach_is_part_of_a_turn_s_estimate(length, lane):
    turn = {"coins": list(range(length)), "moves": ["L"] * (length - 2), "against": "easy"}
    assert lane_of("/game", **turn, coach=True) == lane
    assert lane_of("/game", **turn) in (None, "brief")
    assert lane_of("/game", **turn) != lane


@pytest.mark.parametrize(("length", "lane"), [(200, "games"), (2000, "long")])
def test_a_long_move_stays_out_of_the_games_lane(length, lane):
    pairing = {"strategy": "rival", "opponent_strategy": "hard", "scores": {}}
    assert lane_of("/move", coins=random_row(length, 1), **pairing) == lane


def test_bulk_work_stays_out_of_the_games_lane():
    assert lane_of("/tournament", count=5000) == "long"
    assert lane_of("/batch", requests=[{"coins": [1, 2]}] * 1000) == "long"


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "close"])
@pytest.mark.parametrize("money", ["", "a=1, b=2, c=5"])
def test_a_new_game_needs_no_worker_whatever_its_coins(level, money):
    assert lane_of("/game", level=level, seat="second", money=money, coach=True) == "brief"


def test_eight_long_deals_sent_together_are_all_answered(service):
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(service.http.get, ["/deal?kind=easy&length=100"] * 8)
        assert [reply.status_code for reply in replies] == [200] * 8


@pytest.mark.slow
def test_the_costliest_review_is_answered_by_a_single_worker():
    rising = {"coins": list(range(2000)), "moves": ["L"] * 2000, "coach": True, "against": "rival"}
    with Service(heavy_workers=1) as service:
        assert len(service.post("/game", **rising).json()["review"]["moves"]) == 2000


def test_exploit_is_charged_for_studying_each_opponent():
    def seconds(name):
        entrants = [find_strategy(each) for each in (name, "ahead98", "ahead99")]
        return costs.tournament_seconds(entrants, Dealer("random", 500, 200, None), 100)

    assert seconds("exploit") > 1.9 * seconds("greedy")


@pytest.mark.parametrize(("count", "fits"), [(1000, True), (3000, False)])
def test_the_budget_holds_the_page_s_tournament_on_master_rows_and_not_many_more(count, fits):
    """Where every rule wins every row, as in 100, 101 and 102, a row takes about 2 ms."""
    names = "easy", "medium", "hard", "master", "rival", "greedy", "optimal"
    dealer = Dealer("master", 11, 200, None)
    seconds = costs.tournament_seconds(list(map(find_strategy, names)), dealer, count)
    assert (seconds <= BUDGET_SECONDS) == fits


@pytest.mark.parametrize("kind", ["easy", "close", "fair"])
def test_each_block_of_a_tournament_is_charged_for_its_own_search(kind):
    dealer = Dealer(kind, 301, 200, None)
    block = rows_per_block(301)
    seconds = partial(costs.tournament_seconds, [OPTIMAL, OPTIMAL], dealer)
    assert seconds(6 * block) == pytest.approx(6 * seconds(block))


def test_a_job_s_estimate_reaches_its_worker(monkeypatch):
    """With no time allowed but ten times the estimate, a job that lost it would count as stuck."""
    monkeypatch.setattr(workers, "_STUCK_SECONDS", 0)
    request = {"strategies": ["greedy", "worst"], "kind": "easy", "count": 50_000}
    assert TestClient(create_app()).post("/tournament", json=request).status_code == 200


def test_a_strategy_with_only_its_rule_is_limited_and_kept_off_the_event_loop():
    class Bare(Strategy):
        def odds(self, positions):
            return 0.5

    assert Bare("bare", "").quadratic
    assert costs.move_seconds(2000, Bare("bare", ""), OPTIMAL, False) > BRIEF_SECONDS


def test_a_batch_that_is_quick_is_answered_whatever_its_worst_case(service):
    pairing = {"strategy": "master", "opponent_strategy": "easy", "scores": {}}
    requests = [{"coins": random_row(40, seed), **pairing} for seed in range(10)]
    assert len(service.post("/batch", requests=requests).json()["results"]) == 10


def test_a_batch_stops_once_its_budget_is_used(monkeypatch):
    monkeypatch.setattr(job_functions, "perf_counter", iter(range(99)).__next__)  # a second a move
    reply = TestClient(create_app()).post("/batch", json={"requests": [{"coins": [1]}] * 9})
    assert reply.json()["code"] == "too_much_work"
    assert "on 5 of its 9 requests" in reply.json()["detail"]
