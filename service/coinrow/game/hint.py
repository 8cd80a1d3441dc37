"""Which end to take, and which coins that wins."""

from collections import Counter
from itertools import filterfalse

from coinrow.game import hint_text
from coinrow.game.errors import require_coins
from coinrow.game.inputs.coins import Coins, Row, read_row, writer
from coinrow.game.results import End, HintResult, Reason, coins_taken
from coinrow.game.search.linear import solve_row


def hint(coins: Coins) -> HintResult:
    """Say which end to take under perfect play, and which coins that wins and gives up."""
    row = read_row(coins)
    require_coins(row)
    if len(row) == 1:
        text = f"Take the last coin, the {writer(row)(row[0])}."
        return HintResult("left", row[0], "last", [], [], 0, text, False, [0])
    # A pile is the places of the coins that the mover ends with, in the order taken.
    places = list(range(len(row)))
    after_left = coins_taken(places, "L" + solve_row(row[1:]).line)[::2]
    after_right = coins_taken(places, "R" + solve_row(row[:-1]).line)[::2]
    left, right = _total(row, after_left), _total(row, after_right)
    if left == right:
        text = "Take either end. Played well, they come to the same."
        return HintResult("left", row[0], "either", [], [], 0, text, False, sorted(after_left))

    end: End = "left" if left > right else "right"
    keeps, otherwise = (after_left, after_right) if end == "left" else (after_right, after_left)
    best, worse = max(left, right), min(left, right)
    if end == "right":
        places.reverse()  # so that they run from the hinted end to the other
    coin, beside_hinted, beside_other = row[places[0]], row[places[1]], row[places[-2]]
    won, lost = _unmatched(row, keeps, otherwise), _unmatched(row, otherwise, keeps)
    gains, gives = [row[at] for at in won], [row[at] for at in lost]
    uncovers = gains[0] == beside_other > beside_hinted
    reason: Reason = "take" if gains[0] == coin else "uncovers" if uncovers else "later"

    even = len(row) % 2 == 0
    if even:
        plan = places[::2]
        is_proof = _total(row, plan) > worse
    else:  # the other end leaves an even row, so the plan is the opponent's, from either end
        rest = places[:-1]
        plan = max(rest[::2], rest[::-2], key=lambda plan: _total(row, plan))
        is_proof = sum(row) - _total(row, plan) < best
    every_other = is_proof and len(gains) >= 3
    if every_other:
        why = hint_text.every_other_coin(row, places[-1], plan, best, worse)
        keeps = plan if even else keeps
    else:
        why = hint_text.trade(row, keeps, won, lost, best, worse)
    text, cost = f"Take the {writer(row)(coin)} on the {end}. {why}", 2 * (best - worse)
    return HintResult(end, coin, reason, gains, gives, cost, text, every_other, sorted(keeps))


def _total(row: Row, pile: list[int]) -> int:
    return sum(row[at] for at in pile)


def _unmatched(row: Row, pile: list[int], other: list[int]) -> list[int]:
    """The places in `pile` whose coins have no equal in `other`, largest coin first."""
    shared = set(pile).intersection(other)
    equals = Counter(row[at] for at in filterfalse(shared.__contains__, other))
    unmatched = []
    # Later coins are matched first, so that a sentence names the twin that is taken sooner.
    for at in filterfalse(shared.__contains__, reversed(pile)):
        equals[row[at]] -= 1
        if equals[row[at]] < 0:
            unmatched.append(at)
    return sorted(unmatched, key=row.__getitem__)[::-1]
