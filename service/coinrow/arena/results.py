"""What a tournament returns. The docstrings are the API's reference."""

from dataclasses import dataclass

from coinrow.game.results import Documented, End


@dataclass(slots=True)
class Matchup(Documented):
    """All the games between two strategies, from both seats."""

    a: str
    b: str
    a_wins: int
    b_wins: int
    draws: int


@dataclass(slots=True)
class Standing(Documented):
    """One strategy's record against all the others."""

    strategy: str
    wins: int
    draws: int
    losses: int
    score: float
    """(wins + draws / 2) / games."""
    score_low: float
    """The low end of the score's 95% interval, with all games on one row as one sample."""
    score_high: float
    """The high end of that interval."""
    mean_margin: float
    """Its mean final lead."""


@dataclass(slots=True)
class TournamentResult(Documented):
    """A round robin."""

    seed: int
    """The seed sent or drawn. It repeats this tournament."""
    matchups: list[Matchup]
    leaderboard: list[Standing]
    """Best score first."""


@dataclass(slots=True)
class PlayedGame:
    """One game of a tournament, as `on_game` receives it."""

    first: str
    second: str
    coins: list[int]
    moves: list[End]
