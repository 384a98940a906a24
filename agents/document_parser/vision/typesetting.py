"""Sets a page's characters into blocks: a ruled cell, or a run of print with no wide gap in it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from agents.document_parser.layout import rows_of
from agents.reading import Block, BlockType, Box, Glyph, Locator

WIDE_GAP = 1.1  # in heights of the line
TALLEST_CELL = 5  # lines: a box with more in it is a frame around a card or a passage


class Sort(NamedTuple):
    """One character, with its box on the upright page."""

    char: str
    frame: Box
    glyph: Glyph
    scanned: bool = True


@dataclass(frozen=True)
class _Run:
    sorts: list[Sort]
    frame: Box


def typeset(lines: list[list[Sort]], cells: list[Box], turn: int) -> list[Block]:
    """In reading order."""
    table = np.array(cells).reshape(-1, 4)
    runs_in: dict[int | None, list[_Run]] = defaultdict(list)
    for line in lines:
        for cell, sorts in _runs(line, table):
            runs_in[cell].append(_Run(sorts, Box.around(sort.frame for sort in sorts)))
    loose = runs_in.pop(None, [])
    blocks = []
    for cell, runs in runs_in.items():
        rows = rows_of(runs)
        assert cell is not None
        if len(rows) > TALLEST_CELL or not _has_neighbour(cells[cell], table):
            loose += runs
        else:
            blocks.append(_block("cell", _joined(rows), cells[cell], turn))
    blocks += [_block("text", run.sorts, run.frame, turn) for run in loose]
    return [block for row in rows_of(blocks) for block in row]


def _runs(line: list[Sort], table: np.ndarray) -> Iterator[tuple[int | None, list[Sort]]]:
    run: list[Sort] = []
    spaces: list[Sort] = []
    current = None
    for sort, cell in zip(line, _cells_of(line, table), strict=True):
        if sort.char.isspace():
            spaces = [sort]
            continue
        if run and (cell != current or sort.frame.left - run[-1].frame.right > WIDE_GAP * sort.frame.height):
            yield current, run
            run = []
        run += [*spaces, sort] if run else [sort]
        current, spaces = cell, []
    if run:
        yield current, run


def _cells_of(line: list[Sort], table: np.ndarray) -> list[int | None]:
    if not len(table) or not line:
        return [None] * len(line)
    x, y = np.array([sort.frame.centre for sort in line]).T[:, :, None]
    inside = (table[:, 0] <= x) & (x <= table[:, 2]) & (table[:, 1] <= y) & (y <= table[:, 3])
    area = np.where(inside, (table[:, 2] - table[:, 0]) * (table[:, 3] - table[:, 1]), np.inf)
    return [
        int(cell) if any_cell else None for cell, any_cell in zip(area.argmin(axis=1), inside.any(axis=1), strict=True)
    ]


def _has_neighbour(cell: Box, table: np.ndarray) -> bool:
    touching = (table[:, :2] <= np.add(cell[2:], 6)).all(axis=1) & (table[:, 2:] >= np.subtract(cell[:2], 6)).all(
        axis=1
    )
    return int(touching.sum()) > 1


def _joined(rows: list[list[_Run]]) -> list[Sort]:
    sorts: list[Sort] = []
    for row in rows:
        for n, run in enumerate(row):
            if sorts:
                sorts.append(Sort(" " if n else "\n", sorts[-1].frame, Glyph(sorts[-1].glyph.box), False))
            sorts += run.sorts
    return sorts


def _block(kind: BlockType, sorts: list[Sort], frame: Box, turn: int) -> Block:
    glyphs = tuple(sort.glyph for sort in sorts)
    at = Locator(bbox=Box.around(glyph.box for glyph in glyphs))
    text = "".join(sort.char for sort in sorts)
    frame = Box(*(round(side, 1) for side in frame))
    return Block(kind, text, at, frame, glyphs, scanned=any(sort.scanned for sort in sorts), turn=turn)
