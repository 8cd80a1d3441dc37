"""What each move of a game gave away, and the lessons in that."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from coinrow.game.hint import hint_for
from coinrow.game.hint_text import mistake
from coinrow.game.inputs.coins import Coins, Row, read_row
from coinrow.game.inputs.money import MoneyLike, money_for
from coinrow.game.inputs.values import read_moves
from coinrow.game.results import GaveAway, HintResult, Lesson, ReviewedMove, ReviewResult
from coinrow.game.rules import coins_left, coins_taken, mover_scores, seat_scores, seat_to_move
from coinrow.game.search import sweeps
from coinrow.game.solve import best_ends, winner_by
from coinrow.game.terms import End, Seat


def review(coins: Coins, moves: Iterable[str] | str, money: MoneyLike = None) -> ReviewResult:
    """Measure a game, or its start, against perfect play.

    Args:
        coins: The row before the first move: numbers, labels such as "50p", or text.
        moves: Both sides' moves, as a list of ends or as text such as "RRLR".
        money: What the advice calls the coins, as for `hint`.

    Raises:
        InvalidRequestError: An argument is bad, or there are more moves than coins.
    """
    row = read_row(coins)
    ends = read_moves(moves, row)
    money = money_for(row, money)
    reviewed = list(_measure(row, ends))
    for index, move in enumerate(reviewed):
        if move.cost:
            move.advice = hint_after(row, ends[:index], money).text
    return ReviewResult(moves=reviewed, scores=seat_scores(row, ends))


def lessons(row: Row, ends: Sequence[End], seat: Seat, money: str) -> list[Lesson]:
    """One player's last move that gave away a win or a draw, and then their costliest."""
    mistakes = {
        index: move
        for index, move in enumerate(_measure(row, ends))
        if move.player == seat and move.cost
    }
    found = []
    for index, gave_away in _worth_a_lesson(mistakes).items():
        advice = hint_after(row, ends[:index], money)
        move = mistakes[index]
        text = f"{mistake(index, move.coin, move.end, gave_away, money)} {advice.text}"
        found.append(Lesson(move=index, gave_away=gave_away, hint=advice, text=text))
    return found


def hint_after(row: Sequence[int], ends: Sequence[End], money: str) -> HintResult:
    """The hint once those moves are made, with the scores that they give."""
    return hint_for(coins_left(row, ends), money, mover_scores(row, ends))


def _worth_a_lesson(mistakes: dict[int, ReviewedMove]) -> dict[int, GaveAway]:
    """Both are keyed by the move's place in the game."""
    decisive = [index for index, move in mistakes.items() if move.decisive]
    lost_wins = [index for index in decisive if _could_have_won(mistakes[index])]
    chosen: dict[int, GaveAway] = {}
    if lost_wins:
        chosen[lost_wins[-1]] = "win"
    elif decisive:
        chosen[decisive[-1]] = "draw"
    if mistakes:
        costliest = max(mistakes, key=lambda index: mistakes[index].cost)
        chosen.setdefault(costliest, "most")
    return chosen


def _could_have_won(move: ReviewedMove) -> bool:
    return move.margin + move.cost > 0


def _measure(row: Row, ends: Sequence[End]) -> Iterator[ReviewedMove]:
    """Each move against perfect play, with no advice yet."""
    lead = 0  # of whoever is to move
    played = zip(ends, coins_taken(row, ends), _end_margins(row, ends), strict=True)
    for index, (end, coin, (left, right)) in enumerate(played):
        best_margin = lead + max(left, right)
        margin = lead + (left if end == "left" else right)
        yield ReviewedMove(
            player=seat_to_move(index),
            end=end,
            coin=coin,
            best=best_ends(left, right),
            cost=best_margin - margin,
            margin=margin,
            decisive=winner_by(margin) != winner_by(best_margin),
            advice="",
        )
        lead = -(lead + coin)


def _end_margins(row: Row, ends: Sequence[End]) -> list[tuple[int, int]]:
    """What the left end and the right one were worth before each move."""
    # The sweep runs from short rows to long ones, so it meets the last move first.
    sweep = sweeps.perfect_margins(sweeps.as_array(row))
    steps_played = islice(sweep, len(row) - len(ends), None)
    start = ends.count("left")  # the place of the row's left end
    margins = []
    for end, (left, right) in zip(reversed(ends), steps_played, strict=True):
        if end == "left":
            start -= 1
        margins.append((int(left[start]), int(right[start])))
    return margins[::-1]
