"""Whole games, played as a program would without `Game`."""

from hypothesis import strategies as st

from coinrow import Bot
from tests.support import oracle

seats = st.sampled_from(["first", "second"])
choices = st.lists(st.sampled_from(["left", "right"]), min_size=7, max_size=7)


def by_a_plain_loop(row, against, seat, seed, your_ends):
    """Each turn's player, end and coin."""
    bot, yours, totals, turns = Bot(against, seed=seed), iter(your_ends), [0, 0], []
    your_turn = seat == "first"
    while row:
        end = next(yours) if your_turn else bot.choose(row, totals)
        coin, row = oracle.take(row, end)
        totals[your_turn] += coin
        turns.append(("you" if your_turn else "opponent", end, coin))
        your_turn = not your_turn
    return turns
