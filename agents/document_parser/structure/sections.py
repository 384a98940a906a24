"""The sections that pairs stand in: under a heading, beside a merged cell, or within a cell."""

import re
from collections.abc import Iterator
from dataclasses import replace

from agents.document_parser.layout import level, rows_of
from agents.document_parser.structure.cells import Cell
from agents.document_parser.structure.label_words import NUMBERING, is_heading
from agents.document_parser.structure.likeness import UNKNOWN
from agents.document_parser.structure.pair import Pair
from agents.protocol.blocks import Box

_PART = re.compile("[一二三四五六七八九十]+、")


def with_sections(pairs: list[Pair], grid: list[list[Cell]]) -> Iterator[Pair]:
    """The pairs in reading order, each with its sections filled in."""
    cells = [cell for row in grid for cell in row]
    sides = list(_side_headings(grid, {pair.frame for pair in pairs if not ((pair.label and pair.value) or pair.row)}))
    for pair, above in _under_headings(rows_of(pairs), Box.around(cell.frame for cell in cells) if cells else None):
        x = pair.frame.centre[0]
        beside = (text for area, text in sides if area.left <= x <= area.right and level(area, pair.frame))
        sections = *above, *beside, *_outer_cell_texts(pair, cells), *pair.section
        yield replace(pair, section=tuple(dict.fromkeys(sections)))


def _side_headings(grid: list[list[Cell]], unanswered: set[Box]) -> Iterator[tuple[Box, str]]:
    """Each cell that heads those to its right, with the area that it heads: up to the next such cell."""
    for row in grid:
        for k, cell in enumerate(row[:-1]):
            if cell.frame in unanswered and cell.likeness >= UNKNOWN and cell.touches(row[k + 1]):
                peers = (other for other in row[k + 2 :] if other.frame.height > cell.frame.height - cell.slack)
                end = next((o.frame.left for o in peers if o.frame in unanswered and is_heading(o.text)), float("inf"))
                yield cell.frame.grown(0, -cell.slack)._replace(left=cell.frame.right, right=end), cell.text


def _outer_cell_texts(pair: Pair, cells: list[Cell]) -> list[str]:
    """For a pair in a nested table: the outer cell's own words, and the label before that cell."""
    block = (pair.label or pair.value).block
    if block.type != "cell" or (outer := block.inside) is None:
        return []
    return [c.text for c in cells if level(c.frame, outer) and 0 <= outer.left - c.frame.left <= c.frame.width]


def _under_headings(rows: list[list[Pair]], grid: Box | None) -> Iterator[tuple[Pair, list[str]]]:
    """A heading holds until the next one, or to the end of the table that it stands in or above."""
    headings: list[Pair] = []
    for row in rows:
        if all(map(_is_heading, row)):
            headings = row
            yield from ((pair, []) for pair in row)
            continue
        if headings and grid and row[0].frame.top >= grid.bottom > headings[0].frame.top:
            headings = []
        for pair in row:
            before = [heading for heading in headings if heading.frame.left <= pair.frame.centre[0]] or headings[:1]
            yield pair, [NUMBERING.sub("", (heading.label or heading.value).text) for heading in before[-1:]]


def _is_heading(pair: Pair) -> bool:
    text = (pair.label or pair.value).text
    numbered = bool(_PART.match(text))  # such a heading may have been given the text under it
    return (numbered or not (pair.label and pair.value)) and not (pair.row or pair.section) and is_heading(text)
