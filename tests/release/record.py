"""Record what a release answers: python -m tests.release.record, with that release installed.

`released.jsonl` is commit c8198c1's. Each line is a question, in a form that `answer` takes, and
its reply less what may change: error wording, score intervals, and sampled forecasts.
"""

import inspect
import json
import random
import re
from importlib import import_module
from pathlib import Path
from urllib.parse import urlencode

import typer
from typer.testing import CliRunner

from coinrow import CoinrowError
from coinrow.cli.main import app
from tests.support.processes import Service

RECORD = Path(__file__).with_name("released.jsonl")
STRATEGIES = [
    *("optimal", "greedy", "worst", "bozo", "optimist", "exploit", "Minimax", "random"),
    *("ahead1", "ahead2", "ahead3", "ahead5", "ahead99", *(f"level{n}" for n in range(1, 11))),
]
FREE_TO_CHANGE = {"detail", "description", "score_low", "score_high"}


def answer(service, kind, *question):
    if kind == "http":
        method, path, body = question
        reply = service.http.request(method, path, content=body)
        caching = reply.headers.get("Cache-Control")
        return {"status": reply.status_code, "caching": caching, "body": reply.json()}
    if kind == "command":
        return _command(*question)
    if kind == "flags":
        command = typer.main.get_command(app).commands[question[0]]
        options = (each for each in command.params if each.opts[0].startswith("-"))
        return {flag: True for each in options for flag in (*each.opts, *each.secondary_opts)}
    return _interface(*question)


def _command(arguments, typed):
    done = CliRunner().invoke(app, arguments, input=typed)
    if isinstance(done.exception, CoinrowError):
        return done.exception.code
    if "--json" in arguments:
        return json.loads(done.stdout)
    # Rules and padding follow the widths of the intervals.
    return " ".join(re.sub(r"[\d.]+–[\d.]+%|─+", "", done.stdout).split())


def _interface(module, name):
    """Where a public name lives, what it derives from, and how it and its methods are called."""
    public = getattr(import_module(module), name)
    if not inspect.isclass(public):
        return _arguments(public) if inspect.isfunction(public) else {}
    methods = inspect.getmembers(public, inspect.isfunction)
    return {
        "home": public.__module__,
        "bases": {base.__name__: True for base in public.__mro__ if base.__name__[0] != "_"},
        **{name: _arguments(each) for name, each in methods if name[0] != "_" or "init" in name},
    }


def _arguments(function):
    listed = inspect.signature(function).parameters.values()
    return {
        "required": [each.name for each in listed if each.default is each.empty],
        "places": {
            each.name: at for at, each in enumerate(listed) if each.kind < each.KEYWORD_ONLY
        },
        "defaults": {each.name: repr(each.default) for each in listed},
    }


def _lasting(reply):
    if isinstance(reply, list):
        return list(map(_lasting, reply))
    if not isinstance(reply, dict):
        return reply
    outcome = reply.get("outcome")
    if isinstance(outcome, dict) and not outcome["exact"] and len(reply["next"]["coins"]) > 13:
        reply = {**reply, "outcome": {"exact": False}}
    if isinstance(reply.get("strategies"), list):
        return {"strategies": _lasting(by_name(reply["strategies"]))}
    return {name: _lasting(value) for name, value in reply.items() if name not in FREE_TO_CHANGE}


def by_name(strategies):
    return {each["name"]: each for each in strategies}


def _questions():
    luck = random.Random(1)

    def row(longest=16):
        low, high = luck.choice([(0, 2), (-3, 3), (1, 200), (1, 200), (-(10**10), 10**10)])
        return [luck.randint(low, high) for _ in range(luck.randint(1, longest))]

    def scores():
        return {"mover": luck.randint(-3, 40), "opponent": luck.randint(-3, 40)}

    def seed():
        return luck.randrange(luck.choice([100, 2**53]))

    def move(strategy, coins):
        fields = {"coins": coins, "strategy": strategy, "scores": scores(), "seed": seed()}
        return fields | {"opponent_strategy": luck.choice(STRATEGIES)}

    def post(path, **fields):
        return "http", "POST", path, json.dumps(fields, separators=(",", ":"))

    def get(path, **fields):
        return "http", "GET", f"{path}?{urlencode(fields)}", None

    def command(*arguments, typed=""):
        return "command", list(map(str, arguments)), typed

    for strategy in STRATEGIES:
        for coins in (*(row() for _ in range(6)), row(40), [2, 2], [1, 0, 2, 0, 1]):
            yield post("/move", **move(strategy, coins))
        yield get("/move", coins=str(row()), strategy=strategy, seed=seed(), predict="false")
        size = {"count": 30, "length": luck.randint(1, 12), "max_coin": luck.choice([3, 200])}
        entrants = [strategy, *luck.sample(STRATEGIES, 2)]
        yield post("/tournament", strategies=entrants, seed=seed(), **size)
        yield command("move", *row(9), "--strategy", strategy, "--seed", seed(), "--json")
    for _ in range(12):
        yield post("/solve", coins=row(30), scores=scores())
        yield get("/solve", coins=luck.choice(",; ").join(map(str, row())), mover_score=3)
        coins = row(9)
        yield post("/review", coins=coins, moves=luck.choices("LR", k=len(coins) - 1))
        yield get("/deal", seed=seed())
        for kind in ("random", "fair", "tricky"):
            yield get("/deal", kind=kind, length=luck.randint(2, 20), seed=seed())
    yield post("/batch", requests=[move(strategy, row(8)) for strategy in STRATEGIES])
    yield post("/tournament", count=3000, seed=7)
    yield post("/solve", coins=["£1.50", " 50 P", "-£2", "5", 7.0, "2.00"])
    yield post("/solve", coins=[])
    for path in ("/strategies", "/healthz", "/readyz", "/nowhere", "/batch"):
        yield get(path)
    for coins in ([], [0.5], [True], [10**11], "1 2", ["£1,50"]):
        yield post("/move", coins=coins)
    for coins in ("£1, 50p, 1p", "1,000", "1,,2", "2.00 50p", "1.00E+02;5;", "£ 1 50 p", "'1' '2'"):
        yield get("/solve", coins=coins)
    yield post("/move", coins=[1], strategy="gredy")
    yield post("/tournament", count=10**9)
    yield "http", "POST", "/move", '{"coins":[5,'

    for _ in range(4):
        yield command("solve", *row(), "--scores", 3, -1)
        yield command("solve", "--file", "-", "--json", typed="\n".join(map(str, row())))
        yield command("move", *row(9), "--opponent-strategy", "level3")
        yield command("review", *row(4), 1, 2, "--moves", "RLR")
        yield command("play", "--against", "level5", "--seed", seed(), typed="h\nl\nr\nr\nl\n")
    yield command("play", "--deal", "fair", "--cpu-first", "--seed", 1, typed="l\n" * 4)
    yield command("tournament", "--count", 40, "--coins", 5, "--maxcoin", 9, "--seed", 2, "--json")
    yield command("tournament", "bozo", "exploit", "--count", 2, "--seed", 3, "--verbose")
    yield command("tournament", "--human", "level4", "--count", 2, "--seed", 4, typed="l\nr\n" * 8)
    yield command("solve", "--file", "-", typed='sep=;\n"Coins"\n1;2;\n3;4;\n')
    yield command("solve", "0.25")
    yield command("stepping", 8, 500)

    yield from (("flags", name) for name in typer.main.get_command(app).commands)
    for module in ("coinrow", "coinrow.client"):
        yield from (("name", module, name) for name in import_module(module).__all__)
    for name in ("Position", "Option", "Options", "Chances", "ReviewedMove", "SeatScores"):
        yield "name", "coinrow.game.results", name
    yield "name", "coinrow.stepping", "stepping_numbers"
    yield "name", "coinrow.api.app", "create_app"
    yield "name", "coinrow.cli.main", "main"


if __name__ == "__main__":
    with Service() as running, RECORD.open("w", encoding="utf-8") as file:
        for question in _questions():
            line = [question, _lasting(answer(running, *question))]
            print(json.dumps(line, separators=(",", ":"), ensure_ascii=False), file=file)
