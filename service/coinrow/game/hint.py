"""Which end to take, and why. This file finds the facts, and hint_text.py words them."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from coinrow.game.errors import require_coins
from coinrow.game.hint_text import HintWriter
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.money import MoneyLike, money_for
from coinrow.game.inputs.values import ScoresLike, read_scores
from coinrow.game.results import BestResult, HintResult, Idea, Reason
from coinrow.game.rules import coins_taken
from coinrow.game.search.linear import fusions, solve_row
from coinrow.game.terms import End, Scores

LONGEST_ROW_WITH_FUSIONS = 200


def hint(coins: Coins, money: MoneyLike = None, scores: ScoresLike = None) -> HintResult:
    """Say which end to take, what that makes sure of, and why.

    Args:
        coins: The coins that are left: numbers, labels such as "50p", or text such as "5 100 1".
        money: What the hint calls the coins: "£", "$", "€", or names such as {"silver": 5}.
            The default is the currency of the row's labels, if it has any.
        scores: The mover's total so far and then the other side's. With them the hint has a
            `result`, and teaches no plan that falls short of it.

    Raises:
        GameOverError: The row is empty.
        InvalidRequestError: A coin, the money or a score is bad.
    """
    row = read_row(coins)
    money = money_for(row, money)
    scores = None if scores is None else read_scores(scores)
    require_coins(row)
    return hint_for(row, money, scores)


def hint_for(row: Row, money: str, scores: Scores | None) -> HintResult:
    """The hint for a row with a coin or more, where the arguments are already read."""
    left = _play_out(row, "left")
    right = _play_out(row, "right")
    better, worse = (left, right) if left.sure_of >= right.sure_of else (right, left)
    ends = _Comparison(row, scores, better, worse)
    reason = ends.reason()
    idea = ends.idea(reason)
    advice = HintResult(
        end=better.end,
        coin=row[better.taken],
        reason=reason,
        gains=ends.gains,
        gives=ends.gives,
        cost=2 * (better.sure_of - worse.sure_of),
        text="",
        every_other=idea == "every_other",
        keeps=ends.every_other_place() if idea == "every_other" else sorted(better.keeps),
        sure_of=better.sure_of,
        result=ends.result_of(better.sure_of),
        idea=idea,
        fusions=fusions(row) if len(row) <= LONGEST_ROW_WITH_FUSIONS else [],
    )
    advice.text = HintWriter(row, money, advice).text()
    return advice


class _Line(NamedTuple):
    """One perfect game that starts with `end`. Coins are given by their places in the row."""

    end: End
    taken: int  # the coin at that end
    uncovered: int  # the coin beside it
    reply: int | None  # the coin that the opponent then takes, if one is left
    keeps: list[int]  # the coins that the mover ends with
    sure_of: int  # their sum, which the mover can force whatever the opponent does


def _play_out(row: Row, end: End) -> _Line:
    rest = row[1:] if end == "left" else row[:-1]
    in_order_taken = coins_taken(range(len(row)), [end, *solve_row(rest).line])
    keeps = in_order_taken[::2]
    return _Line(
        end=end,
        taken=in_order_taken[0],
        uncovered=1 if end == "left" else len(row) - 2,
        reply=in_order_taken[1] if rest else None,
        keeps=keeps,
        sure_of=_total(row, keeps),
    )


@dataclass
class _Comparison:
    """The two ends of a row. If they are worth the same, `better` is the left."""

    row: Row
    scores: Scores | None
    better: _Line
    worse: _Line

    def __post_init__(self) -> None:
        self.gains: list[int] = []
        self.gives: list[int] = []
        if self.better.sure_of > self.worse.sure_of:
            only_better = self._coins_only_in(self.better, self.worse)
            only_worse = self._coins_only_in(self.worse, self.better)
            # Coins of equal value cancel out.
            self.gains = sorted((only_better - only_worse).elements(), reverse=True)
            self.gives = sorted((only_worse - only_better).elements(), reverse=True)

    def _coins_only_in(self, line: _Line, other: _Line) -> Counter[int]:
        places = set(line.keeps).difference(other.keeps)
        return Counter([self.row[place] for place in places])

    def reason(self) -> Reason:
        """Where the largest gain lies."""
        if not self.gains:
            return "last" if len(self.row) == 1 else "either"
        largest_gain = self.gains[0]
        if largest_gain == self.row[self.better.taken]:
            return "take"
        worse_end_uncovers_it = largest_gain == self.row[self.worse.uncovered]
        better_end_uncovers_less = self.row[self.better.uncovered] < largest_gain
        return "uncovers" if worse_end_uncovers_it and better_end_uncovers_less else "later"

    def idea(self, reason: Reason) -> Idea:
        """The simplest explanation that is true of this row. Fusing is true of every row."""
        if reason in ("last", "either"):
            return reason
        if self._one_coin_decides(reason):
            return "take" if reason == "take" else "uncover"
        return "every_other" if self._plan_is_worth_following() else "fuse"

    def _one_coin_decides(self, reason: Reason) -> bool:
        """Whether the choice is about one coin: the opponent's best reply to the worse end.

        That coin must be the only gain, or the larger of two and twice any other coin at stake.
        With more at stake, naming it would not explain the choice.
        """
        place_of_largest_gain = {"take": self.better.taken, "uncovers": self.worse.uncovered}
        if self.worse.reply != place_of_largest_gain.get(reason):
            return False
        # To warn of a coin would make no sense if taking it uncovered one at least as large.
        if reason == "take" and self._trade(self.better) <= 0:
            return False
        # A player who weighs what each end uncovers must come to the same end.
        if reason == "uncovers" and self._trade(self.better) <= self._trade(self.worse):
            return False
        largest_gain, *other_gains = self.gains
        if len(other_gains) != 1:
            return not other_gains
        return all(2 * abs(coin) <= largest_gain for coin in [*other_gains, *self.gives])

    def _trade(self, line: _Line) -> int:
        """An end's coin, less the coin that it uncovers."""
        return self.row[line.taken] - self.row[line.uncovered]

    def every_other_place(self) -> list[int]:
        """The plan that the mover can force on an even row, by starting from the better end."""
        return list(range(self.better.taken % 2, len(self.row), 2))

    def _plan_is_worth_following(self) -> bool:
        """Whether every other coin comes to more than the worse end, and loses no win or draw."""
        if len(self.row) % 2:
            return False
        planned = _total(self.row, self.every_other_place())
        result = self.result_of(planned)
        # The plan fixes the totals, so in a lost game it would also lose after an opponent's slip.
        keeps_the_result = result != "loss" and result == self.result_of(self.better.sure_of)
        return planned > self.worse.sure_of and keeps_the_result

    def result_of(self, taken: int) -> BestResult | None:
        """How the game ends for a mover who gets `taken` from this row. None without the scores."""
        if not self.scores:
            return None
        own_total = self.scores.mover + taken
        other_total = self.scores.opponent + sum(self.row) - taken
        if own_total == other_total:
            return "draw"
        return "win" if own_total > other_total else "loss"


def _total(row: Row, places: list[int]) -> int:
    return sum([row[place] for place in places])
