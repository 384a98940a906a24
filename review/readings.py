"""Readings kept by file content and engine, so that no file is read twice."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from agents.document_parser.vision.models import Ocr
from agents.reading import Reading
from review.output import write

_JSON = TypeAdapter(Reading)


@dataclass(frozen=True)
class Readings:
    folder: Path
    ocr: Ocr

    def get(self, digest: str) -> Reading | None:
        try:
            return _JSON.validate_json(self._path(digest).read_bytes())
        except (FileNotFoundError, ValidationError):
            return None

    def put(self, digest: str, reading: Reading) -> None:
        write(self._path(digest), _JSON.dump_json(reading, exclude_defaults=True))

    def _path(self, digest: str) -> Path:
        return self.folder / f"{digest}.{self._reader}.json"

    @cached_property
    def _reader(self) -> str:
        """Another engine, other models, or any change to the code that reads makes earlier readings stale."""
        agents = Path(str(files("agents")))
        sources = [agents / "reading.py", *sorted((agents / "document_parser").rglob("*.py"))]
        code = b"".join(path.read_bytes() for path in sources if path.parent.name != "extraction")
        return hashlib.sha256(f"{self.ocr.engine}{self.ocr.hashes}".encode() + code).hexdigest()[:12]
