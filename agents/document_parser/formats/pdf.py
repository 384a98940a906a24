"""PDF files: the text layer where there is one, OCR where there is not."""

import ctypes
from collections.abc import Iterator
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from agents.document_parser.formats.picture import LONGEST_SIDE, on_page
from agents.document_parser.limits import within
from agents.document_parser.vision.engine import Engine
from agents.document_parser.vision.geometry import Matrix, Picture, bounds, corners, fractions, moved
from agents.document_parser.vision.page import Upright, compose, read_scan
from agents.document_parser.vision.paper import Paper
from agents.document_parser.vision.seal_finding import find_seals
from agents.document_parser.vision.typesetting import Sort
from agents.reading import Block, Box, Glyph, Locator, Problem, Unreadable

DPI = 200
_NOT_REMARKS = {raw.FPDF_ANNOT_LINK, raw.FPDF_ANNOT_POPUP, raw.FPDF_ANNOT_WIDGET}


def read_pdf(data: bytes, engine: Engine) -> Iterator[Block | Problem]:
    with _opened(data) as document:
        within("pages", len(document))
        for number, page in enumerate(document, 1):
            yield from on_page(_read_page(page, engine), number)
            page.close()


def pdf_page(data: bytes, page: int) -> Picture:
    with _opened(data) as document:
        return _rendered(document[page - 1])


def _opened(data: bytes) -> Any:
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        raise Unreadable("password" if error.err_code == raw.FPDF_ERR_PASSWORD else "damaged") from error
    document.init_forms()  # or signature seals are not drawn
    return document


def _rendered(page: Any) -> Picture:
    scale = min(DPI / 72, LONGEST_SIDE / max(page.get_size()))
    return np.array(page.render(scale, rev_byteorder=True).to_numpy()[..., :3])


def _read_page(page: Any, engine: Engine) -> Iterator[Block | Problem]:
    paper = Paper(_rendered(page))
    to_pixels = _to_pixels(page, paper.size)
    text = page.get_textpage()
    if text.count_chars():
        upright = Upright.of(paper, 0, [])
        lines: list[list[Sort]] = [[]]
        for n in range(text.count_chars()):
            char = chr(raw.FPDFText_GetUnicode(text, n))
            if char in "\r\n":
                lines.append([])
                continue
            quad = moved(corners(Box(*text.get_charbox(n, loose=True))), to_pixels)
            lines[-1].append(Sort(char, bounds(moved(quad, upright.matrix)), Glyph(fractions(quad, paper.size)[0])))
        yield from compose(paper, paper.grey_survey, find_seals(paper.survey), lines, upright, engine, scanned=False)
    else:
        yield from read_scan(paper.picture, engine)
    yield from _remarks(page, to_pixels, paper.size)


def _to_pixels(page: Any, size: tuple[int, int]) -> Matrix:
    """From the page's own coordinates to its picture, whatever its CropBox and Rotate."""
    origin, right, down = [], [], []  # type: list[float], list[float], list[float]
    for point, pixel in ((origin, (0, 0)), (right, (size[0], 0)), (down, (0, size[1]))):
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDF_DeviceToPage(page, 0, 0, *size, 0, *pixel, x, y)
        point += [x.value, y.value]
    axes = np.column_stack([np.subtract(right, origin) / size[0], np.subtract(down, origin) / size[1], origin])
    return np.linalg.inv(np.vstack([axes, [0, 0, 1]]))


def _remarks(page: Any, to_pixels: Matrix, size: tuple[int, int]) -> Iterator[Block]:
    for n in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, n)
        length = raw.FPDFAnnot_GetStringValue(annotation, b"Contents", None, 0)
        buffer, rect = ctypes.create_string_buffer(length), raw.FS_RECTF()
        raw.FPDFAnnot_GetStringValue(
            annotation, b"Contents", ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), length
        )
        raw.FPDFAnnot_GetRect(annotation, rect)
        remark = buffer.raw[:-2].decode("utf-16-le", "replace").strip()
        if remark and raw.FPDFAnnot_GetSubtype(annotation) not in _NOT_REMARKS:
            quad = moved(corners(Box(rect.left, rect.top, rect.right, rect.bottom)), to_pixels)
            yield Block("mark", remark, Locator(bbox=fractions(quad, size)[0]))
        raw.FPDFPage_CloseAnnot(annotation)
