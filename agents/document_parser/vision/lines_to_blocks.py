"""Groups a page's characters into blocks: a ruled cell, or a run of text with no wide gap in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from agents.document_parser.layout import rows_of
from agents.document_parser.vision.table_cells import Rules
from agents.protocol.blocks import Block, BlockType, Box, Glyph, Locator

WIDE_GAP = 1.1  # in heights of the line
MAX_CELL_LINES = 5  # a box with more in it is a frame around a card or a passage


class PlacedChar(NamedTuple):
    """One character, with its box on the upright page."""

    char: str
    frame: Box
    glyph: Glyph
    scanned: bool = True


@dataclass(frozen=True)
class _Run:
    chars: list[PlacedChar]
    frame: Box


def blocks_of_lines(lines: list[list[PlacedChar]], rules: Rules, turn: int) -> list[Block]:
    """The blocks in reading order. Within a cell, a wide gap is two spaces."""
    table = np.array(rules.cells).reshape(-1, 4)
    runs_in: dict[Box | None, list[_Run]] = defaultdict(list)
    for line in lines:
        for n, chars in _runs(_on_blanks(line, rules.blanks), table):
            runs_in[None if n is None else rules.cells[n]].append(_Run(chars, Box.around(s.frame for s in chars)))
    blocks = []
    for cell, runs in runs_in.items():
        rows = rows_of(runs)
        # A label down the side of a form has many lines, and hardly anything in each.
        if cell and (len(rows) <= MAX_CELL_LINES or sum(len(run.chars) for run in runs) <= 4 * len(rows)):
            blocks.append(_block("cell", _join_rows(rows), cell, turn))
        else:
            blocks += [replace(_block("text", run.chars, run.frame, turn), inside=cell) for run in runs]
    return [block for row in rows_of(blocks) for block in row]


def _on_blanks(line: list[PlacedChar], blanks: list[Box]) -> list[PlacedChar]:
    frame = Box.around(ch.frame for ch in line)
    under = [blank for blank in blanks if -0.15 < (blank.centre[1] - frame.bottom) / frame.height < 0.7]
    on_blank = {ch for ch in line for blank in under if blank.left < ch.frame.centre[0] < blank.right}
    return [ch._replace(glyph=ch.glyph._replace(on_blank=True)) if ch in on_blank else ch for ch in line]


def _runs(line: list[PlacedChar], table: np.ndarray) -> Iterator[tuple[int | None, list[PlacedChar]]]:
    run: list[PlacedChar] = []
    spaces: list[PlacedChar] = []
    current = None
    for ch, cell in zip(line, cells_of(line, table), strict=True):
        if ch.char.isspace():
            spaces = [ch]
            continue
        if run and (cell != current or ch.frame.left - run[-1].frame.right > WIDE_GAP * ch.frame.height):
            yield current, run
            run = []
        run += [*spaces, ch] if run else [ch]
        current, spaces = cell, []
    if run:
        yield current, run


def cells_of(line: list[PlacedChar], table: np.ndarray) -> list[int | None]:
    if not len(table) or not line:
        return [None] * len(line)
    x, y = np.array([ch.frame.centre for ch in line]).T[:, :, None]
    inside = (table[:, 0] <= x) & (x <= table[:, 2]) & (table[:, 1] <= y) & (y <= table[:, 3])
    area = np.where(inside, (table[:, 2] - table[:, 0]) * (table[:, 3] - table[:, 1]), np.inf)
    found = [int(n) if held else None for n, held in zip(area.argmin(axis=1), inside.any(axis=1), strict=True)]
    for number in re.finditer(r"[\dX年月日./-]{6,}", "".join(ch.char for ch in line)):
        # A long number may run over the edge of its cell.
        own = range(*number.span())
        [(cell, count)] = Counter(found[n] for n in own).most_common(1)
        close = all(line[n].frame.left - line[n - 1].frame.right < 0.35 * line[n].frame.height for n in own[1:])
        if close and count >= max(5, len(own) - 3):
            found[number.start() : number.end()] = [cell] * len(own)
    return found


def _join_rows(rows: list[list[_Run]]) -> list[PlacedChar]:
    chars: list[PlacedChar] = []
    for row in rows:
        for n, run in enumerate(row):
            if chars:
                wide = n and run.frame.left - chars[-1].frame.right > WIDE_GAP * run.frame.height
                space = "  " if wide else " " if n else "\n"
                chars += [PlacedChar(char, chars[-1].frame, Glyph(chars[-1].glyph.box), False) for char in space]
            chars += run.chars
    return chars


def _block(kind: BlockType, chars: list[PlacedChar], frame: Box, turn: int) -> Block:
    glyphs = tuple(ch.glyph for ch in chars)
    at = Locator(bbox=Box.around(glyph.box for glyph in glyphs))
    text = "".join(ch.char for ch in chars)
    frame = Box(*(round(side, 1) for side in frame))
    return Block(kind, text, at, frame, glyphs, scanned=any(ch.scanned for ch in chars), turn=turn)
