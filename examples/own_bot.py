"""Your own bot in a tournament. From this folder: coinrow tournament own_bot:parity greedy"""

from coinrow import tournament


def parity(row):
    """Go for the odd or the even places, whichever hold more. An even row offers either."""
    if len(row) % 2:
        return "left" if row[0] >= row[-1] else "right"
    return "left" if sum(row[::2]) >= sum(row[1::2]) else "right"


if __name__ == "__main__":
    for standing in tournament([parity, "greedy", "optimal"], seed=1).leaderboard:
        print(f"{standing.strategy:8} {standing.score:.1%}")
