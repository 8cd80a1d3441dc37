"""Your own bot in a tournament. From this folder: coinrow tournament own_bot:wary greedy"""

from coinrow import tournament


def wary(row):
    """Take the end that is worth more once the coin that it uncovers is taken off."""
    if len(row) < 3:
        return "left" if row[0] >= row[-1] else "right"
    return "left" if row[0] - row[1] >= row[-1] - row[-2] else "right"


if __name__ == "__main__":
    for standing in tournament([wary, "greedy", "optimal"], seed=1).leaderboard:
        print(f"{standing.strategy:8} {standing.score:.1%}")
