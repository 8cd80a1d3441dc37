"""Print the ladder of docs/strategies.md: how often a stand-in for a person wins at each level."""

from statistics import mean

import coinrow
from benchmarks.timing import print_table

LEVELS = ["easy", "medium", "hard", "master"]
ROWS = 200
OWN_COINS = [1, 5, 25, 100]
RULES = ["greedy", "ahead1", "parity", "ahead3"]
CASES = [  # the player, the seat, and the denominations
    *((player, "first", None) for player in [*RULES, "medium", "hard"]),
    *((player, "second", None) for player in RULES),
    *((player, seat, OWN_COINS) for seat in ("first", "second") for player in RULES),
]


def chance_to_win(player, level, seat, denominations, seed):
    row = coinrow.deal(level, seat=seat, denominations=denominations, seed=seed).coins
    # As in a Game, the bot is not told how the player plays.
    bot = coinrow.Bot(level)
    opponent = (lambda row, scores: bot.choose(row, scores)) if level == "master" else level
    if seat == "first":
        return coinrow.forecast(row, player, opponent).chances.win
    return coinrow.forecast(row, opponent, player).chances.loss


def cells(player, seat, denominations):
    coins = " ".join(map(str, denominations)) if denominations else "1 to 200"
    chances = (
        mean(chance_to_win(player, level, seat, denominations, seed) for seed in range(ROWS))
        for level in LEVELS
    )
    return f"`{player}`", seat, coins, *(f"{chance:.0%}" for chance in chances)


if __name__ == "__main__":
    headers = "you play as", "seat", "coins", *(f"at level `{level}`" for level in LEVELS)
    print_table(headers, (cells(*case) for case in CASES))
