"""The sentences of a hint and of a lesson. Each says only what holds whatever the opponent does.

Coins, and so ends too, are given by their places in the row.
"""

import re
from typing import NamedTuple

from coinrow.game.inputs.coins import Row
from coinrow.game.inputs.money import amount_label, coin_label
from coinrow.game.results import BestResult, GaveAway
from coinrow.game.terms import End

_LONGEST_SUM = 50  # characters. A longer one is given by its total alone
_TOO_MANY_TERMS = 20  # for that length, so a long row's later terms need not be written
_ARTICLE = re.compile(r"[\u2066-\u2068]?(the|an?)[ \u00a0]", re.IGNORECASE)  # also in an isolate


def with_verdict(text: str, result: BestResult) -> str:
    if result == "loss":
        return f"{text} Against perfect play, the game is lost."
    if result == "draw":
        return f"{text} Against perfect play, the game can only be drawn."
    return text


def mistake(move: int, coin: int, end: End, gave_away: GaveAway, money: str) -> str:
    """The start of a lesson. `move` counts from 0."""
    taken = _the(coin_label(coin, money))
    return f"On move {move + 1}, taking {taken} on the {end} gave away the {gave_away}."


def _the(label: str) -> str:
    """A name may bring its own article, as "The Crown" and "a ruby" do."""
    return label if _ARTICLE.match(label) else f"the {label}"


class HintWriter(NamedTuple):
    row: Row
    money: str

    def last_coin(self) -> str:
        return f"Take the last coin, {_the(self._label(0))}."

    def either_end(self, sure_of: int) -> str:
        return f"Take either end. Both make sure of {self._amount(sure_of)} from these coins."

    def take(self, place: int, end: End) -> str:
        return f"Take {_the(self._label(place))} on the {end}."

    def best_reply(self, worse_end: int, reply: int) -> str:
        return f"If you took {self._name(worse_end)}, your opponent could take {self._name(reply)}."

    def uncovers(self, worse_end: int, uncovered: int) -> str:
        return f"Taking {self._name(worse_end)} would uncover {self._name(uncovered)}."

    def your_plan(self, plan: list[int], sure_of: int, worse_end: int, worse_sure_of: int) -> str:
        coins = self._sum(plan)
        if sure_of > sum(self.row[place] for place in plan):
            coins += f" (best play gets {self._amount(sure_of)})"
        return (
            f"Then always take the same end as your opponent, to get every other coin: {coins}. "
            f"With {self._name(worse_end)}, you can be sure of only {self._amount(worse_sure_of)}."
        )

    def their_plan(self, plan: list[int], sure_of: int, worse_end: int) -> str:
        start = "left" if plan[0] < plan[-1] else "right"
        held_to = self._amount(sum(self.row) - sure_of)
        return (
            f"Taking {self._name(worse_end)} would let your opponent have every other coin, "
            f"starting on the {start}: {self._sum(plan)}. This way you can hold them to {held_to}."
        )

    def totals(self, sure_of: int, worse_end: int, reply: int, worse_sure_of: int) -> str:
        return (
            f"That makes sure of {self._amount(sure_of)} from these coins. "
            f"If you took {self._name(worse_end)}, your opponent could take {self._name(reply)}, "
            f"and you could be sure of only {self._amount(worse_sure_of)}."
        )

    def _sum(self, places: list[int]) -> str:
        total = self._amount(sum(self.row[place] for place in places))
        terms = " + ".join(map(self._label, places[:_TOO_MANY_TERMS]))
        written_out = f"{terms} = {total}"
        return written_out if len(written_out) <= _LONGEST_SUM else f"{total} in all"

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
