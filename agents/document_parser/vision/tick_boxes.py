"""Tick boxes, judged by their ink. OCR drops a ticked box, or takes it for a character."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from statistics import median

import cv2
import numpy as np

from agents.document_parser.geometry import Picture, runs
from agents.document_parser.ocr.engine import Engine
from agents.document_parser.vision.lines_to_blocks import PlacedChar
from agents.document_parser.vision.ocr_lines import read_line
from agents.document_parser.vision.tick_box_outline import Square, scribble_in, square_in
from agents.document_parser.vision.upright_page import Upright
from agents.protocol.blocks import EMPTY_BOXES, TICKED_BOXES, Box, Glyph

LINE_PIXELS = 32  # pixels to the height of a line
REACH = 2.2  # how far beyond a line's ends its boxes may stand, in its heights
TICKED, CLEARLY_TICKED = 0.025, 0.1  # shares of a box's inside that are inked
SIZES = range(8, LINE_PIXELS + 8, 2)
IN_DOUBT = 0.6
_TICKS = TICKED_BOXES + "√✓✔"
_LIKE_A_BOX = EMPTY_BOXES + _TICKS + "口囗ロ∨"
_LIKE_A_TICKED_BOX = "中日曰由回凶山冈团因区Q"
# Words in which 口 is a character, and no box.
_WORDS_WITH_KOU = re.compile("[户人家出进入窗港路接门海周河村街山张营伤缺对]口|口[腔岸语头味径袋述服号]")


@dataclass(frozen=True)
class TickReader:
    picture: Picture
    grey: Picture
    upright: Upright
    engine: Engine

    def lines(self, lines: list[list[PlacedChar]], writing: Picture) -> list[list[PlacedChar]]:
        """The lines, with each box put as ☑ or ☐ into the line that it stands in or beside."""
        frames = [Box.around(ch.frame for ch in line) for line in lines]
        size = median(line[0].frame.height for line in lines)
        placed: list[tuple[int, Square]] = []
        characters = np.array([s.frame for line in lines for n, s in enumerate(line) if _is_a_character(line, n)])
        searches = (self._squares(*line, characters, writing) for line in zip(lines, frames, strict=True))
        for found in chain.from_iterable(searches):
            n = _nearest(found.frame, frames)
            twin = next((entry for entry in placed if entry[1].frame.holds(*found.frame.centre)), None)
            square = None if n is None else _as_a_box(found, lines[n], size)
            if n is not None and square and (not twin or square.certain > twin[1].certain):
                placed = [*(entry for entry in placed if entry is not twin), (n, square)]
        certain = [square for _, square in placed if square.certain]
        empty = [square.frame for square in certain if square.inked <= TICKED and not square.crossed]
        read = [ch.frame for line in lines for ch in line if ch.char in EMPTY_BOXES]
        placed = [(n, box) for n, box in placed if box.certain or _is_the_choice(box, lines[n], empty + read)]
        placed = [(n, square) for n, square in placed if _is_plausible_box(square, lines[n], empty)]
        boxes = [[square for own, square in placed if own == n] for n in range(len(lines))]
        lines = [[ch if self._is_inked(ch) else ch._replace(char=" ") for ch in line] for line in lines]
        return [self._insert_boxes(line, found) if found else line for line, found in zip(lines, boxes, strict=True)]

    def _is_inked(self, ch: PlacedChar) -> bool:
        """OCR sometimes sees a ticked box in a wide space."""
        if not (ch.scanned and ch.char in _TICKS):
            return True
        piece = self.upright.cut(self.grey, ch.frame.grown(-0.15 * ch.frame.width, 0), LINE_PIXELS / ch.frame.height)
        return bool((piece < 0.75 * np.percentile(piece, 80)).mean() > 0.06)

    def _squares(self, line: list[PlacedChar], frame: Box, characters: Picture, writing: Picture) -> Iterator[Square]:
        """Boxes are sought only where the characters that were read do not account for the ink."""
        size = median(ch.frame.height for ch in line)
        window, zoom = frame.grown(REACH * size, 0.5 * size), LINE_PIXELS / size
        free = _free_columns(line, window, zoom, characters.reshape(-1, 4))
        middle = writing[max(0, round(frame.top + size / 4)) : max(0, round(frame.bottom - size / 4))]
        gaps = []
        for start, end in (run for run in runs(free) if run[1] - run[0] > 0.45 * LINE_PIXELS):
            left, right = (max(0, round(window.left + x / zoom)) for x in (start, end))
            gaps += [(start, end)] if middle[:, left:right].any(axis=0).sum() > 1 else []
        if not gaps:
            return
        piece = self.upright.cut(self.grey, window, zoom)
        dark, paper = np.percentile(piece[::3, ::3], [1, 70])
        ink = (piece < paper - max(0.2 * (paper - dark), 18)).astype(np.uint8)
        inked = ink[len(ink) // 3 : -len(ink) // 3].any(axis=0)
        while gaps:
            start, end = gaps.pop()
            columns = np.flatnonzero(inked[start : max(start, end)]) + start
            if len(columns) < 3 or np.ptp(columns) < 0.25 * LINE_PIXELS:
                continue
            centres = int(columns[0]) + 3, int(columns[-1]) - 3
            if square := square_in(ink, centres, SIZES) or scribble_in(ink, (start, end), SIZES):
                gaps += [(start, int(square.frame.left) - 4), (int(square.frame.right) + 5, end)]
                place = np.array(square.frame.grown(1, 1)) / zoom + [window.left, window.top] * 2
                yield replace(square, frame=Box(*place.tolist()))

    def _insert_boxes(self, line: list[PlacedChar], squares: list[Square]) -> list[PlacedChar]:
        top, bottom = median(ch.frame.top for ch in line), median(ch.frame.bottom for ch in line)
        chars, scanned = list(line), any(ch.scanned for ch in line)
        squares = sorted(squares, key=lambda square: square.frame.left)
        ends = [*(square.frame.left for square in squares[1:]), line[-1].frame.right + 0.2 * (bottom - top)]
        boxes = []
        for square, end in zip(squares, ends, strict=True):
            frame = square.frame._replace(top=top, bottom=bottom)
            taken = [ch for ch in chars if _was_read_for(ch, frame)]
            chars = [ch for ch in chars if ch not in taken]
            signs = [square.inked > TICKED, square.crossed, any(ch.char in _TICKS for ch in taken)]
            clear = sum(signs) > 1 or square.inked > CLEARLY_TICKED or not any(signs)
            if any(signs) and scanned and end - frame.right > 0.8 * frame.height:
                chars = self._read_again(chars, frame._replace(left=frame.right, right=end))
            glyph = Glyph(self.upright.box(square.frame), 1.0 if clear else IN_DOUBT)
            boxes.append(PlacedChar("☑" if any(signs) else "☐", frame, glyph, scanned))
        return sorted([*chars, *boxes], key=lambda ch: ch.frame.centre[0])

    def _read_again(self, chars: list[PlacedChar], option: Box) -> list[PlacedChar]:
        """A tick often runs into the words after its box. They read better without the box, and without blue ink."""
        quad = self.upright.quad(option.grown(0, 0.16 * option.height))
        left, top = np.maximum(quad.min(axis=0).astype(int) - 4, 0)
        right, bottom = quad.max(axis=0).astype(int) + 4
        grey, colour = self.grey[top:bottom, left:right], self.picture[top:bottom, left:right].astype(int)
        if not grey.size:
            return chars
        blue = (colour[..., 2] - colour[..., 0] > 25 + np.median(colour[..., 2] - colour[..., 0])).astype(np.uint8)
        grey = np.where(cv2.dilate(blue, np.ones((2, 2), np.uint8)), np.uint8(np.median(grey)), grey)
        read = read_line(grey, quad - (left, top), self.engine)
        second = self.upright.place_chars(replace(read, quad=quad))
        first = [ch for ch in chars if option.left <= ch.frame.centre[0] < option.right]
        better = _reading_score(second) > _reading_score(first)
        return [*(ch for ch in chars if ch not in first), *second] if better else chars


def _free_columns(line: list[PlacedChar], window: Box, zoom: float, characters: Picture) -> Picture:
    """The columns of a strip in which no character of any line stands."""
    free = np.ones(round(window.width * zoom), bool)
    level = characters[(characters[:, 1] < window.centre[1]) & (window.centre[1] < characters[:, 3])]
    for left, _, right, _ in level.tolist():
        x, half = ((left + right) / 2 - window.left) * zoom, 0.34 * min(right - left, window.height / 2) * zoom
        free[max(0, round(x - half)) : max(0, round(x + half))] = False
    for ch in (ch for ch in line if ch.char in _LIKE_A_BOX and ch.char != "口"):
        x = (ch.frame.centre[0] - window.left) * zoom
        free[max(0, round(x - LINE_PIXELS / 4)) : round(x + LINE_PIXELS / 4)] = True
    return free


def _is_a_character(line: list[PlacedChar], n: int) -> bool:
    ch = line[n]
    if ch.char == "口":
        around = "".join(other.char for other in line[max(0, n - 1) : n + 2])
        among_boxes = ch.scanned and sum(other.char in _LIKE_A_BOX for other in line) > 2
        alone = around == "口" and ch.glyph.confidence > 0.9
        return "户口" in around or alone or (bool(_WORDS_WITH_KOU.search(around)) and not among_boxes)
    if ch.char.isspace() or ch.char in _LIKE_A_BOX:
        return False
    return ch.glyph.confidence >= (0.995 if ch.char in _LIKE_A_TICKED_BOX else 0.8)


def _as_a_box(square: Square, line: list[PlacedChar], print_size: float) -> Square | None:
    """None for a character, or a part of one. A tick makes its line seem taller, and its characters wider."""
    x = square.frame.centre[0]
    off = [(ch.frame.centre[0] - x) / min(ch.frame.width, 1.1 * print_size) for ch in line]
    over = [n for n, ch in enumerate(line) if -0.55 < off[n] < 0.42 and ch.char.isalnum()]
    if 0.75 < square.inked < 0.95 or any(_is_a_character(line, n) for n in over):
        return None
    if not square.certain and any(abs(off[n]) < 0.5 and ch.char in EMPTY_BOXES for n, ch in enumerate(line)):
        return None
    if all(line[n].char in _LIKE_A_BOX for n in over) and not 0.55 < square.inked < 0.95:
        return square
    a_tick = square.inked > CLEARLY_TICKED and any(line[n].char in _LIKE_A_TICKED_BOX.replace("日", "") for n in over)
    return replace(square, certain=False) if square.crossed or a_tick else None


def _is_the_choice(square: Square, line: list[PlacedChar], empty: list[Box]) -> bool:
    """Whether the square opens an option, next to an empty box in its row or its column."""
    frame = square.frame
    gaps = ((-box.across(frame) / frame.height, -box.down(frame) / frame.height) for box in empty)
    opens = any(s.char.isalnum() and 0 < s.frame.centre[0] - frame.right < 1.6 * s.frame.height for s in line)
    return opens and any((down < 0 < across < 24) or (across < 0 < down < 2) for across, down in gaps)


def _is_plausible_box(square: Square, line: list[PlacedChar], empty: list[Box]) -> bool:
    """A box that OCR did not see needs room in its line, and an empty box like it on the page."""
    if any(ch.char in _LIKE_A_BOX and _was_read_for(ch, square.frame) for ch in line):
        return True
    x = square.frame.centre[0]
    centres = [ch.frame.centre[0] for ch in line if ch.char.strip() and not _was_read_for(ch, square.frame)]
    steps = [right - left for left, right in pairwise(centres)]
    around = next((right - left for left, right in pairwise(centres) if left < x < right), None)
    roomy = around is None or around > min(median(steps), line[0].frame.height) + 0.5 * square.frame.width
    alike = (0.65 < box.height / square.frame.height < 1.5 for box in empty if box != square.frame)
    return roomy and (not square.certain or any(alike))


def _nearest(box: Box, frames: list[Box]) -> int | None:
    """The line that holds the box, or else the one beside it. A box stands before its words more often than after."""

    def distance(frame: Box) -> float:
        x, y = box.centre
        return max(frame.left - x, 1.5 * (x - frame.right), 0) + abs(y - frame.centre[1]) / 2

    level = [n for n, frame in enumerate(frames) if frame.down(box) > 0.4 * min(frame.height, box.height)]
    return min(level, key=lambda n: distance(frames[n]), default=None)


def _was_read_for(ch: PlacedChar, box: Box) -> bool:
    """Whether this character is what OCR read in the box's place."""
    if ch.char in _LIKE_A_BOX:
        return box.grown(0.45 * ch.frame.height, 0).holds(ch.frame.centre[0], box.centre[1])
    doubtful = ch.glyph.confidence < 0.9 or ch.char in _LIKE_A_TICKED_BOX
    return ch.scanned and doubtful and box.grown(0.1 * box.height, 0).holds(ch.frame.centre[0], box.centre[1])


def _reading_score(reading: list[PlacedChar]) -> float:
    return sum(ch.glyph.confidence - 0.5 for ch in reading if ch.char.isalnum())
