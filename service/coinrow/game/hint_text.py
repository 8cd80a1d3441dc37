"""Why an end is better, in sentences that a player can check against the row.

Coins are given by place. `best` and `worse` are the mover's totals after each end, played well.
"""

from coinrow.game.inputs.coins import Row, writer

_LONGEST = 210  # characters, which leaves room for "Take the 5 on the left."


def trade(
    row: Row, keeps: list[int], won: list[int], lost: list[int], best: int, worse: int
) -> str:
    """The coin that decides it, or a trade of one or two, or failing those the two totals.

    `keeps` begins with the hinted coin. `won` are the coins that only the hinted end brings, and
    `lost` those that only the other brings, largest first.
    """
    hinted, step = keeps[0], -1 if keeps[0] else 1
    other = len(row) - 1 - hinted
    show, passed, prize, net = writer(row), _name(row, [other]), row[won[0]], best - worse
    # One coin decides it if it is twice any other at stake, and within a quarter of the net gain.
    others_are_small = all(2 * row[at] <= prize for at in (lost[0], *won[1:2]))
    one_decides = others_are_small and 3 * prize <= 4 * net <= 5 * prize
    uncovers = hinted != won[0] == other - step and prize > row[hinted + step]
    if uncovers and (one_decides or lost == [other]):
        return f"Taking {passed} would uncover {_name(row, won[:1])}."
    if one_decides and won[0] != hinted:
        later = f"That way you get {_name(row, won[:1])} later."
        return f"{later} Taking {passed} would leave it to your opponent."
    if one_decides:
        why = "If you leave it, your opponent gets it."
    elif (won, lost) == ([hinted], [other]):
        why = f"It beats {passed}"
        why += ", and the rest comes out the same either way" if len(row) > 2 else ""
        worrying = row[hinted + step] > row[hinted]
        why += f", even though it uncovers {_name(row, [hinted + step])}." if worrying else "."
    elif len(won) <= 2:
        why = f"That way you get {_name(row, won)} instead of {_name(row, lost)}"
        why += f", which is {show(net)} more." if len(won) == 2 else "."
    else:
        return (
            f"With best play that gets you {show(best)} from this row, "
            f"against {show(worse)} if you take {passed}."
        )
    if row[other] > row[hinted] and other not in lost:
        still = passed if other in keeps else f"another {show(row[other])}"
        why += f" You still get {still} later."
    return why


def every_other_coin(row: Row, other: int, plan: list[int], best: int, worse: int) -> str:
    """The plan is the mover's on an even row, and otherwise the opponent's after `other`."""
    show, passed, total = writer(row), _name(row, [other]), sum(row[at] for at in plan)
    perfect = sum(row) - worse if len(row) % 2 else best
    more = f" ({show(perfect)} with best play)" if perfect > total else ""
    if len(row) % 2:
        start = "left" if plan[0] < plan[1] else "right"
        text = (
            f"Taking {passed} would let your opponent have every other coin: {{}}{more}. "
            f"They'd start on the {start}, then always take the same end as you. "
            f"This way they get only {show(sum(row) - best)}."
        )
    else:
        text = (
            "Then always take the same end as your opponent, and you get every other coin: "
            f"{{}}{more}. Starting with {passed}, you can be sure of only {show(worse)}."
        )
    # The slice only saves work: a sum of so many terms is too long to show anyway.
    terms = " + ".join(show(row[at]) for at in plan[:_LONGEST]).replace("+ -", "- ")
    in_full = text.format(f"{terms} = {show(total)}")
    return in_full if len(in_full) <= _LONGEST else text.format(f"{show(total)} in all")


def _name(row: Row, places: list[int]) -> str:
    """Coins by their values, and where one has a twin, by its place too."""
    names = []
    for at in places:
        count, side = min((at + 1, "left"), (len(row) - at, "right"))
        suffix = {1: "st", 2: "nd", 3: "rd"}.get(0 if 10 < count % 100 < 14 else count % 10, "th")
        where = f" on the {side}" if count == 1 else f" ({count}{suffix} from the {side})"
        names.append(f"the {writer(row)(row[at])}{where if row.count(row[at]) > 1 else ''}")
    return " and ".join(names)
