"""Reads one page from its picture."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from agents.document_parser.vision.engine import Engine, Letter, sureness
from agents.document_parser.vision.geometry import Matrix, Picture, bounds, corners, fractions, moved, rotation, sides
from agents.document_parser.vision.lines import Line, read_lines
from agents.document_parser.vision.paper import Paper, specks
from agents.document_parser.vision.ruling import ruled_cells
from agents.document_parser.vision.seal_finding import Rim, find_seals
from agents.document_parser.vision.seal_reading import read_seal, without_seals
from agents.document_parser.vision.typesetting import Sort, typeset
from agents.reading import Block, Box, Glyph, Locator, Problem

PAGE_WIDTH = 1000  # of an upright page, in the units of `Block.frame`
NOISE = 0.5  # a line less sure than this is dropped
LEGIBLE = 0.8
RIVAL = 0.02


@dataclass(frozen=True)
class Upright:
    """From a picture's pixels to the page turned, straightened and PAGE_WIDTH wide."""

    matrix: Matrix
    height: int
    turn: int

    @classmethod
    def of(cls, paper: Paper, turn: int, lines: list[Line], flat: bool = False) -> "Upright":
        outline = None if flat else paper.outline
        matrix = rotation(-turn * np.pi / 2) @ (np.eye(3) if outline is None else paper.flattening)
        baselines = [np.subtract(*moved(line.quad[1::-1], matrix)) for line in lines if len(line.letters) > 3]
        if baselines:
            # Long lines know the slope best.
            votes = [int(np.hypot(*baseline)) // 10 + 1 for baseline in baselines]
            matrix = rotation(-float(np.median(np.repeat([np.arctan2(y, x) for x, y in baselines], votes)))) @ matrix
        page = bounds(moved(corners(Box(0, 0, *paper.size)) if outline is None else outline, matrix))
        zoom = PAGE_WIDTH / page.width
        placing = np.array([[zoom, 0, -page.left * zoom], [0, zoom, -page.top * zoom], [0, 0, 1]])
        return cls(placing @ matrix, int(np.clip(page.height * zoom, 1, 8 * PAGE_WIDTH)), turn)


@dataclass(frozen=True)
class Page:
    """A picture with its seals found and lifted off the print."""

    paper: Paper
    rims: list[Rim]  # in the picture's pixels
    grey: Picture
    survey: Picture

    @classmethod
    def of(cls, picture: Picture) -> "Page":
        paper = Paper.of(picture)
        found = find_seals(paper)
        rims = [rim.scaled(1 / paper.scale) for rim in found]
        grey = without_seals(paper.picture, cv2.cvtColor(paper.picture, cv2.COLOR_RGB2GRAY), rims)
        return cls(paper, rims, grey, without_seals(paper.survey, paper.grey_survey, found))

    def blocks(self, lines: list[list[Sort]], upright: Upright, engine: Engine) -> Iterator[Block]:
        """From its characters, however they were come by."""
        if heights := [line[0].frame.height for line in lines if line]:
            matrix = upright.matrix @ np.diag([1 / self.paper.scale, 1 / self.paper.scale, 1])
            straight = cv2.warpPerspective(self.survey, matrix, (PAGE_WIDTH, upright.height), borderValue=(255,))
            yield from typeset(lines, ruled_cells(straight, float(np.median(heights))), upright.turn)
        for rim in self.rims:
            seal = read_seal(self.paper.picture, rim, engine, upright.turn)
            at = Locator(bbox=fractions(corners(bounds(rim.outline)), self.paper.size)[0])
            frame = bounds(moved(rim.outline, upright.matrix))
            yield Block("seal", seal.text, at, frame, scanned=True, lettering=seal.lettering, turn=upright.turn)

    def sorts(self, line: Line, upright: Upright) -> list[Sort]:
        length, height = sides(line.quad)
        centres = np.array([letter.x for letter in line.letters])
        # The detector's quad is about a third taller than the print.
        halves = np.array([0.38 if _is_wide(letter.char) else 0.22 for letter in line.letters]) * height / length
        ends = np.clip([centres - halves, centres + halves], 0, 1)[:, :, None]
        top, bottom = (line.quad[a] + ends * (line.quad[b] - line.quad[a]) for a, b in ((0, 1), (3, 2)))
        quads = np.stack([top[0], top[1], bottom[1], bottom[0]], axis=1)
        straight = moved(quads, upright.matrix)
        frames = np.hstack([straight.min(axis=1), straight.max(axis=1)])
        frames[:, 1::2] += np.outer(frames[:, 3] - frames[:, 1], [0.12, -0.12])
        return [
            Sort(letter.char[0], Box(*frame), Glyph(box, round(letter.confidence, 3), _rivals(letter)))
            for letter, frame, box in zip(line.letters, frames.tolist(), fractions(quads, self.paper.size), strict=True)
        ]


def read_scan(picture: Picture, engine: Engine) -> Iterator[Block | Problem]:
    return read_page(Page.of(picture), engine)


def read_page(page: Page, engine: Engine) -> Iterator[Block | Problem]:
    found, turn = read_lines(page.grey, page.survey, engine)
    lines = [line for line in found if sureness(line.letters) >= NOISE]
    upright = Upright.of(page.paper, turn, lines)
    yield from page.blocks([page.sorts(line, upright) for line in lines], upright, engine)
    if not _legible(found, page):
        yield Problem("illegible")


def _is_wide(char: str) -> bool:
    return unicodedata.east_asian_width(char[0]) in "WF"


def _rivals(letter: Letter) -> str:
    return "".join(char for char, odds in letter.rivals if odds >= RIVAL)


def _legible(lines: list[Line], page: Page) -> bool:
    """A blank page is legible. An inked one is if most of its lines' length was read with confidence."""
    lengths = [max(sides(line.quad)) for line in lines]
    read = sum(length for length, line in zip(lengths, lines, strict=True) if sureness(line.letters) >= LEGIBLE)
    if not read:
        too_dark = np.median(page.grey[::8, ::8]) < 40
        return not too_dark and bool(specks(page.survey)[:, 4].sum() < 0.0004 * page.survey.size)
    return read >= 0.6 * sum(lengths)
