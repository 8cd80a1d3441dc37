"""Users' functions, as the recorded tournaments enter them."""


def lefty(row):
    return "L"


def parity(row):
    return "left" if sum(row[::2]) >= sum(row[1::2]) else "right"


def comeback(row, scores):
    behind = scores.mover < scores.opponent
    return "right" if (row[-1] > row[0]) == behind else "left"
