"""Which end to take, and why. This file finds the facts, and hint_text.py words them."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from coinrow.game.errors import require_coins
from coinrow.game.hint_text import HintWriter, with_verdict
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.money import MoneyLike, money_for
from coinrow.game.inputs.values import ScoresLike, read_scores
from coinrow.game.results import BestResult, HintResult, Reason
from coinrow.game.rules import coins_taken
from coinrow.game.search.linear import solve_row
from coinrow.game.terms import End, Scores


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
    advice = _advice(row, HintWriter(row, money), scores)
    if scores:
        advice.result = _result(row, scores, advice.sure_of)
        advice.text = with_verdict(advice.text, advice.result)
    return advice


def _advice(row: Row, writer: HintWriter, scores: Scores | None) -> HintResult:
    if len(row) == 1:
        return _free_choice(row, "last", keeps=[0], text=writer.last_coin())

    left = _play_out(row, "left")
    right = _play_out(row, "right")
    if left.sure_of == right.sure_of:
        text = writer.either_end(left.sure_of)
        return _free_choice(row, "either", keeps=sorted(left.keeps), text=text)
    if left.sure_of > right.sure_of:
        return _Comparison(row, scores, better=left, worse=right).hint(writer)
    return _Comparison(row, scores, better=right, worse=left).hint(writer)


def _result(row: Row, scores: Scores, taken: int) -> BestResult:
    """How the game ends for a mover who gets `taken` from this row."""
    own_total = scores.mover + taken
    other_total = scores.opponent + sum(row) - taken
    if own_total == other_total:
        return "draw"
    return "win" if own_total > other_total else "loss"


def _free_choice(row: Row, reason: Reason, keeps: list[int], text: str) -> HintResult:
    """A hint where no move is a mistake."""
    return HintResult(
        end="left",
        coin=row[0],
        reason=reason,
        gains=[],
        gives=[],
        cost=0,
        text=text,
        every_other=False,
        keeps=keeps,
        sure_of=_total(row, keeps),
        result=None,
    )


class _Line(NamedTuple):
    """One perfect game that starts with `end`. Coins are given by their places in the row."""

    end: End
    taken: int  # the coin at that end
    uncovered: int  # the coin beside it
    reply: int  # the coin that the opponent then takes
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
        reply=in_order_taken[1],
        keeps=keeps,
        sure_of=_total(row, keeps),
    )


@dataclass
class _Comparison:
    """The two ends of a row, where one is better."""

    row: Row
    scores: Scores | None
    better: _Line
    worse: _Line

    def __post_init__(self) -> None:
        only_better = self._coins_only_in(self.better, self.worse)
        only_worse = self._coins_only_in(self.worse, self.better)
        # Coins of equal value cancel out.
        self.gains = sorted((only_better - only_worse).elements(), reverse=True)
        self.gives = sorted((only_worse - only_better).elements(), reverse=True)

    def _coins_only_in(self, line: _Line, other: _Line) -> Counter[int]:
        places = set(line.keeps).difference(other.keeps)
        return Counter([self.row[place] for place in places])

    def hint(self, writer: HintWriter) -> HintResult:
        better = self.better
        # Where one coin explains the choice, no plan is taught.
        plan = None if self._one_coin_decides() else self._winning_plan()
        # On an odd row the plan is the opponent's.
        keeps = plan if plan and len(self.row) % 2 == 0 else better.keeps
        return HintResult(
            end=better.end,
            coin=self.row[better.taken],
            reason=self._reason(),
            gains=self.gains,
            gives=self.gives,
            cost=2 * (better.sure_of - self.worse.sure_of),
            text=f"{writer.take(better.taken, better.end)} {self._explanation(writer, plan)}",
            every_other=plan is not None,
            keeps=sorted(keeps),
            sure_of=better.sure_of,
            result=None,
        )

    def _explanation(self, writer: HintWriter, plan: list[int] | None) -> str:
        """The simplest that is true of this row: a plan, one coin, or failing those the totals."""
        better = self.better
        worse = self.worse
        if plan and len(self.row) % 2 == 0:
            return writer.your_plan(plan, better.sure_of, worse.taken, worse.sure_of)
        if plan:
            return writer.their_plan(plan, better.sure_of, worse.taken)
        if not self._one_coin_decides():
            return writer.totals(better.sure_of, worse.taken, worse.reply, worse.sure_of)
        if worse.reply == better.taken:
            return writer.best_reply(worse.taken, worse.reply)
        return writer.uncovers(worse.taken, worse.uncovered)

    def _reason(self) -> Reason:
        """Where the largest gain lies."""
        largest_gain = self.gains[0]
        if largest_gain == self.row[self.better.taken]:
            return "take"
        worse_end_uncovers_it = largest_gain == self.row[self.worse.uncovered]
        better_end_uncovers_less = self.row[self.better.uncovered] < largest_gain
        return "uncovers" if worse_end_uncovers_it and better_end_uncovers_less else "later"

    def _one_coin_decides(self) -> bool:
        """Whether the choice is about one coin: the opponent's best reply to the worse end.

        That coin must be the only gain, or the larger of two and twice any other coin at stake.
        With more at stake, naming it would not explain the choice.
        """
        reason = self._reason()
        place_of_largest_gain = {"take": self.better.taken, "uncovers": self.worse.uncovered}
        if self.worse.reply != place_of_largest_gain.get(reason):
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

    def _winning_plan(self) -> list[int] | None:
        """The places of every other coin, in the order of a plan that proves which end is better.

        Whoever moves on an even row can have every other coin, starting from either end.
        """
        row = self.row
        from_better_end = list(range(len(row)))
        if self.better.end == "right":
            from_better_end.reverse()

        if len(row) % 2 == 0:
            your_plan = from_better_end[::2]
            return your_plan if self._is_worth_following(your_plan) else None

        # The worse end would leave an even row, and so leave the plan to the opponent.
        rest = from_better_end[:-1]
        from_one_end = rest[::2]
        from_the_other = rest[::-2]
        their_plan = max(from_one_end, from_the_other, key=lambda plan: _total(row, plan))
        left_to_you = sum(row) - _total(row, their_plan)
        return their_plan if left_to_you < self.better.sure_of else None

    def _is_worth_following(self, plan: list[int]) -> bool:
        """Whether your plan gets more than the worse end, and gives away no win or draw."""
        planned = _total(self.row, plan)
        if planned <= self.worse.sure_of:
            return False
        if not self.scores:
            return True
        result = _result(self.row, self.scores, planned)
        # The plan fixes the totals, so in a lost game it would also lose after an opponent's slip.
        return result != "loss" and result == _result(self.row, self.scores, self.better.sure_of)


def _total(row: Row, places: list[int]) -> int:
    return sum([row[place] for place in places])
