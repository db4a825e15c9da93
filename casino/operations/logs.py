"""The log's two formats, text and JSON. Both name the request that a line belongs to."""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

request_id: ContextVar[str] = ContextVar("request_id", default="")


class Text(logging.Formatter):
    """For a person at a terminal, with errors in their own words."""

    def formatMessage(self, record: logging.LogRecord) -> str:
        request = f" [{id_}]" if (id_ := request_id.get()) else ""
        return f"{self.formatTime(record)} {record.levelname} {record.name}{request}: {record.message}"


class Json(logging.Formatter):
    """For a collector, whose readers are not all auditors. An error's words are left out: they can quote a card."""

    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "process": record.process,
            "message": _message(record),
            **getattr(record, "fields", {}),
        }
        if id_ := request_id.get():
            line["request_id"] = id_
        if record.exc_info and record.exc_info[1]:
            line["errors"] = _causes(record.exc_info[1])
        return json.dumps(line)


def _message(record: logging.LogRecord) -> str:
    if isinstance(record.args, dict) and "exc" in record.args:  # Celery quotes a task's error
        return str(record.msg) % (record.args | {"exc": "see errors"})
    return record.getMessage()


def _causes(last: BaseException) -> list[dict[str, Any]]:
    chain = [last]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    return [_described(error) for error in chain]


def _described(error: BaseException) -> dict[str, Any]:
    described = {
        "type": f"{type(error).__module__}.{type(error).__qualname__}",
        "sqlstate": getattr(error, "sqlstate", None),
        "constraint": getattr(getattr(error, "diag", None), "constraint_name", None),
        "errno": getattr(error, "errno", None),
        "stack": [
            f"{frame.f_code.co_filename}:{line} {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ],
    }
    return {name: value for name, value in described.items() if value}
