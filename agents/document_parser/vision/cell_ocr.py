"""A second look at ruled cells, where the detector of lines does badly: rows of boxes, and ink that it passed over."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from agents.document_parser.geometry import Picture, runs
from agents.document_parser.ocr.engine import STRIP_HEIGHT, Engine, confidence_of
from agents.document_parser.vision.lines_to_blocks import PlacedChar, cells_of
from agents.document_parser.vision.ocr_lines import SURE, read_pieces
from agents.document_parser.vision.table_cells import Rules
from agents.document_parser.vision.upright_page import Upright, glyph_of
from agents.protocol.blocks import UNREAD, Box, Glyph

MIN_BOXES = 6
MAX_MISSED_LINES = 3  # that the detector could have passed over in one cell; more is a picture
SLACK = 8
CHAR_PIXELS = 32  # pixels to a character's height
MIN_CONFIDENCE = 0.75
_LIKE_A_RULE = "|丨｜1Il[]!"


@dataclass(frozen=True)
class CellReader:
    grey: Picture
    upright: Upright
    engine: Engine
    print_size: float

    def with_boxes_joined(self, lines: list[list[PlacedChar]], rules: Rules) -> tuple[list[list[PlacedChar]], Rules]:
        """Each row of boxes becomes one line. Within a table it is one cell, and elsewhere print like any other."""
        for row in self._rows_of_boxes([*rules.cells, *rules.frames]):
            whole = Box.around(row)
            inside = [ch for line in lines for ch in line if whole.holds(*ch.frame.centre) and ch.char.strip()]
            if (number := self._number(row, inside)) is None:
                continue
            lines = [rest for line in lines if (rest := [ch for ch in line if not whole.holds(*ch.frame.centre)])]
            cells = [cell for cell in rules.cells if cell not in row]
            in_a_table = any(-SLACK < -cell.across(whole) < SLACK and cell.down(whole) > SLACK for cell in cells)
            lines, rules = [*lines, number] if number else lines, replace(rules, cells=cells + [whole] * in_a_table)
        return lines, rules

    def with_missed_ink(self, lines: list[list[PlacedChar]], cells: list[Box]) -> list[list[PlacedChar]]:
        """Adds the text that the detector missed in cells, and drops the rules that were read as characters."""
        table = np.array(cells).reshape(-1, 4)
        placed = (zip(line, cells_of(line, table), strict=True) for line in lines)
        kept = [[(ch, n) for ch, n in line if n is None or not self._is_rule(ch, cells[n])] for line in placed]
        held = {n for line in kept for _, n in line}
        empty = (cell for n, cell in enumerate(cells) if n not in held and not _encloses(cell, table))
        missed = [line for cell in empty for line in self._read_missed(cell)]
        return [[ch for ch, _ in line] for line in kept if line] + missed

    def _is_rule(self, ch: PlacedChar, cell: Box) -> bool:
        x = ch.frame.centre[0]
        near = min(x - cell.left, cell.right - x) < (0.12 if ch.char.isalnum() else 0.4) * self.print_size
        return ch.scanned and near and ch.char in _LIKE_A_RULE and (ch.char != "1" or ch.glyph.confidence < SURE)

    def _rows_of_boxes(self, cells: list[Box]) -> Iterator[list[Box]]:
        rows: list[list[Box]] = []
        for box in sorted(cell for cell in cells if cell.width < min(3.2 * self.print_size, 1.4 * cell.height)):
            row = next((row for row in rows if _follows(row[-1], box)), None)
            row.append(box) if row else rows.append([box])
        return (row for row in rows if len(row) >= MIN_BOXES)

    def _number(self, row: list[Box], first: list[PlacedChar]) -> list[PlacedChar] | None:
        """Reads a row of boxes as one line, without their rules. None where the boxes are a table's columns."""
        held = {box: [ch for ch in first if box.holds(*ch.frame.centre)] for box in row}
        if any(not ch.scanned for ch in first):
            if any(len(chars) > 1 or not all(ch.char.isascii() for ch in chars) for chars in held.values()):
                return None
        else:
            inked = {box: found[1] for box in row if (found := self._ink(box))}
            if any(ink.height > 2 * self.print_size or ink.width > 1.15 * ink.height for ink in inked.values()):
                return None
            height = max((ink.height for ink in inked.values()), default=0)
            frames = [ink.grown(0.08 * height, (1.35 * height - ink.height) / 2) for ink in inked.values()]
            pieces = [self._isolate(box, frame) for box, frame in zip(inked, frames, strict=True)]
            read = read_pieces(pieces, self.engine) if pieces else []
            for box, frame, letters in zip(inked, frames, read, strict=True):
                place = self.upright.box(frame)
                found_here = [PlacedChar(letter.char, frame, glyph_of(letter, place)) for letter in letters]
                held[box] = found_here or [PlacedChar(UNREAD, frame, Glyph(place, 0))]
            if sum(not ch.char.isascii() for chars in held.values() for ch in chars) > 2:
                return None
        if "123456789".startswith("".join(ch.char for chars in held.values() for ch in chars)[:9] or "0"):
            return None  # they number the columns
        spare = max(0, (row[0].height - self.print_size) / 2)
        return [ch._replace(frame=box.grown(0, -spare)) for box, chars in held.items() for ch in chars]

    def _read_missed(self, cell: Box) -> Iterator[list[PlacedChar]]:
        if not (found := self._ink(cell)):
            return
        mask, ink = found
        zoom = CHAR_PIXELS / self.print_size
        bands = runs(cv2.dilate(mask, np.ones((5, 1), np.uint8)).sum(axis=1) > 0)
        bands = [(top, bottom) for top, bottom in bands if bottom - top > 0.45 * CHAR_PIXELS]
        for top, bottom in bands if len(bands) <= MAX_MISSED_LINES else ():
            frame = Box(ink.left, cell.top + top / zoom, ink.right, cell.top + bottom / zoom)
            if frame.height > 3 * self.print_size:
                continue  # a portrait, a slash through the cell, or a signature
            frame = frame.grown(0.25 * frame.height, 0)
            spare = frame.grown(0, 0.16 * frame.height)
            [letters] = read_pieces([self._isolate(cell, spare)], self.engine)
            place = self.upright.box(frame)
            if confidence_of(letters) < MIN_CONFIDENCE:
                yield [PlacedChar(UNREAD, frame, Glyph(place, 0))]
            else:
                yield [PlacedChar(letter.char, frame, glyph_of(letter, place)) for letter in letters]

    def _isolate(self, cell: Box, frame: Box) -> Picture:
        """A part of a cell as a strip, with whatever lies outside the cell made white."""
        zoom = STRIP_HEIGHT / frame.height
        piece = self.upright.cut(self.grey, frame, zoom)
        inner = cell.grown(-2, -2)
        left, right = (max(0, round((x - frame.left) * zoom)) for x in (inner.left, inner.right))
        top, bottom = (max(0, round((y - frame.top) * zoom)) for y in (inner.top, inner.bottom))
        alone = np.full_like(piece, np.percentile(piece, 80))
        alone[top:bottom, left:right] = piece[top:bottom, left:right]
        return cv2.normalize(alone, alone, 0, 255, cv2.NORM_MINMAX)

    def _ink(self, cell: Box) -> tuple[Picture, Box] | None:
        """What is written in a cell, without dust and without what only reaches in over its rules."""
        zoom = CHAR_PIXELS / self.print_size
        piece = self.upright.cut(self.grey, cell, zoom)
        dark = cv2.dilate((piece < 0.8 * np.median(piece[::2, ::2])).astype(np.uint8), np.ones((2, 2), np.uint8))
        edge = round(2.5 * zoom)
        dark[:edge], dark[-edge:], dark[:, :edge], dark[:, -edge:] = 0, 0, 0, 0
        _, patches, stats, _ = cv2.connectedComponentsWithStats(dark)
        left, top, wide, high, area = stats.T
        x, y = left + wide / 2, top + high / 2
        inside = np.minimum(np.minimum(x, dark.shape[1] - x) - edge - 2, np.minimum(y, dark.shape[0] - y) - edge - 5)
        written = (area > 1.3 * CHAR_PIXELS) & (inside > 0) & (np.maximum(wide, high) > 0.3 * CHAR_PIXELS)
        written[0] = False
        if not written.any() or high[written].max() < 0.4 * CHAR_PIXELS:
            return None
        right, bottom = left + wide, top + high
        ink = np.array([left[written].min(), top[written].min(), right[written].max(), bottom[written].max()])
        return written[patches].astype(np.uint8), Box(*(ink / zoom + [cell.left, cell.top] * 2).tolist())


def _follows(one: Box, other: Box) -> bool:
    alike = 0.6 < one.width / other.width < 1.6 and one.down(other) > 0.8 * max(one.height, other.height)
    return alike and abs(other.left - one.right) < 0.5 * one.width


def _encloses(cell: Box, table: Picture) -> bool:
    """A space between cells that is no rectangle has some of them within its frame."""
    x, y = (table[:, 0] + table[:, 2]) / 2, (table[:, 1] + table[:, 3]) / 2
    return int(((cell.left < x) & (x < cell.right) & (cell.top < y) & (y < cell.bottom)).sum()) > 1
