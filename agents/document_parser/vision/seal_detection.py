"""Where the seals are. A seal is a closed rim with lettering inside: a heading, an emblem or a pen's ring is not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

import cv2
import numpy as np

from agents.document_parser.geometry import Picture, Points, scaled
from agents.document_parser.vision.preprocess import PageImage

RED = 20  # how much redder than green and blue the palest ink is
# Radii, as shares of the page's longer side. On A4: 4 mm for a name seal, and 12 to 33 mm for an official one.
MIN_RADIUS, OFFICIAL_RADII = 0.014, (0.04, 0.11)
_EDGE = (0.95, 1.01), (1.05, 1.11)
_ANGLES = np.linspace(0, 2 * np.pi, 180, endpoint=False)


@dataclass(frozen=True)
class Rim:
    shape: Literal["round", "square"]  # an oval is round with unequal radii
    x: float
    y: float
    radii: tuple[float, float]
    tilt: float = 0.0  # radians, clockwise
    ink: Literal["red", "blue", "grey"] = "red"

    def scaled(self, factor: float) -> "Rim":
        radii = self.radii[0] * factor, self.radii[1] * factor
        return replace(self, x=self.x * factor, y=self.y * factor, radii=radii)

    def at(self, u: Points, v: Points) -> Points:
        """Page points for coordinates in which the rim is a unit circle or square."""
        u, v = u * self.radii[0], v * self.radii[1]
        cos, sin = np.cos(self.tilt), np.sin(self.tilt)
        return np.stack([self.x + u * cos - v * sin, self.y + u * sin + v * cos], axis=-1)

    def rings(self, radii: Points, angles: Points = _ANGLES) -> Points:
        u, v = np.cos(angles), np.sin(angles)
        reach = np.maximum(abs(u), abs(v)) if self.shape == "square" else 1
        return self.at(np.outer(radii, u / reach), np.outer(radii, v / reach))

    def distance(self, points: Points) -> Points:
        """Roughly how far each point is from a round rim."""
        x, y = (points - (self.x, self.y)).T
        cos, sin = np.cos(self.tilt), np.sin(self.tilt)
        reach = np.hypot((x * cos + y * sin) / self.radii[0], (y * cos - x * sin) / self.radii[1])
        return np.asarray(abs(reach - 1) * min(self.radii))

    @property
    def outline(self) -> Points:
        points: Points = self.rings(np.ones(1))[0]
        return points


def sample(picture: Picture, points: Points) -> Picture:
    grid = points.astype(np.float32)
    return cv2.remap(picture, grid[..., 0], grid[..., 1], cv2.INTER_LINEAR)


def as_red(picture: Picture, rim: Rim) -> Picture:
    """A blue seal is a red one with two channels exchanged."""
    return picture[..., ::-1] if rim.ink == "blue" else picture


def find_seals(image: PageImage) -> list[Rim]:
    """The rims of all seals, in the preview's pixels."""
    # Blue is also the colour of pens, logos and cards, so it counts only with an official seal's shape, size and name.
    bluish = (cv2.subtract(image.preview[..., 2], image.preview[..., 0]) >= RED) * np.uint8(255)
    blue = (
        replace(rim, ink="blue")
        for rim in _red_seals(image.preview[..., ::-1], OFFICIAL_RADII[0] * 0.6)
        if rim.shape == "round"
        and max(rim.radii) < OFFICIAL_RADII[1] * max(image.preview.shape)
        and _lettering(bluish, rim)[0] >= 10
    )
    found: list[Rim] = []
    for rim in (*_red_seals(image.preview, MIN_RADIUS), *blue, *_grey_seals(image)):
        if _on_paper(rim, image.small) and not any(_coincide(rim, other) for other in found):
            found.append(rim)
    return sorted(found, key=lambda rim: (rim.y, rim.x))


def _on_paper(rim: Rim, picture: Picture) -> bool:
    """Between its strokes a seal shows paper, where a flower or a pie chart shows colour."""
    inside = sample(picture, rim.rings(np.linspace(0.3, 0.85, 12))).reshape(-1, 3)
    return bool(np.percentile(np.ptp(inside, axis=1), 25) < (25 if rim.ink == "grey" else 70))


def _red_seals(preview: Picture, least: float) -> Iterator[Rim]:
    red, green, blue = cv2.split(preview)
    # Yellow and brown are redder than blue and not than green; violet is as blue as it is red.
    ink = cv2.min(cv2.subtract(red, green), cv2.convertScaleAbs(cv2.subtract(red, blue), beta=RED // 2))
    smallest, reddish = least * max(ink.shape), (ink >= RED).astype(np.uint8)
    if cv2.countNonZero(reddish) < 4 * smallest:
        return
    # Seals inside a red frame are patches too, so inner outlines are followed.
    thick = cv2.dilate(reddish, np.ones((5, 5), np.uint8))
    patches, family = cv2.findContours(thick, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    outer = [patch for patch, (*_, parent) in zip(patches, family[0], strict=True) if parent < 0]
    taken: list[Rim] = []
    for patch in sorted(outer, key=lambda patch: -np.prod(cv2.boundingRect(patch)[2:])):
        (x, y), size, _ = cv2.minAreaRect(patch)
        if min(size) >= 2 * smallest and not any(_coincide(Rim("round", x, y, (0, 0)), rim, 0.9) for rim in taken):
            taken += (rims := _rims_in(_own_ink(ink, patch), smallest))
            yield from rims


def _own_ink(ink: Picture, patch: Points) -> Picture:
    """Strong ink bleeds into its surroundings, so the threshold follows the ink's own strength."""
    inside = cv2.drawContours(np.zeros_like(ink), [cv2.convexHull(patch)], 0, 1, cv2.FILLED) > 0
    level = max(0.7 * RED, 0.35 * float(np.percentile(ink[inside & (ink >= RED)], 80)))
    return np.asarray(((ink >= level) & inside) * np.uint8(255))


def _rims_in(mask: Picture, smallest: float) -> list[Rim]:
    hull = cv2.convexHull(cv2.findNonZero(mask))
    (x, y), (wide, high), tilt = cv2.minAreaRect(hull)
    if cv2.contourArea(hull) > 0.88 * wide * high or len(hull) < 8:
        whole = Rim("square", x, y, (wide / 2, high / 2), np.radians(tilt))
    else:
        whole = _ellipse(hull)
    side = max(mask.shape)
    seal_sized = max(whole.radii) < 0.12 * side or whole.shape == "round" or min(whole.radii) > 0.25 * side
    if seal_sized and _is_seal(whole, mask, closed=0.8):
        return [whole]
    # Seals that touch each other or red print, and seals that were pressed on one side only.
    least, most = max(smallest, OFFICIAL_RADII[0] * max(mask.shape) / 2), max(wide, high) * 0.6
    circles = (_fit_to_ink(circle, mask) for circle in _circles(mask, least, most, 0.6))
    found: list[Rim] = []
    for rim in chain(_from_arcs(mask, least, most), circles):
        is_new = not any(_coincide(rim, other) for other in found)
        if is_new and _is_seal(rim, mask, 0.55) and _clean_edge_share(mask, rim) > 0.45:
            found.append(rim)
    return found or ([whole] if seal_sized and _is_seal(whole, mask, closed=0.6) else [])


def _grey_seals(image: PageImage) -> Iterator[Rim]:
    """In a photocopy only the shape is left: a true circle of a seal's size, with something in it and little around."""
    least, most = (share * max(image.preview.shape) for share in OFFICIAL_RADII)
    # A copier leaves little of red ink: anything counts that is darker than the paper's own grain.
    grain = 255 - float(np.percentile(image.grey_preview[::4, ::4], 40))
    mask = (image.grey_preview < max(215, 243 - 3 * grain)) * np.uint8(255)
    for circle in _circles(cv2.dilate(mask, np.ones((3, 3), np.uint8)), least, most, 0.7):
        rim = replace(_fit_to_ink(circle, mask), ink="grey")
        clear = _ink_between(mask, rim, 1.07, 1.14) < 0.2
        # A coloured ring with no lettering of its own colour was drawn around the print.
        ring = sample(image.preview, rim.rings(np.linspace(0.93, 1.02, 8)))
        coloured = np.median(np.ptp(ring, axis=2).max(axis=0)) > 60
        has_content = 0.012 < _ink_between(mask, rim, 0.05, 0.85) < 0.45
        if clear and has_content and not coloured and _inked_share(mask, rim) > 0.6:
            yield rim


def _from_arcs(mask: Picture, least: float, most: float) -> list[Rim]:
    """Ovals too: any long, smooth stretch of an outline gives its whole ellipse. The best supported come first."""
    rims = []
    for outline in cv2.findContours(mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
        points = outline.reshape(-1, 2).astype(np.float32)
        for length in (round(least * times) for times in (6, 10, 16)):
            for start in range(0, min(len(points), 6_000) - length, length // 3):
                rim = _ellipse(arc := points[start : start + length])
                in_size = least < min(rim.radii) and max(rim.radii) < min(most, length / 2.2)
                if in_size and rim.distance(arc).max() < 1.6:
                    rims.append(rim)
    return sorted(rims, key=lambda rim: -_clean_edge_share(mask, rim))


def _circles(mask: Picture, least: float, most: float, roundness: float) -> Iterator[Rim]:
    """Circles, the largest first. Searching at half size, and only where there is ink, is ample and cheap."""
    left, top, width, height = cv2.boundingRect(mask)
    if most > least and min(width, height) > least:
        half = cv2.GaussianBlur(scaled(np.pad(mask[top : top + height, left : left + width], 8), 0.5), (0, 0), 1.2)
        radii = int(least / 2), int(most / 2) + 1
        found = cv2.HoughCircles(half, cv2.HOUGH_GRADIENT_ALT, 1.5, least / 4, None, 120, roundness, *radii)
        for x, y, radius in sorted([] if found is None else found.reshape(-1, 3).tolist(), key=lambda c: -c[2]):
            yield Rim("round", 2 * x + left - 7.5, 2 * y + top - 7.5, (2 * radius, 2 * radius))


def _fit_to_ink(circle: Rim, mask: Picture) -> Rim:
    """Fits a circle to the outer edge of the ink near it, leaving out the places where something else touches it."""
    radii = np.linspace(1.08, 0.92, 33)
    rings = circle.rings(radii)
    inked = sample(mask, rings) > 100
    clean = np.flatnonzero(inked.any(axis=0) & ~inked[0])
    if len(clean) < 60:
        return circle
    edge = rings[inked.argmax(axis=0)[clean], clean].astype(np.float32)
    distance = _ellipse(edge).distance(edge)
    rim = _ellipse(edge[distance <= np.percentile(distance, 75)])
    return rim if max(rim.radii) < 1.12 * min(rim.radii) else circle


def _ellipse(points: Points) -> Rim:
    (x, y), (wide, high), tilt = cv2.fitEllipse(points)
    return Rim("round", x, y, (wide / 2, high / 2), np.radians(tilt))


def _is_seal(rim: Rim, mask: Picture, closed: float) -> bool:
    if not max(rim.radii) < 2.2 * min(rim.radii) or _inked_share(mask, rim) < closed:
        return False
    # Lettering is many thin strokes. A pen's ring is empty, and an emblem or an icon is mostly solid.
    strokes, cover = _lettering(mask, rim)
    most = 24 if rim.shape == "square" else np.inf  # a QR code has more
    return 4 <= strokes < most and 0.03 < cover < 0.62


def _lettering(mask: Picture, rim: Rim) -> tuple[float, float]:
    """How many strokes a ring inside the rim crosses, and how much of it is ink."""
    band = sample(mask, rim.rings(np.linspace(0.45, 0.8, 8), np.linspace(0, 2 * np.pi, 360))) > 100
    return float((band[:, 1:] & ~band[:, :-1]).sum(axis=1).mean()), float(band.mean())


def _inked_share(mask: Picture, rim: Rim) -> float:
    return float((sample(mask, rim.rings(np.linspace(0.93, 1.04, 12))) > 100).any(axis=0).mean())


def _clean_edge_share(mask: Picture, rim: Rim) -> float:
    """How much of the rim is ink with paper just outside. A circle through a block of print has little."""
    on, outside = ((sample(mask, rim.rings(np.linspace(*band, 6))) > 100).any(axis=0) for band in _EDGE)
    return float((on & ~outside).mean())


def _ink_between(mask: Picture, rim: Rim, inner: float, outer: float) -> float:
    return float((sample(mask, rim.rings(np.linspace(inner, outer, 16))) > 100).mean())


def _coincide(one: Rim, other: Rim, within: float = 0.5) -> bool:
    return bool(np.hypot(one.x - other.x, one.y - other.y) < within * max(*one.radii, *other.radii))
