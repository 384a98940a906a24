"""The cells that a PDF draws as shapes. They show a table that has shading, or white lines, in place of rules."""

import logging
from collections.abc import Iterator
from io import BytesIO

import numpy as np
import pdfplumber
from pdfplumber.page import Page
from pdfplumber.utils.exceptions import MalformedPDFException, PdfminerException

from agents.protocol.blocks import Box

logging.getLogger("pdfminer").setLevel(logging.ERROR)


def drawn_cells(data: bytes, number: int) -> list[Box]:
    """A page's cells, in fractions of the page. pdfplumber ignores a CropBox, so a cropped page has none."""
    try:
        with pdfplumber.open(BytesIO(data), pages=[number]) as document:
            return [cell for page in document.pages if page.cropbox == page.mediabox for cell in _cells(page)]
    except (MalformedPDFException, PdfminerException):
        return []  # PDFium has drawn the page, and it is read from that


def _cells(page: Page) -> Iterator[Box]:
    origin, size = np.tile(page.bbox[:2], 2), np.tile([page.width, page.height], 2)
    for table in page.find_tables():
        if len(table.rows) > 1 and len(table.columns) > 1:  # and not a run of shaded paragraphs
            yield from (Box(*((cell - origin) / size).tolist()) for cell in table.cells)
