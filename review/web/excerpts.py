"""A stretch of a sheet or a text, laid out as tables and paragraphs. A long roster is never sent whole."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from agents.document_parser.formats.sheet_model import address, position_of
from agents.protocol.blocks import Block, Locator
from policy_kb.text import squeeze
from review.casework.document_pages import DocumentPage

MAX_LINES, MAX_COLUMNS = 120, 256
Mask = Callable[[str], str]
# An anchor names a spot on a page: B3 in a sheet, 2!B3 in a text's second table, p12 for a paragraph.
_ANCHOR = re.compile(
    r"p(?P<paragraph>\d{1,7})|((?P<table>\d{1,5})!)?(?P<cell>[A-Z]{1,3}[1-9]\d{0,6})(:[A-Z]+\d+)?", re.ASCII
)


class ExcerptCell(NamedTuple):
    anchor: str
    text: str = ""
    down: int = 1
    across: int = 1
    numeric: bool = False


class ExcerptRow(NamedTuple):
    number: int
    cells: list[ExcerptCell]
    is_heading: bool


class ExcerptTable(NamedTuple):
    letters: list[str]
    rows: list[ExcerptRow]
    is_cut: bool  # it has more than MAX_COLUMNS


@dataclass(frozen=True)
class Excerpt:
    parts: list[ExcerptTable | ExcerptCell]  # a lone cell is a paragraph
    start: int
    end: int
    length: int


def anchor(at: Locator) -> str:
    if at.cell:
        return f"{at.table}!{at.cell}" if at.table else at.cell
    return f"p{at.paragraph}" if at.paragraph else ""


def locate(page: DocumentPage, name: str) -> Locator | None:
    if not (found := _ANCHOR.fullmatch(name)):
        return None
    table, paragraph = (int(found[group]) if found[group] else None for group in ("table", "paragraph"))
    return replace(page.at, cell=found["cell"], table=table, paragraph=paragraph)


def line_of(page: DocumentPage, at: Locator) -> int:
    """The line that a place is on, or the last one before it."""

    def reached(first: Locator) -> bool:
        if at.cell:
            return bool(first.cell and first.table == at.table and position_of(first.cell)[0] <= row)
        return (first.paragraph or 0) <= (at.paragraph or 0)

    row = position_of(at.cell)[0] if at.cell else 0
    return max((n for n, line in enumerate(page.lines) if reached(line[0].at)), default=0)


def search(page: DocumentPage, words: str, after: int, mask: Mask) -> tuple[int, str] | None:
    """The next line that holds the words, and their anchor. Part of a masked number finds nothing; all of it does."""
    wanted = squeeze(words).lower()
    for n in (*range(after + 1, len(page.lines)), *range(min(after + 1, len(page.lines)))):
        for block in page.lines[n]:
            if wanted in (text := squeeze(block.text).lower()) and mask(wanted) in mask(text):
                return n, anchor(block.at)
    place = locate(page, wanted.upper()) if page.lines and page.lines[0][0].at.cell else None
    return (line_of(page, place), anchor(place)) if place else None


def excerpt(page: DocumentPage, start: int, mask: Mask) -> Excerpt:
    """A sheet keeps its row of headings in sight, however far down the stretch is."""
    lines = page.lines
    start = max(0, min(start, len(lines) - MAX_LINES // 2)) if len(lines) > MAX_LINES else 0
    in_sheet = [n for n, line in enumerate(lines[:10]) if line[0].at.cell and not line[0].at.table]
    heading = max(in_sheet, key=lambda n: len(lines[n]), default=None)
    shown = [*([lines[heading]] if heading is not None and heading < start else []), *lines[start : start + MAX_LINES]]
    parts: list[ExcerptTable | ExcerptCell] = []
    for table, group in groupby(shown, key=lambda line: (line[0].at.table, line[0].leaf) if line[0].at.cell else None):
        if table:
            parts.append(_table(list(group), None if heading is None else lines[heading], mask))
        else:
            for name, blocks in groupby((block for line in group for block in line), key=lambda b: anchor(b.at)):
                parts.append(ExcerptCell(name, mask("\n".join(block.text for block in blocks))))
    return Excerpt(parts, start, min(start + MAX_LINES, len(lines)), len(lines))


def _table(lines: Sequence[list[Block]], heading: list[Block] | None, mask: Mask) -> ExcerptTable:
    """Without the rows and columns that hold nothing."""
    filled = {position_of(b.at.cell or ""): (b, text) for line in lines for b, text in _texts(line, mask)}
    rows, every_column = (sorted({position[axis] for position in filled}) for axis in (0, 1))
    columns, first, covered = every_column[:MAX_COLUMNS], lines[0][0].at, set[tuple[int, int]]()

    def cells(y: int, row: int) -> Iterator[ExcerptCell]:
        for x, column in enumerate(columns):
            name = anchor(replace(first, cell=address(row, column)))
            if (row, column) in filled and (y, x) not in covered:
                block, text = filled[row, column]
                down = bisect_left(rows, row + block.frame.height) - y
                across = bisect_left(columns, column + block.frame.width) - x
                span = {(y + j, x + i) for j in range(down) for i in range(across)} - {(y, x)}
                # A merge may lie over cells that still hold values. They were read, so they are shown.
                if any((rows[j], columns[i]) in filled or (j, i) in covered for j, i in span):
                    down, across, span = 1, 1, set()
                covered.update(span)
                yield ExcerptCell(name, text, down, across, block.numeric)
            elif (y, x) not in covered:
                yield ExcerptCell(name)

    top = position_of(heading[0].at.cell or "")[0] if heading else None
    laid_out = [ExcerptRow(row + 1, list(cells(y, row)), row == top) for y, row in enumerate(rows)]
    return ExcerptTable([address(0, column)[:-1] for column in columns], laid_out, len(every_column) > MAX_COLUMNS)


def _texts(line: list[Block], mask: Mask) -> Iterator[tuple[Block, str]]:
    """A form may give each digit of a number a cell of its own."""
    for single, group in groupby(line, key=lambda block: len(block.text) == 1):
        blocks = list(group)
        texts = [block.text for block in blocks]
        yield from zip(blocks, mask("".join(texts)) if single else map(mask, texts), strict=True)
