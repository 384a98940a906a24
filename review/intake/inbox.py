"""Finds the submissions in an inbox, and the files in each."""

import os
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from agents.document_parser.containers.detect import ARCHIVES, container_of
from agents.document_parser.containers.unpack import unpacked
from agents.document_parser.formats.csv_text import NAMES, decoded
from agents.document_parser.formats.named_file import File, is_litter
from agents.document_parser.limits import within
from agents.protocol.blocks import Locator, Problem, Unreadable
from policy_kb.errors import UsageError
from review.execution.safe_read import extract_safely
from review.publishing.output_files import RESERVED


@dataclass(frozen=True)
class InboxEntry:
    name: str
    path: Path

    def files(self) -> Iterator[File | Problem]:
        if not self.path.is_dir():
            yield from files_in(self.path, "")
            return
        faults: list[OSError] = []
        for folder, subfolders, names in os.walk(self.path, onerror=faults.append):
            subfolders.sort()
            links = [name for name in subfolders if Path(folder, name).is_symlink()]
            for path in (Path(folder, name) for name in sorted([*names, *links])):
                if not is_litter(name := decoded_name(path.relative_to(self.path).as_posix())):
                    # A link could bring another person's papers, or any file on the machine, into a report.
                    leaves = not path.resolve().is_relative_to(self.path.resolve())
                    yield from [Problem("unsupported", Locator(name), "a link")] if leaves else files_in(path, name)
        for fault in faults:
            name = decoded_name(os.path.relpath(fault.filename, self.path))
            yield Problem("damaged", Locator(name), fault.strerror or "")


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


def inbox_entries(inbox: Path, out: Path) -> tuple[list[InboxEntry], list[str]]:
    """Each subfolder or archive, and the names of the loose files, which belong to none."""
    try:
        entries = [p for p in sorted(inbox.iterdir()) if not is_litter(p.name) and p.resolve() != out.resolve()]
    except OSError as error:
        raise UsageError(f"{inbox}: {error.strerror}") from error
    paths = [path for path in entries if path.is_dir() or is_archive_name(path.name)]
    if not paths:
        raise UsageError(f"{inbox}: no submissions; put each one's files in a subfolder or a zip of its own")
    if any(out.resolve().is_relative_to(path.resolve()) for path in paths) or out.resolve() == inbox.resolve():
        raise UsageError(f"--out: {out} would mix the reports with the submissions; choose another folder")
    stems = Counter((path.name if path.is_dir() else path.stem).lower() for path in paths)
    # An archive beside its unpacked folder keeps its suffix, so that neither's reports replace the other's.
    found = [InboxEntry(decoded_name(p.name if p.is_dir() or stems[p.stem.lower()] > 1 else p.stem), p) for p in paths]
    for submission in found:
        if submission.name.lower() in RESERVED:
            raise UsageError(f"{submission.path}: this name is needed for the batch's own files; rename it")
    return found, [decoded_name(path.name) for path in entries if path not in paths]


def is_archive_name(name: str) -> bool:
    return name.lower().endswith(tuple(f".{suffix}" for suffix in ARCHIVES))


def decoded_name(name: str) -> str:
    """A name that was unzipped in GBK on a UTF-8 system is not valid text as it stands."""
    return "/".join(
        decoded(os.fsencode(part), NAMES) or ascii(part) if any("\udc80" <= char <= "\udcff" for char in part) else part
        for part in name.split("/")
    )
