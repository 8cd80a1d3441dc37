"""Which end to take, and why."""

import re
from collections import Counter

from coinrow.game.errors import require_coins
from coinrow.game.inputs.coins import Coins, Row, read_row, symbol_of, writer
from coinrow.game.results import End, HintResult, Reason, coins_taken
from coinrow.game.search.linear import Solution, solve_row

_SAID_WITH_AN = re.compile(r"[£$€]?(8|1[18]([0-9]{3})*(?![0-9]))")


def hint(coins: Coins) -> HintResult:
    """Say which end to take under perfect play, and which coins that wins and gives up."""
    row = read_row(coins)
    require_coins(row)
    return hint_result(row, solve_row(row[1:]), solve_row(row[:-1]))


def hint_result(row: Row, after_left: Solution, after_right: Solution) -> HintResult:
    lines = "L" + after_left.line, "R" + after_right.line
    if_left, if_right = (Counter(coins_taken(row, line)[::2]) for line in lines)
    gains, gives = if_left - if_right, if_right - if_left
    cost, show = 2 * (sum(gains.elements()) - sum(gives.elements())), writer(row)
    if len(row) == 1:
        return HintResult(
            "left", row[0], "last", [], [], 0, f"Take the last coin, the {show(row[0])}."
        )
    if not cost:
        text = "Take either end. Played well, they come to the same."
        return HintResult("left", row[0], "either", [], [], 0, text)
    end: End = "left" if cost > 0 else "right"
    inward, sides = (row, (gains, gives)) if end == "left" else (row[::-1], (gives, gains))
    won, lost = (sorted(side.elements(), reverse=True) for side in sides)
    reason: Reason = (
        "take" if won[0] == inward[0] else "uncovers" if won[0] == inward[-2] else "later"
    )
    text = f"Take the {show(inward[0])} on the {end}. {_why(row, inward, won, lost)}"
    return HintResult(end, inward[0], reason, won, lost, abs(cost), text)


def _why(row: Row, inward: Row, gains: Row, gives: Row) -> str:
    """The reason to take the first coin of `inward`, which is the row from the hinted end."""
    show, best, net = writer(row), gains[0], sum(gains) - sum(gives)
    other = f"the {'other ' * (inward[0] == inward[-1])}{show(inward[-1])}"
    # It is no reason where the hinted end uncovers as much.
    uncovers = inward[0] != best == inward[-2] > inward[1]
    uncovering = f"Taking {other} would uncover {_name([best], row)}"

    if gives[-1] < min(gains[-1], inward[0], 0):
        trap = f"That way you avoid {_name(gives[-1:], row)}"
        if gains[2:]:
            return f"{trap}, and after other swaps end up {show(net)} better off."
        instead = f"instead of {_name(gives[:1], row)}" if gives[1:] else "instead"
        return f"{trap}, and get {_name(gains, row)} {instead}."
    if 3 * best <= 4 * net <= 5 * best:  # the largest gain is about the whole story
        if best == inward[0]:
            if row.count(best) > 1:  # the opponent may get another, and not this one
                return f"That way you end up with an extra {show(best)}."
            return "If you leave it, your opponent gets it."
        return f"{uncovering}." if uncovers else f"That way you get {_name([best], row)} later."
    if gains[2:]:  # too many to name
        won, lost, ahead = _name(gains[:1], row), _name(gives[:1], row), f"{show(net)} better off"
        if gives[0] > best:
            return f"You give up {lost}, but other swaps leave you {ahead}."
        return f"You get {won} instead of {lost}, and with other swaps you end up {ahead}."
    if (gains, gives) == ([inward[0]], [inward[-1]]):
        return f"It beats {other}, and there's no catch."
    trade = f"you get {_name(gains, row)} instead of {_name(gives, row)}."
    if 6 * net <= best:
        return f"It's close, but {trade}"
    if not gains[1:] and (uncovers or best == inward[0]):
        otherwise = f"{uncovering}, and you'd" if uncovers else "Leave it, and you'll"
        return f"{otherwise} have to settle for {_name(gives, row)}."
    return f"That way {trade}"


def _name(coins: Row, row: Row) -> str:
    """One coin or two: the 5, a 5 where the row has others, the 5 and the 2, or two 5s."""
    said = writer(row)(coins[0])
    if coins[1:] == coins[:1]:
        return f"two {said}{' coins' if symbol_of(row) else 's'}"
    article = "the" if row.count(coins[0]) == 1 else "an" if _SAID_WITH_AN.match(said) else "a"
    return f"{article} {said}" + (f" and {_name(coins[1:], row)}" if coins[1:] else "")
