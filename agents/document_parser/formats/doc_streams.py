"""The text of a Word 97 file, with the properties of its characters and paragraphs. Sections are those of [MS-DOC]."""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterator
from enum import IntEnum
from functools import cached_property
from itertools import accumulate, pairwise, takewhile
from typing import NamedTuple

Properties = dict[int, bytes]
STORIES = ("main", "footnotes", "headers", "macros", "comments", "endnotes", "text_boxes", "header_text_boxes")
_ONE_BYTE_PIECE = 1 << 30
_PAGE = 512


class Pointer(IntEnum):
    """Where the header gives the offset and length of a part of the table stream (2.5.6)."""

    COMMENTS = 0xC2
    SECTIONS = 0xCA
    HEADERS = 0xF2
    CHARACTERS = 0xFA
    PARAGRAPHS = 0x102
    PIECES = 0x1A2
    SHAPES = 0x1DA
    HEADER_SHAPES = 0x1E2
    DRAWINGS = 0x22A
    TEXT_BOXES = 0x25A
    HEADER_TEXT_BOXES = 0x26A


class Property(IntEnum):
    """The codes of the properties that are used (2.6)."""

    DELETED = 0x0800
    FIELD_DATA = 0x0806
    STRUCK = 0x0837
    HIDDEN = 0x083C
    PAGE_BREAK_BEFORE = 0x2407
    IN_TABLE = 0x2416
    ROW_END = 0x2417
    INNER_ROW_END = 0x244C
    STRUCK_TWICE = 0x2A53
    MORE_OF_TABLE = 0x646B
    MORE = 0x6646
    PICTURE = 0x6A03
    SYMBOL = 0x6A09
    CELLS = 0xD608


class Run(NamedTuple):
    """Plain text or one control character. One that ends a paragraph has the paragraph's properties too."""

    text: str
    properties: Properties

    def has(self, *switches: Property) -> bool:
        return any(self.properties.get(switch, b"\0") in (b"\x01", b"\x81") for switch in switches)


class _Piece(NamedTuple):
    first: int
    last: int
    offset: int
    width: int  # bytes to a character
    changes: Properties  # what a fast save added


class _Formatting(NamedTuple):
    ends: list[int]
    properties: list[Properties]

    def at(self, offset: int) -> tuple[Properties, int]:
        """The properties at an offset in the stream, and the offset up to which they hold."""
        index = bisect_right(self.ends, offset)
        return (self.properties[index], self.ends[index]) if index < len(self.ends) else ({}, 1 << 32)


def number(data: bytes, at: int, size: int = 4) -> int:
    """Zero past the end of the data."""
    return int.from_bytes(data[at : at + size], "little")


class WordFile:
    def __init__(self, streams: dict[str, bytes]) -> None:
        self.word, self.data = streams["WordDocument"], streams.get("Data", b"")
        named, other = ("1Table", "0Table") if self.word[11] & 2 else ("0Table", "1Table")
        self._table = streams.get(named) or streams.get(other, b"")
        self.before_97 = number(self.word, 2, 2) < 106
        claimed = accumulate(struct.unpack_from("<8I", self.word, 0x34 if self.before_97 else 0x4C), initial=0)
        ends = (min(end, len(self.word)) for end in claimed)  # a damaged header may claim billions of characters
        self.stories = {name: range(*span) for name, span in zip(STORIES, pairwise(ends), strict=True)}

    def part(self, pointer: Pointer) -> bytes:
        start = number(self.word, pointer)
        return b"" if self.before_97 else self._table[start : start + number(self.word, pointer + 4)]

    def divided(self, story: str, pointer: Pointer, entry_size: int = 0) -> list[range]:
        """A story cut into its sections, comments or the like. Whatever the table says, each character is in one."""
        span, starts = self.stories[story], [start for start, _ in self._entries(pointer, entry_size)]
        return [span[first:last] for first, last in pairwise([0, *sorted(starts[1:]), len(span)])]

    def text_boxes(self) -> dict[int, range]:
        """By the position at which each is anchored. One in a group of shapes has no anchor, and a negative key."""
        boxes = dict[int, range]()
        for host, shapes, story, pointer in (
            ("main", Pointer.SHAPES, "text_boxes", Pointer.TEXT_BOXES),
            ("headers", Pointer.HEADER_SHAPES, "header_text_boxes", Pointer.HEADER_TEXT_BOXES),
        ):
            anchors = {shape[:4]: self.stories[host].start + at for at, shape in self._entries(shapes, 26)}
            owners = (entry[14:18] for _, entry in self._entries(pointer, 22))
            for span in self.divided(story, pointer, 22):
                boxes[anchors.pop(next(owners, b""), -1 - len(boxes))] = span
        return boxes

    def _entries(self, pointer: Pointer, size: int) -> list[tuple[int, bytes]]:
        """A table of positions, with one more for the end, and then an entry for each (2.2.2)."""
        table = self.part(pointer)
        count = (len(table) - 4) // (4 + size)
        first = 4 * count + 4
        return [(number(table, 4 * i), table[first + size * i : first + size * (i + 1)]) for i in range(count)]

    def plain_text(self) -> str:
        """Needs no formatting, so it serves where that is damaged."""
        held = takewhile(self._holds, self._pieces)
        return "".join(self._text(p.offset, p.last - p.first, p.width) for p in held)

    def runs(self, span: range) -> Iterator[Run]:
        if self._text_is_cut:
            raise ValueError("the text lies outside its stream")
        index = bisect_right(self._pieces, span.start, key=lambda piece: piece.last)
        for piece in self._pieces[index : bisect_right(self._pieces, span.stop, key=lambda piece: piece.first)]:
            position, last = max(span.start, piece.first), min(span.stop, piece.last)
            while position < last:
                offset = piece.offset + (position - piece.first) * piece.width
                properties, end = self._characters.at(offset)
                count = min(max((end - offset) // piece.width, 1), last - position)
                position += count
                for text in re.findall("[\0-\x1f]|[^\0-\x1f]+", self._text(offset, count, piece.width)):
                    paragraph = self._paragraphs.at(offset)[0] if text in "\r\a" else {}
                    yield Run(text, properties | paragraph | piece.changes)
                    offset += len(text) if piece.width == 1 else len(text.encode("utf-16-le"))

    def _text(self, offset: int, count: int, width: int) -> str:
        encoding = "utf-16-le" if width == 2 else "cp1252"
        if self.before_97 and width == 1:  # in the code page of the document's language
            encoding = {0x804: "gbk", 0x404: "cp950", 0x419: "cp1251"}.get(number(self.word, 6, 2), encoding)
        return self.word[offset : offset + count * width].decode(encoding, "replace")

    @cached_property
    def _pieces(self) -> list[_Piece]:
        """Where each stretch of the text lies in the stream (2.4.1)."""
        width = 2 if self.word[11] & 0x10 else 1  # East Asian editions of Word 95 wrote Unicode too
        if not self.before_97:
            return list(_pieces(self.part(Pointer.PIECES)))
        if self.word[10] & 4:  # fast-saved
            return [p._replace(width=width, changes={}) for p in _pieces(self.word[number(self.word, 0x160) :])]
        return [_Piece(0, self.stories[STORIES[-1]].stop, number(self.word, 0x18), width, {})]

    def _holds(self, piece: _Piece) -> bool:
        """The test of its end keeps pieces that repeat one stretch from making a huge text of a small file."""
        count, size = piece.last - piece.first, len(self.word)
        return count >= 0 and piece.offset + count * piece.width <= size and piece.last <= size

    @cached_property
    def _text_is_cut(self) -> bool:
        return not all(map(self._holds, self._pieces))

    @cached_property
    def _characters(self) -> _Formatting:
        return self._formatting(Pointer.CHARACTERS)

    @cached_property
    def _paragraphs(self) -> _Formatting:
        return self._formatting(Pointer.PARAGRAPHS)

    def _formatting(self, pointer: Pointer) -> _Formatting:
        """Properties are kept in pages, each for some stretches of the stream (2.4.6)."""
        found = dict[int, Properties]()
        of_paragraphs = pointer is Pointer.PARAGRAPHS
        for page_number in {number(entry, 0) & 0x3FFFFF for _, entry in self._entries(pointer, 4)}:
            page = self.word[page_number * _PAGE : (page_number + 1) * _PAGE]
            first, *ends = struct.unpack_from(f"<{page[-1] + 1}I", page)
            found.setdefault(first, {})
            for end, place in zip(ends, page[4 * len(ends) + 4 :: 13 if of_paragraphs else 1], strict=False):
                entry = page[2 * place :] if place else bytes(2)
                found[end] = self._of_paragraph(entry) if of_paragraphs else _properties(entry[1 : 1 + entry[0]])
        ends = sorted(found)
        return _Formatting(ends, [found[end] for end in ends])

    def _of_paragraph(self, entry: bytes) -> Properties:
        properties = _properties(entry[3 : 2 * entry[0]] if entry[0] else entry[4 : 2 + 2 * entry[1]])
        for code in (Property.MORE, Property.MORE_OF_TABLE):  # what does not fit a page, such as a wide row
            if code in properties:
                at = number(properties[code], 0)
                properties = _properties(self.data[at + 2 : at + 2 + number(self.data, at, 2)]) | properties
        return properties


def _pieces(table: bytes) -> Iterator[_Piece]:
    at, changes = 0, list[Properties]()
    while table[at] == 1:
        start, at = at + 3, at + 3 + number(table, at + 1, 2)
        changes.append(_properties(table[start:at]))
    count = (number(table, at + 1) - 4) // 12
    ends = struct.unpack_from(f"<{count + 1}I", table, at + 5)
    for index, (first, last) in enumerate(pairwise(ends)):
        offset, change = struct.unpack_from("<2xIH", table, at + 9 + 4 * count + 8 * index)
        place = ((offset ^ _ONE_BYTE_PIECE) // 2, 1) if offset & _ONE_BYTE_PIECE else (offset, 2)
        yield _Piece(first, last, *place, changes[change >> 1] if change & 1 and change >> 1 < len(changes) else {})


_USED = frozenset(Property)


def _properties(data: bytes) -> Properties:
    """Each is a code, whose top three bits give the size of the value that follows (2.2.5)."""
    at, found = 0, {}
    while at + 2 < len(data):
        code, at = number(data, at, 2), at + 2
        size = (1, 1, 2, 4, 2, 2, 0, 3)[code >> 13]
        if code == Property.CELLS:
            size, at = max(number(data, at, 2) - 1, 0), at + 2
        elif not size:
            size, at = data[at], at + 1
        if code in _USED:
            found[code] = data[at : at + size]
        at += size
    return found
