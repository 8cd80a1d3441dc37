"""Printing that several commands share."""

import json
from dataclasses import fields
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

# Markup is off so that brackets in a row or a name stay text.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def print_json(result: Any) -> None:
    print(json.dumps(result, separators=(",", ":"), default=_fields))


def _fields(result: Any) -> dict[str, Any]:
    # Unlike asdict, this does not copy a long row coin by coin.
    return {field.name: getattr(result, field.name) for field in fields(result)}


def table(*headers: str) -> Table:
    """A plain table. A header that starts with ">" makes a right-aligned column."""
    columns = (
        Column(name.lstrip(">"), justify="right" if name[:1] == ">" else "left", overflow="fold")
        for name in headers
    )
    return Table(
        *columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1)
    )


def score_line(own: int, other: int) -> str:
    return f"{own}–{other}" if min(own, other) >= 0 else f"{own} to {other}"
