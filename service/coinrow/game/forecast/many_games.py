"""Following games as arrays: every one while they fit, and from then on a sample."""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from coinrow.game.forecast.spread import CERTAIN, Spread, rounded_mean
from coinrow.game.search.playouts import Board, Playouts
from coinrow.game.search.sweeps import Array

EXACT_COINS = 14  # every game is counted on a row up to this long
MOST_GAMES = 4000  # in a sample, which puts a chance's standard error below 0.008
# A sample takes over beyond this many games. It can start early if `mean_gain` supplies the mean.
_MOST_FOLLOWED = 200
_MOST_FOLLOWED_FOR_MEAN = 1000
_QUANTILES = 250  # of a sample's gains are kept, which moves a chance by 0.002 at most
_CHANCES = [CERTAIN * (index + 1) // _QUANTILES for index in range(_QUANTILES)]

# For each game: the first player's gain, the coins gone from the left, and the game's chance.
Games = list[tuple[int, int, float]]
Player = Callable[[Playouts], Array]  # the odds of whoever is to move
MeanGain = Callable[[Playouts], Array] | None  # what the rest of each game gains its mover


def follow(
    board: Board, gone: int, so_far: Games, player: Player, mean_gain: MeanGain = None
) -> Spread:
    """Play games to their ends, from where `gone` coins have been taken."""
    gained, starts, chances = zip(*so_far, strict=True)
    leads = (np.array(gained, board.rows.dtype) + board.lead) * (-1) ** gone
    games = Playouts(board, len(board.rows) - gone, np.array(starts), leads)
    weights = np.array(chances)
    most = _MOST_FOLLOWED if mean_gain else _MOST_FOLLOWED_FOR_MEAN
    while games.length > 1:
        if len(board.rows) > EXACT_COINS and len(weights) > most:
            return _sample(games, weights, player, mean_gain)
        odds = player(games)
        if odds.dtype == bool:
            games = games.after(odds)
            continue
        if_right = weights * odds
        games = games.after_both_ends()
        weights = np.concatenate((weights - if_right, if_right))
        if np.count_nonzero(weights) < len(weights):
            [possible] = weights.nonzero()
            games = games.only(possible)
            weights = weights[possible]

    return _exact_spread(games.after_the_last().gains(), weights)


def _exact_spread(gains: Array, weights: Array) -> Spread:
    order = gains.argsort()
    gains = gains[order]
    weights = weights[order]
    return Spread(
        mean=rounded_mean(int(gains[0]), (gains - gains[0]) @ weights),
        gains=gains.tolist(),
        at_most=np.rint(weights.cumsum() * CERTAIN).astype(int).tolist(),
    )


def _sample(games: Playouts, weights: Array, player: Player, mean_gain: MeanGain) -> Spread:
    # Each game so far gets its exact share of the sample, so only the moves to come add error.
    # A sum of n moves varies as the square root of n, and the sample shrinks by the same rule.
    size = MOST_GAMES * math.sqrt(games.length / len(games.board.rows))
    per_quantile = math.ceil(size / _QUANTILES)
    order = games.lead.argsort(kind="stable")  # the default sort varies with the processor
    copies = np.rint(weights[order].cumsum() * (per_quantile * _QUANTILES)).astype(int)
    copies[1:] -= copies[:-1]
    sample = games.only(order.repeat(copies))
    while sample.length > 1:
        odds = player(sample)
        takes_right = odds if odds.dtype == bool else _rolls(sample.length)[: len(odds)] < odds
        sample = sample.after(takes_right)
    gains = np.sort(sample.after_the_last().gains())
    lowest = int(gains[0])  # the mean is kept as its excess over this, so huge coins stay exact
    if mean_gain:  # then the mean is exact, and not the sample's
        excess = (games.gains() - lowest + (-1) ** games.seat * mean_gain(games)) @ weights
    else:
        excess = (gains - lowest).mean()
    middle_of_each_quantile = gains[per_quantile // 2 :: per_quantile].tolist()
    # The two extremes carry no weight. They only keep a rare result from looking impossible.
    return Spread(
        mean=rounded_mean(lowest, excess),
        gains=[lowest, *middle_of_each_quantile, int(gains[-1])],
        at_most=[0, *_CHANCES, CERTAIN],
    )


@lru_cache(40)
def _rolls(length: int) -> Array:
    """One random number for each game on this turn. They are fixed, so a forecast repeats."""
    return np.random.default_rng(length).random(MOST_GAMES)
