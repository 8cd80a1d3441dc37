"""A whole game, which is also its own saved form."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Literal

from coinrow.game.chance import SeedLike, read_seed, seed_or_new
from coinrow.game.errors import GameOverError, InvalidRequestError
from coinrow.game.hint import hint
from coinrow.game.inputs.coins import (
    CURRENCIES,
    Coins,
    Money,
    Row,
    in_currency,
    read_row,
    symbol_of,
)
from coinrow.game.inputs.values import read_end, read_moves, read_seat
from coinrow.game.move import Bot
from coinrow.game.registry import PERSON, StrategyLike, read_opponent
from coinrow.game.results import GameScores, HintResult, Player, ReviewResult, Turn, coins_taken
from coinrow.game.review import review
from coinrow.game.terms import End, Seat
from coinrow.game.wording import excerpt


@dataclass(frozen=True, init=False)
class Game:
    """A game between you and a bot or another person. Each move returns a new game.

    >>> game = Game([5, 100, 1, 3], against="greedy")
    >>> while not game.over:
    ...     game = game.take(game.hint().end)  # your move, and the bot's reply
    >>> game.winner, game.scores
    ('you', GameScores(you=103, opponent=6))

    coins    the starting row: numbers, labels such as "50p", or text such as "5 100 1 3"
    moves    both sides' moves so far
    against  easy, medium, hard, master, rival, another strategy, your own function, or "person"
    seat     whether you move "first" or "second"
    seed     the bot's luck. One is drawn if none is given
    money    "£", "$" or "€", for hints to speak of money. Labels set it too

    Against a bot it is always your turn, or the game is over. Against a person no move is made
    for you, and `take` moves for whoever is to move.

    To save it, `json.dumps(dataclasses.asdict(game))`. To load it, `Game(**json.loads(saved))`.
    """

    coins: tuple[int, ...]
    moves: tuple[End, ...]
    against: StrategyLike
    seat: Seat
    seed: int
    money: str

    def __init__(
        self,
        coins: Coins,
        moves: Iterable[str] | str | None = (),
        against: StrategyLike | None = "optimal",
        seat: str | None = "first",
        seed: SeedLike = None,
        money: str | None = "",
    ) -> None:
        row = read_row(coins)
        vars(self).update(  # the one place that sets a frozen game's fields
            coins=tuple(row),
            moves=tuple(read_moves(() if moves is None else moves, row)),
            against=read_opponent(against),
            seat=read_seat(seat),
            seed=seed_or_new(read_seed(seed)),
            money=_read_money(money, row),
        )
        if self.against != PERSON and self.to_move == "opponent":
            bot, scores = Bot(self.against, seed=self.seed), self.scores
            vars(self)["moves"] += (bot.choose(self.row, (scores.opponent, scores.you)),)

    def take(self, end: str) -> "Game":
        """The game after taking the "left" or "right" end, and after the bot's reply."""
        self._require_coins()
        return replace(self, moves=(*self.moves, read_end("The end", end)))

    def undo(self) -> "Game":
        """The game before your last move, or against a person before the last move of all."""
        last = len(self.moves) - 1
        if self.against != PERSON and self._player(last) == "opponent":
            last -= 1
        return self if last < 0 else replace(self, moves=self.moves[:last])

    def hint(self) -> HintResult:
        """The best end for whoever is to move, and why."""
        self._require_coins()
        return hint(in_currency(self.row, self.money))

    def review(self) -> ReviewResult:
        """What each move so far gave away, with advice on the mistakes."""
        return review(in_currency(list(self.coins), self.money), self.moves)

    @property
    def row(self) -> list[int]:
        """The coins that are left."""
        start, stop = self.moves.count("left"), len(self.coins) - self.moves.count("right")
        return list(self.coins[start:stop])

    @property
    def turns(self) -> list[Turn]:
        """Each move so far, with its `player`, `end` and `coin`."""
        players = cycle((self._player(0), self._player(1)))
        return list(map(Turn, players, self.moves, coins_taken(self.coins, self.moves)))

    @property
    def scores(self) -> GameScores:
        """The totals so far, as `you` and `opponent`."""
        taken = coins_taken(self.coins, self.moves)
        first, second = sum(taken[::2]), sum(taken[1::2])
        return GameScores(first, second) if self.seat == "first" else GameScores(second, first)

    @property
    def to_move(self) -> Player | None:
        """Whose turn it is: "you" or "opponent", and None once the game is over."""
        return None if self.over else self._player(len(self.moves))

    @property
    def over(self) -> bool:
        """Whether the row is empty."""
        return len(self.moves) == len(self.coins)

    @property
    def winner(self) -> Player | Literal["draw"] | None:
        """Who won: "you", "opponent" or "draw", and None until the game is over."""
        if not self.over:
            return None
        lead = self.scores.you - self.scores.opponent
        return "you" if lead > 0 else "opponent" if lead < 0 else "draw"

    def _player(self, move: int) -> Player:
        """Who makes a move, counted from 0."""
        return "you" if (move % 2 == 0) == (self.seat == "first") else "opponent"

    def _require_coins(self) -> None:
        if self.over:
            raise GameOverError("The game is over, so there is no end to take.")


def _read_money(money: object, row: Row) -> str:
    labelled = symbol_of(row) or ""
    if not isinstance(money, str | None) or (money and money not in CURRENCIES):
        raise InvalidRequestError(f"money must be £, $, € or empty, not {excerpt(money)}.")
    euro_cents = money == "€" and isinstance(row, Money) and row.only_cents
    if money and labelled and money != labelled and not euro_cents:
        raise InvalidRequestError(f"The game mixes currencies: {money} and {labelled}. Use one.")
    return money or labelled
