"""Splitting a row that a person typed or saved into one piece of text for each coin."""

import re
from collections.abc import Iterator
from decimal import Decimal

from coinrow.game.errors import InvalidRequestError
from coinrow.game.wording import around, excerpt

SEVERAL_NUMBERS = re.compile(r"[0-9][^0-9,;\s]*+[,;\s][^0-9]*+[0-9]")  # with a separator between

_SEPARATORS = ",; \t"
# Hyphens, the figure and en dashes, and the full-width minus and digits. Unicode's own folding
# (NFKC) would go too far, and read 5² as 52.
_PLAIN_FORMS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\uff0d", "-")
    | {chr(0xFF10 + digit): str(digit) for digit in range(10)}
)
_BRACKETS = ("[]", "()", "{}")
_OPENING_BRACKET = re.compile(r"[\[({]")
_CLOSING_BRACKET = re.compile(r"[\])}]")
_JSON_OBJECT = re.compile(r"""[\s\[]*\{\s*["']\w+["']\s*:""")  # alone, or the first of a list
_UNIT = re.compile("[£$€pPcC¢]")
_QUOTED = re.compile(r"""(?<![^\s,;])(?:"[^"]*"|'[^']*')(?![^\s,;])""")
_SPACE_IN_LABEL = re.compile(  # "£ 2", "2 €" and "50 p", but not the space in "2£ 20p"
    r"[£$€] *+[0-9.]++( *+[pP]\b)?|[0-9]([£$€]| ++([pPcC]\b|¢|€(?![0-9])|[£$](?! *+[0-9])))"
)
_SEPARATOR = re.compile(r" *+(?:\t *+)?[,;]\s*| *+\t *|\s+")  # a tab, like a comma, ends a cell
_DECIMAL_WITHOUT_UNIT = re.compile(r"[-−+]?[0-9]+\.[0-9]{2}")
_WORD = re.compile(r"[ABDF-OQ-Zabdf-oq-z]")  # any letter that no coin has
# As programs write floats: 1.00E+02 or 100.000000. Three places may be a thousands point.
_FLOAT = re.compile(r"[-+]?(0|[1-9][0-9]{0,20})((\.[0-9]{1,20})?[eE][-+]?[0-9]{1,2}|\.0{4,20})")

_DIGIT_COMMA = re.compile(r"[0-9],[0-9]")
_SEMICOLON_OR_SPACE = re.compile(r";|[^\s,][^\S\n]+[^\s,]")
_ONE_NUMBER = re.compile(r"[-−+]?[0-9]+(,[0-9]{3})*(,[0-9]{1,2})?")
_COMMA_SPACE_OR_NEWLINE = re.compile(r",\s|\n")
_NOT_A_THOUSANDS_COMMA = re.compile(r"[0-9],(?![0-9]{3}(?![0-9]))[0-9]")
_ALWAYS_INSIDE_A_NUMBER = re.compile(
    r"[£$€][0-9]+,[0-9]++(?![pPcC¢])|[0-9],[0-9]+[£$€]"  # £1,50 and 1,50€, but not £1,50p
    r"|[0-9] [0-9]{3}(\.[0-9]+)?[£$€]|[0-9]€ [0-9]{2}(?![0-9.cC¢€])"  # 1 500€ and 2€ 50
    r"|[0-9][\u00a0\u2009\u202f][0-9]{3}"  # the spaces that only group digits
)


def with_plain_numbers(text: str) -> str:
    """The dashes of word processors and the digits of East Asian keyboards, as ASCII."""
    return text if text.isascii() else text.translate(_PLAIN_FORMS)


def split_row(text: str) -> list[str]:
    text = _without_brackets(with_plain_numbers(text).removeprefix("\ufeff").strip())
    text = _QUOTED.sub(_unquote, text)
    text = _SPACE_IN_LABEL.sub(lambda label: label[0].replace(" ", ""), text)
    lines = [line.strip() for line in text.splitlines() if line.strip(_SEPARATORS)]
    text = "\n".join(_without_trailing_separators(lines)) if lines else text.strip()
    grouped = _find_grouped_digits(text, lines)
    # A word is the plainer fault, and reading the pieces will name it.
    if grouped and not _WORD.search(text):
        raise _grouped_digits_error(around(text, grouped.start(), grouped.end()))
    pieces = _SEPARATOR.split(text) if text else []
    if "" in pieces:
        raise InvalidRequestError(
            f"Coin {pieces.index('') + 1} is missing. Fill it in, or remove the extra separator."
        )
    if _UNIT.search(text):
        _refuse_decimals_without_unit(pieces)
    return list(map(_without_float_form, pieces))


def refuse_json_object(text: str) -> None:
    if _JSON_OBJECT.match(text):
        raise InvalidRequestError(
            "This is a JSON object, such as a saved game, and not a row. Give only its coins."
        )


def _without_brackets(text: str) -> str:
    """One pair may stand around the whole row. Anywhere else a bracket is the fault to name."""
    refuse_json_object(text)
    bare = text.rstrip(_SEPARATORS)
    opening = _OPENING_BRACKET.search(bare)
    closing = _CLOSING_BRACKET.search(bare)
    if closing and closing.end() < len(bare):
        after = bare[closing.end() :].lstrip(_SEPARATORS)
        raise InvalidRequestError(
            f"{excerpt(after)} follows the {closing[0]} that ends a row. Give one row by itself."
        )
    if opening and opening.start() > 0:
        before = bare[: opening.start()].rstrip(_SEPARATORS)
        raise InvalidRequestError(
            f"{excerpt(before)} comes before the {opening[0]} that starts a row. "
            "Give one row by itself."
        )
    if opening and closing and opening[0] + closing[0] in _BRACKETS:
        return bare[1:-1]
    lone = opening or closing
    if lone:
        raise InvalidRequestError(f"The row's {lone[0]} has no bracket to match it.")
    return text


def _refuse_decimals_without_unit(pieces: list[str]) -> None:
    for piece in pieces:
        if _DECIMAL_WITHOUT_UNIT.fullmatch(piece):
            raise InvalidRequestError(
                f"{excerpt(piece)} beside labels is ambiguous. Give its unit."
            )


def _without_trailing_separators(lines: list[str]) -> Iterator[str]:
    """A spreadsheet pads all its lines alike. A line with more than that is missing a coin."""
    counts = list(map(_trailing_separators, lines))
    padding = max(min(counts), 1)
    for line, count in zip(lines, counts, strict=True):
        yield line.rstrip(_SEPARATORS) if count <= padding else line


def _trailing_separators(line: str) -> int:
    tail = line[len(line.rstrip(_SEPARATORS)) :]
    return tail.count(",") + tail.count(";")


def _without_float_form(piece: str) -> str:
    if not _FLOAT.fullmatch(piece):
        return piece
    number = Decimal(piece)
    return str(int(number)) if number == int(number) else piece


def _unquote(cell: re.Match[str]) -> str:
    content = cell[0][1:-1]
    if not content.strip():
        return '""'  # kept, to be refused as a coin: on a line of its own it would vanish
    if re.search(r"[0-9][,;\s]+[0-9]", content):
        raise _grouped_digits_error(content)
    return content


def _find_grouped_digits(text: str, lines: list[str]) -> re.Match[str] | None:
    if found := _ALWAYS_INSIDE_A_NUMBER.search(text):
        return found
    is_column = len(lines) > 1 and all(map(_ONE_NUMBER.fullmatch, lines))
    # In a column, in "1,500 2,500" and in "1,500, 2,500" something else does the separating.
    if (
        is_column
        or _SEMICOLON_OR_SPACE.search(text)
        or (_COMMA_SPACE_OR_NEWLINE.search(text) and not _NOT_A_THOUSANDS_COMMA.search(text))
    ):
        return _DIGIT_COMMA.search(text)
    return None


def _grouped_digits_error(where: str) -> InvalidRequestError:
    return InvalidRequestError(
        f"{excerpt(where)} looks like a number with a thousands or decimal comma or space. "
        "Write 1500 or £1.50, or put a space after every comma that separates two coins."
    )
