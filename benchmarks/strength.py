"""Print the table of strengths in docs/strategies.md."""

import coinrow
from benchmarks.timing import print_table

ROWS = 10_000
OPPONENTS = ["greedy", "optimal"]


def percentage(name, opponent, kind="random", count=ROWS, **size):
    [games] = coinrow.tournament([name, opponent], kind=kind, count=count, seed=1, **size).matchups
    return 100 * (games.a_wins + games.draws / 2) / (2 * count)


def cells(name):
    return f"`{name}`", *(f"{percentage(name, other):.0f}%" for other in OPPONENTS)


if __name__ == "__main__":
    ranked = sorted(coinrow.strategies(), key=lambda each: each.strength)
    headers = "strategy", *(f"against `{other}`" for other in OPPONENTS)
    print_table(headers, (cells(each.name) for each in ranked))
