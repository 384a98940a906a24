"""Writes files so that each appears whole or not at all."""

import hashlib
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from policy_kb.errors import UsageError
from review.settings import STORE_FILE

INDEX, SUMMARY, TASK_LOG = "index.md", "summary.xlsx", "tasks.log"
RESERVED = (INDEX, SUMMARY, STORE_FILE, f"{STORE_FILE}-wal", f"{STORE_FILE}-shm", "audit.key", TASK_LOG)
_STAMP = ".published"
REVIEW_JSON = "review.json"
_LETTERS = [f"{letter}.{suffix}" for letter in ("notice", "refusal") for suffix in ("md", "pdf", "docx")]
_GENERATED = (REVIEW_JSON, "report.md", "report.pdf", *_LETTERS, "evidence/E*.jpg")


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
    """Removes an earlier review, its review.json first, and leaves anything that a person put there."""
    for pattern in (_STAMP, *_GENERATED):
        for path in folder.glob(pattern):
            path.unlink(missing_ok=True)


def publish(folder: Path, reports: Mapping[str, bytes], record: bytes, edition: str) -> None:
    """Writes review.json last, so that wherever it exists the reports beside it belong to it."""
    withdraw(folder)
    for name, content in (*reports.items(), (REVIEW_JSON, record)):
        write(folder / name, content)
    write(folder / _STAMP, _stamp(folder, edition))


def is_published(folder: Path, edition: str) -> bool:
    """Whether the folder holds that edition's files, all of them and unchanged."""
    return (folder / _STAMP).is_file() and (folder / _STAMP).read_bytes() == _stamp(folder, edition)


def _stamp(folder: Path, edition: str) -> bytes:
    contents = (path.read_bytes() for pattern in _GENERATED for path in sorted(folder.glob(pattern)))
    return hashlib.sha256(edition.encode() + b"".join(contents)).hexdigest().encode()
