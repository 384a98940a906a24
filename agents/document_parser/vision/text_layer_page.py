"""Reads a page that comes with a text layer. The layer gives exact characters, but only where the picture agrees."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import SequenceMatcher

import cv2
import numpy as np

from agents.document_parser.geometry import Picture, bounds, corners, fractions, moved
from agents.document_parser.ocr.engine import Engine, sureness
from agents.document_parser.vision.chars_to_lines import Printed, by_direction, plain, set_lines
from agents.document_parser.vision.lines_to_blocks import PlacedChar
from agents.document_parser.vision.ocr_lines import read_lines
from agents.document_parser.vision.preprocess import INK, specks
from agents.document_parser.vision.scanned_page import Page, read_page
from agents.document_parser.vision.text_layer_check import LEAST_CONTRAST, Proofreader, collides, contrast, gist
from agents.document_parser.vision.upright_page import Upright
from agents.protocol.blocks import Block, Box, Glyph, Locator, Problem

PALE = 150  # the darkest ink of a watermark is lighter than this
MOST_FLAGS = 5
Lines = list[list[Printed]]


class PrintedPages:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.proofreader = engine, Proofreader(engine)

    def read(
        self, picture: Picture, letters: list[Printed], drawn_cells: Callable[[], list[Box]] = list
    ) -> Iterator[Block | Problem]:
        page = replace(Page.of(picture), drawn_cells=drawn_cells)
        if not letters:
            yield from read_page(page, self.engine)
            return
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        shown, unseen, watermarks = _sorted(list(map(plain, letters)), grey)
        directions = by_direction(shown)
        lines = [part for line in _lines(shown) for part in _by_coat(line)]
        believed, doubted = Lines(), Lines()
        if sum(letter.trust == "covered" for letter in shown) > 0.8 * len(shown):
            doubted = lines  # a scan laid over its own OCR
        else:
            self.proofreader.check_fonts(lines, page.grey)
            for line in lines:
                (believed if self.proofreader.believes(line, page.grey) else doubted).append(line)

        rest = _without(page, [letter for line in believed for letter in line], watermarks)
        if _print_area(rest.survey) > _print_area(page.survey) / 2 or not believed:
            parts = list(read_page(_without(page, [], watermarks), self.engine))
        else:
            parts = list(self._with_layer(page, rest, believed, turn=next(iter(directions)) // 90))
        yield from parts
        for line in _lines(watermarks):
            yield Block("watermark", _text(line), _place(line, page))
        # A wrong character map is the file's accident. Text that is kept from the eye is worth a reviewer's knowing.
        concealed = [line for line in doubted if any(letter.trust in ("covered", "field") for letter in line)]
        yield from _contradictions([*concealed, *_lines(unseen)], parts, page)

    def _with_layer(self, page: Page, rest: Page, believed: Lines, turn: int) -> Iterator[Block]:
        """Whatever ink the layer does not account for, such as a pasted picture, is read by OCR."""
        upright = Upright.of(page.paper, turn, [], flat=True)
        sorts = [_sorts(line, upright, page) for line in believed]
        if _print_area(rest.survey) > 150:
            found, _ = read_lines(rest.grey, _print_only(rest.survey), self.engine, turn)
            sorts += [upright.sorts(line) for line in found if line.turn == turn and sureness(line.letters) >= 0.85]
        return page.blocks(sorts, upright, self.engine)


def _sorted(letters: list[Printed], grey: Picture) -> tuple[list[Printed], list[Printed], list[Printed]]:
    """Into print, what cannot be seen, and watermarks: print at a slant, or pale and much larger than the rest."""
    shown, unseen, watermarks = list[Printed](), list[Printed](), list[Printed]()
    usual = float(np.median([np.hypot(*(letter.quad[3] - letter.quad[0])) for letter in letters]))
    for degrees, group in by_direction(letters).items():
        for letter in group:
            if letter.trust == "field":
                shown.append(letter)
            elif letter.trust == "hidden" or contrast(letter, grey) < (LEAST_CONTRAST if letter.char.isalnum() else 1):
                unseen.append(letter)
            elif 10 <= degrees % 90 <= 80 or _is_large_and_pale(letter, usual, grey):
                watermarks.append(letter)
            else:
                shown.append(letter)
    return shown, unseen, watermarks


def _is_large_and_pale(letter: Printed, usual: float, grey: Picture) -> bool:
    if np.hypot(*(letter.quad[3] - letter.quad[0])) < 2.2 * usual:
        return False
    left, top, right, bottom = (max(0, round(side)) for side in bounds(letter.quad))
    patch = grey[top:bottom, left:right]
    return bool((ink := patch[patch < 245]).size and np.median(ink) > PALE)


def _lines(letters: list[Printed]) -> Lines:
    return [line for degrees, group in by_direction(letters).items() for line in set_lines(group, degrees)]


def _by_coat(line: list[Printed]) -> Lines:
    """Print that was painted over, and the print that now stands in its place, are two lines."""
    under = [letter for letter in line if letter.trust == "covered"]
    over = [letter for letter in line if letter.trust != "covered"]
    return [*_lines(under), *_lines(over)] if under and over and collides(line) else [line]


def _without(page: Page, letters: list[Printed], watermarks: list[Printed]) -> Page:
    """The page with these letters rubbed out. A watermark goes only where it is pale, to spare the print under it."""
    if not letters and not watermarks:
        return page
    pictures = []
    for picture in (page.grey, page.survey):
        scale, rubbed = picture.shape[1] / page.grey.shape[1], picture.copy()
        marked = np.zeros_like(picture)
        for letter in watermarks:
            cv2.fillConvexPoly(marked, _grown(letter, scale), 255)
        rubbed[(marked > 0) & (picture > PALE)] = 255
        for letter in letters:
            cv2.fillConvexPoly(rubbed, _grown(letter, scale), 255)
        pictures.append(rubbed)
    return replace(page, grey=pictures[0], survey=pictures[1])


def _grown(letter: Printed, scale: float) -> Picture:
    quad = corners(letter.field) if letter.field else letter.quad
    centre = quad.mean(axis=0)
    grown = centre + (quad - centre) * (1.0 if letter.field else 1.25)
    return np.asarray(np.round(grown * scale + np.sign(quad - centre)), np.int32)


def _print_only(survey: Picture) -> Picture:
    """Without rules, frames and shading: any patch of ink that is much longer than a character."""
    _, patches, stats, _ = cv2.connectedComponentsWithStats((survey < INK).astype(np.uint8))
    extent = stats[:, 2:4]
    unlike = (extent.max(axis=1) > 0.07 * max(survey.shape)) | (extent.max(axis=1) > 20 * extent.min(axis=1))
    return np.where(unlike[patches], np.uint8(255), survey)


def _print_area(survey: Picture) -> int:
    return int(specks(_print_only(survey))[:, 4].sum())


def _sorts(line: list[Printed], upright: Upright, page: Page) -> list[PlacedChar]:
    quads = np.array([letter.quad for letter in line])
    frames = moved(quads, upright.matrix)
    boxes = np.hstack([frames.min(axis=1), frames.max(axis=1)]).tolist()
    seen = np.array([corners(letter.field) if letter.field else letter.quad for letter in line])
    placed = zip(line, boxes, fractions(seen, page.paper.size), strict=True)
    return [PlacedChar(letter.char, Box(*frame), Glyph(box), scanned=False) for letter, frame, box in placed]


def _contradictions(hidden: Lines, parts: list[Block | Problem], page: Page) -> Iterator[Problem]:
    """Hidden text is flagged where its figures, or most of its words, are not those that are seen."""
    seen = gist("".join(part.text for part in parts if isinstance(part, Block)))
    flagged = 0
    for line in hidden:
        said = gist(_text(line))
        if len(said) < 2 or said in seen or flagged == MOST_FLAGS:
            continue
        blocks = SequenceMatcher(None, said, seen, autojunk=False).get_matching_blocks()
        matched = {n for block in blocks if block.size > 1 for n in range(block.a, block.a + block.size)}
        figures = "".join(char if char.isdecimal() else " " for char in said).split()
        if len(matched) < 0.7 * len(said) or any(len(figure) > 1 and figure not in seen for figure in figures):
            flagged += 1
            yield Problem("hidden_text", _place(line, page), _text(line)[:80])


def _text(line: list[Printed]) -> str:
    return "".join(letter.char for letter in line)


def _place(line: list[Printed], page: Page) -> Locator:
    return Locator(bbox=Box.around(fractions(np.array([letter.quad for letter in line]), page.paper.size)))
