"""Running the service under uvicorn, with its log lines for a terminal or as JSON."""

import gc
import json
import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from contextlib import ExitStack, suppress
from datetime import UTC, datetime
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn
from fastapi import FastAPI
from prometheus_client import ProcessCollector

from coinrow.api import metrics
from coinrow.api.app import create_app
from coinrow.api.middleware import request_id
from coinrow.api.protocol import HttpProtocol
from coinrow.api.settings import ServerSettings, Settings, load_settings

_FINISH_SECONDS = 30
_OPEN_FILES = 2**16


def serve() -> None:
    """Serve until a signal arrives, with the settings in the environment."""
    settings = load_settings(ServerSettings)
    _check_address(settings.host, settings.port)
    _allow_more_open_files()
    # Heavy workers start with `python -m`, and must not import from the current folder.
    os.environ["PYTHONSAFEPATH"] = "1"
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
        )


def _app_for_one_process() -> FastAPI:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=[parent], daemon=True).start()
    _forget_dead_processes()
    ProcessCollector(registry=metrics.REGISTRY)
    app = create_app(**load_settings(ServerSettings).model_dump(include={*Settings.model_fields}))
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
    for file in Path(folder).glob("gauge_live*.db") if folder and os.name == "posix" else ():
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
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


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if hasattr(record, "request_id"):
            line["request_id"] = record.request_id
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
        return json.dumps(line)


def _add_request_id(record: logging.LogRecord) -> bool:
    record.request_id = current = request_id.get()
    record.msg, record.args = "%s %s", (record.getMessage(), current)
    return True


def log_config(settings: ServerSettings) -> dict[str, Any]:
    """A configuration for `logging.config.dictConfig`, which uvicorn applies in each worker."""
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "text": {"format": "%(asctime)s %(levelname)-7s %(message)s", "datefmt": "%H:%M:%S"},
            "json": {"()": JsonFormatter},
        },
        "handlers": {"out": {"class": "logging.StreamHandler", "formatter": settings.log_format}},
        "loggers": {"uvicorn.access": {"filters": [_add_request_id]}},
        "root": {"handlers": ["out"], "level": settings.log_level.upper()},
    }
