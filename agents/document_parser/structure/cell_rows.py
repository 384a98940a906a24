"""A page's cells in rows, with those that hold one value between them joined."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from agents.document_parser.layout import rows_of
from agents.document_parser.structure.cells import Cell
from agents.document_parser.structure.options import MARK
from agents.protocol.blocks import Block, Box

MIN_BOXES, ID_LENGTH = 6, 18
_ONE_BOX, _TWO_BOXES = re.compile(r"[!-~\ufffd×]"), re.compile(r"[0-9A-Z]{1,2}")
_DATE_PART = re.compile(r"\d{1,4}|[年月日至]|月至|日至")


def rows_of_cells(blocks: list[Block]) -> list[list[Cell]]:
    tall: dict[Box, list[Block]] = defaultdict(list)
    for block in blocks:
        if block.inside and block.type == "text":
            tall[block.inside].append(block)
    cells = [Cell(block.frame, (block,)) for block in blocks if block.type == "cell"]
    cells += [Cell(frame, tuple(own)) for frame, own in tall.items()]
    loose = [block for block in blocks if block.type == "text" and len(block.glyphs) > 1 and not block.inside]
    return [list(_join_cells(row)) for row in rows_of([*cells, *(_open_cells(loose, cells) if cells else ())])]


def _open_cells(loose: list[Block], cells: list[Cell]) -> Iterator[Cell]:
    """Cells for the text within a table whose own cell was left open by a faint or broken rule."""
    table, gaps = Box.around(cell.frame for cell in cells), defaultdict[Box, list[Block]](list)
    for block in loose:
        if table.holds(*block.frame.centre) and (gap := _gap_around(block.frame, cells, table)):
            gaps[gap].append(block)
    for gap, own in gaps.items():
        groups = [[block] for block in rows[0]] if len(rows := rows_of(own)) == 1 else [own]
        edges = [gap.left, *((a[0].frame.right + b[0].frame.left) / 2 for a, b in pairwise(groups)), gap.right]
        for (left, right), blocks in zip(pairwise(edges), groups, strict=True):
            frame = gap._replace(left=left, right=right)
            yield Cell(frame, tuple(replace(block, inside=frame) for block in blocks))


def _gap_around(frame: Box, cells: list[Cell], table: Box) -> Box | None:
    x, y = frame.centre
    row = sorted(cell.frame for cell in cells if cell.frame.top < y < cell.frame.bottom)
    before, after = [box for box in row if box.right <= x], [box for box in row if box.left >= x]
    if not row or len(before) + len(after) < len(row):
        return None
    beside = min([*before[-1:], *after[:1]], key=lambda box: box.height)
    left, right = before[-1].right if before else table.left, after[0].left if after else table.right
    return beside._replace(left=left, right=right) if beside.height < 5 * frame.height else None


def _join_cells(row: list[Cell]) -> Iterator[Cell]:
    first = row[0]
    while row:
        parts = _one_value(row, opens=row[0] is first)
        blocks = tuple(block for part in parts for block in part.blocks)
        yield Cell(Box.around(part.frame for part in parts), blocks) if len(parts) > 1 else row[0]
        row = row[len(parts) :]


def _one_value(row: list[Cell], opens: bool) -> list[Cell]:
    """A number in a row of boxes, a date with a cell for each part, options with a cell each, or else one cell."""

    def run(pattern: re.Pattern[str]) -> list[Cell]:
        return list(takewhile(lambda cell: pattern.fullmatch(cell.text), row))

    boxes, date = run(_ONE_BOX), run(_DATE_PART)
    if len(boxes) >= MIN_BOXES and not "123456789".startswith("".join(cell.text for cell in boxes)):
        return boxes
    # A scan loses the rules that digits touch, so two boxes may be read as one.
    if row[0].blocks[0].scanned and sum(len(cell.text) for cell in run(_TWO_BOXES)) == ID_LENGTH:
        return run(_TWO_BOXES)
    if len(date) >= 4 and date[1].text == "年":
        return date
    options = list(takewhile(lambda cell: MARK.match(cell.text), row))
    if len(options) == 1 and MARK.fullmatch(row[0].text):
        return row[:2]
    heads = opens and len(options) == 2 and options[0].is_one_option and len(MARK.findall(options[1].text)) > 1
    return row[:1] if heads else options or row[:1]
