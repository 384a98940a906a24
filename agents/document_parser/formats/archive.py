"""Zip archives. Members are only ever held in memory, so none can land anywhere on a disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace

from agents.document_parser.formats.plain import decoded
from agents.document_parser.limits import within
from agents.reading import Locator, Problem, Unreadable

_LITTER = {"__macosx", "thumbs.db", "desktop.ini"}
_DOCUMENT_PARTS = {"[content_types].xml", "_rels/.rels", "ofd.xml", "mimetype"}
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


@dataclass
class _Unpacked:
    members: int = 0
    megabytes: float = 0


def is_litter(path: str) -> bool:
    """What an operating system or an open Office window leaves in a folder."""
    return any(
        part.lower() in _LITTER or (part.startswith((".", "~$")) and part.strip(".")) for part in path.split("/")
    )


def unpacked(file: File, depth: int = 0, so_far: _Unpacked | None = None) -> Iterator[File | Problem]:
    """The file itself, or what is in it under names such as a.zip/b.docx."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(file.data)) if file.data.startswith(b"PK") else None
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        archive = None  # the reader says what is wrong with it
    if archive is None or _DOCUMENT_PARTS & {name.lower().replace("\\", "/") for name in archive.namelist()}:
        yield file
        return
    so_far = so_far or _Unpacked()
    members = [(name, member) for name, member in _named(archive) if not name.endswith("/") and not is_litter(name)]
    so_far.members += len(members)
    so_far.megabytes += sum(member.file_size for _, member in members) / 1e6
    try:
        within("archive_depth", depth + 1)
        within("archive_members", so_far.members)
        within("unpacked_megabytes", so_far.megabytes)
    except Unreadable as refusal:
        yield replace(refusal.problem, at=Locator(file.name))
        return
    if not members:
        yield Problem("empty", Locator(file.name))
    for name, member in members:
        path = "/".join(filter(None, [file.name, *(part for part in name.split("/") if part.strip("."))]))
        try:
            data = archive.read(member)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError):
            yield Problem("password" if member.flag_bits & _ENCRYPTED else "damaged", Locator(path))
        else:
            yield from unpacked(File(path, data), depth + 1, so_far)


def _named(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Windows writes names in GBK and macOS in UTF-8, and neither says so. Together they are long enough to tell."""
    members = archive.infolist()
    unmarked = [
        member for member in members if not member.flag_bits & _UTF8_NAME and member.filename == member.orig_filename
    ]
    text = decoded("\n".join(member.filename for member in unmarked).encode("cp437")) or ""
    names = (
        dict(zip(map(id, unmarked), text.split("\n"), strict=True))
        if text.count("\n") + 1 == len(unmarked) and text
        else {}
    )
    return sorted(((names.get(id(m), m.filename).replace("\\", "/"), m) for m in members), key=lambda pair: pair[0])
