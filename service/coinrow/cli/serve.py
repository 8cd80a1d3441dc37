"""`coinrow serve`."""

import os
from typing import Annotated

import typer


def serve(
    host: Annotated[str | None, typer.Option(help="Listen here.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="Listen on this.", show_default="8000")] = None,
    workers: Annotated[int | None, typer.Option(help="Server processes.", show_default="1")] = None,
    redis_url: Annotated[str | None, typer.Option(help="Share the cache through Redis.")] = None,
    root_path: Annotated[str | None, typer.Option(help="The prefix that a proxy strips.")] = None,
) -> None:
    """Run the service. Every setting is also a COINROW_* variable."""
    from coinrow.api import server  # the other commands start faster without it

    flags = {
        "HOST": host,
        "PORT": port,
        "WORKERS": workers,
        "REDIS_URL": redis_url,
        "ROOT_PATH": root_path,
    }
    # The environment is how settings reach every worker process.
    os.environ |= {f"COINROW_{name}": str(flag) for name, flag in flags.items() if flag is not None}
    server.serve()
