import gzip
import json
import re
import resource
import sys

import pytest
from fastapi.testclient import TestClient

from coinrow.api import create_app
from coinrow.api.work.jobs import Job
from tests.support.problems import check_problem
from tests.support.processes import Service

LONG = [1] * 2001
ORIGIN = {"Origin": "https://game.example"}


@pytest.mark.parametrize(
    ("path", "body", "code", "words"),
    [
        ("/solve", [], "invalid_request", "must be a JSON object"),
        ("/solve", {}, "invalid_request", "coins is required"),
        ("/solve", {"coin": [1]}, "invalid_request", "Did you mean 'coins'"),
        ("/solve", {"coins": "1,2"}, "invalid_request", "must be a list"),
        ("/solve", {"coins": [1, True]}, "invalid_request", "Coin 2"),
        ("/solve", {"coins": [float("nan")]}, "invalid_request", "Coin 1"),
        ("/solve", {"coins": [None] * 100_000}, "invalid_request", "Coin 1"),
        ("/solve", {"coins": [1, -(10**10) - 1]}, "invalid_request", "Coin 2"),
        ("/solve", {"coins": [1] * 100_001}, "invalid_request", "at most 100,000"),
        (
            "/solve",
            {"coins": [], "scores": {"mover": 10**15 + 1}},
            "invalid_request",
            "scores.mover",
        ),
        ("/solve", {"coins": [], "scores": {"movr": 1}}, "invalid_request", "'mover'"),
        ("/solve", {"coins": [], "scores": [1, 2]}, "invalid_request", "scores must be"),
        ("/solve", {"coins": [], "x" * 9999: 1}, "invalid_request", "Unknown field"),
        ("/solve", {"coins": [], "strategy": "greedy"}, "invalid_request", "/move"),
        ("/move?strategy=greedy", {"coins": [1]}, "invalid_request", "query string"),
        ("/move", {"coins": [1], "seed": 2**64}, "invalid_request", "seed"),
        ("/move", {"coins": [1], "seed": [1]}, "invalid_request", "seed"),
        ("/move", {"coins": [1], "predict": 0}, "invalid_request", "true or false"),
        ("/move", {"coins": [1], "opponent_strategy": "gredy"}, "unknown_strategy", "'greedy'"),
        ("/move", {"coins": []}, "game_over", "empty"),
        ("/move", {"coins": LONG, "strategy": "greedy"}, "too_much_work", "predict to false"),
        ("/move", {"coins": LONG, "opponent_strategy": "bozo"}, "too_much_work", "2,000"),
        (
            "/move",
            {"coins": LONG, "strategy": "exploit", "predict": False},
            "too_much_work",
            "exploit",
        ),
        ("/batch", {"requests": [{"coins": [1]}, {"coins": []}]}, "game_over", "requests[1]"),
        (
            "/batch",
            {"requests": [{"coins": [1]}, {"coins": [0.5]}]},
            "invalid_request",
            "requests[1]",
        ),
        ("/batch", {"requests": [{"coins": [1]}] * 1001}, "invalid_request", "1,000"),
        ("/solve", {"coins": None}, "invalid_request", "coins is required"),
        ("/solve", {"coins": [1], "scoers": None}, "invalid_request", "'scores'"),
        ("/solve", {"coins": [None]}, "invalid_request", "Coin 1 is null."),
        ("/solve", {"coins": [], "scores": [True, "None"]}, "invalid_request", "[true, 'None']"),
        ("/game", {"coins": [1], "moves": ["L", "L"]}, "invalid_request", "more moves"),
        ("/game", {"coins": [1], "take": "up"}, "invalid_request", "take is 'up'"),
        ("/game", {"coins": [1], "seat": 2}, "invalid_request", "seat must be"),
        ("/game", {"coins": [1], "money": "USD"}, "invalid_request", "money must be"),
        ("/game", {"coins": [1], "money": 1}, "invalid_request", "money must be"),
        ("/game", {"coins": [1], "against": "normal"}, "unknown_strategy", "easy, medium"),
        ("/game", {"coins": [1], "take": "L", "undo": True}, "invalid_request", "not both"),
        ("/game", {"coins": [1], "moves": ["L"], "take": "L"}, "game_over", "over"),
        ("/game", {"coins": [1], "against": "human"}, "unknown_strategy", "give 'person'"),
        ("/game", {"take": "left"}, "invalid_request", "'take' but no 'coins'"),
        ("/game", {"game": {"seed": 1}, "undo": True}, "invalid_request", "'undo' but no 'coins'"),
        ("/game", {"moves": ["L"]}, "invalid_request", "'moves' but no 'coins'"),
        ("/game", {"game": {"coins": [1]}, "seed": 1}, "invalid_request", "'seed' is a field of"),
        ("/game", {"game": {"coin": [1]}}, "invalid_request", "Did you mean 'coins'"),
        ("/game", {"game": {"take": "L"}}, "invalid_request", "Unknown field 'take'"),
        ("/game", {"game": "{}"}, "invalid_request", "game must be a JSON object"),
        ("/game", {"money": {"gold": 1}}, "invalid_request", "must be text"),
        ("/game", {"money": f"gold={10**11}"}, "invalid_request", "the value of 'gold'"),
        ("/game", {"against": "master", "money": "a=1, b=2"}, "no_such_deal", "3 different coins"),
        ("/hint", {"coins": [1], "money": "a=1, a=2"}, "invalid_request", "'a' comes twice"),
        ("/hint", {"coins": ["1p"], "money": "a=1"}, "invalid_request", "mixes currencies"),
        ("/tournament", {"denominations": [1], "max_coin": 200}, "invalid_request", "not both"),
        ("/game", {"coins": LONG}, "too_much_work", "2,000"),
        ("/hint", {"coins": []}, "game_over", "empty"),
        ("/forecast", {"coins": [1], "seed": 1}, "invalid_request", "Unknown field 'seed'"),
        ("/forecast", {"coins": LONG, "strategy": "easy"}, "too_much_work", "Use the library"),
        ("/tournament", {"denominations": [10**11]}, "invalid_request", "denominations: Coin 1"),
        ("/book", {"coins": [1] * 101}, "invalid_request", "at most 100"),
        ("/book", {"coins": [1], "strategy": "rival"}, "invalid_request", "no book"),
        ("/book", {"coins": []}, "game_over", "empty"),
        ("/move", {"coins": LONG, "strategy": "master", "scores": {}}, "too_much_work", "master"),
        ("/tournament", {"kind": "puzzle", "length": 2}, "no_such_deal", "puzzle"),
        ("/review", {"coins": [1], "moves": ["L", "r"]}, "invalid_request", "more moves"),
        ("/review", {"coins": LONG, "moves": []}, "too_much_work", "review"),
        ("/tournament", {"count": 1, "length": 2001}, "too_much_work", "2,000"),
        ("/tournament", {"coins": 8}, "invalid_request", "'length'"),
        ("/tournament", {"count": 0}, "invalid_request", "count"),
        ("/tournament", {"count": 10**9}, "too_much_work", "budget"),
        ("/tournament", {"strategies": ["bozo"]}, "invalid_request", "at least 2"),
        ("/tournament", {"strategies": ["bozo", "os:getcwd"]}, "unknown_strategy", "os:getcwd"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body(service, path, body, code, words):
    check_problem(
        service.http.post(path, content=json.dumps(body), headers=ORIGIN), 422, code, words
    )


@pytest.mark.parametrize(
    ("path", "code", "words"),
    [
        ("/solve", "invalid_request", "coins is required"),
        ("/solve?coins=1,000", "invalid_request", "thousand"),
        ("/move?coins=1&seed=1&seed=2", "invalid_request", "twice"),
        ("/solve?coins=1,2&coins=3", "invalid_request", "Coin 1"),
        ("/solve?coins=%ff", "invalid_request", "Coin 1"),
        ("/solve?coins=1&scores=1", "invalid_request", "mover_score"),
        ("/solve?coins=1&mover_score=1_0", "invalid_request", "mover_score"),
        ("/move?coins=1&predict=maybe", "invalid_request", "predict"),
        ("/deal?denominations=", "invalid_request", "1 to 100 denominations, not 0"),
        ("/deal?denominations=1&kind=british", "invalid_request", "not both"),
        ("/deal?denominations=5&kind=puzzle", "no_such_deal", "the coins [5]"),
        ("/deal?denominations=1&max_coin=200", "invalid_request", "not both"),
        ("/deal?kind=fair&seat=second", "invalid_request", "Only a level"),
        ("/deal?kind=easy&seat=second&length=8", "invalid_request", "odd length"),
        ("/deal?length=5", "invalid_request", "takes no size"),
        ("/deal?kind=random&length=101", "invalid_request", "100"),
        ("/deal?kind=tricky&length=100&max_coin=1", "no_such_deal", "tricky"),
    ],
)
def test_a_bad_query(service, path, code, words):
    check_problem(service.http.get(path, headers=ORIGIN), 422, code, words)


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b'{"coins":[5,',
        b"\xff\x00\x01",
        b"[1" + b"0" * 5000,
        b'{"coins": ["\\ud800"]}',
        b'{"coins": [1], "\\ud800": 1}',
    ],
)
def test_a_body_that_is_not_json(service, body):
    check_problem(
        service.http.post("/move", content=body, headers=ORIGIN), 400, "invalid_json", "JSON"
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (gzip.compress(b'{"coins": [1]}'), "gzip"),
        (b"coins=1%2C2&strategy=easy", "form-encoded"),
        (b"coins[]=1&coins[]=2", "form-encoded"),
        (b'--boundary\r\nContent-Disposition: form-data; name="coins"', "form-encoded"),
        (b"%7b%22coins%22%3a%5b1%5d%7d", "percent-encoded"),
    ],
    ids=["gzip", "form", "form list", "multipart", "percent"],
)
def test_a_wrapped_body_is_told_what_it_is(service, body, cause):
    check_problem(
        service.http.post("/move", content=body, headers=ORIGIN), 400, "invalid_json", cause
    )


@pytest.mark.parametrize("path", ["/nowhere", "/assets/nothing.js", "/move/"])
def test_an_unknown_path(service, path):
    check_problem(service.http.get(path, headers=ORIGIN), 404, "not_found", path)


@pytest.mark.parametrize(
    ("path", "allowed"),
    [("/move", "GET, HEAD, POST"), ("/batch", "POST"), ("/assets/api.js", "GET, HEAD")],
)
def test_a_wrong_method(service, path, allowed):
    reply = service.http.put(path, headers=ORIGIN)
    check_problem(reply, 405, "method_not_allowed", allowed)
    assert reply.headers["Allow"] == allowed


@pytest.mark.slow
@pytest.mark.parametrize("fields", [{"kind": "puzzle", "length": 200}, {"count": 10**9}])
def test_the_advice_for_too_much_work_is_the_most_that_fits(service, fields):
    detail = service.post("/tournament", **fields).json()["detail"]
    most = int(re.search(r"Ask for ([\d,]+) row", detail)[1].replace(",", ""))
    assert (
        service.post("/tournament", **fields | {"count": most + 1}).json()["code"]
        == "too_much_work"
    )
    assert (
        service.post("/tournament", **fields | {"count": most}).json().get("code")
        != "too_much_work"
    )


def test_a_bug_shows_nothing_internal(monkeypatch, caplog):
    monkeypatch.setattr(Job, "run", lambda *_: {}["secret"])
    with TestClient(create_app(cors_origins="*")) as client:
        reply = client.get("/solve?coins=1", headers=ORIGIN)
    check_problem(reply, 500, "internal_error", "went wrong")
    assert "secret" not in reply.text
    assert "secret" in caplog.text


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Needs Linux to cap a process's memory")
def test_outsized_requests_are_refused_under_a_memory_cap():
    limit = 4 * 2**20
    many_fields = json.dumps({"coins": [], **{f"{n:x}": 0 for n in range(300_000)}})
    with Service() as capped:
        [server] = capped.family()
        capped.post("/solve", coins=[1] * 150_000)  # starts the thread that reads large bodies
        server.rlimit(resource.RLIMIT_DATA, (server.memory_info().data + 300 * 2**20,) * 2)
        for path, body, status, code in [
            ("/solve", b" " * (limit + 1), 413, "body_too_large"),
            ("/solve", (b" " * 2**20 for _ in range(400)), 413, "body_too_large"),
            ("/solve", b"[" * 10_000, 400, "invalid_json"),
            ("/solve", b'{"coins":' * 400_000, 422, "invalid_request"),
            ("/solve", b'{"coins":[' + b"[]," * 1_300_000 + b"1]}", 422, "invalid_request"),
            ("/solve", b'{"coins":["' + b"1 " * 2_000_000 + b'"]}', 422, "invalid_request"),
            ("/solve", b'{"coins":[' + b"1," * 2_000_000 + b"1]}", 422, "invalid_request"),
            ("/solve", many_fields, 422, "invalid_request"),
            (
                "/tournament",
                json.dumps({"strategies": ["exploit"] * 300_000}),
                422,
                "too_much_work",
            ),
            ("/tournament", json.dumps({"length": 100_000, "count": 1}), 422, "too_much_work"),
        ]:
            check_problem(capped.http.post(path, content=body, headers=ORIGIN), status, code)
            assert capped.http.post("/solve", content=b'{"coins":[2]}'.ljust(limit)).is_success
        assert capped.metric("coinrow_heavy_jobs_total") == 0
