"""A document that flows: numbered paragraphs and tables, with no fixed pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from agents.document_parser.formats.sheet_model import address
from agents.protocol.blocks import Block, Box, Locator

# Tick boxes of the Wingdings fonts, whose characters Word keeps from U+F000 on.
_BOXES = {
    0xF000 + code: box
    for box, codes in {"☑": b"\x50\x51\x52\x53\x54\x78\xfc\xfd\xfe", "☐": b"\x2a\x6f\x70\x71\x72\xa3\xa8"}.items()
    for code in codes
}


class WordCell(NamedTuple):
    lines: Sequence[str]
    row: int
    column: int
    rows: int = 1
    columns: int = 1


@dataclass
class Flow:
    blocks: list[Block] = field(default_factory=list)
    page: int = 0
    paragraphs: int = 0
    tables: int = 0
    line: int = 0

    def paragraph(self, text: str) -> Block:
        """Adds a paragraph and returns its last block, to which a comment can be tied even if it is empty."""
        self.paragraphs += 1
        for line in with_boxes(text).split("\n"):
            self.line += 1
            frame = Box(0, self.line, 1, self.line + 1)
            block = Block("text", line.strip(), Locator(paragraph=self.paragraphs), frame, leaf=self.page)
            self.blocks += [block] if block.text else []
        return block

    def table(self, cells: Sequence[WordCell], inside: Box | None = None) -> list[Block]:
        """Adds a table and returns a block for each cell, the empty ones too."""
        self.tables += 1
        top, placed = self.line + 1, []
        for cell in cells:
            at = Locator(paragraph=self.paragraphs + 1, table=self.tables, cell=address(cell.row, cell.column))
            frame = Box(cell.column, top + cell.row, cell.column + cell.columns, top + cell.row + cell.rows)
            text = with_boxes("\n".join(cell.lines)).strip()
            placed.append(Block("cell", text, at, frame, leaf=self.page, inside=inside))
            self.paragraphs += len(cell.lines)
            self.line = max(self.line, int(frame.bottom) - 1)
        self.blocks += [block for block in placed if block.text]
        return placed


def with_boxes(text: str) -> str:
    return text.translate(_BOXES)


def place_cells(rows: Iterable[Iterable[tuple[Sequence[str], int, int]]]) -> Iterator[WordCell]:
    """Cells given as HTML gives them, with their spans down and across: each takes the next free column."""
    taken_until: dict[int, int] = {}
    for row, cells in enumerate(rows):
        column = 0
        for lines, down, across in cells:
            while taken_until.get(column, 0) > row:
                column += 1
            down, across = max(down, 1), min(max(across, 1), 1_000)
            yield WordCell(lines, row, column, down, across)
            taken_until |= dict.fromkeys(range(column, column + across), row + down)
            column += across


def paragraphs(lines: Iterable[str]) -> Iterator[Block]:
    flow = Flow()
    for line in lines:
        flow.paragraph(line)
    return iter(flow.blocks)
