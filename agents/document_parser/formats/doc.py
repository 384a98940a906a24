"""Word 97 files, which is also what WPS writes as .wps."""

import re
import struct
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from agents.document_parser.formats.image import open_image, read_pasted
from agents.document_parser.formats.ole import Node, children, count_objects, ole_pictures, ole_streams, ole_tree
from agents.document_parser.formats.word_model import Flow, place_cells
from agents.document_parser.ocr.engine import Engine
from agents.protocol.blocks import Block, Locator, Problem

_PIECES_POINTER = 0x1A2  # in the header: where the table of the text's pieces lies, and its length
_ONE_BYTE_PIECE = 1 << 30


def read_doc(data: bytes, engine: Engine) -> Iterator[Block | Problem]:
    flow = Flow()
    _add(ole_tree(data), flow)
    page_index = 0
    for block in _assign_pages(flow.blocks, _raw_text(ole_streams(data))):
        page_index = block.leaf
        yield block
    pictures = ole_pictures(data)
    # Each embedded object has a preview, and the library does not say which picture that is.
    only_previews = sum(open_image(picture) is None for picture in pictures) <= count_objects(data)
    for part in read_pasted(pictures, engine, first_page=page_index + 1):
        if not (only_previews and isinstance(part, Problem) and part.kind == "unread_picture"):
            yield part


def _assign_pages(blocks: list[Block], raw: str) -> Iterator[Block]:
    """The library drops page and section breaks, which part papers. Each is found by the line after it."""
    pages = [list(filter(None, map(_letters, re.split("[\r\v\a]", page)))) for page in raw.split("\f")]
    seen, openers = Counter[str](), set[tuple[str, int]]()
    for lines in pages:
        openers |= {(lines[0], seen[lines[0]])} if lines and seen else set()
        seen.update(lines)
    seen, page_index = Counter[str](), 0
    for block in blocks:
        for line in map(_letters, block.text.split("\n")):
            page_index += (line, seen[line]) in openers
            seen[line] += 1
        yield replace(block, leaf=page_index)


def _letters(line: str) -> str:
    return "".join(filter(str.isalnum, re.sub("\x13[^\x14\x15]*", "", line)))  # without field codes


def _raw_text(streams: dict[str, bytes]) -> str:
    """The text as [MS-DOC] 2.4.1 retrieves it, or nothing from a file that is laid out otherwise."""
    word = streams["WordDocument"]
    try:
        start, length = struct.unpack_from("<II", word, _PIECES_POINTER)
        table = streams["1Table" if word[11] & 2 else "0Table"][start : start + length]
        while table[0] == 1:  # formatting comes first
            table = table[3 + int.from_bytes(table[1:3], "little") :]
        count = (len(table) - 9) // 12
        ends = struct.unpack_from(f"<{count + 1}I", table, 5)
        offsets = [offset for (offset,) in struct.iter_unpack("<2xI2x", table[9 + 4 * count :])]
    except (KeyError, IndexError, struct.error):
        return ""
    pieces = []
    for offset, (first, last) in zip(offsets, pairwise(ends), strict=False):
        if offset & _ONE_BYTE_PIECE:
            offset = (offset ^ _ONE_BYTE_PIECE) // 2
            pieces.append(word[offset : offset + last - first].decode("cp1252", "replace"))
        else:
            pieces.append(word[offset : offset + 2 * (last - first)].decode("utf-16-le", "replace"))
    return "".join(pieces)


def _add(node: Node, flow: Flow) -> None:
    match node.get("type"):
        case "table":
            rows = (row["cells"] for row in node["rows"])
            cells = (
                ((list(map(_text, children(c))), c.get("row_span", 1), c.get("col_span", 1)) for c in row)
                for row in rows
            )
            flow.table(list(place_cells(cells)))
        case "paragraph" | "heading":
            flow.paragraph(_text(node))
        case _ if node.get("marker") == "comment":
            flow.blocks.append(Block("mark", _text(node), Locator()))
        case _:
            for child in children(node):
                _add(child, flow)


def _text(node: Node) -> str:
    match node.get("type"):
        case "text":
            return str(node["text"])
        case "line_break":
            return "\n"
        case "paragraph" | "heading":
            return "".join(map(_text, children(node)))
    return "\n".join(map(_text, children(node)))
