"""The pictures among the drawing records that Word 97 and Excel 97 share, as [MS-ODRAW] lays them out."""

import struct
from collections.abc import Iterator

from agents.document_parser.formats.doc_streams import Pointer, Property, WordFile, number

_ENTRY, _BITMAP = 0xF007, 0xF01F
_PICTURES = range(0xF018, 0xF118)
_DRAWING_GROUP, _CONTINUED = 0xEB, 0x3C


def word_pictures(file: WordFile) -> Iterator[bytes]:
    """Those in the line of text, then those that float."""
    runs = (run for story in file.stories.values() for run in file.runs(story) if run.text == "\x01")
    placed = (run for run in runs if Property.PICTURE in run.properties and not run.has(Property.FIELD_DATA))
    for at in sorted({number(run.properties[Property.PICTURE], 0) for run in placed}):
        start = at + number(file.data, at + 4, 2)
        if number(file.data, at + 6, 2) == 0x66:  # the name of a linked file comes first
            start += 1 + number(file.data, start, 1)
        yield from _pictures(file.data[start : at + number(file.data, at)])
    drawings = file.part(Pointer.DRAWINGS)
    yield from _pictures(drawings[: 8 + number(drawings, 4)], file.word)


def workbook_pictures(workbook: bytes) -> Iterator[bytes]:
    at, kind, parts = 0, 0, []
    while at + 4 <= len(workbook):
        code, size = struct.unpack_from("<HH", workbook, at)
        kind = kind if code == _CONTINUED else code
        if kind == _DRAWING_GROUP:
            parts.append(workbook[at + 4 : at + 4 + size])
        at += 4 + size
    return _pictures(b"".join(parts))


def _pictures(records: bytes, elsewhere: bytes = b"") -> Iterator[bytes]:
    at = 0
    while at + 8 <= len(records):
        version, kind, size = struct.unpack_from("<HHI", records, at)
        if kind == _ENTRY:  # the picture follows the entry's name, or else the entry points to it
            header = 36 + number(records, at + 41, 1)
            if size > header:
                size = header
            elif number(records, at + 32):  # it is still in use
                yield from _picture(elsewhere, number(records, at + 36))
        elif version & 15 == 15:  # a container: its records follow
            size = 0
        else:
            yield from _picture(records, at)
        at += 8 + size


def _picture(records: bytes, at: int) -> Iterator[bytes]:
    if (kind := number(records, at + 2, 2)) in _PICTURES:
        checksums = 2 if number(records, at, 2) & 16 else 1
        data = records[at + 9 + 16 * checksums : at + 8 + number(records, at + 4)]
        yield b"BM" + bytes(12) + data if kind == _BITMAP else data  # a bitmap is kept without its file header
