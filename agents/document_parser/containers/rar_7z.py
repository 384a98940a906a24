"""The members of 7z and rar archives, by libarchive."""

import locale
import stat
import sys
import warnings
import zlib
from collections.abc import Iterator
from functools import partial
from types import SimpleNamespace
from typing import Any

import archi

from agents.document_parser.containers.member import Member, unsupported
from agents.document_parser.formats.named_file import is_litter
from agents.protocol.blocks import Problem, Unreadable

_UTF8 = {"win32": ".UTF-8", "darwin": "UTF-8"}.get(sys.platform, "C.UTF-8")
_RAR_ENDS = b"\xc4\x3d\x7b\x00\x40\x07", b"\x1d\x77\x56\x51\x03\x05\x04"  # the last block, in versions 4 and 5


def rar_7z_members(data: bytes) -> Iterator[Member | Problem]:
    # libarchive gives names in the locale's encoding, and has none for a name that does not fit it.
    locale.setlocale(locale.LC_CTYPE, _UTF8)
    try:
        # The binding holds no reference to the bytes that it is given, so they must be these and not a copy.
        for entry in archi.Archive(SimpleNamespace(read=lambda: data)):
            if stat.S_ISDIR(entry.mode) or is_litter(entry.filename):
                continue
            member = Member(entry.filename, entry.size, partial(_content, entry, data))
            yield unsupported(member.name, "a link") if stat.S_ISLNK(entry.mode) else member
    except archi.Error as error:
        raise _refusal(error, data) from error
    # Cut between two members, a rar would pass for a shorter one.
    if _is_cut_short(data):
        raise Unreadable("truncated")


def _content(entry: Any, archive: bytes) -> bytes:
    try:
        with warnings.catch_warnings(action="error"):  # a wrong checksum in a 7z is only a warning
            content: bytes = entry.read()
    except (archi.Error, Warning) as error:
        raise Unreadable("password" if "encrypt" in str(error).lower() else "damaged") from error
    # The binding stops reading before libarchive would check a rar member, whose CRC-32 is in its header.
    if content and archive.startswith(b"Rar!") and zlib.crc32(content).to_bytes(4, "little") not in archive:
        raise Unreadable("damaged", "CRC-32")
    return content


def _refusal(error: Exception, data: bytes) -> Unreadable:
    if "encrypt" in (message := str(error).lower()):
        return Unreadable("password")
    if "solid" in message:
        return Unreadable("unsupported", "solid RAR 4")
    return Unreadable("truncated" if _is_cut_short(data) else "damaged")


def _is_cut_short(data: bytes) -> bool:
    if data.startswith(b"7z"):  # it begins with the place and the length of the directory at its end
        return len(data) < 32 + int.from_bytes(data[12:20], "little") + int.from_bytes(data[20:28], "little")
    return not data.rstrip(b"\0").endswith(_RAR_ENDS)
