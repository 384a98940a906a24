"""A page turned and straightened, in whose units every frame is given."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from agents.document_parser import geometry
from agents.document_parser.geometry import Picture, Points, Transform, corners, fractions, moved, rotation
from agents.document_parser.ocr.engine import Letter
from agents.document_parser.vision.lines_to_blocks import PlacedChar
from agents.document_parser.vision.ocr_lines import Line
from agents.document_parser.vision.preprocess import PageImage
from agents.protocol.blocks import Box, Glyph

PAGE_WIDTH = 1000  # of an upright page, in the units of `Block.frame`
MIN_RIVAL_ODDS = 0.02


@dataclass(frozen=True)
class Upright:
    """From a picture's pixels to the page turned, straightened and PAGE_WIDTH wide."""

    matrix: Transform
    height: int
    turn: int
    size: tuple[int, int]  # of the picture

    @classmethod
    def of(cls, image: PageImage, turn: int, lines: list[Line], flat: bool = False) -> "Upright":
        outline = None if flat else image.outline
        matrix = rotation(-turn * np.pi / 2) @ (np.eye(3) if outline is None else image.flattening)
        baselines = [np.subtract(*moved(line.quad[1::-1], matrix)) for line in lines if len(line.letters) > 3]
        if baselines:
            # Long lines know the slope best.
            votes = [int(np.hypot(*baseline)) // 10 + 1 for baseline in baselines]
            matrix = rotation(-float(np.median(np.repeat([np.arctan2(y, x) for x, y in baselines], votes)))) @ matrix
        page = geometry.bounds(moved(corners(Box(0, 0, *image.size)) if outline is None else outline, matrix))
        zoom = PAGE_WIDTH / page.width
        placing = np.array([[zoom, 0, -page.left * zoom], [0, zoom, -page.top * zoom], [0, 0, 1]])
        return cls(placing @ matrix, int(np.clip(page.height * zoom, 1, 8 * PAGE_WIDTH)), turn, image.size)

    @cached_property
    def _inverse(self) -> Transform:
        return np.linalg.inv(self.matrix)

    def quad(self, frame: Box) -> Points:
        return moved(corners(frame), self._inverse)

    def box(self, frame: Box) -> Box:
        """A frame in fractions of the page as a viewer shows it."""
        return fractions(self.quad(frame), self.size)[0]

    def cut(self, picture: Picture, frame: Box, zoom: float) -> Picture:
        """The part of the picture within a frame, with `zoom` pixels to the unit."""
        quad = self.quad(frame)
        own = max(
            geometry.sides(quad)[1] / frame.height, zoom
        )  # warping straight to a much smaller size skips thin strokes
        own = own if own > 1.5 * zoom else zoom
        piece = geometry.cut_out(picture, quad, (max(1, round(frame.width * own)), max(1, round(frame.height * own))))
        return piece if own == zoom else geometry.scaled(piece, zoom / own)

    def place_chars(self, line: Line) -> list[PlacedChar]:
        if not line.letters:
            return []
        length, height = geometry.sides(line.quad)
        centres = np.array([letter.x for letter in line.letters])
        # The detector's quad is about a third taller than the print.
        halves = np.array([0.38 if _is_wide(letter.char) else 0.22 for letter in line.letters]) * height / length
        ends = np.clip([centres - halves, centres + halves], 0, 1)[:, :, None]
        top, bottom = (line.quad[a] + ends * (line.quad[b] - line.quad[a]) for a, b in ((0, 1), (3, 2)))
        quads = np.stack([top[0], top[1], bottom[1], bottom[0]], axis=1)
        straight = moved(quads, self.matrix)
        frames = np.hstack([straight.min(axis=1), straight.max(axis=1)])
        frames[:, 1::2] += np.outer(frames[:, 3] - frames[:, 1], [0.12, -0.12])
        return [
            PlacedChar(letter.char[0], Box(*frame), glyph_of(letter, box))
            for letter, frame, box in zip(line.letters, frames.tolist(), fractions(quads, self.size), strict=True)
        ]


def glyph_of(letter: Letter, box: Box) -> Glyph:
    rivals = "".join(char for char, odds in letter.rivals if odds >= MIN_RIVAL_ODDS)
    return Glyph(box, round(letter.confidence, 3), rivals)


def _is_wide(char: str) -> bool:
    return unicodedata.east_asian_width(char[0]) in "WF" or char in "□■☐☑☒"
