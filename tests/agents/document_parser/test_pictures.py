"""Pictures as cameras, scanners and fax machines save them."""

import io

import pillow_heif
import pytest
from PIL import Image, ImageOps

from agents.document_parser.reader import read
from samples.files import picture
from samples.page import Page
from tests.helpers import MAN

LINES = [f"姓名：{MAN.name}", f"证件号码：{MAN.id_number}"]


def slip(*lines):
    return Page(y=60).prose(*(lines or LINES)).image.crop((60, 0, 760, 300))


def seen(content, engine):
    reading = read(content, engine)
    assert reading.problems == ()
    return [block.text.replace(":", "：").replace(" ", "") for block in reading.blocks]


def heic(image):
    pillow_heif.from_pillow(image).save(out := io.BytesIO(), quality=70)
    return out.getvalue()


def print_on_nothing(colour):
    layer = Image.new("RGBA", slip().size, colour)
    layer.putalpha(ImageOps.invert(slip().convert("L")))
    return picture(layer, "PNG")


SAVED = {
    "heic": lambda: heic(slip()),
    "webp": lambda: picture(slip(), "WEBP"),
    "cmyk": lambda: picture(slip().convert("CMYK")),
    "16 bits": lambda: picture(slip().convert("I").point(lambda level: level * 257).convert("I;16"), "PNG"),
    "black on nothing": lambda: print_on_nothing("black"),
    "white on nothing": lambda: print_on_nothing("white"),
    "dark screenshot": lambda: picture(ImageOps.invert(slip()), "PNG"),
    "skewed": lambda: picture(slip().rotate(9, Image.Resampling.BICUBIC, True, fillcolor="white")),
    "72 dpi": lambda: picture(slip().resize((336, 144), Image.Resampling.LANCZOS), "PNG"),
    "fax": lambda: picture(slip().resize((700, 150)), "PNG", dpi=(204, 102)),
}


@pytest.mark.parametrize("how", SAVED)
def test_however_it_was_saved(engine, how):
    assert seen(SAVED[how](), engine) == LINES


def test_boxes_follow_the_exif_turn(engine):
    (exif := Image.Exif())[0x0112] = 6
    turned = read(picture(slip().rotate(90, expand=True), exif=exif), engine).blocks
    assert turned[0].at.bbox == pytest.approx(read(picture(slip()), engine).blocks[0].at.bbox, abs=0.02)


def test_every_page_of_a_tiff(engine):
    slip("第一页的内容").save(out := io.BytesIO(), "TIFF", save_all=True, append_images=[slip("第二页的内容")])
    assert [(b.at.page, b.text) for b in read(out.getvalue(), engine).blocks] == [
        (1, "第一页的内容"),
        (2, "第二页的内容"),
    ]


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        (lambda: picture(Image.new("RGB", (900, 1200), (8, 8, 8))), "illegible"),
        (lambda: picture(slip())[:3000], "truncated"),
        (lambda: picture(Image.new("1", (13_000, 13_000)), "PNG"), "too_large"),
    ],
)
def test_a_picture_that_cannot_be_read_says_why(engine, content, kind):
    assert [problem.kind for problem in read(content(), engine).problems] == [kind]
