"""The members of a zip, under the names that they were meant to have."""

import struct
import zipfile
import zlib
from functools import partial

from agents.document_parser.containers.member import Member
from agents.document_parser.formats.csv_text import NAMES, decoded
from agents.document_parser.formats.named_file import is_litter
from agents.document_parser.formats.zip_xml import open_zip, read_member
from agents.protocol.blocks import Unreadable

_UTF8_NAME, _ENCRYPTED = 0x800, 0x1
_UNICODE_PATH = 0x7075


def zip_members(data: bytes) -> list[Member]:
    archive = open_zip(data)
    return [
        Member(name, member.file_size, partial(_content, archive, member))
        for name, member in _decode_names(archive)
        if not name.endswith("/") and not is_litter(name)
    ]


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise Unreadable("password")
    try:
        return read_member(archive, member)
    except NotImplementedError as error:
        raise Unreadable("unsupported", str(error)) from error
    except Exception as error:  # each method of compression has errors of its own
        raise Unreadable("damaged") from error


def _decode_names(archive: zipfile.ZipFile) -> list[tuple[str, zipfile.ZipInfo]]:
    """Windows writes names in GBK and macOS in UTF-8, and neither says so. Decoding all at once tells which."""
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
