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
    def of(cls, paper: Paper, turn: int, lines: list[Line]) -> "Upright":
        matrix = rotation(-turn * np.pi / 2) @ paper.flattening
        baselines = [np.subtract(*moved(line.quad[1::-1], matrix)) for line in lines if len(line.letters) > 3]
        if baselines:
            # Long lines know the slope best.
            slopes = np.repeat(
                [np.arctan2(y, x) for x, y in baselines], [int(np.hypot(*b)) // 10 + 1 for b in baselines]
            )
            matrix = rotation(-float(np.median(slopes))) @ matrix
        page = bounds(moved(corners(Box(0, 0, *paper.size)) if paper.outline is None else paper.outline, matrix))
        zoom = PAGE_WIDTH / page.width
        placing = np.array([[zoom, 0, -page.left * zoom], [0, zoom, -page.top * zoom], [0, 0, 1]])
        return cls(placing @ matrix, min(round(page.height * zoom), 8 * PAGE_WIDTH), turn)


def read_scan(picture: Picture, engine: Engine) -> Iterator[Block | Problem]:
    paper = Paper(picture)
    rims = find_seals(paper.survey)
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
    grey = without_seals(picture, grey, [rim.scaled(1 / paper.scale) for rim in rims])
    survey = without_seals(paper.survey, paper.grey_survey, rims)
    found, turn = read_lines(grey, survey, engine)
    lines = [line for line in found if sureness(line.letters) >= NOISE]
    upright = Upright.of(paper, turn, lines)
    sorts = [_sorts(line, upright, paper.size) for line in lines]
    yield from compose(paper, survey, rims, sorts, upright, engine, scanned=True)
    if not _legible(found, survey):
        yield Problem("illegible")


def compose(
    paper: Paper,
    survey: Picture,
    rims: list[Rim],
    lines: list[list[Sort]],
    upright: Upright,
    engine: Engine,
    scanned: bool,
) -> Iterator[Block]:
    """A page's blocks, from its characters however they were come by."""
    heights = [line[0].frame.height for line in lines if line]
    if heights:
        matrix = upright.matrix @ np.diag([1 / paper.scale, 1 / paper.scale, 1])
        page = cv2.warpPerspective(survey, matrix, (PAGE_WIDTH, max(1, upright.height)), borderValue=(255,))
        yield from typeset(lines, ruled_cells(page, float(np.median(heights))), scanned, upright.turn)
    for rim in rims:
        seal = read_seal(paper.picture, rim.scaled(1 / paper.scale), engine)
        at = Locator(bbox=fractions(corners(bounds(seal.rim.outline)), paper.size)[0])
        frame = bounds(moved(seal.rim.outline, upright.matrix))
        text = f"{seal.lettering} {seal.legend}".strip()
        yield Block("seal", text, at, frame, scanned=True, lettering=seal.lettering, turn=upright.turn)


def _sorts(line: Line, upright: Upright, size: tuple[int, int]) -> list[Sort]:
    length, height = sides(line.quad)
    centres = np.array([letter.x for letter in line.letters])
    # The detector's quad is about a third taller than the print.
    halves = np.array(
        [0.38 if unicodedata.east_asian_width(letter.char[0]) in "WF" else 0.22 for letter in line.letters]
    )
    ends = np.clip([centres - halves * height / length, centres + halves * height / length], 0, 1)[:, :, None]
    top, bottom = (line.quad[a] + ends * (line.quad[b] - line.quad[a]) for a, b in ((0, 1), (3, 2)))
    quads = np.stack([top[0], top[1], bottom[1], bottom[0]], axis=1)
    frames = moved(quads, upright.matrix)
    frames = np.hstack([frames.min(axis=1), frames.max(axis=1)])
    frames[:, 1::2] += np.outer(frames[:, 3] - frames[:, 1], [0.12, -0.12])
    return [
        Sort(letter.char[0], Box(*frame), Glyph(box, round(letter.confidence, 3), _rivals(letter)))
        for letter, frame, box in zip(line.letters, frames.tolist(), fractions(quads, size), strict=True)
    ]


def _rivals(letter: Letter) -> str:
    return "".join(char for char, odds in letter.rivals if odds >= RIVAL)


def _legible(lines: list[Line], survey: Picture) -> bool:
    """A blank page is legible. An inked one is if most of its lines' length was read with confidence."""
    lengths = [max(sides(line.quad)) for line in lines]
    read = sum(length for length, line in zip(lengths, lines, strict=True) if sureness(line.letters) >= LEGIBLE)
    if not read:
        return bool(specks(survey)[:, 4].sum() < 0.0004 * survey.size)
    return read >= 0.6 * sum(lengths)
