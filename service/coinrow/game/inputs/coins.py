"""Reading coins, as numbers or British labels, and writing the labels back."""

import re
from collections.abc import Iterable

from coinrow.game.errors import InvalidRequestError, excerpt
from coinrow.game.inputs.typed_row import split_row
from coinrow.game.inputs.values import LARGEST_EXACT_FLOAT, as_whole, is_list_like

Row = list[int]
Coins = Iterable[int | float | str] | str

BRITISH_COINS = (1, 2, 5, 10, 20, 50, 100, 200)


def label_pattern(pence: str, pounds: str) -> str:
    """What a label looks like, given the whole amounts allowed. JSON Schema can read it too."""
    # "1.000" is left out: it may mean a thousand.
    return rf"([-−+]?)(?:({pence})(?:\.00?)?\s*[pP]?|£\s*({pounds})(?:\.([0-9]{{1,2}})\s*[pP]?)?)"


def digits(most: int) -> str:
    return f"0|[1-9][0-9]{{0,{most - 1}}}"


_LABEL = re.compile(label_pattern(digits(4000), digits(4000)))  # Python converts 4,300 at most


def read_row(coins: object) -> Row:
    """Read a list of coins, or a typed row such as "£1, 50p, 1p"."""
    if isinstance(coins, str):
        coins = split_row(coins)
    elif type(coins) is not list and not is_list_like(coins):
        raise InvalidRequestError(f"coins must be a list such as [5, 100], not {excerpt(coins)}.")
    row: list[object] = list(coins)
    if set(map(type, row)) <= {int}:
        return row  # type: ignore[return-value]  # the line above is the check
    return [_read_coin(coin, position) for position, coin in enumerate(row, 1)]


def _read_coin(coin: object, position: int) -> int:
    value = _read_label(coin) if isinstance(coin, str) else as_whole(coin)
    if value is None:
        raise InvalidRequestError(f"Coin {position} is {excerpt(coin)}. {_advice(coin)}")
    return value


def _read_label(text: str) -> int | None:
    match = _LABEL.fullmatch(text.strip())
    if not match:
        return None
    sign, pence, pounds, fraction = match.groups("")
    value = int(pence) if pence else int(pounds + fraction.ljust(2, "0"))
    return value if sign in ("", "+") else -value


def _advice(coin: object) -> str:
    if isinstance(coin, str) and re.match(r"\s*[-−+]?£?0[0-9]", coin):
        return "A leading zero looks like a split thousand: write 1000, not 1,000, and 5, not 05."
    if isinstance(coin, str) and re.match(r"[A-Za-z#`]", coin):
        return "Use only whole numbers and labels such as 50p or £2, with no headings or notes."
    if isinstance(coin, float) and abs(coin) > LARGEST_EXACT_FLOAT:
        return "That is too large to be exact as a float."
    return "Use a whole number such as 25 (for 0.25, count in pence) or a label such as 50p or -£2."


def label(pence: int) -> str:
    """Write a value as Britain does: 50p, £2, £1.50."""
    sign = "-" if pence < 0 else ""
    pounds, rest = divmod(abs(pence), 100)
    if not pounds:
        return f"{sign}{rest}p"
    return f"{sign}£{pounds}.{rest:02}" if rest else f"{sign}£{pounds}"
