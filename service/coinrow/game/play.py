"""A whole game, which is also its own saved form."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from itertools import cycle

from coinrow.game.bot import Bot
from coinrow.game.chance import SeedLike, read_seed, seed_or_new
from coinrow.game.deal import read_dealer, read_level
from coinrow.game.dealer import Dealer
from coinrow.game.errors import GameOverError, InvalidRequestError
from coinrow.game.inputs.coins import Coins, read_row
from coinrow.game.inputs.money import MoneyLike, coin_label, coin_names, money_for, read_money
from coinrow.game.inputs.values import read_end, read_moves, read_seat, read_whole
from coinrow.game.registry import PERSON, StrategyLike, read_opponent
from coinrow.game.results import (
    GameScores,
    GameWinner,
    HintResult,
    Lesson,
    Player,
    ReviewResult,
    Turn,
)
from coinrow.game.review import hint_after, lessons, review
from coinrow.game.rules import coins_left, coins_taken, mover_scores, seat_scores, seat_to_move
from coinrow.game.terms import End, Seat


@dataclass(frozen=True, init=False)
class Game:
    """A game between you and a bot or another person. Each move returns a new game.

    >>> game = Game(against="hard")
    >>> while not game.over:
    ...     game = game.take(game.hint().end)  # your move, and the bot's reply
    >>> game.winner
    'you'

    Against a bot it is always your turn, or the game is over. Against a person no move is made
    for you, and `take` moves for whoever is to move.

    To save it, `json.dumps(dataclasses.asdict(game))`. To load it, `Game(**json.loads(saved))`.

    Args:
        coins: The starting row: numbers, labels such as "50p", or text such as "5 100 1 3".
            By default a row that you can win is dealt.
        moves: Both sides' moves so far.
        against: easy, medium, hard, master, rival, another strategy, your function, or "person".
        seat: Whether you move "first" or "second".
        seed: A number or text that repeats the deal and the bot's luck. One is drawn by default.
        money: What hints call the coins: "£", "$", "€", or names such as {"silver": 5}. Named
            coins are also the ones dealt. The default is the currency of the row's labels.
        level: The level of the row that is dealt: easy, medium, hard, master or close. The default
            is the opponent's own, `close` for rival and for a person, and otherwise `medium`.
        length: The number of coins that are dealt. The default is the level's. The second seat
            and the level `master` need an odd number.

    Raises:
        UnknownStrategyError: No strategy is called `against`.
        NoSuchDealError: The named coins are too few for the level, or make no row that you can win.
        InvalidRequestError: Another argument is bad, or does not go with the others.
    """

    coins: tuple[int, ...]
    moves: tuple[End, ...]
    against: StrategyLike
    seat: Seat
    seed: int
    money: str

    def __init__(
        self,
        coins: Coins | None = None,
        moves: Iterable[str] | str | None = (),
        against: StrategyLike | None = "optimal",
        seat: str | None = "first",
        seed: SeedLike = None,
        money: MoneyLike = "",
        level: str | None = None,
        length: int | None = None,
    ) -> None:
        moves = () if moves is None else moves
        against = read_opponent(against)
        seat = read_seat(seat)
        seed = seed_or_new(read_seed(seed))
        if coins is None:
            if read_moves(moves):
                raise lost_row_error("moves")
            coins = game_dealer(against, seat, read_money(money), level, length).one_row(seed)
        else:
            refuse_deal_settings(level, length, beside="coins")
        row = read_row(coins)
        # A frozen dataclass refuses assignment, so its fields are written directly.
        vars(self).update(
            coins=tuple(row),
            moves=tuple(read_moves(moves, row)),
            against=against,
            seat=seat,
            seed=seed,
            money=money_for(row, money),
        )
        self._let_the_bot_move()

    def take(self, end: str) -> "Game":
        """The game after taking an `end`, "left" or "right", and after the bot's reply.

        Raises:
            GameOverError: The row is empty.
            InvalidRequestError: `end` is neither.
        """
        self._require_coins()
        return self._with_moves((*self.moves, read_end("The end", end)))

    def undo(self) -> "Game":
        """The game before your last move, or against a person before the last move of all."""
        last = len(self.moves) - 1
        if self.against != PERSON and self._player(last) == "opponent":
            last -= 1
        return self if last < 0 else self._with_moves(self.moves[:last])

    def hint(self) -> HintResult:
        """The best end for whoever is to move, why, and the result that it can force.

        Raises:
            GameOverError: The row is empty.
        """
        self._require_coins()
        return hint_after(self.coins, self.moves, self.money)

    def review(self) -> ReviewResult:
        """What each move so far gave away, with advice on the mistakes."""
        return review(self.coins, self.moves, self.money)

    def lessons(self) -> list[Lesson]:
        """Up to two of your moves so far to learn from. There are none after perfect play.

        First comes the last that gave away a win, or failing that a draw. Then comes your
        costliest, if that is another.
        """
        return lessons(list(self.coins), self.moves, self.seat, self.money)

    def label(self, coin: int) -> str:
        """Write the value `coin` as a hint would: "silver", "50p" or "7".

        Raises:
            InvalidRequestError: `coin` is not a whole number.
        """
        return coin_label(read_whole("coin", coin), self.money)

    @property
    def row(self) -> list[int]:
        """The coins that are left."""
        return coins_left(self.coins, self.moves)

    @property
    def turns(self) -> list[Turn]:
        """Each move so far, with its `player`, `end` and `coin`."""
        players = cycle((self._player(0), self._player(1)))
        return list(map(Turn, players, self.moves, coins_taken(self.coins, self.moves)))

    @property
    def scores(self) -> GameScores:
        """The totals so far, as `you` and `opponent`."""
        totals = seat_scores(self.coins, self.moves)
        if self.seat == "first":
            return GameScores(you=totals.first, opponent=totals.second)
        return GameScores(you=totals.second, opponent=totals.first)

    @property
    def to_move(self) -> Player | None:
        """Whose turn it is: "you" or "opponent", and None once the game is over."""
        return None if self.over else self._player(len(self.moves))

    @property
    def over(self) -> bool:
        """Whether the row is empty."""
        return len(self.moves) == len(self.coins)

    @property
    def winner(self) -> GameWinner | None:
        """Who won: "you", "opponent" or "draw", and None until the game is over."""
        if not self.over:
            return None
        scores = self.scores
        if scores.you == scores.opponent:
            return "draw"
        return "you" if scores.you > scores.opponent else "opponent"

    def _player(self, move: int) -> Player:
        """Who makes a move, counted from 0."""
        return "you" if seat_to_move(move) == self.seat else "opponent"

    def _with_moves(self, moves: tuple[End, ...]) -> "Game":
        game = copy(self)  # its other fields have been checked already
        vars(game).update(moves=moves)
        game._let_the_bot_move()
        return game

    def _let_the_bot_move(self) -> None:
        """The last step in making a game: the bot's move is added, if one is due."""
        if self.against == PERSON or self.to_move != "opponent":
            return
        scores = mover_scores(self.coins, self.moves)
        end = Bot(self.against, seed=self.seed).choose(self.row, scores)
        vars(self).update(moves=(*self.moves, end))

    def _require_coins(self) -> None:
        if self.over:
            raise GameOverError("The game is over, so there is no end to take.")


def default_level(against: StrategyLike) -> str | None:
    """The level of the rows that suit an opponent, if it has one."""
    if against in ("rival", PERSON):
        return "close"
    return str(against) if against in ("easy", "medium", "hard", "master") else None


def game_dealer(
    against: StrategyLike, seat: Seat, money: str, level: str | None, length: int | None
) -> Dealer:
    """How a game with no coins deals its row."""
    return read_dealer(
        kind=read_level(level) or default_level(against) or "medium",
        length=length,
        max_coin=None,
        # In the order of their values, so that the order of the names changes no deal.
        denominations=sorted(coin_names(money)) or None,
        # Between two people the row is for whoever moves first, and does not favour "you".
        seat="first" if against == PERSON else seat,
    )


def refuse_deal_settings(level: str | None, length: int | None, beside: str) -> None:
    """`beside` is the field that gives the game a row already."""
    if read_level(level) or length is not None:
        name = "level" if level else "length"
        raise InvalidRequestError(
            f"Give {name!r} or {beside!r}, not both: {name!r} is for dealing a new row."
        )


def lost_row_error(field: str) -> InvalidRequestError:
    return InvalidRequestError(
        f"There is {field!r} but no 'coins', so this game has lost its row. "
        f"Give the whole saved game, or leave {field!r} out to start a new one."
    )
