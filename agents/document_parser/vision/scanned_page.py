"""Reads one page from its picture."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np

from agents.document_parser.geometry import Picture, bounds, corners, fractions, moved, sides
from agents.document_parser.ocr.engine import Engine, confidence_of
from agents.document_parser.vision.cell_ocr import CellReader
from agents.document_parser.vision.lines_to_blocks import PlacedChar, blocks_of_lines
from agents.document_parser.vision.ocr_lines import Line, read_lines
from agents.document_parser.vision.preprocess import PageImage, ink_patches
from agents.document_parser.vision.regions import regions
from agents.document_parser.vision.seal_detection import Rim, find_seals
from agents.document_parser.vision.seal_ocr import read_seal, without_seals
from agents.document_parser.vision.table_cells import rules_on
from agents.document_parser.vision.tick_boxes import TickReader
from agents.document_parser.vision.upright_page import PAGE_WIDTH, Upright
from agents.protocol.blocks import UNREAD, Block, Box, Locator, Problem

NOISE = 0.5  # a line less sure than this is not read
LEGIBLE = 0.8
MAX_UNREAD_PLACES = 5  # reported for one page


@dataclass(frozen=True)
class Page:
    """A picture with its seals found, and erased from the grey copies that OCR reads."""

    image: PageImage
    rims: list[Rim]  # in the picture's pixels
    grey: Picture
    preview: Picture
    drawn_cells: Callable[[], list[Box]] = list  # by the file's own shapes, in fractions of the page

    @classmethod
    def of(cls, picture: Picture) -> "Page":
        image = PageImage.of(picture)
        found = find_seals(image)
        rims = [rim.scaled(1 / image.scale) for rim in found]
        grey = without_seals(image.picture, cv2.cvtColor(image.picture, cv2.COLOR_RGB2GRAY), rims)
        return cls(image, rims, grey, without_seals(image.preview, image.grey_preview, found))

    def blocks(self, lines: list[list[PlacedChar]], upright: Upright, engine: Engine) -> Iterator[Block]:
        """The page's text and seals, from characters that OCR or a text layer gave."""
        found, frames = self.text_blocks(lines, upright, engine)
        for rim in self.rims:
            seal = read_seal(self.image.picture, rim, engine, upright.turn)
            at = Locator(bbox=fractions(corners(bounds(rim.outline)), self.image.size)[0])
            frame = bounds(moved(rim.outline, upright.matrix))
            found.append(Block("seal", seal.text, at, frame, scanned=True, lettering=seal.lettering, turn=upright.turn))
        for number, region in enumerate(regions(found, frames, Box(0, 0, PAGE_WIDTH, upright.height))):
            yield from (replace(block, region=number) if number else block for block in region)

    def text_blocks(
        self, lines: list[list[PlacedChar]], upright: Upright, engine: Engine
    ) -> tuple[list[Block], list[Box]]:
        """The blocks of print, and the outlines that stand alone."""
        if not (lines := [line for line in lines if any(not ch.char.isspace() for ch in line)]):
            return [], []
        size = float(np.median([line[0].frame.height for line in lines]))
        matrix = upright.matrix @ np.diag([1 / self.image.scale, 1 / self.image.scale, 1])
        straight = cv2.warpPerspective(self.preview, matrix, (PAGE_WIDTH, upright.height), borderValue=(255,))
        cells = CellReader(self.grey, upright, engine, size)
        if not (rules := rules_on(straight, size)).cells:
            drawn = (corners(box) * self.image.size for box in self.drawn_cells())
            rules = replace(rules, cells=[bounds(moved(quad, upright.matrix)) for quad in drawn])
        lines, rules = cells.with_boxes_joined(lines, rules)
        lines = TickReader(self.image.picture, self.grey, upright, engine).lines(lines, rules.writing)
        lines = cells.with_missed_ink(lines, rules.cells)
        return blocks_of_lines(lines, rules, upright.turn), rules.frames


def read_scan(picture: Picture, engine: Engine) -> Iterator[Block | Problem]:
    return read_page(Page.of(picture), engine)


def read_page(page: Page, engine: Engine) -> Iterator[Block | Problem]:
    found, turn = read_lines(page.grey, page.preview, engine)
    lines = [line for line in found if confidence_of(line.letters) >= NOISE]
    blocks: list[Block] = []
    for way in dict.fromkeys([turn, *(line.turn for line in lines)]):
        own = [line for line in lines if line.turn == way]
        upright = Upright.of(page.image, way, own)
        chars = [upright.place_chars(line) for line in own]
        if way == turn:
            blocks += page.blocks(chars, upright, engine)
        else:
            region = max((block.region for block in blocks), default=-1) + 1
            blocks += [replace(block, region=region) for block in page.text_blocks(chars, upright, engine)[0]]
    yield from blocks
    if _is_legible(found, page):
        yield from _unread_places(found, blocks, page)[:MAX_UNREAD_PLACES]
    else:
        yield Problem("illegible")


def _unread_places(lines: list[Line], blocks: list[Block], page: Page) -> list[Problem]:
    """Lines of some length that gave nothing, and cells whose ink gave nothing."""
    lost = (line.quad for line in lines if confidence_of(line.letters) < NOISE)
    boxes = [fractions(quad, page.image.size)[0] for quad in lost if max(sides(quad)) > 2 * min(sides(quad))]
    read = [block.at.bbox for block in blocks if block.at.bbox]
    boxes = [box for box in boxes if not any(other.holds(*box.centre) for other in read)]
    boxes += [block.at.bbox for block in blocks if UNREAD in block.text and block.at.bbox]
    return [Problem("unread_print", Locator(bbox=box)) for box in boxes]


def _is_legible(lines: list[Line], page: Page) -> bool:
    """A blank page is legible. An inked one is if most of its lines' length was read with confidence."""
    lengths = [max(sides(line.quad)) for line in lines]
    read = sum(length for length, line in zip(lengths, lines, strict=True) if confidence_of(line.letters) >= LEGIBLE)
    if not read:
        too_dark = np.median(page.grey[::8, ::8]) < 40
        return not too_dark and bool(ink_patches(page.preview)[:, 4].sum() < 0.0004 * page.preview.size)
    return read >= 0.6 * sum(lengths)
