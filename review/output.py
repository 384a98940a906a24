"""Writes files so that each appears whole or not at all."""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from policy_kb.errors import UsageError

BATCH_FILES = ("index.md", "summary.xlsx")
RECORD = "review.json"
_OURS = (RECORD, "report.md", "report.pdf", "notice.md", "notice.pdf", "evidence/E*.jpg")


def prepare(out: Path, option: str = "--out") -> None:
    try:
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except FileExistsError as error:
        raise UsageError(f"{option}: {out} is a file, not a folder") from error
    except OSError as error:
        raise UsageError(f"{option}: cannot write to {out}: {error.strerror}") from error


def write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def withdraw(folder: Path) -> None:
    """Removes an earlier review, its record first, and leaves anything that a person put there."""
    for pattern in _OURS:
        for path in folder.glob(pattern):
            path.unlink()


def publish(folder: Path, reports: Mapping[str, bytes], record: bytes) -> None:
    """The record comes last: where it is there, the reports beside it are its own."""
    withdraw(folder)
    for name, content in (*reports.items(), (RECORD, record)):
        write(folder / name, content)
