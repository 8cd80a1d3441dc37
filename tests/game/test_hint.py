import random
import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from coinrow import Game, GameOverError, hint, solve
from tests.support import oracle

VALUES = [range(3), range(-3, 4), [1, 5, 25, 100], range(1, 201), range(-20, 60)]
DICE = random.Random(1)
ROWS = [DICE.choices(values, k=DICE.randint(2, 14)) for values in VALUES for _ in range(800)]


def pile(row, end):
    """The places that the mover ends with, after that end and then solve's line."""
    places, taken = list(range(len(row))), []
    for each in [end, *solve(oracle.take(row, end)[1]).line]:
        place, places = oracle.take(places, each)
        taken.append(place)
    return set(taken[::2])


class Truth:
    """A row's facts. `places` runs from the better end, and the totals are the mover's."""

    def __init__(self, row):
        left, right = oracle.end_margins(row)
        self.row, self.places = row, list(range(len(row)))[:: -1 if right > left else 1]
        self.end, other = ("right", "left") if right > left else ("left", "right")
        self.worse, self.best = sorted((sum(row) + margin) // 2 for margin in (left, right))
        self.kept, self.otherwise = pile(row, self.end), pile(row, other)
        kept, otherwise = Counter(self.coins(self.kept)), Counter(self.coins(self.otherwise))
        self.gains = sorted((kept - otherwise).elements(), reverse=True)
        self.gives = sorted((otherwise - kept).elements(), reverse=True)

    def coins(self, places):
        return [self.row[at] for at in places]

    def total(self, places):
        return sum(self.coins(places))

    def place(self, name):
        """The one coin that a name can mean."""
        value, count, side = re.fullmatch(
            r"the (-?\d+)(?: (?:on|\((\d+)\w\w from) the (left|right)\)?)?", name
        ).groups()
        steps = int(count or 1) - 1
        meant = {"left": [steps], "right": [len(self.row) - 1 - steps], None: self.places}[side]
        [place] = [at for at in meant if self.row[at] == int(value)]
        return place


@pytest.fixture(scope="module")
def cases():
    return [(hint(row), Truth(row)) for row in ROWS]


def test_the_fields_are_the_oracle_s(cases):
    for result, truth in cases:
        coins = truth.coins(truth.places)
        assert (result.end, result.coin) == (truth.end, coins[0])
        assert result.cost == 2 * (truth.best - truth.worse)
        assert result.sure_of == truth.total(truth.kept) == truth.best
        if not result.cost:
            assert (result.reason, result.gains, result.gives) == ("either", [], [])
            continue
        assert (result.gains, result.gives) == (truth.gains, truth.gives)
        reasons = {coins[-2]: "uncovers"} if coins[-2] > coins[1] else {}
        assert result.reason == (reasons | {coins[0]: "take"}).get(truth.gains[0], "later")


def test_every_other_is_proof_and_keeps_follows_it(cases):
    for result, truth in cases:
        coins = truth.coins(truth.places)
        proof = len(coins) % 2 == 0 and sum(coins[::2]) > truth.worse
        assert (proof and len(result.gains) >= 3) <= result.every_other <= proof
        if not result.every_other:
            assert result.keeps == sorted(truth.kept)
            continue
        for taken in piles_by_following(truth.places[1:]):
            assert sorted([truth.places[0], *taken]) == result.keeps


def piles_by_following(places):
    """For every way that the opponent can play, the places won by always taking the same end."""
    if len(places) == 1:
        return [[]]
    return [
        [side[1], *rest] for side in (places, places[::-1]) for rest in piles_by_following(side[2:])
    ]


@cache
def forced(row):
    """The total that the mover can force, trying every reply of the opponent."""
    return max(forced_by(row, end) for end in ("left", "right")) if row else 0


def forced_by(row, end):
    coin, rest = oracle.take(row, end)
    return coin + min(forced(rest[1:]), forced(rest[:-1]))


def assert_is_best_reply(truth, other, reply):
    """After the other end, that coin is on offer, and no reply leaves the mover less."""
    assert truth.place(other) == truth.places[-1]
    rest = truth.places[:-1]
    assert reply in (rest[0], rest[-1])
    left_over = tuple(truth.coins(place for place in rest if place != reply))
    assert truth.row[truth.places[-1]] + forced(left_over) == truth.worse


def assert_decides(truth, place):
    assert truth.row[place] == truth.gains[0]
    others = truth.gains[1:] + truth.gives
    assert len(truth.gains) == 1 or 2 * max(map(abs, others)) <= truth.row[place]


def take(truth, other, reply):
    assert truth.place(reply) == truth.places[0]
    assert truth.row[truth.place(reply)] > truth.row[truth.places[1]]
    assert_is_best_reply(truth, other, truth.places[0])
    assert_decides(truth, truth.places[0])


def uncover(truth, other, prize):
    assert truth.place(prize) == truth.places[-2]
    assert truth.row[truth.place(prize)] > truth.row[truth.places[1]]
    coins = truth.coins(truth.places)
    assert coins[0] - coins[1] > coins[-1] - coins[-2]
    assert_is_best_reply(truth, other, truth.place(prize))
    assert_decides(truth, truth.place(prize))


def assert_plan_brings(truth, places, terms, total):
    """Whoever starts from the first of `places`, and then follows, gets those coins."""
    for taken in piles_by_following(places[1:]):
        assert truth.total([places[0], *taken]) == int(total)
        assert not terms or sorted(map(int, terms.split(" + "))) == sorted(
            truth.coins([places[0], *taken])
        )


def every_other(truth, terms, total, best, other, worse):
    assert_plan_brings(truth, truth.places, terms, total)
    assert int(best or total) == truth.best >= int(total) > int(worse) == truth.worse
    assert truth.place(other) == truth.places[-1]


def fuse(truth, left, right):
    """Each sum is right, and the better end's is the larger."""
    worth = {}
    for end, written in ("left", left), ("right", right):
        *sums, total = written.split(" = ")
        worth[end] = int(total)
        assert [eval(each) for each in sums] in ([], [int(total)])
    assert worth[truth.end] > min(worth.values())


def either(truth, total):
    assert int(total) == truth.best == truth.worse


SUM = r"(?:(.+) = )?(-?\d+)(?: in all)?"
FORMS = {  # each check has the name of its idea
    take: "If you took (.+), your opponent could take (.+)",
    uncover: "Taking (.+) would uncover (.+)",
    every_other: "Then always take the same end as your opponent, to get every other coin: "
    rf"{SUM}(?: \(best play gets (.+)\))?. With (.+), you can be sure of only (.+)",
    fuse: "Where a coin is at least as large as both neighbours, fuse the three into one: "
    r"left - middle \+ right. Repeat, then take the larger end. Left: (.+). Right: (.+)",
    either: "Both make sure of (.+) from these coins",
}


def form_of(text):
    """The check for a hint's form, and what it says. No other sentence is allowed."""
    why = re.fullmatch(r"[^.]+\. (.+)\.", text)[1]
    [(check, said)] = [(k, m) for k, form in FORMS.items() if (m := re.fullmatch(form, why))]
    return check, said.groups()


def test_each_claim_holds_whatever_the_opponent_does(cases):
    met = Counter()
    for result, truth in cases:
        from_better_end = tuple(truth.coins(truth.places))
        assert forced_by(from_better_end, "left") == truth.best
        assert forced_by(from_better_end, "right") == truth.worse
        move = f"the {result.coin} on the {result.end}" if result.cost else "either end"
        assert result.text.startswith(f"Take {move}. ")
        check, said = form_of(result.text)
        check(truth, *said)
        met[check] += 1
        assert result.idea == check.__name__
        assert result.every_other == (check is every_other)
    assert min(met[check] for check in FORMS) >= 50


VERDICTS = {
    "win": "",
    "draw": " Against perfect play, the game can only be drawn.",
    "loss": " Against perfect play, the game is lost.",
}


def test_with_the_scores_a_plan_gets_the_result_against_every_reply(cases):
    dice, met = random.Random(2), Counter()
    for blind, truth in cases:
        assert blind.result is None

        def result_of(taken, lead, truth=truth):
            return ["draw", "win", "loss"][oracle.sign(lead + 2 * taken - sum(truth.row))]

        lead_to_draw = sum(truth.row) - 2 * truth.best
        lead = lead_to_draw + dice.choice([-1, 0, 1, 1, dice.randint(2, 300)])
        told = hint(truth.row, scores=(lead + 7, 7))
        assert told.result == result_of(truth.best, lead)
        assert (told.end, told.cost, told.sure_of) == (blind.end, blind.cost, blind.sure_of)
        assert len(told.text) <= 260
        assert told.text.endswith(VERDICTS[told.result])
        check, said = form_of(told.text.removesuffix(VERDICTS[told.result]))
        check(truth, *said)
        if check is every_other:
            for taken in piles_by_following(truth.places[1:]):
                assert result_of(truth.total([truth.places[0], *taken]), lead) == told.result
        if form_of(blind.text)[0] is every_other:
            met[told.result, told.every_other] += 1
    assert met.keys() == {*product(["win", "draw"], [True, False]), ("loss", False)}


def test_a_game_s_hint_teaches_no_plan_that_would_lose_it():
    game = Game([6, 61, 183, 71, 178, 90, 21, 170, 193], "R", "medium", "second", 60301)
    assert hint(game.row).every_other
    assert (game.hint().result, game.hint().every_other) == ("win", False)


def test_uncovering_is_no_explanation_where_the_other_end_is_the_better_trade():
    assert "every other coin" in hint([2, 9, 17, 6, 24, 23]).text


def test_money_changes_only_how_amounts_are_written(cases):
    def in_pence(pounds):
        return f"{round(100 * float(pounds[1]))}p"

    for result, truth in cases[::4]:
        labelled = hint([f"{coin}p" for coin in truth.row])
        assert labelled == hint(truth.row, "£")
        assert (labelled.every_other, labelled.keeps) == (result.every_other, result.keeps)
        assert len(labelled.text) <= 260
        if labelled.text.count("=") == result.text.count("="):  # a longer sum may give way
            pence = re.sub(r"£(\d+(?:\.\d\d)?)", in_pence, labelled.text)
            assert pence == re.sub(r"(\d+)\b", r"\1p", result.text)


@pytest.mark.parametrize("money", ["", "a=1, b=5, c=25, d=100"])
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_lower_levels_seldom_need_fusing(level, money):
    ideas = []
    for seed, seat in product(range(40), ["first", "second"]):
        game = Game(against=level, seat=seat, money=money, seed=seed)
        while not game.over:
            advice = game.hint()
            ideas.append(advice.idea)
            game = game.take(advice.end)
    assert ideas.count("fuse") <= len(ideas) / 20


@pytest.mark.parametrize("length", [*range(9, 30), 200, 2000, 2001])
def test_no_hint_is_over_260_characters(length):
    dice = random.Random(length)
    for coins in range(1, 10), range(100, 201), range(-(10**10), 10**10):
        row = dice.choices(coins, k=length)
        lead_to_draw = -solve(row).margin
        for lead in lead_to_draw - 1, lead_to_draw, lead_to_draw + 1:
            assert len(hint(row, scores=(lead, 0)).text) <= 260


def test_huge_coins_are_exact():
    row = [8, 110, 41, 31, 120, 155, 152, 16]
    result = hint([coin * 10**30 + 1 for coin in row])
    assert (result.cost, result.keeps) == (18 * 10**30, [0, 2, 4, 6])


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("5 100 1 3", "Take the 3 on the right. Taking the 5 would uncover the 100."),
        ("5p £1 1p 3p", "Take the 3p on the right. Taking the 5p would uncover the £1."),
        ("5 50 198 70 150 86", "Take the 5 on the left. Taking the 86 would uncover the 150."),
        ("1 9 1", "Take either end. Both make sure of 2 from these coins."),
        (
            "175 79 34",
            "Take the 175 on the left. If you took the 34, your opponent could take the 175.",
        ),
        (
            "161 45 75 199 169",
            "Take the 161 on the left. Where a coin is at least as large as both neighbours, fuse "
            "the three into one: left - middle + right. Repeat, then take the larger end. "
            "Left: 161. Right: 169 - 199 + 75 = 45.",
        ),
        (
            "5 9 1 9 2 5",
            "Take the 5 on the right. Taking the 5 on the left would uncover the 9 (2nd from the "
            "left).",
        ),
        (
            "16 31 189 175 135 135",
            "Take the 135 on the right. Then always take the same end as your opponent, to get "
            "every other coin: 135 + 175 + 31 = 341. With the 16, you can be sure of only 340.",
        ),
    ],
)
def test_the_wording(row, text):
    assert hint(row).text == text


def test_uncovers_is_no_reason_where_the_hinted_end_uncovers_more():
    assert hint([1, 139, 159, 43]).reason == "later"


def test_the_last_coin():
    result = hint("$2")
    assert (result.reason, result.idea, result.keeps, result.fusions) == ("last", "last", [0], [])
    assert result.text == "Take the last coin, the $2."


def test_there_is_no_hint_on_an_empty_row():
    with pytest.raises(GameOverError):
        hint([])
