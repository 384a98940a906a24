"""Readings kept by file content, so that no file is read twice."""

import hashlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from agents.reading import Reading
from review.output import write

_JSON = TypeAdapter(Reading)


@dataclass(frozen=True)
class Readings:
    folder: Path

    def get(self, digest: str) -> Reading | None:
        try:
            return _JSON.validate_json(self._path(digest).read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def put(self, digest: str, reading: Reading) -> None:
        write(self._path(digest), _JSON.dump_json(reading, exclude_defaults=True))

    def _path(self, digest: str) -> Path:
        return self.folder / f"{digest}.{_reader_version()}.json"


@cache
def _reader_version() -> str:
    """Any change to the code that reads makes its earlier readings stale."""
    agents = Path(str(files("agents")))
    sources = [agents / "reading.py", *sorted((agents / "document_parser").rglob("*.py"))]
    return hashlib.sha256(b"".join(p.read_bytes() for p in sources if p.parent.name != "extraction")).hexdigest()[:12]
