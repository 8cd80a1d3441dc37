"""What to tell a player about a game's mistakes."""

from collections.abc import Iterator

import coinrow
from coinrow.game.inputs.coins import Row, in_currency, symbol_of, writer
from coinrow.game.results import ReviewResult, Seat
from coinrow.game.solve import winner_by

_RESULTS = {"mover": "a win", "draw": "a draw", "opponent": "a loss"}


def lessons(row: Row, review: ReviewResult, seat: Seat | None = None) -> Iterator[str]:
    """The last decisive move, then the costliest if that is another: one player's, or anyone's."""
    moves, show = review.moves, writer(row)
    mistakes = [at for at, move in enumerate(moves) if move.cost and seat in (None, move.player)]
    decisive = [at for at in mistakes if moves[at].decisive][-1:]
    costliest = sorted(mistakes, key=lambda at: -moves[at].cost)[:1]
    for at in dict.fromkeys(decisive + costliest):
        move, who = moves[at], "you" if seat else f"the {moves[at].player} player"
        taking = f"taking {show(move.coin)} from the {move.end}"
        if at in decisive:
            was, now = (_RESULTS[winner_by(move.margin + cost)] for cost in (move.cost, 0))
            yield f"Move {at + 1} turned {was} into {now} for {who}, by {taking}."
        else:
            yield f"Move {at + 1} cost {who} most: {taking} gave away {show(move.cost)} of margin."
        start = sum(earlier.end == "left" for earlier in moves[:at])
        rest = in_currency(row[start : start + len(row) - at], symbol_of(row))
        yield f"  Hint: {coinrow.hint(rest).text}"
