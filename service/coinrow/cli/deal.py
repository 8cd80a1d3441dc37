"""`coinrow deal`."""

from typing import Annotated

import typer

import coinrow
from coinrow.cli.inputs import AsJson, LargestCoin, Length, Seed
from coinrow.cli.output import print_json
from coinrow.game.chance import dice, read_seed, seed_or_new
from coinrow.game.deal import DEFAULT_LENGTH, DEFAULT_MAX_COIN, KINDS


def deal(
    kind: Annotated[str, typer.Argument(metavar="KIND", help=f"{', '.join(KINDS)}.")] = KINDS[0],
    coins: Length = DEFAULT_LENGTH,
    maxcoin: LargestCoin = DEFAULT_MAX_COIN,
    seed: Seed = None,
    count: Annotated[int, typer.Option(min=1, help="How many rows.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Deal rows to play on, one on each line."""
    row_seed = seed_or_new(read_seed(seed))
    later_seeds = dice(row_seed, "deals")
    for _ in range(count):
        dealt = coinrow.deal(kind, length=coins, max_coin=maxcoin, seed=row_seed)
        print_json(dealt) if as_json else print(*dealt.coins)
        row_seed = int(later_seeds.integers(2**31))
