"""Reads a page that comes with a text layer. The layer gives exact characters, but only where the picture agrees."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from difflib import SequenceMatcher

import cv2
import numpy as np

from agents.document_parser.geometry import Picture, bounds, corners, fractions, moved
from agents.document_parser.ocr.engine import Engine, confidence_of
from agents.document_parser.vision.chars_to_lines import LayerChar, by_direction, group_lines, plain
from agents.document_parser.vision.lines_to_blocks import PlacedChar
from agents.document_parser.vision.ocr_lines import read_lines
from agents.document_parser.vision.preprocess import INK, ink_patches
from agents.document_parser.vision.scanned_page import Page, read_page
from agents.document_parser.vision.text_layer_check import TextLayerChecker, collides, comparable, contrast
from agents.document_parser.vision.upright_page import Upright
from agents.protocol.blocks import Block, Box, Glyph, Locator, Problem

PALE = 150  # the darkest ink of a watermark is lighter than this
MAX_PROBLEMS = 5
MIN_CONTRAST = 24  # levels of grey: a fainter letter cannot be seen
Lines = list[list[LayerChar]]


class TextLayerReader:
    def __init__(self, engine: Engine) -> None:
        self.engine, self.checker = engine, TextLayerChecker(engine)

    def read(
        self, picture: Picture, letters: list[LayerChar], drawn_cells: Callable[[], list[Box]] = list
    ) -> Iterator[Block | Problem]:
        page = replace(Page.of(picture), drawn_cells=drawn_cells)
        if not letters:
            yield from read_page(page, self.engine)
            return
        grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)
        shown, unseen, watermarks = _split_by_visibility(list(map(plain, letters)), grey)
        directions = by_direction(shown)
        lines = [part for line in _lines(shown) for part in _split_overpainted(line)]
        trusted, doubted = Lines(), Lines()
        if sum(letter.trust == "covered" for letter in shown) > 0.8 * len(shown):
            doubted = lines  # a scan laid over its own OCR
        else:
            self.checker.check_fonts(lines, page.grey)
            for line in lines:
                (trusted if self.checker.trusts(line, page.grey) else doubted).append(line)

        rest = _erase(page, [letter for line in trusted for letter in line], watermarks)
        if _print_area(rest.preview) > _print_area(page.preview) / 2 or not trusted:
            parts = list(read_page(_erase(page, [], watermarks), self.engine))
        else:
            parts = list(self._with_layer(page, rest, trusted, turn=next(iter(directions)) // 90))
        yield from parts
        for line in _lines(watermarks):
            yield Block("watermark", _text(line), _place(line, page))
        # A wrong character map is an accident, but a reviewer should know of text that was hidden.
        concealed = [line for line in doubted if any(letter.trust in ("covered", "field") for letter in line)]
        yield from _contradictions([*concealed, *_lines(unseen)], parts, page)

    def _with_layer(self, page: Page, rest: Page, trusted: Lines, turn: int) -> Iterator[Block]:
        """Whatever ink the layer does not account for, such as a pasted picture, is read by OCR."""
        upright = Upright.of(page.image, turn, [], flat=True)
        chars = [_place_chars(line, upright, page) for line in trusted]
        if _print_area(rest.preview) > 150:
            found, _ = read_lines(rest.grey, _print_only(rest.preview), self.engine, turn)
            sure = (line for line in found if line.turn == turn and confidence_of(line.letters) >= 0.85)
            chars += map(upright.place_chars, sure)
        return page.blocks(chars, upright, self.engine)


def _split_by_visibility(letters: list[LayerChar], grey: Picture) -> tuple[list[LayerChar], ...]:
    """Visible text, invisible text, and watermarks: text at a slant, or pale and much larger than the rest."""
    shown, unseen, watermarks = list[LayerChar](), list[LayerChar](), list[LayerChar]()
    usual = float(np.median([np.hypot(*(letter.quad[3] - letter.quad[0])) for letter in letters]))
    for degrees, group in by_direction(letters).items():
        for letter in group:
            if letter.trust == "field":
                shown.append(letter)
            elif letter.trust == "hidden" or contrast(letter, grey) < (MIN_CONTRAST if letter.char.isalnum() else 1):
                unseen.append(letter)
            elif 10 <= degrees % 90 <= 80 or _is_large_and_pale(letter, usual, grey):
                watermarks.append(letter)
            else:
                shown.append(letter)
    return shown, unseen, watermarks


def _is_large_and_pale(letter: LayerChar, usual: float, grey: Picture) -> bool:
    if np.hypot(*(letter.quad[3] - letter.quad[0])) < 2.2 * usual:
        return False
    left, top, right, bottom = (max(0, round(side)) for side in bounds(letter.quad))
    patch = grey[top:bottom, left:right]
    return bool((ink := patch[patch < 245]).size and np.median(ink) > PALE)


def _lines(letters: list[LayerChar]) -> Lines:
    return [line for degrees, group in by_direction(letters).items() for line in group_lines(group, degrees)]


def _split_overpainted(line: list[LayerChar]) -> Lines:
    """Print that was painted over, and the print that now stands in its place, are two lines."""
    under = [letter for letter in line if letter.trust == "covered"]
    over = [letter for letter in line if letter.trust != "covered"]
    return [*_lines(under), *_lines(over)] if under and over and collides(line) else [line]


def _erase(page: Page, letters: list[LayerChar], watermarks: list[LayerChar]) -> Page:
    """The page with these letters rubbed out. A watermark goes only where it is pale, to spare the print under it."""
    if not letters and not watermarks:
        return page
    pictures = []
    for picture in (page.grey, page.preview):
        scale, rubbed = picture.shape[1] / page.grey.shape[1], picture.copy()
        marked = np.zeros_like(picture)
        for letter in watermarks:
            cv2.fillConvexPoly(marked, _erase_quad(letter, scale), 255)
        rubbed[(marked > 0) & (picture > PALE)] = 255
        for letter in letters:
            cv2.fillConvexPoly(rubbed, _erase_quad(letter, scale), 255)
        pictures.append(rubbed)
    return replace(page, grey=pictures[0], preview=pictures[1])


def _erase_quad(letter: LayerChar, scale: float) -> Picture:
    quad = corners(letter.field) if letter.field else letter.quad
    centre = quad.mean(axis=0)
    grown = centre + (quad - centre) * (1.0 if letter.field else 1.25)
    return np.asarray(np.round(grown * scale + np.sign(quad - centre)), np.int32)


def _print_only(preview: Picture) -> Picture:
    """Without rules, frames and shading: any patch of ink that is much longer than a character."""
    _, patches, stats, _ = cv2.connectedComponentsWithStats((preview < INK).astype(np.uint8))
    extent = stats[:, 2:4]
    unlike = (extent.max(axis=1) > 0.07 * max(preview.shape)) | (extent.max(axis=1) > 20 * extent.min(axis=1))
    return np.where(unlike[patches], np.uint8(255), preview)


def _print_area(preview: Picture) -> int:
    return int(ink_patches(_print_only(preview))[:, 4].sum())


def _place_chars(line: list[LayerChar], upright: Upright, page: Page) -> list[PlacedChar]:
    quads = np.array([letter.quad for letter in line])
    frames = moved(quads, upright.matrix)
    boxes = np.hstack([frames.min(axis=1), frames.max(axis=1)]).tolist()
    seen = np.array([corners(letter.field) if letter.field else letter.quad for letter in line])
    placed = zip(line, boxes, fractions(seen, page.image.size), strict=True)
    return [PlacedChar(letter.char, Box(*frame), Glyph(box), scanned=False) for letter, frame, box in placed]


def _contradictions(hidden: Lines, parts: list[Block | Problem], page: Page) -> Iterator[Problem]:
    """Hidden text is flagged where its figures, or most of its words, are not those that are seen."""
    seen = comparable("".join(part.text for part in parts if isinstance(part, Block)))
    flagged = 0
    for line in hidden:
        said = comparable(_text(line))
        if len(said) < 2 or said in seen or flagged == MAX_PROBLEMS:
            continue
        blocks = SequenceMatcher(None, said, seen, autojunk=False).get_matching_blocks()
        matched = {n for block in blocks if block.size > 1 for n in range(block.a, block.a + block.size)}
        figures = "".join(char if char.isdecimal() else " " for char in said).split()
        if len(matched) < 0.7 * len(said) or any(len(figure) > 1 and figure not in seen for figure in figures):
            flagged += 1
            yield Problem("hidden_text", _place(line, page), _text(line)[:80])


def _text(line: list[LayerChar]) -> str:
    return "".join(letter.char for letter in line)


def _place(line: list[LayerChar], page: Page) -> Locator:
    return Locator(bbox=Box.around(fractions(np.array([letter.quad for letter in line]), page.image.size)))
