"""Zip archives. Members are only ever held in memory, so none can land anywhere on a disk."""

import struct
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from agents.document_parser.formats.package import member_of, opened_zip
from agents.document_parser.formats.plain import NAMES, decoded
from agents.document_parser.limits import within
from agents.reading import Locator, Problem, Unreadable

_LITTER = {"__macosx", "thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r"}
_DOCUMENT_PARTS = {"[content_types].xml", "_rels/.rels", "ofd.xml", "mimetype"}
_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_UNICODE_PATH = 0x7075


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
        archive = opened_zip(file.data) if file.data.startswith(b"PK") else None
    except (Unreadable, ValueError, NotImplementedError):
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
    seen = Counter[str]()
    for name, member in members:
        path = "/".join(filter(None, [file.name, *(part for part in name.split("/") if part.strip("."))]))
        seen[path] += 1
        # A zip may hold one name twice, and evidence must say which of the two it is in.
        path += f" ({seen[path]})" if seen[path] > 1 else ""
        try:
            data = _content(archive, member)
        except Unreadable as refusal:
            yield replace(refusal.problem, at=Locator(path))
        else:
            yield from unpacked(File(path, data), depth + 1, so_far)


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    within("file_megabytes", member.file_size / 1e6)
    if member.flag_bits & _ENCRYPTED:
        raise Unreadable("password")
    try:
        return member_of(archive, member)
    except NotImplementedError as error:
        raise Unreadable("unsupported", str(error)) from error
    except Exception as error:  # each method of compression has errors of its own
        raise Unreadable("damaged") from error


def _named(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Windows writes names in GBK and macOS in UTF-8, and neither says so. Together they are long enough to tell."""
    members = archive.infolist()
    stated = [_stated_name(member) for member in members]
    unmarked = [member.filename for member, name in zip(members, stated, strict=True) if name is None]
    lines = (decoded("\n".join(unmarked).encode("cp437"), NAMES) or "").split("\n")
    told = dict(zip(unmarked, lines, strict=True)) if len(lines) == len(unmarked) else {}
    names = ((name or told.get(m.filename) or m.filename) for m, name in zip(members, stated, strict=True))
    return sorted(zip((name.replace("\\", "/") for name in names), members, strict=True), key=lambda pair: pair[0])


def _stated_name(member: zipfile.ZipInfo) -> str | None:
    """WinRAR and others keep a UTF-8 name beside one in GBK or Big5, and Python reads it only from 3.12 on."""
    if member.flag_bits & _UTF8_NAME or member.filename != member.orig_filename:
        return member.filename
    extra = member.extra
    while len(extra) >= 9:
        kind, size, _, checksum = struct.unpack_from("<HHBI", extra)
        if kind == _UNICODE_PATH and checksum == zlib.crc32(member.filename.encode("cp437")):
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    return None
