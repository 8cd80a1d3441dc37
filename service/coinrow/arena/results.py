"""What a tournament returns. The docstrings are the API's reference."""

from dataclasses import dataclass, field

from coinrow.game.rules import seat_scores
from coinrow.game.terms import End, Result, SeatScores


@dataclass(slots=True)
class Matchup(Result):
    """All the games between two strategies, from both seats."""

    a: str
    """The one that was entered first."""
    b: str
    """The other."""
    a_wins: int
    """The games that `a` won."""
    b_wins: int
    """The games that `b` won."""
    draws: int
    """The games that ended level."""
    a_wins_first: int
    """Of `a`'s wins, those in which it moved first."""
    b_wins_first: int
    """The same for `b`."""


@dataclass(slots=True)
class Standing(Result):
    """One strategy's record against all the others."""

    strategy: str
    """Its name."""
    wins: int
    """The games that it won."""
    draws: int
    """The games that ended level."""
    losses: int
    """The games that it lost."""
    score: float
    """(wins + draws / 2) / games."""
    score_low: float
    """The low end of the score's 95% interval, with all games on one row as one sample."""
    score_high: float
    """The high end of that interval."""
    mean_margin: float
    """Its mean final lead."""


@dataclass(slots=True)
class TournamentResult(Result):
    """A round robin."""

    seed: int
    """The seed used, as a number. It repeats this tournament."""
    matchups: list[Matchup]
    """Every pairing, in the order of entry."""
    leaderboard: list[Standing]
    """Best score first."""


@dataclass(slots=True)
class PlayedGame(Result):
    """One game of a tournament, as `on_game` receives it."""

    first: str
    second: str
    coins: list[int]
    moves: list[End]
    scores: SeatScores = field(init=False)

    def __post_init__(self) -> None:
        self.scores = seat_scores(self.coins, self.moves)
