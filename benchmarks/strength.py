"""Print the table of docs/strategies.md."""

import coinrow
from benchmarks.timing import print_table

ROWS = 10_000
COLUMNS = [(kind, other) for kind in ("random", "fair") for other in ("greedy", "optimal")]


def percentage(name, opponent, kind="random", count=ROWS, **size):
    [games] = coinrow.tournament([name, opponent], kind=kind, count=count, seed=1, **size).matchups
    return 100 * (games.a_wins + games.draws / 2) / (2 * count)


def cells(name):
    return f"`{name}`", *(f"{percentage(name, other, kind):.0f}%" for kind, other in COLUMNS)


if __name__ == "__main__":
    ranked = sorted(coinrow.strategies(), key=lambda each: each.strength)
    headers = "strategy", *(f"{kind} rows, against `{other}`" for kind, other in COLUMNS)
    print_table(headers, (cells(each.name) for each in ranked))
