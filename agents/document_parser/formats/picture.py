"""Photos and scans."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
from PIL import Image, ImageOps

from agents.document_parser.limits import within
from agents.document_parser.vision.engine import Engine
from agents.document_parser.vision.geometry import Picture
from agents.document_parser.vision.page import read_scan
from agents.reading import Block, Problem

LONGEST_SIDE = 3_600  # pixels: A4 at 300 dpi
Image.MAX_IMAGE_PIXELS = None  # the product's own cap applies, with its own message


def read_picture(data: bytes, engine: Engine) -> Iterator[Block | Problem]:
    return on_page(read_scan(picture_page(data, 1), engine), 1)


def picture_page(data: bytes, page: int) -> Picture:
    """As a viewer shows it."""
    image = Image.open(io.BytesIO(data))
    image.seek(page - 1)
    within("megapixels", image.width * image.height / 1e6)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return np.asarray(ImageOps.exif_transpose(image).convert("RGB"))


def on_page(parts: Iterable[Block | Problem], page: int) -> Iterator[Block | Problem]:
    for part in parts:
        placed = replace(part, at=replace(part.at, page=page))
        yield replace(placed, leaf=page) if isinstance(placed, Block) else placed
