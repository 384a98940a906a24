"""Tells which entries of an inbox have stopped growing, from their sizes and times alone."""

import re
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Problem
from review.intake.inbox import EntryUnavailable, InboxEntry, decoded_name

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 60.0, 3600.0
# What programs call a file until they have written all of it. Word's ~WRL0001.tmp is a leftover, and stays for good.
_PARTIAL = re.compile(r"[^~].*\.(part|partial|filepart|crdownload|download|tmp)", re.IGNORECASE)


def stamp_of(entry: InboxEntry) -> int:
    """Changes with any write. The time of the last change is in it, since a copy may set the size and date first."""
    parts: list[object] = []
    for name, path in entry.paths([]).items():
        parts.append(name)
        with suppress(OSError):
            status = path.stat()
            parts += status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return hash(tuple(parts))


def is_empty(entry: InboxEntry) -> bool:
    faults: list[OSError] = []
    return not (entry.paths(faults) or faults)


def partial_file(entry: InboxEntry) -> str | None:
    """A file that shows a copy to have broken off, however long ago."""
    for name, path in entry.paths([]).items():
        if _PARTIAL.fullmatch(path.name) and name:
            return name
    return decoded_name(entry.path.name) if _is_cut_zip(entry.path) else None


def _is_cut_zip(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(2) in (b"", b"PK") and not zipfile.is_zipfile(file)
    except OSError:
        return False


@dataclass(frozen=True)
class SettledEntry(InboxEntry):
    stamp: int

    def files(self) -> Iterator[File | Problem]:
        """It may have begun to grow again while it waited for its turn."""
        yield from super().files()
        if stamp_of(self) != self.stamp:
            raise EntryUnavailable("changed")


@dataclass
class _Arrival:
    stamp: int
    due: float
    retry_after: float = FIRST_RETRY_SECONDS


@dataclass
class Arrivals:
    """When each entry is due. Times are the caller's own, since a file server's clock may be anything."""

    settle: float
    _known: dict[Path, _Arrival] = field(default_factory=dict)

    def due(self, stamps: Mapping[Path, int], now: float) -> set[Path]:
        """A finished entry is remembered while it is away, so an inbox that comes back is not read again."""
        self._known = {path: each for path, each in self._known.items() if path in stamps or each.due == inf}
        changed = {path for path in stamps if path not in self._known or self._known[path].stamp != stamps[path]}
        self._known |= {path: _Arrival(stamps[path], now + self.settle) for path in changed}
        return {path for path in stamps.keys() - changed if self._known[path].due <= now}

    def finish(self, path: Path) -> None:
        self._known[path].due = inf

    def retry(self, path: Path, now: float) -> None:
        arrival = self._known[path]
        arrival.due = now + arrival.retry_after
        arrival.retry_after = min(2 * arrival.retry_after, LONGEST_RETRY_SECONDS)
