from dataclasses import asdict

import pytest
from hypothesis import given, settings

from coinrow import GameOverError, InvalidRequestError, book, move, strategies
from coinrow.game.chance import roll
from tests.support.rows import any_strategy, random_row, rows, seeds


@pytest.mark.parametrize("name", [each.name for each in strategies() if not each.uses_scores])
@settings(max_examples=25)
@given(rows(9), any_strategy, seeds)
def test_every_entry_is_what_move_does_there(name, row, opponent, seed):
    written = book(row, name, opponent)
    assert len(written.chance_of_right) == len(row) * (len(row) + 1) // 2
    for gone in range(len(row)):
        for left in range(gone + 1):
            entry, rest = gone * (gone + 1) // 2 + left, row[left : left + len(row) - gone]
            reply = move(rest, name, opponent, seed=seed, predict=False)
            assert (reply.end == "right") == (roll(seed, rest) < written.chance_of_right[entry])
            assert reply.options.left.margin == written.left_margin[entry]
            assert reply.options.right.margin == written.right_margin[entry]


def test_the_library_takes_a_longer_row_than_the_service():
    row = random_row(150, 1)
    assert book(row, "ahead9").left_margin[0] == move(row).options.left.margin


def test_what_has_no_book():
    with pytest.raises(InvalidRequestError, match="master reads the scores"):
        book([1], "master")
    with pytest.raises(GameOverError):
        book([])


def test_a_book_of_money_holds_plain_numbers():
    assert asdict(book("£1 50p")) == asdict(book([100, 50]))
