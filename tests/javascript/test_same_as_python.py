"""The module against the Python library, on seeded positions and games made at each run."""

import json
import random
import re
from dataclasses import asdict, replace

import pytest

from coinrow import Bot, Game, NoSuchDealError, Scores, deal, hint, solve
from coinrow.game.levels import LEVELS
from coinrow.game.registry import BY_NAME
from coinrow.game.search.one_row import OneRow
from tests.javascript.module import STRATEGIES
from tests.support.names import NAMES_AS_GAMES_WRITE_THEM
from tests.support.processes import ROOT

LARGEST_COIN, LARGEST_INTEGER = 10**10, 2**53 - 1
OPPONENTS = [*STRATEGIES, "person"]
LUCKY = ["easy", "medium", "hard"]

ANSWER_POSITION = f"""({{ coins, scores, seed }}) => ({{
    solved: solve(coins),
    odds: {STRATEGIES}.map((strategy) => chanceOfRight(coins, strategy, scores)),
    moves: {LUCKY}.map((against) => new Game({{ coins, against, seed, seat: "second" }}).moves[0]),
}})"""

PLAY_GAME = """([saved, steps]) => {
    const games = [new Game(saved)];
    for (const step of steps) {
        const reopened = new Game(JSON.parse(JSON.stringify(games.at(-1))));
        games.push(step === "undo" ? reopened.undo() : reopened.take(step));
    }
    return games.map((game) => {
        const { row, turns, scores, toMove, over, winner } = game;
        return { game, row, turns, scores, to_move: toMove, over, winner };
    });
}"""


def some_row(rng, length):
    """Rich in ties, twins, zeros and negatives, and in coins at the limit."""
    values = rng.choice(
        [
            range(1, 201),
            range(1, 201),
            range(3),
            range(-3, 4),
            [1, 5, 25, 100],
            [0] * 9 + [1],
            range(-LARGEST_COIN, LARGEST_COIN + 1),
            range(LARGEST_COIN - 3, LARGEST_COIN + 1),
            [-LARGEST_COIN, -1, 0, 1, 2, LARGEST_COIN],
        ]
    )
    row = rng.choices(values, k=length)
    if rng.random() < 0.1:  # mirrored, so that both ends are worth the same but for rounding
        row[length // 2 :] = row[: (length + 1) // 2][::-1]
    return row


def some_seed(rng):
    return rng.choice([0, LARGEST_INTEGER, rng.getrandbits(31), rng.getrandbits(53)])


def some_position(rng, length):
    coins = some_row(rng, length)
    size, to_draw = sum(map(abs, coins)), -solve(coins).margin
    behind = to_draw - rng.randint(0, size // length + 1)  # where master has traps to set
    leads = [0, to_draw, to_draw + 1, to_draw - 1, behind, behind, rng.randint(-size, size)]
    lead = rng.choice([*leads, rng.choice([-1, 1]) * rng.choice([size + 2, LARGEST_INTEGER])])
    opponent = rng.choice([0, -lead, -lead // 2])
    if abs(lead) == LARGEST_INTEGER and rng.random() < 0.5:
        lead, opponent = 2 * lead, -lead  # each score is exact in JavaScript, but the lead is not
    scores = {"mover": opponent + lead, "opponent": opponent}
    return {"coins": coins, "scores": scores, "seed": some_seed(rng)}


def answer_position(coins, scores, seed):
    solved, at = asdict(solve(coins)), OneRow(coins, Scores(**scores))
    return {
        "solved": {name: solved[name] for name in ("margin", "best", "options")},
        "odds": [float(BY_NAME[strategy].odds(at)) for strategy in STRATEGIES],
        "moves": [Bot(strategy, seed=seed).choose(coins) for strategy in LUCKY],
    }


def differences(javascript, lengths):
    rng = random.Random(1)
    positions = [some_position(rng, length) for length in lengths]
    answers = javascript(ANSWER_POSITION, positions)
    return [
        (position, answer, expected)
        for position, answer in zip(positions, answers, strict=True)
        if answer != (expected := answer_position(**position))
    ]


def as_json(value):
    return json.loads(json.dumps(value, default=asdict))


def readings(game):
    names = "row", "turns", "scores", "to_move", "over", "winner"
    return as_json({"game": game} | {name: getattr(game, name) for name in names})


def test_5000_positions(javascript):
    lengths = [*range(1, 17)] * 300 + [*range(17, 41)] * 7 + [*range(44, 200, 6)] + [200] * 6
    assert len(lengths) == 5000
    assert differences(javascript, lengths)[:3] == []


@pytest.mark.parametrize("strategy", ["medium", "hard"])
def test_the_comparison_notices_a_changed_weight(javascript, monkeypatch, strategy):
    (first, more), (second, less), *others = BY_NAME[strategy].habits
    habits = (first, more + 1), (second, less - 1), *others
    monkeypatch.setitem(BY_NAME, strategy, replace(BY_NAME[strategy], habits=habits))
    assert differences(javascript, [8] * 40)


def test_500_whole_games_saved_and_opened_at_every_step(javascript):
    rng, scripts, expected = random.Random(2), [], []
    for number, length in enumerate([*range(1, 18)] * 29 + [30] * 7 + [0]):
        saved = {
            "coins": some_row(rng, length),
            "against": OPPONENTS[number % len(OPPONENTS)],
            "seat": rng.choice(["first", "second"]),
            "seed": some_seed(rng),
            "money": rng.choice(["", "£", "$", "€"]),
        }
        games, steps = [Game(**saved)], []
        while not games[-1].over or rng.random() < 0.2:
            game = games[-1]
            steps.append("undo" if game.over else rng.choice(["left", "right"] * 4 + ["undo"]))
            games.append(game.undo() if steps[-1] == "undo" else game.take(steps[-1]))
        scripts.append([saved, steps])
        expected.append(list(map(readings, games)))
    assert len(scripts) > 500
    for played, in_python in zip(javascript(PLAY_GAME, scripts), expected, strict=True):
        assert played == in_python


CLOSE_COINS = [5, 6, 7], [7, 8, 9], [10, 11, 12]  # the second seat wins few rows, one, or none
MONEYS = [
    *("", "", "£", "$", "€"),
    {"copper": 1, "silver": 5, "gold piece": 25, "💎": 100},
    {"The Crown": 100, "\u2068a ruby\u2069": 25, "5": 5, "An\u00a0egg": 1, "anvil": 2},
    dict(zip(NAMES_AS_GAMES_WRITE_THEM, [100, 25, 5, 2, 1, 0], strict=True)),
    " debt = -3,nothing=0, {one}=1 ,two=2,7=3",
]


def in_camel_case(result):
    """The names of fields change, and their values do not."""
    text = json.dumps(as_json(result))
    return json.loads(re.sub(r'_([a-z])(?=\w*": )', lambda m: m[1].upper(), text))


def test_4000_hints(javascript):
    rng = random.Random(3)
    lengths = [*range(1, 15)] * 270 + [*range(15, 41)] * 8 + [199, 200] * 6
    positions = [some_position(rng, length) for length in lengths]
    asked = [
        [at["coins"], rng.choice(MONEYS), rng.choice([at["scores"], None])] for at in positions
    ]
    assert len(asked) == 4000
    answers = javascript("([coins, money, scores]) => hint(coins, { money, scores })", asked)
    for arguments, answer in zip(asked, answers, strict=True):
        assert answer == in_camel_case(hint(*arguments))


def test_deals(javascript):
    rng, asked, expected = random.Random(4), [], []
    for kind in [*LEVELS] * 50:
        seat = rng.choice(["first", "second"])
        fields = {"seat": seat, "seed": some_seed(rng)}
        fields["length"] = rng.choice(
            [None, None, None, 1, 5, 13, 39, 7 if seat == "second" or kind == "master" else 40]
        )
        fields |= rng.choice(
            [
                *({"max_coin": largest} for largest in (None, 2, 5, LARGEST_COIN)),
                *({"denominations": own} for own in ([9, -2, 0, 9, 4], [0, -1, -2], *CLOSE_COINS)),
            ]
        )
        try:
            expected.append(asdict(deal(kind, **fields)))
        except NoSuchDealError as error:
            expected.append(error.detail.split(". ")[-1])  # the advice
        asked.append([kind, in_camel_case(fields)])
    dealing = """(asked) => {
        try { return deal(...asked); } catch (error) { return error.message.split(". ").at(-1); }
    }"""
    assert javascript(dealing, asked) == expected


@pytest.mark.parametrize("seat", ["first", "second"])
def test_master_rows_in_named_coins(javascript, seat):
    """In these a rule often wins every candidate, so the ranking decides."""
    asked = [{"denominations": [1, 5, 25, 100], "seat": seat, "seed": seed} for seed in range(100)]
    in_python = [asdict(deal("master", **fields)) for fields in asked]
    assert javascript('(fields) => deal("master", fields)', asked) == in_python


def test_text_seeds(javascript):
    seeds = ["2026-12-29", "x" * 100, 'a "b"', " ", "1_2", "1e3", "0x10", "12.5", ".0", "+-1"]
    seeds += ["12", " 12 ", "+12", "012", "12.00", "12 .0", "-0", "-12", str(2**53), "9" * 30]
    seeds += ["Zoë-3", "O'Malley", "'\"", "a\\b", "£", "日本", "💎" * 100, "\ud800", "\u202e"]
    seeds += ["\u0661\u0662", "-\uff11\uff12.0", "\u00a012\u3000", "\U0001d7e2\U0001d7ff", "²"]
    seeds += ["cup ", "\x85\tcup\r\n", "\ufeffcup", "Zoe\u0308", "\u212b", "12.0 "]
    in_python = [Game([], seed=seed).seed for seed in seeds]
    assert javascript("(seed) => new Game({ coins: [], seed }).seed", seeds) == in_python


def test_one_line_and_one_seed_are_one_whole_game_with_its_coach(javascript, service):
    rng, scripts, expected = random.Random(5), [], []
    for number in range(300):
        settings = {
            "against": OPPONENTS[number % len(OPPONENTS)],
            "seat": rng.choice(["first", "second"]),
            "seed": rng.choice([some_seed(rng), f"day {number}"]),
            "money": rng.choice(MONEYS),
            "coins": rng.choice([None, some_row(rng, rng.randint(2, 12))]),
        }
        if settings["coins"] is None:
            settings |= {"level": rng.choice([None, *LEVELS]), "length": rng.choice([None, 7])}
        game, ends, coached = Game(**settings), [], []
        while not game.over:
            ends.append(rng.choice(["left", "right"]))
            advice, game = game.hint(), game.take(ends[-1])
            coached.append([advice, game.review(), game.lessons(), list(map(game.label, game.row))])
        scripts.append([settings, ends])
        expected.append(in_camel_case([game, coached]))
    playing = """([settings, ends]) => {
        let game = new Game(settings);
        const coached = ends.map((end) => {
            const advice = game.hint();
            game = game.take(` ${end} `);
            const labels = game.row.map((coin) => game.label(coin));
            return [advice, game.review(), game.lessons(), labels];
        });
        return [game, coached];
    }"""
    for played, in_python in zip(javascript(playing, scripts), expected, strict=True):
        assert played == in_python
    for saved, coached in expected[:30]:
        reply = in_camel_case(service.post("/game", game=saved, coach=True).json())
        assert [reply["review"], reply["lessons"]] == coached[-1][1:3]


def test_luck_on_texts_of_every_length_around_the_hash_s_blocks(javascript):
    """With equal ends `easy` tosses a coin. The seed's digits vary the length of what is hashed."""
    games = [
        {"coins": [7] * length, "against": "easy", "seat": "second", "seed": seed}
        for length in (*range(39, 45), *range(82, 88))
        for seed in (*range(1, 9), *range(10, 18), *range(100, 108))
    ]
    assert javascript("(saved) => new Game(saved)", games) == [as_json(Game(**g)) for g in games]


@pytest.mark.parametrize("against", OPPONENTS)
def test_a_saved_game_passes_between_javascript_python_and_the_service(
    javascript, service, against
):
    start = {"coins": [144, 176, 142, 192, 105, 24, 120, 103], "against": against, "money": "£"}
    game = Game(**start, seed=LARGEST_INTEGER)
    saved = as_json(game)
    for end in ("right", "left"):
        [[_, played]] = javascript(PLAY_GAME, [[saved, [end]]])
        game = game.take(end)
        assert Game(**played["game"]) == game
        reply = service.post("/game", **played["game"], take=end).json()
        game, saved = game.take(end), reply["game"]
        assert reply.items() >= readings(game).items()


def test_unset_fields_letter_case_and_short_ends_are_read_as_in_python(javascript):
    unset = ["moves", "against", "seat", "money"]
    variants = [
        {},
        dict.fromkeys(unset),
        dict.fromkeys(unset, ""),
        {"against": "RIVAL", "seat": "Second", "moves": ["L", "r", "Left", "RIGHT"]},
        {"against": "Person", "moves": ["R"]},
    ]
    games = [{"coins": [5, 100, 1, 3, 8, 2], "seed": 0, **variant} for variant in variants]
    opened = javascript("(saved) => JSON.stringify(new Game(saved).take('R'))", games)
    for text, saved in zip(opened, games, strict=True):
        assert [*json.loads(text).items()] == [*as_json(Game(**saved).take("R")).items()]


def test_the_games_that_were_stored_with_a_release(javascript):
    """Each line is a saved game, and its moves once you have gone on by taking left."""
    lines = (ROOT / "tests/release/stored/saved-games.jsonl").read_text("utf-8").splitlines()
    samples = list(map(json.loads, lines))
    play_out = """([saved]) => {
        try {
            const opened = new Game(saved);
            let game = opened;
            while (!game.over) game = game.take("left");
            return [opened, game.moves.map((end) => end[0]).join("")];
        } catch (error) {
            return error.message;
        }
    }"""
    assert len(samples) >= 6
    for sample, answer in zip(samples, javascript(play_out, samples), strict=True):
        if (against := sample[0]["against"]) in OPPONENTS:
            assert answer == sample
        else:
            assert answer.startswith("against must be one of easy, ")
            assert answer.endswith(f'not "{against}".')
