"""Which end to take, and why. This file finds the facts, and hint_text.py words them."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from coinrow.game.errors import require_coins
from coinrow.game.hint_text import HintWriter
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.money import MoneyLike, money_for
from coinrow.game.results import HintResult, Reason
from coinrow.game.rules import coins_taken
from coinrow.game.search.linear import solve_row
from coinrow.game.terms import End


def hint(coins: Coins, money: MoneyLike = None) -> HintResult:
    """Say which end to take, what that makes sure of, and why.

    Args:
        coins: The coins that are left: numbers, labels such as "50p", or text such as "5 100 1".
        money: What the hint calls the coins: "£", "$", "€", or names such as {"silver": 5}.
            The default is the currency of the row's labels, if it has any.

    Raises:
        GameOverError: The row is empty.
        InvalidRequestError: A coin or the money is bad.
    """
    row = read_row(coins)
    writer = HintWriter(row, money_for(row, money))
    require_coins(row)
    if len(row) == 1:
        return _free_choice(row, "last", keeps=[0], text=writer.last_coin())

    left = _play_out(row, "left")
    right = _play_out(row, "right")
    if left.total == right.total:
        text = writer.either_end(left.total)
        return _free_choice(row, "either", keeps=sorted(left.pile), text=text)
    if left.total > right.total:
        return _Comparison(row, better=left, worse=right).hint(writer)
    return _Comparison(row, better=right, worse=left).hint(writer)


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
    )


class _Line(NamedTuple):
    """One perfect game that starts with `end`. Coins are given by their places in the row."""

    end: End
    taken: int  # the coin at that end
    uncovered: int  # the coin beside it
    reply: int  # the coin that the opponent then takes
    pile: list[int]  # the coins that the mover ends with
    total: int  # their sum, which the mover can force whatever the opponent does


def _play_out(row: Row, end: End) -> _Line:
    rest = row[1:] if end == "left" else row[:-1]
    in_order_taken = coins_taken(range(len(row)), [end, *solve_row(rest).line])
    pile = in_order_taken[::2]
    return _Line(
        end=end,
        taken=in_order_taken[0],
        uncovered=1 if end == "left" else len(row) - 2,
        reply=in_order_taken[1],
        pile=pile,
        total=_total(row, pile),
    )


@dataclass
class _Comparison:
    """The two ends of a row, where one is better."""

    row: Row
    better: _Line
    worse: _Line

    def __post_init__(self) -> None:
        only_better = self._coins_only_in(self.better, self.worse)
        only_worse = self._coins_only_in(self.worse, self.better)
        # Coins of equal value cancel out.
        self.gains = sorted((only_better - only_worse).elements(), reverse=True)
        self.gives = sorted((only_worse - only_better).elements(), reverse=True)

    def _coins_only_in(self, line: _Line, other: _Line) -> Counter[int]:
        places = set(line.pile).difference(other.pile)
        return Counter([self.row[place] for place in places])

    def hint(self, writer: HintWriter) -> HintResult:
        """The hint, with the simplest explanation that is true of this row."""
        better = self.better
        worse = self.worse
        reason = self._reason()
        deciding_coin = self._deciding_coin(reason)
        plan = self._winning_plan() if deciding_coin is None else None
        keeps = better.pile

        if deciding_coin == better.taken:
            why = writer.best_reply(worse.taken, worse.reply)
        elif deciding_coin == worse.uncovered:
            why = writer.uncovers(worse.taken, worse.uncovered)
        elif plan and len(self.row) % 2 == 0:
            why = writer.your_plan(plan, better.total, worse.taken, worse.total)
            keeps = plan
        elif plan:
            why = writer.their_plan(plan, better.total, worse.taken)
        else:
            why = writer.totals(better.total, worse.taken, worse.reply, worse.total)

        return HintResult(
            end=better.end,
            coin=self.row[better.taken],
            reason=reason,
            gains=self.gains,
            gives=self.gives,
            cost=2 * (better.total - worse.total),
            text=f"{writer.take(better.taken, better.end)} {why}",
            every_other=plan is not None,
            keeps=sorted(keeps),
            sure_of=better.total,
        )

    def _reason(self) -> Reason:
        """Where the largest gain lies."""
        if self.gains[0] == self.row[self.better.taken]:
            return "take"
        if self.gains[0] == self.row[self.worse.uncovered] > self.row[self.better.uncovered]:
            return "uncovers"
        return "later"

    def _deciding_coin(self, reason: Reason) -> int | None:
        """The opponent's best reply to the worse end, if that one coin is what the choice is about.

        It must be the largest gain, and either the only one or twice any other coin at stake.
        """
        reply = self.worse.reply
        largest_gain, *other_gains = self.gains
        place_of_largest_gain = {"take": self.better.taken, "uncovers": self.worse.uncovered}
        if reply != place_of_largest_gain.get(reason):
            return None
        if not other_gains:
            return reply
        at_stake = [*other_gains, *self.gives]
        if len(other_gains) == 1 and all(2 * abs(coin) <= largest_gain for coin in at_stake):
            return reply
        return None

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
            return your_plan if _total(row, your_plan) > self.worse.total else None

        # The worse end would leave an even row, and so leave the plan to the opponent.
        rest = from_better_end[:-1]
        their_plan = max(rest[::2], rest[::-2], key=lambda plan: _total(row, plan))
        left_to_you = sum(row) - _total(row, their_plan)
        return their_plan if left_to_you < self.better.total else None


def _total(row: Row, places: list[int]) -> int:
    return sum([row[place] for place in places])
