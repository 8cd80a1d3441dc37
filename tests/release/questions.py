"""What a release is asked."""

import json
import random
from importlib import import_module
from itertools import product
from urllib.parse import urlencode

STRATEGIES = [
    *("optimal", "greedy", "worst", "bozo", "optimist", "exploit", "Minimax", "random"),
    *("ahead1", "ahead2", "ahead3", "ahead5", "ahead99", *(f"level{n}" for n in range(1, 11))),
]
OPPONENTS = ["easy", "medium", "hard", "master", "rival"]
# On both sides of each length at which the method changes.
LENGTHS = [2, 3, 7, 8, 9, 11, 12, 13, 14, 15, 24, 99, 100, 101]
FILES = [
    ("4\n3 9 1 2\n", []),
    ("[3,\n9,\n1, 2]", []),
    ("Values\r3\r9\r1\r2\r", []),
    ("Gold coins\n\ncoins\n3\n9\n1\n2\n", []),
    ("coins\n4\n3 9 1 2\n", []),
    (",value\n0,3\n1,9\n2,1\n3,2\n", []),
    ("2026\nCoins\nid;value\n1;£3\n2;9p\n", []),
    ("place value\n1 3\n2 9\n3 1\n", []),
    ('name|Coin|note\n"a| b"|7p|"two\nlines"\nc|£0.20|\n', []),
    ("gem,price\nruby,3\npearl,9\n", []),
    ("id,value\n1,3\n2,9\nTotal,12\n", []),
    ("gem,price\nruby,3\npearl,9\n", ["--column", "Price"]),
    ("#,price\n1,3\n2,9\n", ["--column", "#"]),
    ("Stock\ngem,price\nruby,3\npearl,9\n", ["--column", "2"]),
    ("0\t3\n1\t9\n2\t1\n", ["--column", "2"]),
    ("4\n3 9 1 2\n", ["--layout", "row"]),
    ("coins\n3 9\n1 2\n", ["--layout", "row"]),
    ("3,9,1,2\n\n£5,8p,,\n", ["--layout", "lines"]),
    ("4 3 9\n1 2 2\n5 8\n0\n", ["--layout", "counted"]),
    ("4\n3 9 1 2\n2\n5 8\n", ["--layout", "counted"]),
    ("2\n5\n8\n1\n3\n", ["--layout", "counted"]),
    ("5\n3 9 1 2\n", ["--layout", "counted"]),
]


def questions():
    yield from _basics()
    yield from _opponents()
    yield from _hints_and_forecasts()
    yield from _games()
    yield from _levels()
    yield from _rows_and_files()
    yield from _interface()


def post(path, **fields):
    return "http", "POST", path, json.dumps(fields, separators=(",", ":"))


def get(path, **fields):
    return "http", "GET", f"{path}?{urlencode(fields)}", None


def command(*arguments, typed=""):
    return "command", list(map(str, arguments)), typed


def call(function, **fields):
    return "call", function, fields


def _basics():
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
        yield command("solve", *row(), "--scores", 3, -1, "--json")
        yield command("solve", "--file", "-", "--json", typed=" ".join(map(str, row())))
        yield command("move", *row(9), "--opponent-strategy", "level3", "--json")
        yield command("review", *row(4), 1, 2, "--moves", "RLR", "--json")
        yield command("play", "--against", "level5", "--seed", seed(), typed="h\nl\nr\nr\nl\n")
    yield command("play", "--deal", "fair", "--cpu-first", "--seed", 1, typed="l\n" * 4)
    yield command("tournament", "--count", 40, "--coins", 5, "--maxcoin", 9, "--seed", 2, "--json")
    match = "--human", "level4", "--count", 2, "--seed", 4, "--json"
    yield command("tournament", *match, typed="l\nr\n" * 8)
    for name in OPPONENTS:
        for seat in ("--me-first", "--cpu-first"):
            game = "--against", name, "--deal", "fair", "--seed", seed(), seat
            yield command("play", *game, typed="l\nr\nr\nl\n")
    for deal in (["--deal", "british"], ["--deal", "random", "--denominations", "5c $1"]):
        yield command("play", "--against", "easy", *deal, "--seed", 5, typed="r\n" * 4)
    yield command("solve", "0.25")
    yield command("stepping", 8, 500)


def _opponents():
    luck = random.Random(2)
    others = [*OPPONENTS, "optimal", "greedy", "bozo", "exploit", "level7", "ahead7", "optimist"]

    def position(length):
        low, high = luck.choice([(0, 3), (-9, 9), (1, 200), (1, 200), (1, 10**10)])
        coins = [luck.randint(low, high) for _ in range(length)]
        # Mostly behind, where a planner has something to decide.
        scores = {"mover": luck.randint(0, high), "opponent": luck.randint(0, 2 * high)}
        return {"coins": coins, "scores": scores, "seed": luck.randrange(2**31)}

    for name, length in product(OPPONENTS, LENGTHS):
        for other in luck.sample(others, 2 if length < 15 else 1):
            yield post("/move", strategy=name, opponent_strategy=other, **position(length))
            yield post("/move", strategy=other, opponent_strategy=name, **position(length))
        # A tournament's totals change with any one of its moves.
        size = {"count": 20 if length < 99 else 2, "length": length}
        size["max_coin"] = luck.choice([4, 200, 200])
        yield post("/tournament", strategies=[name, *luck.sample(others, 2)], seed=length, **size)
    for name, other in product(OPPONENTS, ["optimal", "level3"]):
        coins = [coin * 10**20 + 1 for coin in position(luck.choice([6, 10, 13]))["coins"]]
        fields = {"strategy": name, "opponent_strategy": other, "scores": [0, 10**20], "seed": 1}
        yield call("move", coins=coins, predict=False, **fields)
    for name in [*OPPONENTS, "exploit", "level4", "ahead2", "ahead7", "optimist", "worst", "bozo"]:
        for length in (5, 14):
            pair = {"strategy": name, "opponent_strategy": luck.choice(others)}
            yield post("/book", coins=position(length)["coins"], **pair)
    for bot, other in product(["parity", "comeback"], ["bozo", "medium", "exploit", "master"]):
        yield call("tournament", strategies=[bot, other, "lefty"], count=25, length=7, seed=3)
    yield call("tournament", strategies=["level2", "parity"], count=2100, length=4, seed=4)


def _hints_and_forecasts():
    luck = random.Random(3)

    def row(longest):
        low, high = luck.choice([(0, 3), (-9, 9), (1, 200), (1, 200)])
        return [luck.randint(low, high) for _ in range(luck.randint(1, longest))]

    for _ in range(40):
        yield post("/hint", coins=row(20))
    yield post("/hint", coins=["5p", "£1", "1p", "3p"])
    yield post("/hint", coins=[])
    yield command("hint", 5, 100, 1, 3, "--json")
    for name, other in product([*OPPONENTS, "optimal", "level3", "exploit"], OPPONENTS):
        scores = {"mover": luck.randint(0, 9), "opponent": luck.randint(0, 90)}
        yield post(
            "/forecast", coins=row(14), strategy=name, opponent_strategy=other, scores=scores
        )
    yield command("forecast", 20, 2, 50, 1, "--strategy", "level8", "--json")
    yield call("forecast", coins="£1 50p 2p 5p", strategy="easy", scores=[0, 60])
    for _ in range(12):
        coins = row(12)
        yield call("review", coins=coins, moves="".join(luck.choices("LR", k=len(coins))))
    for _ in range(60):
        scores = {"mover": luck.randint(0, 90), "opponent": luck.randint(0, 90)}
        yield post("/hint", coins=row(14), scores=scores)


def _games():
    luck = random.Random(4)
    opponents = [*OPPONENTS, "optimal", "greedy", "parity", "bozo", "level6", "exploit", "person"]
    for against, seat, length in product(opponents, ["first", "second"], [1, 4, 9, 14]):
        low, high = luck.choice([(0, 3), (-9, 9), (1, 200), (1, 200)])
        saved = {
            "coins": [luck.randint(low, high) for _ in range(length)],
            "moves": luck.choices(["left", "R"], k=luck.randrange(length)),
            "against": against,
            "seat": seat,
            "seed": luck.choice([luck.randrange(2**53), "2026-12-25"]),
            "money": luck.choice(["", "£", "$", "€"]),
        }
        action = luck.choice([{}, {"take": "left"}, {"take": "R"}, {"undo": True}])
        yield post("/game", **saved, **action, coach=length < 14)
        yield call("Game", **saved)
    yield post("/game", coins=["5p", "£1", "1p", "3p"], seed=1, take="left", coach=True)
    yield post("/game", coins=["50c", "20c"], money="€", seed=1)
    yield post("/game", coins=[], seed=1, coach=True)
    yield post("/game", coins=[1], moves=["left"], take="left")
    yield post("/game", coins=[1, 2], take="left", undo=True)
    yield post("/game", coins=[1, 2], against="nobody")


def _levels():
    levels = ["easy", "medium", "hard", "master", "close"]
    own_coins = ["1 5 100", "25 1 100 5", "-20 1 5 25 100", "1 2 3", "5 6 7"]
    for kind, seat, seed in product(levels, ["first", "second"], range(4)):
        yield get("/deal", kind=kind, seat=seat, seed=seed)
        for coins in own_coins:
            yield get("/deal", kind=kind, seat=seat, denominations=coins, seed=seed)
    for against, seat in product([*OPPONENTS, "optimal", "person"], ["first", "second"]):
        for money in ("£", "copper=1, silver=5, gem=100"):
            yield post("/game", against=against, seat=seat, money=money, seed="today", coach=True)
    for kind in levels:
        yield post("/tournament", strategies=["easy", "hard"], kind=kind, count=2100, seed=1)
        for coins in own_coins:
            yield call("tournament", kind=kind, denominations=coins, count=30, seed=2)
        yield post("/game", against="greedy", level=kind, length=13, seed=1)
    for against in OPPONENTS:
        yield command("play", "--against", against, "--seed", 3, typed="l\nr\nr\nl\n" * 2)
    unordered = "gem=100, copper=1, gold piece=25"
    yield post("/game", game={"coins": [1, 100, 25, 1], "money": unordered, "seed": 1}, take="L")


def _rows_and_files():
    for kind, coins in product(["random", "tricky", "puzzle"], ["1 5 25 100", "-3 0 7 7 4"]):
        yield get("/deal", kind=kind, denominations=coins, seed=1)
        yield call("tournament", kind=kind, denominations=coins, count=20, seed=1)
    yield get("/deal", denominations="£1 2p", length=5, seed=2)
    yield post("/tournament", denominations=[1, 10, 100], count=50, seed=2)
    own = [[3, 9, 1, 2], [5, 8], "£1 2p 50p", [5, 100, 1, 3]]
    yield call("solve_many", rows=own)
    yield call("tournament", strategies=["easy", "rival", "parity"], rows=own, seed=1)
    yield command("tournament", "--file", "-", "--seed", 1, "--json", typed="3 9 1 2\n5 8\n")
    for seed in ("2026-12-25", "£", "12", "12.0", -1, 2**63, "x" * 100):
        yield get("/deal", kind="puzzle", seed=seed)
        yield post("/move", coins=[4, 5, 4, 5, 4], strategy="bozo", seed=seed)
    for kind, length in product(["british", "fair", "tricky", "puzzle"], [8, 9, 20]):
        yield get("/deal", kind=kind, length=length, seed=length)
        fields = {"kind": kind, "length": length, "count": 20, "seed": kind}
        yield post("/tournament", strategies=["easy", "hard"], **fields)
    yield get("/deal", kind="puzzle", length=2)
    yield get("/row", coins="£1, 50p; 3")
    yield command("deal", "puzzle", "--count", 3, "--seed", "today", "--json")
    yield command("book", 5, 100, 1, 3, "--strategy", "medium")
    for text, flags in FILES:
        yield command("solve", "--file", "-", "--json", *flags, typed=text)


def _interface():
    commands = "serve solve hint move forecast review book deal play tournament stepping"
    yield from (("flags", name) for name in commands.split())
    for package in ("coinrow", "coinrow.client", "coinrow.api"):
        yield from (("name", package, name) for name in import_module(package).__all__)
