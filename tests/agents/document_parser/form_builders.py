"""Lays out forms as blocks, with no file and no OCR."""

from dataclasses import replace

from agents.document_parser.formats.word_model import Flow, place_cells
from agents.protocol.blocks import Box, Glyph, Locator


def merged(text, down=1, across=1):
    return text.split("\n"), down, across


def form(*parts):
    """As Word gives it. A string is a paragraph, and a list of rows is a table."""
    flow = Flow()
    for part in parts:
        if isinstance(part, str):
            flow.paragraph(part)
        else:
            flow.table(list(place_cells([merged(c) if isinstance(c, str) else c for c in row] for row in part)))
    return flow.blocks


def as_scanned(blocks, leaf=0):
    """The same form as a scan gives it, with columns 150 wide and rows 40 high."""
    scanned = []
    for block in blocks:
        left, top, right, bottom = (edge * unit for edge, unit in zip(block.frame, (150, 40) * 2, strict=True))
        step = 14 if block.type == "text" else min(14, (right - left - 10) / len(block.text))
        boxes = [
            Box(left + 5 + step * k, top + 12, left + 5 + step * (k + 1), top + 28) for k in range(len(block.text))
        ]
        glyphs = tuple(Glyph(Box(*(edge / 1500 for edge in box))) for box in boxes)
        frame = Box(left, top, right, bottom) if block.type == "cell" else Box.around(boxes)
        at = Locator(page=leaf + 1, bbox=Box.around(glyph.box for glyph in glyphs))
        scanned.append(replace(block, at=at, frame=frame, glyphs=glyphs, scanned=True, leaf=leaf))
    return scanned
