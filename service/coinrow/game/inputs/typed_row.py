"""Splitting a row that a person typed or saved into one piece of text for each coin."""

import re
from collections.abc import Iterator
from decimal import Decimal

from coinrow.game.errors import InvalidRequestError
from coinrow.game.wording import around, excerpt

SEVERAL_NUMBERS = re.compile(r"[0-9][^0-9,;\s]*+[,;\s][^0-9]*+[0-9]")  # with a separator between

_SEPARATORS = ",; \t"
_BRACKETS = ("[]", "()", "{}")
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


def split_row(text: str) -> list[str]:
    text = text.removeprefix("\ufeff").strip()
    if (bare := text.rstrip(_SEPARATORS))[:1] + bare[-1:] in _BRACKETS:
        text = bare[1:-1]
    text = _SPACE_IN_LABEL.sub(lambda label: label[0].replace(" ", ""), _QUOTED.sub(_unquote, text))
    lines = [line.strip() for line in text.splitlines() if line.strip(_SEPARATORS)]
    text = "\n".join(_without_trailing_separators(lines)) if lines else text.strip()
    # A word is the plainer fault, and reading the pieces will name it.
    if (grouped := _find_grouped_digits(text, lines)) and not _WORD.search(text):
        raise _grouped_digits_error(around(text, grouped.start(), grouped.end()))
    pieces = _SEPARATOR.split(text) if text else []
    if "" in pieces:
        raise InvalidRequestError(
            f"Coin {pieces.index('') + 1} is missing. Fill it in, or remove the extra separator."
        )
    if re.search("[£$€pPcC¢]", text) and (
        bare := next(filter(_DECIMAL_WITHOUT_UNIT.fullmatch, pieces), "")
    ):
        raise InvalidRequestError(f"{excerpt(bare)} beside labels is ambiguous. Give its unit.")
    return list(map(_without_float_form, pieces))


def _without_trailing_separators(lines: list[str]) -> Iterator[str]:
    """A spreadsheet pads all its lines alike. A line with more than that is missing a coin."""
    bare = [line.rstrip(_SEPARATORS) for line in lines]
    counts = [
        sum(map(line[len(kept) :].count, ",;")) for line, kept in zip(lines, bare, strict=True)
    ]
    allowed = max(min(counts), 1)
    for line, kept, count in zip(lines, bare, counts, strict=True):
        yield kept if count <= allowed else line


def _without_float_form(piece: str) -> str:
    if _FLOAT.fullmatch(piece) and (number := Decimal(piece)) == int(number):
        return str(int(number))
    return piece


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
