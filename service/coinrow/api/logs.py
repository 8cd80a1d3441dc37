"""The server's log lines, for a terminal or as JSON."""

import json
import logging
from datetime import UTC, datetime
from typing import Any

from coinrow.api.middleware import request_id
from coinrow.api.settings import ServerSettings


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
    record.request_id = request_id.get()
    record.args = (record.getMessage(), request_id.get())
    record.msg = "%s %s"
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
