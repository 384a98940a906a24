"""Logs, one JSON object a line. They name tasks and traces by ID, and hold nothing from a submission."""

import json
import logging
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

LOGGER = logging.getLogger("review.workers")
LOGGER.addHandler(logging.NullHandler())
_PASSWORD = re.compile(r"(://[^:/@\s]*:)\S*(?=@)|(password=)[^\s&'\"]+", re.IGNORECASE)


def info(event: str, **fields: object) -> None:
    LOGGER.info(event, extra={"fields": fields})


def warning(event: str, error: BaseException | None = None, /, **fields: object) -> None:
    LOGGER.warning(event, exc_info=error, extra={"fields": fields})


def without_passwords(text: str) -> str:
    return _PASSWORD.sub(r"\1\2***", text)


def moment(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="milliseconds")


def frames(error: BaseException) -> list[str]:
    return [f"{Path(at.filename).name}:{at.lineno} {at.name}" for at in traceback.extract_tb(error.__traceback__)]


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {"at": moment(record.created), "level": record.levelname.lower()}
        if record.name == LOGGER.name:
            line |= {"event": record.msg, **getattr(record, "fields", {})}
        else:
            line |= {"event": "library", "logger": record.name}
            # Those two see IDs alone. Any other may quote a document.
            if record.name.partition(".")[0] in ("celery", "kombu"):
                line["message"] = without_passwords(record.getMessage().strip())
        if error := record.exc_info and record.exc_info[1]:
            line |= {"error": type(error).__name__, "frames": frames(error)}  # its message may quote a document too
        return json.dumps(line, ensure_ascii=False)


@contextmanager
def written_by(handler: logging.Handler) -> Iterator[None]:
    handler.setFormatter(JsonLines())
    LOGGER.setLevel(logging.INFO)
    logging.root.addHandler(handler)
    logging.captureWarnings(True)
    try:
        yield
    finally:
        logging.captureWarnings(False)
        logging.root.removeHandler(handler)
        handler.close()
