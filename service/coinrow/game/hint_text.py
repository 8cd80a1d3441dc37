"""The sentences of a hint and of a lesson. Each says only what holds whatever the opponent does.

Sums use a hyphen for minus, as games' fonts and Windows' code pages often lack the true sign.
"""

import re
from itertools import cycle
from typing import NamedTuple

from coinrow.game.inputs.coins import Row
from coinrow.game.inputs.money import amount_label, coin_label
from coinrow.game.results import GaveAway, HintResult
from coinrow.game.search.linear import fused_ends
from coinrow.game.terms import End

_LONGEST_HINT = 260  # characters. To fit, a long sum gives way to its total
_TOO_MANY_TERMS = 40  # for that length, so a long row's later terms need not be written
_ARTICLE = re.compile(r"[\u2066-\u2068]?(the|an?)[ \u00a0]", re.IGNORECASE)  # also in an isolate

_HOW_TO_FUSE = (
    "Where a coin is at least as large as both neighbours, fuse the three into one: "
    "left - middle + right. Repeat, then take the larger end."
)
_VERDICTS = {
    None: "",
    "win": "",
    "draw": " Against perfect play, the game can only be drawn.",
    "loss": " Against perfect play, the game is lost.",
}


def mistake(move: int, coin: int, end: End, gave_away: GaveAway, money: str) -> str:
    """The start of a lesson. `move` counts from 0."""
    taken = _the(coin_label(coin, money))
    return f"On move {move + 1}, taking {taken} on the {end} gave away the {gave_away}."


def _the(label: str) -> str:
    """A name may bring its own article, as "The Crown" and "a ruby" do."""
    return label if _ARTICLE.match(label) else f"the {label}"


def written_fusion(coins: Row, worth: int, money: str) -> str:
    """Coins added and subtracted in turn, as in "3 - 9 + 1 = -5"."""
    first, *others = (coin_label(coin, money) for coin in coins)
    written = first
    for sign, label in zip(cycle("-+"), others):
        written += f" {sign} ({label})" if label.startswith("-") else f" {sign} {label}"
    total = amount_label(worth, money)
    return total if written == total else f"{written} = {total}"


class HintWriter(NamedTuple):
    """Words a hint from its row and its other fields."""

    row: Row
    money: str
    hint: HintResult

    def text(self) -> str:
        """The fullest wording that is short enough, or else the shortest."""
        for wording in self._wordings():
            text = wording + _VERDICTS[self.hint.result]
            if len(text) <= _LONGEST_HINT:
                break
        return text

    def _wordings(self) -> list[str]:
        hint = self.hint
        if hint.idea == "last":
            return [f"Take the last coin, {_the(self._label(0))}."]
        if hint.idea == "either":
            total = self._amount(hint.sure_of)
            return [f"Take either end. Both make sure of {total} from these coins."]
        move = f"Take {_the(coin_label(hint.coin, self.money))} on the {hint.end}."
        return [f"{move} {why}" for why in self._explanations()]

    def _explanations(self) -> list[str]:
        if self.hint.idea == "fuse":
            return self._fusing()
        places = range(len(self.row))
        from_other_end = places if self.hint.end == "right" else places[::-1]
        other_end = self._name(from_other_end[0])
        if self.hint.idea == "take":
            best_end = self._name(from_other_end[-1])
            return [f"If you took {other_end}, your opponent could take {best_end}."]
        if self.hint.idea == "uncover":
            return [f"Taking {other_end} would uncover {self._name(from_other_end[1])}."]
        return self._every_other_coin(other_end)

    def _every_other_coin(self, other_end: str) -> list[str]:
        hint = self.hint
        plan = hint.keeps if hint.end == "left" else hint.keeps[::-1]
        planned = sum([self.row[place] for place in plan])
        terms = " + ".join(map(self._label, plan[:_TOO_MANY_TERMS]))
        total = self._amount(planned)
        more = f" (best play gets {self._amount(hint.sure_of)})" if hint.sure_of > planned else ""
        otherwise = self._amount(hint.sure_of - hint.cost // 2)
        return [
            f"Then always take the same end as your opponent, to get every other coin: {coins}"
            f"{more}. With {other_end}, you can be sure of only {otherwise}."
            for coins in (f"{terms} = {total}", f"{total} in all")
        ]

    def _fusing(self) -> list[str]:
        left, right = fused_ends(self.row)
        # Each sum runs from its end inward, which is the order in which its coins would be taken.
        left_coins = self.row[: left.last + 1]
        right_coins = self.row[right.first :][::-1]
        left_sum = written_fusion(left_coins[:_TOO_MANY_TERMS], left.worth, self.money)
        right_sum = written_fusion(right_coins[:_TOO_MANY_TERMS], right.worth, self.money)
        left_total = self._amount(left.worth)
        right_total = self._amount(right.worth)
        left_is_shorter = len(left_coins) < len(right_coins)
        choices = [
            (left_sum, right_sum),
            (left_sum, right_total) if left_is_shorter else (left_total, right_sum),
            (left_total, right_total),
        ]
        return [f"{_HOW_TO_FUSE} Left: {left}. Right: {right}." for left, right in choices]

    def _name(self, place: int) -> str:
        """A coin by its label, and by its place too if it has a twin."""
        name = _the(self._label(place))
        if self.row.count(self.row[place]) == 1:
            return name
        from_left = place + 1
        from_right = len(self.row) - place
        side = "left" if from_left <= from_right else "right"
        steps = min(from_left, from_right)
        if steps == 1:
            return f"{name} on the {side}"
        return f"{name} (2nd from the {side})"  # no sentence names a coin that lies further in

    def _label(self, place: int) -> str:
        return coin_label(self.row[place], self.money)

    def _amount(self, amount: int) -> str:
        return amount_label(amount, self.money)
