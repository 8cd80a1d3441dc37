"""Estimates place the work, and a batch keeps to its budget."""

import pytest
from fastapi.testclient import TestClient

from coinrow.api import create_app
from coinrow.api.requests import batches
from coinrow.api.work import costs
from coinrow.api.work.pool import INLINE_SECONDS
from coinrow.game.deal import Dealer
from coinrow.game.registry import find_strategy
from coinrow.game.strategies import OPTIMAL
from coinrow.game.strategies.base import Strategy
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


def test_exploit_is_charged_for_studying_each_opponent():
    def seconds(name):
        entrants = [find_strategy(each) for each in (name, "ahead98", "ahead99")]
        return costs.tournament_seconds(entrants, Dealer("random", 500, 200, None), 100)

    assert seconds("exploit") > 1.9 * seconds("greedy")


def test_a_strategy_with_only_its_rule_is_limited_and_kept_off_the_event_loop():
    class Bare(Strategy):
        def odds(self, at):
            return 0.5

    assert Bare("bare", "").quadratic
    assert costs.move_seconds(2000, Bare("bare", ""), OPTIMAL, False) > INLINE_SECONDS


def test_a_batch_that_is_quick_is_answered_whatever_its_worst_case(service):
    pairing = {"strategy": "master", "opponent_strategy": "easy"}
    requests = [{"coins": random_row(40, seed), **pairing} for seed in range(10)]
    assert len(service.post("/batch", requests=requests).json()["results"]) == 10


def test_a_batch_stops_once_its_budget_is_used(monkeypatch):
    monkeypatch.setattr(batches, "perf_counter", iter(range(99)).__next__)  # a second a move
    reply = TestClient(create_app()).post("/batch", json={"requests": [{"coins": [1]}] * 9})
    assert reply.json()["code"] == "too_much_work"
    assert "on 5 of its 9 requests" in reply.json()["detail"]
