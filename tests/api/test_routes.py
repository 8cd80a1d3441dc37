import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from http.client import HTTPResponse
from importlib.metadata import version
from itertools import product

import pytest

import coinrow
from tests.support import oracle
from tests.support.rows import random_row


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


def test_a_cached_reply_serves_only_its_own_request(service):
    row = random_row(9, "cached")
    variations = [
        {"scores": {"opponent": 900}},
        {"strategy": "ahead1", "predict": False},
        {"strategy": "ahead1"},
        {"strategy": "ahead1", "opponent_strategy": "worst"},
        *({"strategy": "rival", "scores": {"mover": lead}} for lead in (-300, 0, 300)),
        *({"strategy": "bozo", "seed": seed} for seed in range(6)),
    ]
    for tier, fields in product(("miss", "memory"), variations):
        reply = service.post("/move", coins=row, **fields)
        assert reply.headers["X-Cache"] == tier
        assert reply.json() == asdict(coinrow.move(row, **fields))


def test_all_who_meet_master_share_an_answer_and_get_their_own_seed(service):
    fields = {"coins": random_row(9, "shared"), "strategy": "master", "scores": {}}
    seeds = [7, 0, None, "today"]
    replies = [service.post("/move", seed=seed, **fields) for seed in seeds]
    assert [each.headers["X-Cache"] for each in replies] == ["miss", "memory", "memory", "memory"]
    assert [each.json() for each in replies] == [
        asdict(coinrow.move(seed=seed, **fields)) for seed in seeds
    ]


def test_a_reply_to_a_drawn_seed_is_not_stored(service):
    fields = {"coins": random_row(9, "drawn"), "strategy": "easy"}
    drawn = service.post("/move", **fields)
    again = service.post("/move", seed=drawn.json()["seed"], **fields)
    assert again.content == drawn.content
    assert drawn.headers["X-Cache"] == again.headers["X-Cache"] == "miss"


def test_a_cached_hint_keeps_to_its_row_s_money(service):
    for row in ([5, 100, 1, 3], ["5p", "£1", 1, 3], [5, "$1", 1, 3]):
        assert service.post("/hint", coins=row).json() == asdict(coinrow.hint(row))


def test_requests_in_flight_together_each_get_their_own_answer(service):
    row = random_row(300, "together")
    pairs = product(("level3", "level4"), ({"mover": 0}, {"mover": 900}))
    requests = [{"coins": row, "strategy": name, "scores": s, "seed": 1} for name, s in pairs]
    [server, *_] = service.family()
    server.suspend()  # so that all arrive before any is answered
    connections = [service.send("/move", request) for request in requests]
    server.resume()
    for request, connection in zip(requests, connections, strict=True):
        with connection, HTTPResponse(connection) as reply:
            reply.begin()
            assert json.load(reply) == asdict(coinrow.move(**request))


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
        {"coins": random_row(1 + n % 9, n % 700), "strategy": names[n % 7], "scores": {}, "seed": n}
        for n in range(1000)
    ]
    results = service.post("/batch", requests=requests).json()["results"]
    assert results == [asdict(coinrow.move(**request)) for request in requests]
    assert results[-1] == service.post("/move", **requests[-1]).json()
    assert results[8]["options"]["left"]["margin"] == oracle.end_margins(requests[8]["coins"])[0]
    assert service.post("/batch", requests=[]).json() == {"results": []}


@pytest.mark.parametrize("length", [8, 200], ids=["small", "very large"])
def test_equal_batches_sent_at_once_each_draw_their_own_luck(service, length):
    requests = [{"coins": random_row(length, 1), "strategy": "easy", "predict": False}] * 1000
    with ThreadPoolExecutor() as pool:
        replies = pool.map(lambda _: service.post("/batch", requests=requests), range(4))
    assert len({reply.content for reply in replies}) == 4


def test_strategies_lists_names_that_move_takes(service):
    listed = service.http.get("/strategies").json()["strategies"]
    assert [s["name"] for s in listed if "ahead" in s["name"]] == ["ahead1", "ahead3", "ahead5"]
    for strategy in listed:
        for name in (strategy["name"], *strategy["aliases"]):
            reply = service.post("/move", coins=[1, 2], strategy=name, scores={}).json()
            assert reply["strategy"] == strategy["name"]
            assert reply["outcome"]["exact"] == strategy["deterministic"]


def test_head_is_get_without_the_body(service):
    head, get = service.http.head("/solve?coins=1"), service.http.get("/solve?coins=1")
    assert (head.status_code, head.content) == (200, b"")
    assert int(head.headers["Content-Length"]) == len(get.content)


def test_readiness_without_redis(service):
    assert service.http.get("/readyz").json() == {"status": "ok", "cache": "memory", "redis": "off"}
    assert "memory only" in service.log


@pytest.mark.parametrize(("path", "fields"), [("/hint", {}), ("/forecast", {"strategy": "bozo"})])
def test_hints_and_forecasts_are_cached(service, path, fields):
    row = random_row(20, path)
    replies = [service.post(path, coins=row, **fields) for _ in range(2)]
    assert [reply.headers["X-Cache"] for reply in replies] == ["miss", "memory"]
    assert (
        replies[0].json() == replies[1].json() == asdict(getattr(coinrow, path[1:])(row, **fields))
    )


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


def test_a_list_may_be_written_by_repeating_its_field(service):
    solved = service.http.get("/solve", params={"coins": [3, 9.0, "£1", -2]})
    assert solved.json() == asdict(coinrow.solve([3, 9, 100, -2]))
    dealt = service.http.get("/deal", params={"denominations": [1, 5], "seed": 1})
    assert dealt.json() == asdict(coinrow.deal(denominations=[1, 5], seed=1))


@pytest.mark.parametrize("credentials", ["Authorization", "Cookie"])
def test_a_reply_to_credentials_is_private(service, credentials):
    reply = service.http.get("/solve?coins=1", headers={credentials: "secret"})
    assert reply.headers["Cache-Control"] == "private, max-age=3600"


def test_the_metrics_name_the_version_and_no_other_origin_can_read_them(service):
    assert service.metric("coinrow_build_info", version=version("coinrow")) == 1
    reply = service.http.get("/metrics", headers={"Origin": "https://a.example"})
    assert "Access-Control-Allow-Origin" not in reply.headers
    assert "\ncoinrow_redis_up " not in reply.text  # as no Redis is set
