"""What a PDF's text layer claims is printed on a page."""

import ctypes
import math
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np
import pypdfium2.raw as raw

from agents.document_parser.geometry import Transform, moved
from agents.document_parser.vision.chars_to_lines import ASCENT, DESCENT, LayerChar, Trust
from agents.protocol.blocks import Box

_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)


def layer_letters(page: Any, to_pixels: Transform) -> list[LayerChar]:
    text = page.get_textpage()
    order, covers = _painting_order(page) if text.count_chars() else ({}, [])
    found, quads = list[tuple[str, str, Trust, bool]](), list[Any]()
    styles: dict[int, tuple[str, bool]] = {}
    for n, char in _characters(text):
        handle = raw.FPDFText_GetTextObject(text, n)
        if not handle or not (quad := _quad(text, n)):
            continue
        if (key := _address(handle)) not in styles:
            styles[key] = _font(text, n, handle), raw.FPDFTextObj_GetTextRenderMode(handle) in _UNPAINTED
        font, unpainted = styles[key]
        centre = (quad[0][0] + quad[2][0]) / 2, (quad[0][1] + quad[2][1]) / 2
        covered = any(later > order.get(key, 0) and box.holds(*centre) for later, box in covers)
        char = "\ufffd" if raw.FPDFText_HasUnicodeMapError(text, n) == 1 and not char.isascii() else char
        spaced = n > 0 and raw.FPDFText_GetUnicode(text, n - 1) == 32 and not raw.FPDFText_IsGenerated(text, n - 1)
        found.append((char, font, "hidden" if unpainted else "covered" if covered else "plain", spaced))
        quads.append((key, quad))
    placed = list(moved(np.array(list(_split_ligatures(quads))), to_pixels)) if quads else []
    letters = zip(found, placed, strict=True)
    return [LayerChar(char, quad, font, trust, spaced=spaced) for (char, font, trust, spaced), quad in letters]


def _split_ligatures(quads: list[Any]) -> Iterator[Any]:
    """The letters of a ligature such as ff come with one box between them, and each takes its share."""
    for (_, quad), letters in groupby(quads):
        if (count := len(list(letters))) == 1:
            yield quad
            continue
        top, bottom = np.linspace(quad[0], quad[1], count + 1), np.linspace(quad[3], quad[2], count + 1)
        yield from ((top[n], top[n + 1], bottom[n + 1], bottom[n]) for n in range(count))


def _characters(text: Any) -> Iterator[tuple[int, str]]:
    """Each character with its index. Rare ones, as in names, come as surrogate pairs."""
    high = ""
    for n in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, n)
        char = "-" if code == 2 else chr(code) if code <= 0x10FFFF else "\ufffd"  # PDFium's mark for a line-end hyphen
        if 0xD800 <= code < 0xDC00:
            high = char
        elif not char.isspace():
            yield n, (high + char).encode("utf-16", "surrogatepass").decode("utf-16", "replace")[-1]
            high = ""


def _quad(text: Any, n: int) -> list[tuple[float, float]] | None:
    """A character's corners, from its baseline and size, since the boxes that fonts declare are often wrong."""
    x, y, matrix = ctypes.c_double(), ctypes.c_double(), raw.FS_MATRIX()
    raw.FPDFText_GetCharOrigin(text, n, x, y)
    raw.FPDFText_GetMatrix(text, n, matrix)
    length = math.hypot(matrix.a, matrix.b)
    left, bottom, right, top = text.get_charbox(n)
    if not length:
        return None
    ax, ay = matrix.a / length, matrix.b / length
    size = abs(raw.FPDFText_GetFontSize(text, n) * (matrix.a * matrix.d - matrix.b * matrix.c)) / length
    extent = max(right - left, top - bottom)
    if not extent / 2 < size < 20 * extent:  # a Type 3 font has a scale of its own
        size = 1.2 * extent
    reach = [(px - x.value) * ax + (py - y.value) * ay for px in (left, right) for py in (bottom, top)]
    start, end = min(0.0, *reach) if min(reach) < size / 2 else min(reach), max(*reach, size / 4)
    spots = ((start, ASCENT * size), (end, ASCENT * size), (end, -DESCENT * size), (start, -DESCENT * size))
    return [(x.value + along * ax - up * ay, y.value + along * ay + up * ax) for along, up in spots] if size else None


def _font(text: Any, n: int, handle: Any) -> str:
    """Two fonts may share a name and not a character map."""
    font, length = raw.FPDFTextObj_GetFont(handle), ctypes.c_size_t()
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text, n, name, len(name), None)
    raw.FPDFFont_GetFontData(font, None, 0, length)
    return f"{name.value!r}:{length.value}"


def _painting_order(page: Any) -> tuple[dict[int, int], list[tuple[int, Box]]]:
    """When each object is painted, and the pictures and filled rectangles that may cover what came before."""
    order, covers, after_text = {}, [], False
    for n, item in enumerate(page.get_objects()):
        order[_address(item.raw)] = n
        after_text |= item.type == raw.FPDF_PAGEOBJ_TEXT
        if after_text and (item.type == raw.FPDF_PAGEOBJ_IMAGE or _is_patch(item)):
            bounds, container = item.get_bounds(), item.container
            while container is not None:
                bounds, container = container.get_matrix().on_rect(*bounds), container.container
            if min(bounds[2] - bounds[0], bounds[3] - bounds[1]) > 3:
                covers.append((n, Box(*bounds)))
    return order, covers


def _is_patch(item: Any) -> bool:
    if item.type != raw.FPDF_PAGEOBJ_PATH or raw.FPDFPath_CountSegments(item) > 6:
        return False
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    return bool(raw.FPDFPath_GetDrawMode(item, fill, stroke) and fill.value)


def _address(handle: Any) -> int:
    return ctypes.addressof(handle.contents)
