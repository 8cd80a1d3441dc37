"""`coinrow stepping`."""

from typing import Annotated

import typer

from coinrow.game.errors import InvalidRequestError
from coinrow.stepping import stepping_numbers


def stepping(
    bounds: Annotated[
        list[int] | None,
        typer.Argument(metavar="LOW HIGH", help="In either order.", show_default="100 999"),
    ] = None,
) -> None:
    """List the numbers whose neighbouring digits differ by exactly 1."""
    if bounds and len(bounds) != 2:
        raise InvalidRequestError("Give both bounds, LOW and HIGH, or neither.")
    for index, number in enumerate(stepping_numbers(*bounds or ())):
        print(f", {number}" if index else number, end="")
    print()
