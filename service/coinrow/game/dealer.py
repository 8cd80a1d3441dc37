"""The search behind a deal: random rows are drawn, and those of the right kind are kept."""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from coinrow.game.chance import SplitMix64, dice
from coinrow.game.errors import NoSuchDealError
from coinrow.game.inputs.coins import BRITISH_COINS, Row
from coinrow.game.kinds import RowFilter, filter_for
from coinrow.game.level_search import Draw, LevelSearch
from coinrow.game.levels import LEVELS, Level, can_win
from coinrow.game.search.sweeps import Array
from coinrow.game.terms import Seat
from coinrow.game.wording import excerpt

# NumPy tests many rows nearly as fast as one, so a search draws them in rounds.
ROWS_PER_ROUND = 128  # in search of one row
TRIED_PER_ROW = 4  # in search of many, for each row that is wanted


class Dealer(NamedTuple):
    """The settings of a deal, checked and with their defaults filled in."""

    kind: str
    length: int
    max_coin: int | None  # None where there are denominations
    denominations: Row | None
    seat: Seat = "first"

    @property
    def row_filter(self) -> RowFilter | None:
        return filter_for(self.kind, has_denominations=bool(self.denominations))

    @property
    def different_coins(self) -> int:
        return self.max_coin or len(set(self.denominations or ()))

    @property
    def narrowest_integers(self) -> np.dtype[np.signedinteger]:
        """The smallest type that holds twice a row's total. A level's search is quickest in it."""
        largest_coin = self.max_coin or max(map(abs, self.denominations or ()))
        return np.min_scalar_type(-1 - 2 * self.length * largest_coin)

    def one_row(self, seed: int) -> Row:
        if self.kind == "british":
            return list(dice(seed, "deal").permutation(BRITISH_COINS).tolist())
        if self.kind in LEVELS:
            # A level's seed must deal the same row in JavaScript, which has no NumPy.
            draw = partial(self._draw_portably, SplitMix64(seed, "deal"))
        else:
            draw = partial(self._draw, dice(seed, "deal"))
        rows = self._find(draw, wanted=1, rows_per_round=ROWS_PER_ROUND)
        return list(rows[:, 0].tolist())

    def many_rows(self, luck: Generator, count: int) -> Array:
        """`count` rows side by side."""
        if self.kind == "british":
            in_order = np.tile(BRITISH_COINS, (count, 1)).T.copy()
            return luck.permuted(in_order, axis=0)
        draw = partial(self._draw, luck)
        return self._find(draw, wanted=count, rows_per_round=TRIED_PER_ROW * count)

    def _find(self, draw: Draw, wanted: int, rows_per_round: int) -> Array:
        if self.kind in LEVELS:
            rows = self._of_level(LEVELS[self.kind], draw, wanted, rows_per_round)
        elif self.row_filter:
            rows = self._first_that_fit(self.row_filter, draw, wanted, rows_per_round)
        else:
            rows = draw(wanted)
        return np.ascontiguousarray(rows)

    def _of_level(self, level: Level, draw: Draw, wanted: int, rows_per_round: int) -> Array:
        if self.different_coins < level.fewest_different_coins:
            raise NoSuchDealError(
                f"A {self.kind} row needs at least {level.fewest_different_coins} different coins, "
                f"not {self.different_coins}. Use more coins, or deal an easy or medium row."
            )
        integers = self.narrowest_integers
        search = LevelSearch(
            level, self.length, self.seat, lambda count: draw(count).astype(integers)
        )
        if self.different_coins == 1:  # all rows are alike, so there is nothing to search for
            rows = draw(wanted)
            rows = rows[:, can_win(rows, self.seat)]
        elif level.is_pooled:
            rows = search.pooled(wanted, rows_per_round)
        else:
            rows = search.one_for_each(wanted)
        if rows.shape[1] < wanted:
            # The last resort, so that the coins decide a refusal, and the seed never does.
            surest = self._surest_row()
            rows = np.hstack([rows, surest[:, can_win(surest, self.seat)]])
        if rows.shape[1] < wanted:
            raise self._no_row_to_win(level, found=rows.shape[1])
        return rows

    def _surest_row(self) -> Array:
        """If you can win any row of these coins, you can win this one."""
        coins = self.denominations or [1, self.different_coins]
        has_extra_coin = self.seat == "first" and self.length % 2 == 1
        pattern = [max(coins)] if has_extra_coin else [min(coins), max(coins)]
        return np.resize(pattern, (self.length, 1))

    def _first_that_fit(
        self, row_filter: RowFilter, draw: Draw, wanted: int, rows_per_round: int
    ) -> Array:
        finds = []
        found = 0
        tried = 0
        while found < wanted:
            # With one coin all rows are alike, so one round settles it.
            most_tries = 1 if self.different_coins == 1 else row_filter.most_tries(found)
            if tried >= most_tries:
                raise self._no_row_that_fits(found)
            rows = draw(rows_per_round)
            fitting = rows[:, row_filter.fits(rows)]
            finds.append(fitting)
            found += fitting.shape[1]
            tried += rows_per_round
        return np.hstack(finds)[:, :wanted]

    def _draw(self, luck: Generator, count: int) -> Array:
        shape = (count, self.length)
        if self.denominations:
            return luck.choice(self.denominations, shape).T.copy()
        return luck.integers(1, self.max_coin, shape, endpoint=True).T.copy()

    def _draw_portably(self, luck: SplitMix64, count: int) -> Array:
        numbers = luck.draw(count * self.length).reshape(count, self.length).T.copy()
        if self.denominations:
            return np.array(self.denominations)[numbers % len(self.denominations)]
        assert self.max_coin
        return (1 + numbers % self.max_coin).astype(np.int64)

    def _no_row_to_win(self, level: Level, found: int) -> NoSuchDealError:
        if self.different_coins == 1:
            advice = "Use more than one value of coin"
        elif self.seat == "first" and level.needs_odd_length:
            advice = "Use a shorter row" if found else "Add a coin that is worth more than 0"
        elif self.seat == "first":
            advice = "Use an even length" if self.length % 2 else "Use more varied coins"
        elif self.length == 1:
            advice = "Move first, or use a longer row"
        else:
            advice = "Move first, or use coins that differ more in value"
        return NoSuchDealError(
            f"Found {'too few' if found else 'no'} rows {self._size()} that the {self.seat} player "
            f"can win. {advice}."
        )

    def _no_row_that_fits(self, found: int) -> NoSuchDealError:
        if self.length not in range(4, 41, 2):
            advice = "an even length from 4 to 40"
        else:
            advice = "more varied coins" if self.denominations else "larger coins"
        return NoSuchDealError(
            f"Found {'too few' if found else 'no'} {self.kind} rows {self._size()}. "
            f"Try {advice}, or a random deal."
        )

    def _size(self) -> str:
        if self.denominations:
            return f"of length {self.length} with the coins {excerpt(list(self.denominations))}"
        return f"of length {self.length} with coins up to {self.max_coin}"
