"""Print the table of docs/strategies.md: each strategy's score against three opponents."""

import coinrow
from benchmarks.timing import print_table

OPPONENTS = ("bozo", "greedy", "optimal")
ROWS = 50_000


def score(name, opponent):
    [matchup] = coinrow.tournament([name, opponent], count=ROWS, seed=1).matchups
    return f"{(matchup.a_wins + matchup.draws / 2) / (2 * ROWS):.1%}"


print_table(
    ("strategy", "how it plays", *(f"against `{opponent}`" for opponent in OPPONENTS)),
    (
        (f"`{each.name}`", each.description, *(score(each.name, other) for other in OPPONENTS))
        for each in coinrow.strategies()
    ),
)
