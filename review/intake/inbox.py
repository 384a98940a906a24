"""Finds the submissions in an inbox, and the files in each."""

# os.path answers False where pathlib would raise, as for a link into a folder that may not be read.
# ruff: noqa: PTH110, PTH112, PTH113, PTH114

import json
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Literal

from agents.document_parser.containers.detect import ARCHIVES, container_of
from agents.document_parser.containers.unpack import unpacked
from agents.document_parser.formats.csv_text import NAMES, decoded
from agents.document_parser.formats.named_file import File, is_litter
from agents.document_parser.limits import within
from agents.protocol.blocks import Locator, Problem, Unreadable
from policy_kb.errors import UsageError
from review.execution.safe_read import extract_safely
from review.publishing.output_files import RESERVED, write

NAMES_FILE = ".names.json"  # in the output folder: the name that each entry of an inbox was given


class EntryUnavailable(Exception):
    """There is nothing to review, through no fault of the papers'."""

    def __init__(self, why: Literal["removed", "bad_link", "changed"]) -> None:
        super().__init__(why)
        self.why = why


@dataclass(frozen=True)
class InboxEntry:
    name: str
    path: Path

    @property
    def is_renamed(self) -> bool:
        return self.name not in map(decoded_name, (self.path.name, self.path.stem))

    def files(self) -> Iterator[File | Problem]:
        """Raises EntryUnavailable rather than give part of a folder that is being taken away."""
        if _is_bad_link(self.path):
            raise EntryUnavailable("bad_link")
        faults: list[OSError] = []
        paths = self.paths(faults)
        for name, path in paths.items():
            # A link could bring another person's papers, or any file on the machine, into a report.
            leaves = path.is_symlink() and not (os.path.exists(path) and _real(path).is_relative_to(_real(self.path)))
            yield from [Problem("unsupported", Locator(name), "a link")] if leaves else files_in(path, name)
        if not all(map(os.path.lexists, [self.path, *paths.values(), *(fault.filename for fault in faults)])):
            raise EntryUnavailable("removed")
        for fault in faults:
            name = decoded_name(os.path.relpath(fault.filename, self.path))
            yield Problem("damaged", Locator(name), fault.strerror or "")

    def paths(self, faults: list[OSError]) -> dict[str, Path]:
        """By their names within the folder. An archive is one path with no name."""
        if not os.path.isdir(self.path):
            return {"": self.path}
        found: dict[str, Path] = {}
        for folder, subfolders, names in os.walk(self.path, onerror=faults.append):
            subfolders.sort()
            links = [name for name in subfolders if Path(folder, name).is_symlink()]
            for path in (Path(folder, name) for name in sorted([*names, *links])):
                if not is_litter(name := decoded_name(path.relative_to(self.path).as_posix())):
                    found[next(free for free in _numbered(name) if free not in found)] = path
        return found


def files_in(path: Path, name: str) -> Iterator[File | Problem]:
    """With no name, the path is a whole submission, and an archive's members are named without it."""
    try:
        if not path.is_file():
            raise Unreadable("unsupported")
        within("file_megabytes", path.stat().st_size / 1e6)
        data = path.read_bytes()
        name = name or ("" if container_of(data) in ARCHIVES else decoded_name(path.name))
        parts = unpacked(File(name, data), extract_safely)
    except Unreadable as refusal:
        parts = iter([replace(refusal.problem, at=Locator(name))])
    except OSError as error:
        parts = iter([Problem("damaged", Locator(name), error.strerror or "")])
    for part in parts:
        yield part if isinstance(part, File) else replace(part, at=Locator(part.at.file or decoded_name(path.name)))


def inbox_entries(
    inbox: Path, out: Path | None = None, may_be_empty: bool = False
) -> tuple[list[InboxEntry], list[str]]:
    """Each subfolder or archive under a name of its own, and the names of the loose files, which belong to none."""
    try:
        listed = [path for path in sorted(inbox.iterdir()) if not out or _real(path) != _real(out)]
    except OSError as error:
        raise UsageError(f"{inbox}: {error.strerror}") from error
    entries = [path for path in listed if not is_litter(path.name + "/" * os.path.isdir(path))]
    paths = [path for path in entries if not os.path.isfile(path) or is_archive_name(path.name)]
    if not (paths or may_be_empty):
        raise UsageError(f"{inbox}: no submissions; put each one's files in a subfolder or a zip of its own")
    folders = [_real(path) for path in paths if not _is_bad_link(path)]
    if out and (_real(out) == _real(inbox) or any(map(_real(out).is_relative_to, folders))):
        raise UsageError(f"--out: {out} would mix the reports with the submissions; choose another folder")
    archives = {path.name for path in paths if os.path.isfile(path)}
    names = distinct_names([path.name for path in paths], archives, _remembered_names(out) if out else {})
    loose = [decoded_name(path.name) for path in entries if path.name not in names]
    return [InboxEntry(names[path.name], path) for path in paths], loose


def distinct_names(entries: Sequence[str], archives: set[str], earlier: Mapping[str, str]) -> dict[str, str]:
    """A case's name for each entry. One that had a name keeps it, whatever has come or gone beside it."""
    stems = {entry: Path(entry).stem if entry in archives else entry for entry in entries}
    uses = Counter(decoded_name(stem).lower() for stem in stems.values())
    # An archive beside its unpacked folder keeps its suffix, so that neither's reports replace the other's.
    own = {entry: entry if uses[decoded_name(stem).lower()] > 1 else stem for entry, stem in stems.items()}
    wanted = {entry: earlier.get(entry) or _safe(decoded_name(name)) for entry, name in own.items()}
    asked_for, given = set(wanted.values()), dict[str, str]()
    for entry in sorted(entries, key=lambda entry: (entry not in earlier, wanted[entry] != own[entry])):
        free = (name for name in _numbered(wanted[entry]) if name == wanted[entry] or name not in asked_for)
        given[next(name for name in free if name not in given)] = entry
    return {entry: name for name, entry in given.items()}


def remember_names(out: Path, entries: Sequence[InboxEntry]) -> None:
    names = _remembered_names(out) | {entry.path.name: entry.name for entry in entries}
    write(out / NAMES_FILE, json.dumps(names, indent=0).encode())


def _remembered_names(out: Path) -> dict[str, str]:
    try:
        return dict(json.loads((out / NAMES_FILE).read_bytes()))
    except (OSError, ValueError):
        return {}


def _safe(name: str) -> str:
    """The output folder has files of its own, and some of them are hidden."""
    return f"_{name}" if name.startswith(".") or name.lower() in RESERVED else name


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} ({number})" for number in count(2))


def _is_bad_link(path: Path) -> bool:
    """It leads nowhere, to itself, or to a folder that it is in."""
    return os.path.islink(path) and (not os.path.exists(path) or _real(path.parent).is_relative_to(_real(path)))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop


def is_archive_name(name: str) -> bool:
    return name.lower().endswith(tuple(f".{suffix}" for suffix in ARCHIVES))


def decoded_name(name: str) -> str:
    """A name that was unzipped in GBK on a UTF-8 system is not valid text as it stands."""
    return "/".join(
        decoded(os.fsencode(part), NAMES) or ascii(part) if any("\udc80" <= char <= "\udcff" for char in part) else part
        for part in name.split("/")
    )
