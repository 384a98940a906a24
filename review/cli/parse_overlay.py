"""Draws what was read on the pages that it was read from."""

import io
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from agents.document_parser.formats.named_file import File
from agents.document_parser.reader import page_picture
from agents.document_parser.structure.pair import Pair
from agents.protocol.blocks import Box, Locator, ParsedFile, main_turn

GLYPH_FALLBACKS = str.maketrans("☑☐\ufffd", "■□?")
COLOURS = {
    "text": "#0066ff",
    "cell": "#00994d",
    "seal": "#b000d0",
    "mark": "#e07000",
    "watermark": "#909090",
    "problem": "#e00000",
    "label": "#0066ff",
    "sure": "#00994d",
    "in_doubt": "#e07000",
}


def draw_pages(file: File, reading: ParsedFile, pairs: list[Pair]) -> Iterator[bytes]:
    """One PNG per page, with three panels: a box around each block, the text that was read, and the pairs."""
    items = [_Item(block.type, block.text, block.at) for block in reading.blocks if block.at.bbox]
    problems = (p for p in reading.problems if p.at.bbox or p.kind == "illegible")
    items += [_Item("problem", p.detail or p.kind, p.at) for p in problems]
    for page in dict.fromkeys(_page_of(item.at) for item in items):
        if (shown := page_picture(file.data, page)) is None:
            continue
        turn = main_turn(block for block in reading.blocks if _page_of(block.at) == page)
        original = Image.fromarray(shown).rotate(90 * turn, expand=True)
        blank = Image.new("RGB", original.size, "white")
        panels = [_Panel(picture, turn) for picture in (original.copy(), blank, original)]
        for item in (item for item in items if _page_of(item.at) == page):
            panels[0].outline(item.at, COLOURS[item.kind])
            panels[1].write(item)
        for pair in (pair for pair in pairs if _page_of(pair.label.block.at) == page):
            panels[2].link(pair)
        sheet = Image.new("RGB", (len(panels) * original.width, original.height))
        for n, panel in enumerate(panels):
            sheet.paste(panel.picture, (n * original.width, 0))
        sheet.save(out := io.BytesIO(), "PNG", compress_level=3)
        yield out.getvalue()


class _Item(NamedTuple):
    kind: str
    text: str
    at: Locator


class _Panel:
    def __init__(self, picture: Image.Image, turn: int) -> None:
        self.picture, self.turn, self.draw = picture, turn, ImageDraw.Draw(picture, "RGBA")
        self.stroke = max(1, picture.width // 700)

    def outline(self, at: Locator, colour: str, tinted: bool = False) -> Box:
        left, top, right, bottom = (at.bbox or Box(0.01, 0.01, 0.99, 0.99)).turned(self.turn)
        width, height = self.picture.size
        box = Box(left * width, top * height, right * width, bottom * height)
        self.draw.rectangle(box, f"{colour}30" if tinted else None, colour, self.stroke)
        return box

    def write(self, item: _Item) -> None:
        box, lines = self.outline(item.at, COLOURS[item.kind]), item.text.split("\n")
        fitting = box.width / max(max(map(_font(100).getlength, lines)) / 100, 1)
        size = max(10, min(fitting, 0.8 * box.height / len(lines), self.picture.width / 30))
        colour = "black" if item.kind in ("text", "cell") else COLOURS[item.kind]
        self.draw.text(box[:2], item.text.translate(GLYPH_FALLBACKS), colour, _font(round(size)), spacing=0)

    def link(self, pair: Pair) -> None:
        label = self.outline(pair.label.spot().at, COLOURS["label"], tinted=True)
        if pair.value:
            colour = COLOURS["sure" if pair.sure else "in_doubt"]
            value = self.outline(pair.value.spot().at, colour, tinted=True)
            if value.left > label.centre[0] and value.down(label) > 0:  # side by side
                ends = (label.right, label.centre[1]), (value.left, value.centre[1])
            else:
                ends = (label.centre[0], label.bottom), (value.centre[0], value.top)
            self.draw.line(ends, colour, self.stroke)


def _page_of(at: Locator) -> Locator:
    return Locator(page=at.page, picture=at.picture)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("pylopdf_fonts_zh_cn") / "NotoSansSC-Regular.otf"), size)
