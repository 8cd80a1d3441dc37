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
    places = list(range(len(row)))
    lines = "L" + solve_row(row[1:]).line, "R" + solve_row(row[:-1]).line
    piles = (coins_taken(places, line)[::2] for line in lines)  # the mover's places, in turn
    totalled = [(sum(row[at] for at in pile), pile) for pile in piles]
    (best, keeps), (worse, otherwise) = sorted(totalled, key=lambda each: -each[0])
    if best == worse:
        text = "Take either end. Played well, they come to the same."
        return HintResult("left", row[0], "either", [], [], 0, text, False, sorted(keeps))

    end: End = "right" if keeps[0] else "left"
    step = -1 if end == "right" else 1
    places, inward = places[::step], row[::step]  # both now run from the hinted end
    won, lost = _unmatched(row, keeps, otherwise), _unmatched(row, otherwise, keeps)
    gains, gives = [row[at] for at in won], [row[at] for at in lost]
    uncovers = gains[0] == inward[-2] > inward[1]
    reason: Reason = "take" if gains[0] == inward[0] else "uncovers" if uncovers else "later"

    if len(row) % 2 == 0:
        plan = places[::2]
        proof = sum(inward[::2]) > worse
    else:  # the other end leaves an even row, so the plan is the opponent's
        plan = max(places[:-1:2], places[-2::-2], key=lambda plan: sum(row[at] for at in plan))
        proof = sum(row) - sum(row[at] for at in plan) < best
    if every_other := proof and len(gains) >= 3:
        why = hint_text.every_other_coin(row, places[-1], plan, best, worse)
        keeps = keeps if len(row) % 2 else plan
    else:
        why = hint_text.trade(row, keeps, won, lost, best, worse)
    text, cost = f"Take the {writer(row)(inward[0])} on the {end}. {why}", 2 * (best - worse)
    return HintResult(end, inward[0], reason, gains, gives, cost, text, every_other, sorted(keeps))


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
