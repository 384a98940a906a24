"""Reads one page from its picture."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from agents.document_parser.geometry import Picture, bounds, corners, fractions, moved, sides
from agents.document_parser.ocr.engine import Engine, sureness
from agents.document_parser.vision.cell_ocr import CellReader
from agents.document_parser.vision.lines_to_blocks import PlacedChar, blocks_of_lines
from agents.document_parser.vision.ocr_lines import Line, read_lines
from agents.document_parser.vision.preprocess import PageImage, specks
from agents.document_parser.vision.regions import regions
from agents.document_parser.vision.seal_detection import Rim, find_seals
from agents.document_parser.vision.seal_ocr import read_seal, without_seals
from agents.document_parser.vision.table_cells import rules_on
from agents.document_parser.vision.tick_boxes import TickReader
from agents.document_parser.vision.upright_page import PAGE_WIDTH, Upright
from agents.protocol.blocks import UNREAD, Block, Box, Locator, Problem

NOISE = 0.5  # a line less sure than this is not read
LEGIBLE = 0.8
MOST_UNREAD = 5  # places named on one page


@dataclass(frozen=True)
class Page:
    """A picture with its seals found and lifted off the print."""

    paper: PageImage
    rims: list[Rim]  # in the picture's pixels
    grey: Picture
    survey: Picture
    drawn_cells: Callable[[], list[Box]] = list  # by the file's own shapes, in fractions of the page

    @classmethod
    def of(cls, picture: Picture) -> "Page":
        paper = PageImage.of(picture)
        found = find_seals(paper)
        rims = [rim.scaled(1 / paper.scale) for rim in found]
        grey = without_seals(paper.picture, cv2.cvtColor(paper.picture, cv2.COLOR_RGB2GRAY), rims)
        return cls(paper, rims, grey, without_seals(paper.survey, paper.grey_survey, found))

    def blocks(self, lines: list[list[PlacedChar]], upright: Upright, engine: Engine) -> Iterator[Block]:
        """From its characters, however they were come by."""
        found, frames = self.set(lines, upright, engine)
        for rim in self.rims:
            seal = read_seal(self.paper.picture, rim, engine, upright.turn)
            at = Locator(bbox=fractions(corners(bounds(rim.outline)), self.paper.size)[0])
            frame = bounds(moved(rim.outline, upright.matrix))
            found.append(Block("seal", seal.text, at, frame, scanned=True, lettering=seal.lettering, turn=upright.turn))
        for number, region in enumerate(regions(found, frames, Box(0, 0, PAGE_WIDTH, upright.height))):
            yield from (replace(block, region=number) if number else block for block in region)

    def set(self, lines: list[list[PlacedChar]], upright: Upright, engine: Engine) -> tuple[list[Block], list[Box]]:
        """The blocks of print, and the outlines that stand alone."""
        if not (lines := [line for line in lines if any(not sort.char.isspace() for sort in line)]):
            return [], []
        size = float(np.median([line[0].frame.height for line in lines]))
        matrix = upright.matrix @ np.diag([1 / self.paper.scale, 1 / self.paper.scale, 1])
        straight = cv2.warpPerspective(self.survey, matrix, (PAGE_WIDTH, upright.height), borderValue=(255,))
        cells = CellReader(self.grey, upright, engine, size)
        if not (rules := rules_on(straight, size)).cells:
            drawn = (corners(box) * self.paper.size for box in self.drawn_cells())
            rules = replace(rules, cells=[bounds(moved(quad, upright.matrix)) for quad in drawn])
        lines, rules = cells.with_boxes_joined(lines, rules)
        lines = TickReader(self.paper.picture, self.grey, upright, engine).lines(lines, rules.writing)
        lines = cells.with_missed_ink(lines, rules.cells)
        return blocks_of_lines(lines, rules, upright.turn), rules.frames


def read_scan(picture: Picture, engine: Engine) -> Iterator[Block | Problem]:
    return read_page(Page.of(picture), engine)


def read_page(page: Page, engine: Engine) -> Iterator[Block | Problem]:
    found, turn = read_lines(page.grey, page.survey, engine)
    lines = [line for line in found if sureness(line.letters) >= NOISE]
    blocks: list[Block] = []
    for way in dict.fromkeys([turn, *(line.turn for line in lines)]):
        own = [line for line in lines if line.turn == way]
        upright = Upright.of(page.paper, way, own)
        sorts = [upright.sorts(line) for line in own]
        if way == turn:
            blocks += page.blocks(sorts, upright, engine)
        else:
            region = max((block.region for block in blocks), default=-1) + 1
            blocks += [replace(block, region=region) for block in page.set(sorts, upright, engine)[0]]
    yield from blocks
    if _legible(found, page):
        yield from _unread(found, blocks, page)[:MOST_UNREAD]
    else:
        yield Problem("illegible")


def _unread(lines: list[Line], blocks: list[Block], page: Page) -> list[Problem]:
    """Lines of some length that gave nothing, and cells whose ink gave nothing."""
    lost = (line.quad for line in lines if sureness(line.letters) < NOISE)
    boxes = [fractions(quad, page.paper.size)[0] for quad in lost if max(sides(quad)) > 2 * min(sides(quad))]
    read = [block.at.bbox for block in blocks if block.at.bbox]
    boxes = [box for box in boxes if not any(other.holds(*box.centre) for other in read)]
    boxes += [block.at.bbox for block in blocks if UNREAD in block.text and block.at.bbox]
    return [Problem("unread_print", Locator(bbox=box)) for box in boxes]


def _legible(lines: list[Line], page: Page) -> bool:
    """A blank page is legible. An inked one is if most of its lines' length was read with confidence."""
    lengths = [max(sides(line.quad)) for line in lines]
    read = sum(length for length, line in zip(lengths, lines, strict=True) if sureness(line.letters) >= LEGIBLE)
    if not read:
        too_dark = np.median(page.grey[::8, ::8]) < 40
        return not too_dark and bool(specks(page.survey)[:, 4].sum() < 0.0004 * page.survey.size)
    return read >= 0.6 * sum(lengths)
