"""Running the service under uvicorn."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import ExitStack, suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from prometheus_client import ProcessCollector

from coinrow.api import metrics
from coinrow.api.app import build_app
from coinrow.api.logs import log_config
from coinrow.api.protocol import HttpProtocol
from coinrow.api.settings import ServerSettings, load_settings

_FINISH_SECONDS = 30
_HEALTH_CHECK_SECONDS = 60  # uvicorn kills a process that is silent so long, even as it imports
_OPEN_FILES = 2**16


def serve() -> None:
    """Serve until a signal arrives, with the settings in the environment."""
    settings = load_settings(ServerSettings)
    _check_address(settings.host, settings.port)
    _allow_more_open_files()
    # After draining, uvicorn raises SIGTERM again, which by default would skip all clean-up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack:
        if settings.workers > 1 and "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            folder = stack.enter_context(TemporaryDirectory(prefix="coinrow-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        uvicorn.run(
            "coinrow.api.server:_app_for_one_process",
            factory=True,
            host=settings.host,
            port=settings.port,
            workers=settings.workers,
            root_path=settings.root_path,
            log_config=log_config(settings),
            access_log=settings.access_log,
            server_header=False,
            http=HttpProtocol,
            ws="none",
            timeout_keep_alive=75,  # longer than a proxy keeps an idle connection
            timeout_lame_duck=settings.drain_seconds,
            timeout_graceful_shutdown=_FINISH_SECONDS,
            timeout_worker_healthcheck=_HEALTH_CHECK_SECONDS,
        )


def _app_for_one_process() -> FastAPI:
    parent = multiprocessing.parent_process()
    if parent:
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    _forget_dead_processes()
    ProcessCollector(registry=metrics.REGISTRY)
    app = build_app(load_settings(ServerSettings))
    # A batch makes many objects and no cycles, and the collector would take a third of its time.
    gc.freeze()
    gc.set_threshold(20_000)
    return app


def _stop_after(parent: BaseProcess) -> None:
    # A parent that is killed outright stops nobody, and its children would keep the port.
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def _forget_dead_processes() -> None:
    # A server process that was killed in mid-job would hold the queue's gauge up for ever.
    # On Windows, signal 0 would interrupt the process instead of looking for it.
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if not folder or os.name != "posix":
        return
    for file in Path(folder).glob("gauge_live*.db"):
        process_id = int(file.stem.rpartition("_")[2])
        try:
            os.kill(process_id, 0)
        except OSError:
            file.unlink(missing_ok=True)


def _allow_more_open_files() -> None:
    # Each connection takes one, and a container may start with a soft limit of 1,024.
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        if 0 < soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _check_address(host: str, port: int) -> None:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.socket(family) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            trial.bind(address)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", error)
        advice = "Choose another --port or --host"
        raise OSError(f"Cannot listen on {host}:{port}: {reason}. {advice}") from None
