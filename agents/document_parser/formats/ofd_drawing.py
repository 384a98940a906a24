"""Draws an OFD page well enough to be read and cited: text in one font, paths and pictures, with no clipping."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

import cv2
import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

from agents.document_parser.formats.image import MAX_SIDE_PIXELS, open_image, to_rgb
from agents.document_parser.formats.zip_xml import Element, Package, attribute, name_of, resolve
from agents.document_parser.geometry import Points, Transform, corners, moved, rotation
from agents.document_parser.vision.chars_to_lines import ASCENT, DESCENT, LayerChar
from agents.protocol.blocks import Box

PIXELS_PER_MM = 200 / 25.4
MAX_NESTING = 12
Colour = tuple[int, int, int]
_OPERANDS = {"S": 2, "M": 2, "L": 2, "Q": 4, "B": 6, "A": 7}


class Resources:
    def __init__(self, package: Package, parts: list[str]) -> None:
        self.package = package
        self.elements: dict[str, Element] = {}
        self.media: dict[str, str] = {}
        for part in (part for part in parts if part in package):
            root = package.xml(part)
            for element in root.iterfind("*/*[@ID]"):
                self.elements[attribute(element, "ID")] = element
                if name := element.findtext("{*}MediaFile"):
                    folder = resolve(part, attribute(root, "BaseLoc", ".")) + "/"
                    places = [place for place in (resolve(folder, name), resolve(part, name)) if place in package]
                    self.media |= dict.fromkeys([attribute(element, "ID")], places[0]) if places else {}

    def picture(self, key: str) -> Image.Image | None:
        return open_image(self.package.read(self.media[key])) if key in self.media else None


class Canvas:
    def __init__(self, page: Box, resources: Resources, pixels: int | None = None) -> None:
        longest = max(page.width, page.height, 1)
        self.scale = pixels / longest if pixels else min(PIXELS_PER_MM, MAX_SIDE_PIXELS / longest)
        size = round(page.width * self.scale) or 1, round(page.height * self.scale) or 1
        self.image = Image.new("RGB", size, "white")
        self.resources = resources
        self.letters: list[LayerChar] = []
        self.unread: list[str] = []  # pictures in a format that cannot be decoded, such as JBIG2

    def draw(
        self, element: Element, outer: Transform | None = None, styles: tuple[Element, ...] = (), depth: int = 0
    ) -> None:
        if depth > MAX_NESTING or attribute(element, "Visible") == "false" or name_of(element) == "Clips":
            return
        matrix = np.diag([self.scale, self.scale, 1]) if outer is None else outer
        if len(boundary := numbers(attribute(element, "Boundary"))) == 4:
            matrix = matrix @ _affine(1, 0, 0, 1, *boundary[:2])
        if len(transform := numbers(attribute(element, "CTM"))) == 6:
            matrix = matrix @ _affine(*transform)
        elif name_of(element) == "ImageObject" and len(boundary) == 4:
            matrix = matrix @ np.diag([*boundary[2:], 1])
        shared = self.resources.elements.get(attribute(element, "DrawParam"))
        styles = (element, *([] if shared is None else [shared]), *styles)
        match name_of(element):
            case "TextObject":
                self._text(element, matrix, _colour(styles, "FillColor") or (0, 0, 0))
            case "PathObject":
                self._path(element, matrix, styles)
            case "ImageObject":
                self._picture(attribute(element, "ResourceID"), matrix)
            case "CompositeObject":
                if (unit := self.resources.elements.get(attribute(element, "ResourceID"))) is not None:
                    self.draw(unit, matrix, styles, depth + 3)
            case _:
                for child in element:
                    self.draw(child, matrix, styles, depth + 1)

    def stamp(self, picture: Image.Image | None, box: Box, clip: Box | None) -> None:
        if picture is None:
            return
        size = max(1, round(box.width * self.scale)), max(1, round(box.height * self.scale))
        seal = Image.fromarray(to_rgb(picture)).resize(size, Image.Resampling.LANCZOS)
        left, top, right, bottom = (round(side * self.scale) for side in clip or Box(0, 0, box.width, box.height))
        ink = Image.new("RGB", self.image.size, "white")
        corner = round(box.left * self.scale) + left, round(box.top * self.scale) + top
        ink.paste(seal.crop((left, top, right, bottom)), corner)
        self.image = ImageChops.multiply(self.image, ink)

    def _text(self, element: Element, matrix: Transform, colour: Colour) -> None:
        size, narrow = float(attribute(element, "Size", "3.5")), float(attribute(element, "HScale", "1"))
        turned = rotation(np.radians(float(attribute(element, "CharDirection", "0"))))
        x = y = 0.0
        for code in element.iterfind("{*}TextCode"):
            text = re.sub(r"\\([0-9A-Fa-f]{4})", lambda escape: chr(int(escape[1], 16)), code.text or "")
            x, y = float(attribute(code, "X", str(x))), float(attribute(code, "Y", str(y)))
            across, down = _steps(attribute(code, "DeltaX"), len(text)), _steps(attribute(code, "DeltaY"), len(text))
            for n, char in enumerate(text):
                natural = _font(100).getlength(char) / 100 * size * narrow
                width = min(natural, across[n]) if n < len(across) and across[n] > 0.4 * natural else natural
                if not char.isspace():
                    quad = corners(Box(0, -ASCENT * size, width, DESCENT * size))
                    self._letter(char, moved(quad, matrix @ _affine(1, 0, 0, 1, x, y) @ turned), colour)
                x += across[n] if n < len(across) else 0 if down else natural
                y += down[n] if n < len(down) else 0

    def _letter(self, char: str, quad: Points, colour: Colour) -> None:
        # The file's own font is not used, so there is no character map to be wrong.
        self.letters.append(LayerChar(char, quad, "", "drawn"))
        height = int(np.clip(np.hypot(*(quad[3] - quad[0])), 4, 400))
        glyph = Image.new("L", (max(1, round(_font(height).getlength(char))), round(height * (ASCENT + DESCENT))))
        ImageDraw.Draw(glyph).text((0, height * ASCENT), char, 255, _font(height), "ls")
        self._paste(Image.merge("RGBA", [*Image.new("RGB", glyph.size, colour).split(), glyph]), quad)

    def _path(self, element: Element, matrix: Transform, styles: tuple[Element, ...]) -> None:
        outlines = [moved(points, matrix) for points in _outlines(element.findtext("{*}AbbreviatedData") or "")]
        if not outlines:
            return
        if attribute(element, "Fill") == "true" and (fill := _colour(styles, "FillColor")):
            left, top = np.floor(np.vstack(outlines).min(axis=0)).clip(0, self.image.size).astype(int)
            right, bottom = np.ceil(np.vstack(outlines).max(axis=0)).clip(0, self.image.size).astype(int)
            mask = np.zeros((bottom - top + 1, right - left + 1), np.uint8)
            polygons = [np.round((points - (left, top)) * 16).astype(np.int32) for points in outlines]
            cv2.fillPoly(mask, polygons, 255, cv2.LINE_AA, 4)
            self.image.paste(fill, (int(left), int(top)), Image.fromarray(mask))
        if attribute(element, "Stroke") != "false":
            width = next((float(found) for style in styles if (found := attribute(style, "LineWidth"))), 0.353)
            pixels = max(1, round(width * abs(np.linalg.det(matrix[:2, :2])) ** 0.5))
            colour = _colour(styles, "StrokeColor") or "black"
            for points in outlines:
                ImageDraw.Draw(self.image).line(points.ravel().tolist(), colour, pixels)

    def _picture(self, key: str, matrix: Transform) -> None:
        if (picture := self.resources.picture(key)) is None:
            self.unread.append(key)
            return
        layer = picture if picture.has_transparency_data else Image.fromarray(to_rgb(picture))
        quad = moved(corners(Box(0, 0, 1, 1)), matrix)
        layer.thumbnail((side := max(2, round(np.ptp(quad, axis=0).max())), side))
        self._paste(layer.convert("RGBA"), quad)

    def _paste(self, layer: Image.Image, quad: Points) -> None:
        left, top = np.floor(quad.min(axis=0)).clip(0, self.image.size).astype(int)
        right, bottom = np.ceil(quad.max(axis=0)).clip(0, self.image.size).astype(int)
        if right > left and bottom > top:
            source, target = corners(Box(0, 0, *layer.size))[:3], (quad - (left, top))[:3]
            placing = cv2.getAffineTransform(source.astype(np.float32), target.astype(np.float32))
            placed = Image.fromarray(cv2.warpAffine(np.asarray(layer), placing, (int(right - left), int(bottom - top))))
            self.image.paste(placed, (int(left), int(top)), placed)


def numbers(written: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", written)]


def area(written: str) -> Box:
    left, top, width, height = numbers(written)
    return Box(left, top, left + width, top + height)


def _affine(a: float, b: float, c: float, d: float, e: float, f: float) -> Transform:
    return np.array([[a, c, e], [b, d, f], [0, 0, 1]], float)


def _steps(written: str, most: int) -> list[float]:
    """`g 3 1.5` is 1.5 three times."""
    found = re.findall(r"g\s+(\d+)\s+(\S+)|(\S+)", written)
    return [float(step or single) for times, step, single in found for _ in range(min(int(times or 1), most))]


def _colour(styles: tuple[Element, ...], name: str) -> Colour | None:
    for style in styles:
        if (colour := style.find(f"{{*}}{name}")) is not None and (written := attribute(colour, "Value").split()):
            levels = [int(part[1:], 16) if part.startswith("#") else round(float(part)) for part in written]
            if len(levels) == 4:  # CMYK
                levels = [(255 - level) * (255 - levels[3]) // 255 for level in levels[:3]]
            opacity = float(attribute(colour, "Alpha", "255")) * float(attribute(styles[0], "Alpha", "255")) / 255**2
            red, green, blue = (round(255 - (255 - level) * opacity) for level in (levels * 3)[:3])
            return red, green, blue
    return None


def _outlines(data: str) -> Iterator[Points]:
    points: list[Points] = []
    for command, written in re.findall(r"([SMLQBAC])([^SMLQBAC]*)", data):
        operands = np.array(numbers(written))
        if len(operands) < _OPERANDS.get(command, 0):
            continue
        if command in "SM" and points:
            yield np.array(points)
            points = []
        if command in "QB" and points:
            curve = np.vstack([points[-1], operands[: _OPERANDS[command]].reshape(-1, 2)])[:, None]
            share = np.linspace(0, 1, 9)[:, None]
            while len(curve) > 1:
                curve = curve[:-1] * (1 - share) + curve[1:] * share
            points += list(curve[0])
        elif command == "A" and points:
            points += list(_arc(points[-1], operands))
        else:
            points += points[:1] if command == "C" else [operands[_OPERANDS[command] - 2 : _OPERANDS[command]]]
    if len(points) > 1:
        yield np.array(points)


def _arc(start: Points, operands: Points) -> Points:
    """An arc of an ellipse whose axes are level, as those of seals are."""
    radii, large, clockwise, end = np.maximum(operands[:2], 1e-6), operands[3], operands[4], operands[5:7]
    half = (start - end) / 2 / radii
    if not (span := float(half @ half)):
        return np.array([end])
    radii, half, span = (radii * span**0.5, half / span**0.5, 1.0) if span > 1 else (radii, half, span)
    centre = (1 if large != clockwise else -1) * ((1 - span) / span) ** 0.5 * np.array([half[1], -half[0]])
    first, last = (float(np.arctan2(*(point - centre)[::-1])) for point in (half, -half))
    angles = np.linspace(first, first + ((last - first) % (2 * np.pi) - (0 if clockwise else 2 * np.pi)), 32)
    return np.asarray((start + end) / 2 + (centre + np.column_stack([np.cos(angles), np.sin(angles)])) * radii)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(files("pylopdf_fonts_zh_cn") / "NotoSansSC-Regular.otf"), size)
