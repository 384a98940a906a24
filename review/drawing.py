"""Draws what was read on the pages that it was read from."""

import io
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

from agents.document_parser.formats.archive import File
from agents.document_parser.reader import page_picture
from agents.reading import Locator, Reading

COLOURS = {
    "text": "#0066ff",
    "cell": "#00994d",
    "seal": "#b000d0",
    "mark": "#e07000",
    "watermark": "#909090",
    "problem": "#e00000",
}


def drawn_pages(file: File, reading: Reading) -> Iterator[bytes]:
    """As PNG: the page with a box around each block, and beside it the text that was read, in the same place."""
    seen = [(block.type, block.text, block.at, block.turn) for block in reading.blocks if block.at.bbox]
    flagged = [("problem", p.detail or p.kind, p.at, 0) for p in reading.problems if p.at.bbox or p.kind == "illegible"]
    for page, picture in dict.fromkeys((at.page, at.picture) for _, _, at, _ in (*seen, *flagged)):
        if (shown := page_picture(file.data, Locator(page=page, picture=picture))) is None:
            continue
        here = [item for item in (*seen, *flagged) if (item[2].page, item[2].picture) == (page, picture)]
        turn = max(turn for *_, turn in here)
        original = Image.fromarray(shown).rotate(90 * turn, expand=True)
        width, height = original.size
        sheet = Image.new("RGB", (2 * width, height), "white")
        sheet.paste(original)
        pen = ImageDraw.Draw(sheet)
        for kind, text, at, _ in here:
            left, top, right, bottom = at.bbox or (0.01, 0.01, 0.99, 0.99)
            for _ in range(turn):
                left, top, right, bottom = top, 1 - right, bottom, 1 - left
            for offset in (0, width):
                box = offset + left * width, top * height, offset + right * width, bottom * height
                pen.rectangle(box, outline=COLOURS[kind], width=max(1, width // 700))
            lines = text.split("\n")
            fitting = (box[2] - box[0]) / max(max(map(_font(100).getlength, lines)) / 100, 1)
            size = max(10, min(fitting, 0.8 * (box[3] - box[1]) / len(lines), width / 30))
            pen.text(
                box[:2], text, "black" if kind in ("text", "cell") else COLOURS[kind], _font(round(size)), spacing=0
            )
        sheet.save(out := io.BytesIO(), "PNG", compress_level=3)
        yield out.getvalue()


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("pylopdf_fonts_zh_cn") / "NotoSansSC-Regular.otf"), size)
