"""Game AI for coins in a row: an exact solver, bots of every strength, and tournaments."""

from coinrow.arena.results import Matchup, PlayedGame, Standing, TournamentResult
from coinrow.arena.tournament import tournament
from coinrow.game.book import book
from coinrow.game.bot import Bot
from coinrow.game.bulk import solve_many
from coinrow.game.deal import deal
from coinrow.game.errors import (
    BodyTooLargeError,
    BusyError,
    CoinrowError,
    GameOverError,
    InvalidJsonError,
    InvalidRequestError,
    NoSuchDealError,
    RateLimitedError,
    RequestTimeoutError,
    TooMuchWorkError,
    UnauthorizedError,
    UnavailableError,
    UnknownStrategyError,
)
from coinrow.game.forecast.prediction import forecast
from coinrow.game.hint import hint
from coinrow.game.move import move
from coinrow.game.play import Game
from coinrow.game.registry import strategies
from coinrow.game.results import (
    BookResult,
    Chances,
    DealResult,
    Fusion,
    GameScores,
    HintResult,
    Lesson,
    MoveResult,
    Option,
    Options,
    Outcome,
    ReviewedMove,
    ReviewResult,
    SolveResult,
    StrategyInfo,
    Turn,
)
from coinrow.game.review import review
from coinrow.game.rules import Position
from coinrow.game.solve import solve
from coinrow.game.terms import End, Scores, SeatScores

__all__ = [
    "BodyTooLargeError",
    "BookResult",
    "Bot",
    "BusyError",
    "Chances",
    "CoinrowError",
    "DealResult",
    "End",
    "Fusion",
    "Game",
    "GameOverError",
    "GameScores",
    "HintResult",
    "InvalidJsonError",
    "InvalidRequestError",
    "Lesson",
    "Matchup",
    "MoveResult",
    "NoSuchDealError",
    "Option",
    "Options",
    "Outcome",
    "PlayedGame",
    "Position",
    "RateLimitedError",
    "RequestTimeoutError",
    "ReviewResult",
    "ReviewedMove",
    "Scores",
    "SeatScores",
    "SolveResult",
    "Standing",
    "StrategyInfo",
    "TooMuchWorkError",
    "TournamentResult",
    "Turn",
    "UnauthorizedError",
    "UnavailableError",
    "UnknownStrategyError",
    "book",
    "deal",
    "forecast",
    "hint",
    "move",
    "review",
    "solve",
    "solve_many",
    "strategies",
    "tournament",
]
