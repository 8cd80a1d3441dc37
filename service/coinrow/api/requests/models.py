"""The requests. Their docstrings are the API's reference."""

from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, model_validator

from coinrow.api import limits
from coinrow.api.limits import MAX_SCORE
from coinrow.api.requests import fields
from coinrow.api.results import SavedGame
from coinrow.arena.tournament import DEFAULT_COUNT, DEFAULT_KIND, DEFAULT_STRATEGIES
from coinrow.game.errors import InvalidRequestError
from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT
from coinrow.game.play import lost_row_error, refuse_deal_settings

_ONLY_FOR_MOVES = {
    name: f"/solve assumes perfect play and takes no {name}. "
    "Send it to /move or /forecast, which say how a strategy's game ends."
    for name in ("strategy", "opponent_strategy", "seed", "predict")
}
_SCORES_IN_QUERY = {"scores": "In a query string the scores are mover_score and opponent_score."}
_NOT_SAVED = {
    name: f"{name!r} is no field of a saved game. To start a game, send it with no 'game'."
    for name in ("level", "length")
}
_DEALS_ITS_OWN = {
    "coins": "This route deals its own rows. The number of coins is the field 'length'."
}


class RequestModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    examples: ClassVar[dict[str, dict[str, Any]]] = {}  # requests for the reference, by title
    misplaced: ClassVar[dict[str, str]] = {}  # what to say of fields that belong elsewhere

    @model_validator(mode="before")
    @classmethod
    def _null_is_the_default(cls, sent: Any) -> Any:
        # C# and Go write a field that was never set as null.
        if not isinstance(sent, dict) or None not in sent.values():
            return sent
        known = cls.model_fields
        return {
            name: value for name, value in sent.items() if value is not None or name not in known
        }


class GameSettings(RequestModel):
    """A new game or a saved one. Every field has a default."""

    misplaced = _NOT_SAVED

    coins: fields.StartingRow | None = None
    """The starting row, left to right: whole numbers, or labels such as 50p and $2. Without it,
    a row that you can win is dealt."""
    moves: fields.Moves = Field(default_factory=list)
    """Both sides' moves so far, as left and right or L and R. They are taken as they are."""
    against: fields.Against = "optimal"
    """easy, medium, hard, master, rival, another strategy, or `person` for a game with no bot."""
    seat: fields.YourSeat = "first"
    """Whether you move first or second."""
    seed: fields.Seed = None
    """Repeats the deal and the bot's luck: any 64-bit integer, or text such as a date. One is
    drawn if none is sent."""
    money: fields.Money = ""
    """What hints call the coins: £, $, €, or names such as `copper=1, silver=5`. Named coins are
    also the ones dealt. The default is the currency of the coins' labels, if any."""


# This changes only the schema. A typed client can then send a reply's `game` back as it is.
_ALSO_TYPED_AS_SAVED_GAME = BeforeValidator(
    lambda game: game, json_schema_input_type=SavedGame | GameSettings | None
)


def _state_no_defaults(schema: dict[str, Any]) -> None:
    """A generated client sends every default that it knows, and beside `game` these are refused."""
    for name in GameSettings.model_fields:
        schema["properties"][name].pop("default", None)


class GameRequest(GameSettings):
    """A game, and what to do in it. Send the game whole as `game`, or else as its own fields."""

    model_config = ConfigDict(json_schema_extra=_state_no_defaults)

    examples = {
        "A new game": {"against": "medium", "seed": 1},
        "The next turn": {
            "game": {
                "coins": [147, 71, 44, 194, 65, 6, 198, 110],
                "moves": [],
                "against": "medium",
                "seat": "first",
                "seed": 1,
                "money": "",
            },
            "take": "left",
        },
        "Named coins, with the coach": {
            "game": {
                "coins": [5, 100, 5, 1, 1, 100, 1, 1],
                "against": "medium",
                "seed": 24,
                "money": "copper=1, silver=5, gem=100",
            },
            "take": "left",
            "coach": True,
        },
    }

    game: Annotated[GameSettings | None, _ALSO_TYPED_AS_SAVED_GAME] = None
    """The last reply's `game`. Its fields are then refused beside it."""
    level: fields.Level = None
    """The level of the row that is dealt: easy, medium, hard, master or close. The default is the
    opponent's own, `close` for rival and for a person, and otherwise `medium`. Not with `coins` or
    `game`."""
    length: fields.DealLength = None
    """The number of coins that are dealt. The default is the level's. The second seat and the
    level `master` need an odd number. Not with `coins` or `game`."""
    take: fields.Take = None
    """An end to take, for whoever is to move. A bot then replies."""
    undo: StrictBool = False
    """Go back to before your last move, or by one move against a person. Not with `take`."""
    coach: StrictBool = False
    """Also give a hint, a review of the moves so far, and your lessons."""

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if self.take and self.undo:
            raise InvalidRequestError("Give take or undo, not both.")
        if self.game and not self.model_fields_set.isdisjoint(_GAME_FIELDS):
            name = min(self.model_fields_set.intersection(_GAME_FIELDS))
            raise InvalidRequestError(f"{name!r} is a field of the game. Give it inside 'game'.")
        if self.game or self.coins is not None:
            refuse_deal_settings(self.level, self.length, beside="game" if self.game else "coins")
        if (self.take or self.undo) and (self.game or self).coins is None:
            raise lost_row_error("take" if self.take else "undo")
        return self


_GAME_FIELDS = frozenset(GameSettings.model_fields)


class ScoresSoFar(RequestModel):
    """What each side has taken so far."""

    mover: Annotated[int, fields.whole(-MAX_SCORE, MAX_SCORE, "scores.mover")] = 0
    """The total of the player whose turn it is."""
    opponent: Annotated[int, fields.whole(-MAX_SCORE, MAX_SCORE, "scores.opponent")] = 0
    """The other player's total."""


class _Position(RequestModel):
    coins: fields.AnyRow
    """The row, left to right: whole numbers, or labels such as 50p, £2, $1.50 and €2."""
    scores: ScoresSoFar | None = None
    """What each side has taken so far. The default is 0 and 0."""

    @property
    def totals(self) -> tuple[int, int] | None:
        return (self.scores.mover, self.scores.opponent) if self.scores else None


class SolveRequest(_Position):
    """A position."""

    examples = {"In money": {"coins": ["£1", "50p", "1p", "10p", "5p", "20p", "£2", "2p"]}}
    misplaced = _ONLY_FOR_MOVES


class HintRequest(_Position):
    """A row in play."""

    examples = {"A trap": {"coins": [5, 100, 1, 3]}}

    coins: fields.RowInPlay
    """The row, left to right: whole numbers, or labels such as 50p and $2."""
    scores: ScoresSoFar | None = None
    """What each side has taken so far. With them the hint has a `result`, and teaches no plan that
    falls short of it."""
    money: fields.Money = ""
    """What the hint calls the coins: £, $, €, or names such as `copper=1, silver=5`. The default
    is the currency of the coins' labels, if any."""


class Pairing(RequestModel):
    strategy: fields.StrategyName = "optimal"
    """How the mover plays: easy, medium, hard, master, rival, or another name from /strategies."""
    opponent_strategy: fields.StrategyName = "optimal"
    """How the other side is expected to play: easy, medium, hard, master, rival or another.
    In place of `optimal`, which is the default, `master` and `rival` plan against `medium`."""


class ForecastRequest(Pairing, _Position):
    """A position, and how each side plays."""

    examples = {
        "Two bots": {"coins": [1, 25, 100, 1], "strategy": "medium", "opponent_strategy": "easy"}
    }

    coins: fields.RowInPlay
    """The row, left to right: whole numbers, or labels such as 50p, £2, $1.50 and €2. It takes
    at most 2,000 unless both sides play perfectly."""


class MoveRequest(Pairing, _Position):
    """A position, and how each side plays."""

    examples = {
        "In mid-game": {
            "coins": [5, 100, 1, 3],
            "strategy": "greedy",
            "scores": {"mover": 4, "opponent": 9},
        }
    }

    coins: fields.RowInPlay
    """The row, left to right: whole numbers, or labels such as 50p, £2, $1.50 and €2. It takes
    at most 2,000 with optimist, exploit, master or rival, or a prediction of imperfect play."""
    scores: ScoresSoFar | None = None
    """What each side has taken so far. master and rival need them: send 0 and 0 at the start of a
    game. For other strategies that is the default."""
    seed: fields.Seed = None
    """Makes a strategy of chance repeatable: any 64-bit integer, or text such as a date."""
    predict: StrictBool = True
    """False skips the prediction."""


class BatchRequest(RequestModel):
    """Many moves in one request."""

    examples = {
        "Two moves": {"requests": [{"coins": [5, 100, 1, 3]}, {"coins": [2, 7], "seed": 1}]}
    }

    requests: list[MoveRequest] = Field(max_length=limits.MAX_BATCH, fail_fast=True)
    """Bodies for /move."""


class BookRequest(Pairing):
    """A row, and a strategy that does not read the scores."""

    examples = {"Three coins": {"coins": [5, 100, 1], "strategy": "medium"}}

    coins: fields.BookRow
    """The row before the first move."""


class ReviewRequest(RequestModel):
    """A game, or its start."""

    examples = {
        "A lost game": {"coins": [5, 100, 1, 3], "moves": ["left", "left", "right", "left"]}
    }

    coins: fields.StartingRow
    """The row before the first move."""
    moves: fields.Moves
    """The ends taken, as left and right or L and R: no more of them than coins."""
    money: fields.Money = ""
    """What the advice calls the coins, as for /hint."""


class TournamentRequest(RequestModel):
    """A round robin."""

    examples = {
        "Three entrants": {"strategies": ["optimal", "level5", "greedy"], "count": 200, "seed": 1}
    }
    misplaced = _DEALS_ITS_OWN

    strategies: list[fields.StrategyName] = Field(
        list(DEFAULT_STRATEGIES), min_length=2, fail_fast=True
    )
    """The entrants: easy, medium, hard, master, rival, or other names from /strategies."""
    kind: fields.Kind = DEFAULT_KIND
    """The kind of rows, as for /deal."""
    count: Annotated[int, fields.whole(1, LARGEST_EXACT_FLOAT)] = DEFAULT_COUNT
    """The number of rows. Every pairing plays each from both seats, within 5 seconds of work."""
    length: Annotated[int | None, fields.whole(1, limits.MAX_COINS)] = Field(
        None, json_schema_extra={"maximum": limits.MAX_QUADRATIC_COINS}
    )
    """The number of coins in a row: 8 by default, or 11 for `master`, which needs an odd number."""
    max_coin: fields.LargestCoin = None
    """Coins run from 1 to this, which is 200 by default. Not with `denominations`."""
    denominations: fields.Denominations = None
    """Your own coins, as for /deal."""
    seed: fields.Seed = None
    """Repeats a tournament: any 64-bit integer, or text such as a date."""


class RowQuery(RequestModel):
    examples = {"In money": {"coins": "£1, 50p, 1p, 3p"}}

    coins: fields.QueryRow
    """The row, left to right: typed with commas, semicolons or spaces."""


class SolveQuery(RowQuery):
    misplaced = _ONLY_FOR_MOVES | _SCORES_IN_QUERY

    mover_score: Annotated[int | None, fields.whole(-MAX_SCORE, MAX_SCORE)] = None
    """What the mover has taken so far, 0 by default. master and rival need one score or both."""
    opponent_score: Annotated[int | None, fields.whole(-MAX_SCORE, MAX_SCORE)] = None
    """What the other player has taken so far, 0 by default."""

    @property
    def totals(self) -> tuple[int, int] | None:
        if self.mover_score is None and self.opponent_score is None:
            return None
        return self.mover_score or 0, self.opponent_score or 0


class MoveQuery(Pairing, SolveQuery):
    examples = {"A seeded move": {"coins": "5,100,1,3", "strategy": "medium", "seed": 1}}
    misplaced = _SCORES_IN_QUERY

    strategy: fields.QueryStrategyName = "optimal"
    """How the mover plays."""
    opponent_strategy: fields.QueryStrategyName = "optimal"
    """How the other side is expected to play. In place of `optimal`, which is the default,
    `master` and `rival` plan against `medium`."""
    seed: fields.Seed = None
    """Makes a strategy of chance repeatable: any 64-bit integer, or text such as a date."""
    predict: fields.QueryFlag = True
    """False skips the prediction."""


class DealQuery(RequestModel):
    examples = {"A level": {"kind": "hard", "seed": 1}}
    misplaced = _DEALS_ITS_OWN

    kind: fields.Kind = None
    """The levels, on which you can force a win: `easy` is won by taking the larger end, `medium`
    by minding what you uncover, `hard` by looking three moves ahead, `master` by fusing the peaks,
    and `close` only by a small margin. `british`: the eight coins shuffled, which takes no size.
    `random`: any coins. `fair`: perfect play ends within 2% of the total. `tricky`: moving first,
    optimal wins and greedy loses. `puzzle`: under perfect play the smaller end wins and the larger
    end loses. The default is `british`, or `random` with denominations."""
    seat: fields.YourSeat = "first"
    """Whether you move first or second. Only a level takes `second`."""
    length: fields.DealLength = None
    """The number of coins: 8 by default, 9 for the second seat, and 11 for `master`. The second
    seat and `master` need an odd number."""
    max_coin: fields.LargestCoin = None
    """Coins run from 1 to this, which is 200 by default. Not with `denominations`."""
    denominations: fields.QueryDenominations = None
    """Your own coins, 1 to 100 of them, such as 1,5,25,100. Each coin of the row is drawn evenly
    from them, so a repeat is a weight. They replace `max_coin`, and do not go with `british`."""
    seed: fields.Seed = None
    """Repeats a deal: any 64-bit integer, or text such as a date."""
