"""What to tell a player about a game's mistakes."""

from collections.abc import Iterator

from coinrow.game.inputs.coins import Row, writer
from coinrow.game.results import ReviewResult
from coinrow.game.solve import winner_by
from coinrow.game.terms import Seat

_RESULTS = {"mover": "a win", "draw": "a draw", "opponent": "a loss"}


def lessons(row: Row, review: ReviewResult, seat: Seat | None = None) -> Iterator[str]:
    """The move that lost the win or else the draw, then the costliest: one player's or anyone's."""
    moves, show = review.moves, writer(row)
    mistakes = [at for at, move in enumerate(moves) if move.cost and seat in (None, move.player)]
    decisive = [at for at in mistakes if moves[at].decisive]
    lost_wins = [at for at in decisive if moves[at].margin + moves[at].cost > 0]
    costliest = sorted(mistakes, key=lambda at: -moves[at].cost)[:1]
    for at in dict.fromkeys((lost_wins or decisive)[-1:] + costliest):
        move, who = moves[at], "you" if seat else f"the {moves[at].player} player"
        taking = f"taking {show(move.coin)} from the {move.end}"
        if move.decisive:
            was, now = (_RESULTS[winner_by(move.margin + cost)] for cost in (move.cost, 0))
            yield f"Move {at + 1} turned {was} into {now} for {who}, by {taking}."
        else:
            yield f"Move {at + 1} cost {who} most: {taking}."
        yield f"  Hint: {move.advice}"
