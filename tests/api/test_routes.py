from dataclasses import asdict

import pytest

import coinrow
from tests.support import oracle
from tests.support.processes import Service
from tests.support.rows import random_row


def test_a_move_in_full(service):
    assert service.post("/move", coins=[5, 100, 1, 3], strategy="greedy").json() == {
        "end": "left",
        "coin": 5,
        "strategy": "greedy",
        "opponent_strategy": "optimal",
        "seed": None,
        "outcome": {
            "winner": "opponent",
            "margin": -93,
            "scores": {"mover": 8, "opponent": 101},
            "chances": {"win": 0.0, "draw": 0.0, "loss": 1.0},
            "exact": True,
        },
        "best": ["right"],
        "options": {"left": {"coin": 5, "margin": -93}, "right": {"coin": 3, "margin": 97}},
        "next": {"coins": [100, 1, 3], "scores": {"mover": 0, "opponent": 5}},
        "game_over": False,
    }


def test_a_solution_in_full(service):
    coins = ["£1", "50p", "1p", "10p", "5p", "20p", "£2", "2p"]
    assert service.post("/solve", coins=coins).json() == {
        "winner": "mover",
        "margin": 224,
        "scores": {"mover": 306, "opponent": 82},
        "best": ["left"],
        "options": {"left": {"coin": 100, "margin": 224}, "right": {"coin": 2, "margin": -124}},
        "line": ["left"] * 8,
    }


def test_get_and_post_agree_and_take_whole_floats(service):
    shared = {"strategy": "Level3", "opponent_strategy": "", "seed": 7.0, "predict": False}
    query = {"coins": "£1, 50p, -1", "mover_score": "-2.0", "opponent_score": 9, **shared}
    posted = service.post(
        "/move", coins=[100.0, 50, -1], scores={"mover": -2.0, "opponent": 9}, **shared
    )
    expected = asdict(coinrow.move([100, 50, -1], "level3", scores=(-2, 9), seed=7, predict=False))
    assert service.http.get("/move", params=query).json() == posted.json() == expected


def test_a_cached_row_serves_other_scores_strategies_and_seeds(service):
    row = random_row(9, "cached")
    assert service.post("/solve", coins=row).headers["X-Cache"] == "miss"
    for fields in (
        {"scores": {"opponent": 900}},
        {"strategy": "ahead1", "predict": False},
        {"strategy": "ahead1"},
        *({"strategy": "rival", "scores": {"mover": lead}} for lead in (-300, 0, 300)),
        *({"opponent_strategy": "master", "scores": {"mover": lead}} for lead in (-300, 0, 300)),
        {"strategy": "ahead1", "opponent_strategy": "worst"},
        *({"strategy": "bozo", "seed": seed, "scores": {"mover": 30 * seed}} for seed in range(6)),
    ):
        reply = service.post("/move", coins=row, **fields)
        assert reply.headers["X-Cache"] == "memory"
        assert reply.json() == asdict(coinrow.move(row, **fields))


@pytest.mark.parametrize(
    ("path", "repeatable"),
    [
        ("/solve?coins=1,2", True),
        ("/move?coins=1,2&opponent_strategy=bozo", True),
        ("/move?coins=1,2&strategy=bozo&seed=0", True),
        ("/move?coins=1,2&strategy=bozo", False),
        ("/deal?seed=0", True),
        ("/deal", False),
    ],
)
def test_only_repeatable_replies_may_be_stored(service, path, repeatable):
    expected = "public, max-age=3600" if repeatable else "no-store"
    assert service.http.get(path).headers["Cache-Control"] == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("kind", ["", "text/plain", "application/x-www-form-urlencoded"])
def test_a_body_is_read_whatever_its_type(service, kind, encoding):
    body = '{"coins": ["£1", 2]}'.encode(encoding)
    reply = service.http.post("/solve", content=body, headers={"Content-Type": kind})
    assert reply.json()["margin"] == 98


def test_the_largest_numbers_stay_exact(service):
    row, scores = [10**10] * 99_999, {"mover": 10**15, "opponent": -(10**15)}
    reply = service.post("/solve", coins=[*row, -(10**10)], scores=scores).json()
    assert reply["margin"] == 2 * 10**15 + 2 * 10**10
    assert len(reply["line"]) == 100_000


@pytest.mark.parametrize(
    "fields",
    [{"strategy": "level10"}, *({"strategy": s, "predict": False} for s in ("ahead99", "level2"))],
)
def test_linear_work_is_allowed_on_the_longest_row(service, fields):
    row = random_row(100_000, 1)
    expected = asdict(coinrow.move(row, seed=1, **fields))
    assert service.post("/move", coins=row, seed=1, **fields).json() == expected


def test_a_batch_answers_as_move_does(service):
    names = ["optimal", "greedy", "level4", "exploit", "master", "medium", "rival"]
    requests = [
        {"coins": random_row(1 + n % 9, n % 700), "strategy": names[n % 7], "seed": n}
        for n in range(1000)
    ]
    results = service.post("/batch", requests=requests).json()["results"]
    assert results == [asdict(coinrow.move(**request)) for request in requests]
    assert results[-1] == service.post("/move", **requests[-1]).json()
    assert results[8]["options"]["left"]["margin"] == oracle.end_margins(requests[8]["coins"])[0]
    assert service.post("/batch", requests=[]).json() == {"results": []}


def test_strategies_lists_names_that_move_takes(service):
    listed = service.http.get("/strategies").json()["strategies"]
    assert [s["name"] for s in listed if "ahead" in s["name"]] == ["ahead1", "ahead3", "ahead5"]
    for strategy in listed:
        for name in (strategy["name"], *strategy["aliases"]):
            reply = service.post("/move", coins=[1, 2], strategy=name).json()
            assert reply["strategy"] == strategy["name"]
            assert reply["outcome"]["exact"] == strategy["deterministic"]


def test_head_is_get_without_the_body(service):
    head, get = service.http.head("/solve?coins=1"), service.http.get("/solve?coins=1")
    assert (head.status_code, head.content) == (200, b"")
    assert int(head.headers["Content-Length"]) == len(get.content)


def test_readiness_without_redis(service):
    assert service.http.get("/readyz").json() == {"status": "ok", "cache": "memory", "redis": "off"}
    assert "memory only" in service.log


def test_cors_can_be_narrowed():
    with Service(cors_origins="https://a.example/, https://b.example") as narrow:
        for origin, allowed in (("https://a.example", True), ("https://c.example", False)):
            headers = narrow.http.get("/healthz", headers={"Origin": origin}).headers
            assert ("Access-Control-Allow-Origin" in headers) == allowed


@pytest.mark.parametrize(("path", "fields"), [("/hint", {}), ("/forecast", {"strategy": "bozo"})])
def test_hints_and_forecasts_are_cached(service, path, fields):
    row = random_row(20, path)
    replies = [service.post(path, coins=row, **fields) for _ in range(2)]
    assert [reply.headers["X-Cache"] for reply in replies] == ["miss", "memory"]
    assert (
        replies[0].json() == replies[1].json() == asdict(getattr(coinrow, path[1:])(row, **fields))
    )


def test_a_forecast_and_both_moves_share_a_plan(service):
    fields = {"coins": [1, 25, 100, 1], "strategy": "medium", "opponent_strategy": "easy"}
    for _ in range(2):
        assert service.post("/forecast", **fields).json()["chances"]["win"] == 0.75
        moves = (service.post("/move", seed=seed, **fields).json() for seed in range(12))
        assert {each["outcome"]["chances"]["win"] for each in moves} == {0, 1}


def test_a_very_large_batch_is_answered_by_a_worker_as_any_other_is(service):
    requests = [
        {"coins": random_row(30_000, n), "strategy": "easy", "seed": n, "predict": False}
        for n in range(4)
    ]
    before = service.metric("coinrow_heavy_jobs_total")
    results = service.post("/batch", requests=requests).json()["results"]
    assert results == [asdict(coinrow.move(**request)) for request in requests]
    assert service.metric("coinrow_heavy_jobs_total") == before + 2  # to read it, and to answer
    refusal = service.post("/batch", requests=[*requests, {"coins": []}]).json()
    assert (refusal["code"], refusal["detail"][:12]) == ("game_over", "requests[4]:")
