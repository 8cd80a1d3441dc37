"""The requests. Their docstrings are the API's reference."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, model_validator

from coinrow.api.requests import fields
from coinrow.api.work import costs, limits
from coinrow.api.work.jobs import Job
from coinrow.api.work.limits import MAX_SCORE
from coinrow.arena.tournament import DEFAULT_COUNT, DEFAULT_KIND, DEFAULT_STRATEGIES
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN
from coinrow.game.errors import require_coins
from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT
from coinrow.game.move import move
from coinrow.game.registry import find_strategy


def _example(**request: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [request]})


class Ask(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_the_default(cls, sent: Any) -> Any:
        # C# and Go write a field that was never set as null.
        if isinstance(sent, dict) and None in sent.values():
            return {k: v for k, v in sent.items() if v is not None or k not in cls.model_fields}
        return sent


class ScoresSoFar(Ask):
    """What each side has taken so far."""

    mover: Annotated[int, fields.whole(-MAX_SCORE, MAX_SCORE, "scores.mover")] = 0
    """The total of the player whose turn it is."""
    opponent: Annotated[int, fields.whole(-MAX_SCORE, MAX_SCORE, "scores.opponent")] = 0
    """The other player's total."""


_NO_SCORES = ScoresSoFar()  # not a plain default, which a generator refuses in the schema


class SolveRequest(Ask):
    """A position."""

    model_config = _example(coins=["£1", "50p", "1p", "10p", "5p", "20p", "£2", "2p"])

    coins: fields.ListedRow
    """The row, left to right: whole numbers, or labels such as 50p, £2, $1.50 and €2."""
    scores: ScoresSoFar = Field(default_factory=lambda: _NO_SCORES)
    """What each side has taken so far. Only master and rival let it change their move."""

    def position(self) -> dict[str, Any]:
        return {"coins": self.coins, "scores": (self.scores.mover, self.scores.opponent)}


class HintRequest(Ask):
    """A row in play."""

    model_config = _example(coins=[5, 100, 1, 3])

    coins: fields.RowInPlay
    """The row, left to right. Given as labels such as 50p and $2, it is spoken of as money."""
    scores: ScoresSoFar = Field(default_factory=lambda: _NO_SCORES)
    """They change no hint. They are taken so that a move's `next` can be sent as it is."""


class RowQuery(Ask):
    model_config = _example(coins="£1, 50p, 1p, 3p")

    coins: fields.TypedRow
    """The row, left to right, separated by commas, semicolons or spaces."""


class SolveQuery(RowQuery):
    mover_score: Annotated[int, fields.whole(-MAX_SCORE, MAX_SCORE)] = 0
    """What the mover has taken so far."""
    opponent_score: Annotated[int, fields.whole(-MAX_SCORE, MAX_SCORE)] = 0
    """What the other player has taken so far."""

    def position(self) -> dict[str, Any]:
        return {"coins": self.coins, "scores": (self.mover_score, self.opponent_score)}


class _Strategies(Ask):
    strategy: fields.NamedStrategy = "optimal"
    """How the mover plays: easy, medium, hard, master, rival, or another name from /strategies."""
    opponent_strategy: fields.NamedStrategy = "optimal"
    """How the other side is expected to play: easy, medium, hard, master, rival or another."""

    def checked_seconds(self, length: int, predict: bool, advice: str) -> float:
        """The cost of a move or a forecast. A row too long for it is refused."""
        mover, opponent = find_strategy(self.strategy), find_strategy(self.opponent_strategy)
        if mover.quadratic:
            limits.check_quadratic(length, mover.name, "Choose another strategy")
        if predict and not (mover.perfect and opponent.perfect):
            work = "A prediction for anything but perfect play by both"
            limits.check_quadratic(length, work, advice)
        return costs.move_seconds(length, mover, opponent, predict)


class _SeededStrategies(_Strategies):
    seed: fields.Seed = None
    """Makes a strategy of chance repeatable: any 64-bit integer, or text such as a date."""

    def job(self: Any) -> Job:
        require_coins(self.coins)
        seconds = self.checked_seconds(len(self.coins), self.predict, "Set predict to false")
        names = {"strategy": self.strategy, "opponent_strategy": self.opponent_strategy}
        return Job(
            move, dict(self.position(), **names, seed=self.seed, predict=self.predict), seconds
        )


class ForecastRequest(_Strategies, SolveRequest):
    """A position, and how each side plays."""

    model_config = _example(coins=[1, 25, 100, 1], strategy="medium", opponent_strategy="easy")

    coins: fields.RowInPlay
    """The row, left to right: whole numbers, or labels such as 50p, £2, $1.50 and €2. It takes
    at most 2,000 unless both sides play perfectly."""


class MoveRequest(_SeededStrategies, SolveRequest):
    """A position, and how each side plays."""

    model_config = _example(
        coins=[5, 100, 1, 3], strategy="greedy", scores={"mover": 4, "opponent": 9}
    )

    coins: fields.RowInPlay
    """The row, left to right: whole numbers, or labels such as 50p, £2, $1.50 and €2. It takes
    at most 2,000 with optimist, exploit, master or rival, or a prediction of imperfect play."""
    predict: StrictBool = True
    """False skips the prediction."""


class MoveQuery(_SeededStrategies, SolveQuery):
    model_config = _example(coins="5,100,1,3", strategy="medium", seed=1)

    predict: fields.QueryFlag = True
    """False skips the prediction."""


class GameRequest(Ask):
    """A saved game, and what to do in it. To start a game, send only its settings."""

    model_config = _example(coins=[5, 100, 1, 3], against="medium", seed=1, take="right")

    coins: fields.ReviewedRow
    """The starting row, left to right: whole numbers, or labels such as 50p and $2."""
    moves: fields.Moves = Field(default_factory=list)
    """Both sides' moves so far, as left and right or L and R. They are taken as they are."""
    against: fields.Opponent = "optimal"
    """easy, medium, hard, master, rival, another strategy, or `person` for a game with no bot."""
    seat: fields.Seat = "first"
    """Whether you move first or second."""
    seed: fields.Seed = None
    """The bot's luck: any 64-bit integer, or text such as a date. One is drawn if none is sent."""
    money: fields.Money = ""
    """The currency that hints speak in. The default is that of the coins' labels, if any."""
    take: fields.Take = None
    """An end to take, for whoever is to move. A bot then replies."""
    undo: StrictBool = False
    """Go back to before your last move, or by one move against a person. Not with `take`."""
    coach: StrictBool = False
    """Also give a hint, and a review of the moves so far."""


class BatchRequest(Ask):
    """Many moves in one request."""

    model_config = _example(requests=[{"coins": [5, 100, 1, 3]}, {"coins": [2, 7], "seed": 1}])

    requests: list[MoveRequest] = Field(max_length=limits.MAX_BATCH, fail_fast=True)
    """Bodies for /move."""


class BookRequest(_Strategies):
    """A row, and a strategy that does not read the scores."""

    model_config = _example(coins=[5, 100, 1], strategy="medium")

    coins: fields.BookRow
    """The row before the first move."""


class ReviewRequest(Ask):
    """A game, or its start."""

    model_config = _example(coins=[5, 100, 1, 3], moves=["left", "left", "right", "left"])

    coins: fields.ReviewedRow
    """The row before the first move."""
    moves: fields.Moves
    """The ends taken, as left and right or L and R: no more of them than coins."""


class DealQuery(Ask):
    model_config = _example(kind="fair", seed=1)

    kind: fields.Kind = None
    """`british`: the eight coins shuffled, which takes no size. `random`: any coins. `fair`:
    perfect play ends within 2% of the total. `tricky`: moving first, optimal wins and greedy
    loses. `puzzle`: under perfect play the smaller end wins and the larger end loses. The
    default is `british`, or `random` with denominations."""
    length: Annotated[int, fields.whole(1, limits.MAX_DEAL_LENGTH)] = DEFAULT_LENGTH
    """The number of coins."""
    max_coin: fields.LargestCoin = DEFAULT_MAX_COIN
    """Coins run from 1 to this."""
    denominations: fields.TypedDenominations = None
    """Your own coins, 1 to 100 of them, such as 1,5,25,100. Each coin of the row is drawn evenly
    from them, so a repeat is a weight. They replace `max_coin`, and do not go with `british`."""
    seed: fields.Seed = None
    """Repeats a deal: any 64-bit integer, or text such as a date."""


class TournamentRequest(Ask):
    """A round robin."""

    model_config = _example(strategies=["optimal", "level5", "greedy"], count=200, seed=1)

    strategies: list[fields.NamedStrategy] = Field(
        list(DEFAULT_STRATEGIES), min_length=2, fail_fast=True
    )
    """The entrants: easy, medium, hard, master, rival, or other names from /strategies."""
    kind: fields.Kind = DEFAULT_KIND
    """The kind of rows, as for /deal."""
    count: Annotated[int, fields.whole(1, LARGEST_EXACT_FLOAT)] = DEFAULT_COUNT
    """The number of rows. Every pairing plays each from both seats, within 5 seconds of work."""
    length: Annotated[int, fields.whole(1, limits.MAX_COINS)] = Field(
        DEFAULT_LENGTH, json_schema_extra={"maximum": limits.MAX_QUADRATIC_COINS}
    )
    """The number of coins in a row."""
    max_coin: fields.LargestCoin = DEFAULT_MAX_COIN
    """Coins run from 1 to this."""
    denominations: fields.ListedDenominations = None
    """Your own coins, as for /deal."""
    seed: fields.Seed = None
    """Repeats a tournament: any 64-bit integer, or text such as a date."""
