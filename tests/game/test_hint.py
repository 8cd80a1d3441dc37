import random
import re
from collections import Counter

import pytest

from coinrow import GameOverError, deal, hint, solve
from coinrow.game.hint_text import _name
from tests.support import oracle
from tests.support.rows import random_row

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
        assert truth.total(truth.kept) == truth.best
        if not result.cost:
            assert (result.reason, result.gains, result.gives) == ("either", [], [])
            continue
        assert (result.gains, result.gives) == (truth.gains, truth.gives)
        reasons = {coins[-2]: "uncovers"} if coins[-2] > coins[1] else {}
        assert result.reason == (reasons | {coins[0]: "take"}).get(truth.gains[0], "later")


def test_every_other_is_proof_and_keeps_follows_it_on_an_even_row(cases):
    for result, truth in cases:
        coins, even = truth.coins(truth.places), len(truth.row) % 2 == 0
        left_by_opponent = sum(coins) - max(sum(coins[:-1][::2]), sum(coins[:-1][1::2]))
        proof = sum(coins[::2]) > truth.worse if even else left_by_opponent < truth.best
        assert result.every_other == (proof and len(result.gains) >= 3)
        if not (result.every_other and even):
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


def uncovers(truth, other, prize):
    assert (truth.place(other), truth.place(prize)) == (truth.places[-1], truth.places[-2])
    assert truth.row[truth.place(prize)] > truth.row[truth.places[1]]
    assert_won(truth, truth.place(prize))


def later(truth, prize, other):
    assert truth.place(other) == truth.places[-1]
    assert_decides(truth, truth.place(prize))


def grab(truth):
    assert_decides(truth, truth.places[0])


def assert_won(truth, place):
    assert place in truth.kept - truth.otherwise
    assert truth.row[place] == truth.gains[0]


def assert_decides(truth, place):
    assert_won(truth, place)
    assert truth.best - truth.worse == pytest.approx(truth.row[place], rel=0.25)
    assert 2 * max(truth.gains[1:] + truth.gives) <= truth.row[place]


def beats(truth, other, uncovered):
    hinted, behind = truth.coins(truth.places[:2])
    assert truth.place(other) == truth.places[-1]
    assert (truth.gains, truth.gives) == ([hinted], truth.coins(truth.places[-1:]))
    assert (uncovered and truth.place(uncovered)) == (truth.places[1] if behind > hinted else None)


def trade(truth, won, lost, more):
    won, lost = ([truth.place(name) for name in side.split(" and ")] for side in (won, lost))
    assert (truth.coins(won), truth.coins(lost)) == (truth.gains, truth.gives)
    assert set(won) <= truth.kept - truth.otherwise
    assert set(lost) <= truth.otherwise - truth.kept
    assert more == (str(truth.best - truth.worse) if len(won) == 2 else None)


def assert_adds_up(truth, plan, terms, total, perfect, best):
    if terms:
        assert list(map(int, terms.replace("- ", "+ -").split(" + "))) == truth.coins(plan)
    assert int(total) == truth.total(plan)
    assert int(perfect or total) == best


def your_plan(truth, terms, total, perfect, other, worse):
    assert_adds_up(truth, truth.places[::2], terms, total, perfect, truth.best)
    assert (truth.place(other), int(worse)) == (truth.places[-1], truth.worse)


def their_plan(truth, other, terms, total, perfect, start, held_to):
    rest = sorted(truth.places[:-1], reverse=start == "right")
    assert_adds_up(truth, rest[::2], terms, total, perfect, sum(truth.row) - truth.worse)
    assert truth.place(other) == truth.places[-1]
    assert int(total) > int(held_to) == sum(truth.row) - truth.best


def totals(truth, best, worse, other):
    assert (int(best), int(worse)) == (truth.best, truth.worse)
    assert truth.place(other) == truth.places[-1]


SUM = r"every other coin: (?:(.+) = )?(-?\d+)(?: in all)?(?: \((-?\d+) with best play\))?"
FORMS = {
    uncovers: "Taking (.+) would uncover (.+)",
    later: "That way you get (.+) later. Taking (.+) would leave it to your opponent",
    grab: "If you leave it, your opponent gets it",
    beats: "It beats ([^,]+)(?:, and the rest [a-z ]+)?(?:, even though it uncovers (.+))?",
    trade: "That way you get (.+) instead of ([^,]+)(?:, which is (.+) more)?",
    your_plan: f"Then always .+ {SUM}. Starting with (.+), you can be sure of only (.+)",
    their_plan: rf"Taking (.+) would let .+ {SUM}. They'd start on the (\w+), .+ get only (.+)",
    totals: "With best play that gets you (.+) from this row, against (.+) if you take (.+)",
}


def form_of(text):
    """The check for a hint's form, what it says, and the coin that "you still get"."""
    why, still = re.fullmatch(r"[^.]+\. (.+?)\.(?: You still get (.+) later\.)?", text).groups()
    [(check, said)] = [(k, m) for k, form in FORMS.items() if (m := re.fullmatch(form, why))]
    return check, said.groups(), still


def test_each_sentence_is_true_of_the_very_coins_that_it_names(cases):
    met = Counter()
    for result, truth in (case for case in cases if case[0].cost):
        assert result.text.startswith(f"Take the {result.coin} on the {result.end}. ")
        assert len(result.text) <= 240
        check, said, still = form_of(result.text)
        check(truth, *said)
        met[check] += 1
        assert result.every_other == (check in (your_plan, their_plan))
        other = truth.places[-1]
        if truth.row[other] > result.coin:
            assert re.search(rf"(the|another) {truth.row[other]}\b", result.text)
        if still == f"another {truth.row[other]}":
            assert truth.row[other] in truth.coins(truth.kept - truth.otherwise)
        elif still:
            assert truth.place(still) == other
            assert other in truth.kept
    assert min(met[check] for check in FORMS) >= 10


def test_money_changes_only_how_amounts_are_written(cases):
    def in_pence(pounds):
        return f"{round(100 * float(pounds[1]))}p"

    for result, truth in cases[::4]:
        labelled = hint([f"{coin}p" for coin in truth.row])
        assert (labelled.every_other, labelled.keeps) == (result.every_other, result.keeps)
        if "every other" not in result.text:  # a longer sum may be cut short
            pence = re.sub(r"£(\d+(?:\.\d\d)?)", in_pence, labelled.text)
            assert pence == re.sub(r"(\d+)\b", r"\1p", result.text)


def test_few_hints_along_fair_games_give_only_the_totals():
    dice, forms = random.Random(2), []
    for seed in range(100):
        row = deal(kind="fair", seed=seed).coins
        while row:
            result = hint(row)
            forms.append(result.cost and form_of(result.text)[0])
            row = oracle.take(row, dice.choice(["left", "right"]))[1]
    assert forms.count(totals) < 0.03 * len(forms)


@pytest.mark.parametrize(
    "row", [list(range(2000)), list(range(2001)), random_row(2000, 1)], ids=len
)
def test_a_long_row_has_a_short_sentence(row):
    assert len(hint(row).text) <= 240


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
        ("1 9 1", "Take either end. Played well, they come to the same."),
        ("7 9", "Take the 9 on the right. It beats the 7."),
        (
            "10 100 200 20 5",
            "Take the 10 on the left. It beats the 5, and the rest comes out the same either way, "
            "even though it uncovers the 100.",
        ),
        (
            "100 200 20 1 10",
            "Take the 10 on the right. If you leave it, your opponent gets it. "
            "You still get the 100 later.",
        ),
        (
            "51 41 21 173 149 51 129 99",
            "Take the 51 on the left. That way you get the 51 (3rd from the right) "
            "instead of the 41. You still get the 99 later.",
        ),
        (
            "1 5 1 2 5 2",
            "Take the 2 on the right. That way you get the 2 on the right and the 2 (3rd from the "
            "right) instead of the 1 on the left and the 1 (3rd from the left), which is 2 more.",
        ),
        (
            "8 110 41 31 120 155 152 16",
            "Take the 8 on the left. Then always take the same end as your opponent, and you get "
            "every other coin: 8 + 41 + 120 + 152 = 321. "
            "Starting with the 16, you can be sure of only 312.",
        ),
        (
            "114 192 187 55 199 145 1",
            "Take the 114 on the left. Taking the 1 would let your opponent have every other coin: "
            "114 + 187 + 199 = 500. They'd start on the left, then always take the same end as "
            "you. This way they get only 392.",
        ),
    ],
)
def test_the_wording(row, text):
    assert hint(row).text == text


def test_a_twin_s_place_is_an_ordinal():
    for said in ("2nd", "3rd", "4th", "11th", "12th", "13th", "21st", "22nd", "111th"):
        assert _name([9] * 300, [int(said[:-2]) - 1]) == f"the 9 ({said} from the left)"


def test_uncovers_is_no_reason_where_the_hinted_end_uncovers_more():
    assert hint([1, 139, 159, 43]).reason == "later"


def test_the_last_coin():
    result = hint("$2")
    assert (result.reason, result.keeps, result.every_other) == ("last", [0], False)
    assert result.text == "Take the last coin, the $2."


def test_there_is_no_hint_on_an_empty_row():
    with pytest.raises(GameOverError):
        hint([])
