"""Where the seals are. A seal is a closed rim with lettering inside: a heading, an emblem or a pen's ring is not."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import cv2
import numpy as np

from agents.document_parser.vision.geometry import Picture, Points

RED = 22  # how much redder than green and blue the palest ink is
SMALLEST = 0.014  # radius, as a share of the page's longer side: 4 mm on A4
_ANGLES = np.linspace(0, 2 * np.pi, 180, endpoint=False)


@dataclass(frozen=True)
class Rim:
    shape: Literal["round", "square"]  # an oval is round with unequal radii
    x: float
    y: float
    radii: tuple[float, float]
    tilt: float  # radians, clockwise
    red: bool = True

    def scaled(self, factor: float) -> "Rim":
        return replace(
            self, x=self.x * factor, y=self.y * factor, radii=(self.radii[0] * factor, self.radii[1] * factor)
        )

    def at(self, u: Points, v: Points) -> Points:
        """Page points for coordinates in which the rim is a unit circle or square."""
        u, v = u * self.radii[0], v * self.radii[1]
        cos, sin = np.cos(self.tilt), np.sin(self.tilt)
        return np.stack([self.x + u * cos - v * sin, self.y + u * sin + v * cos], axis=-1)

    def rings(self, radii: Points, angles: Points = _ANGLES) -> Points:
        u, v = np.cos(angles), np.sin(angles)
        reach = np.maximum(abs(u), abs(v)) if self.shape == "square" else 1
        return self.at(np.outer(radii, u / reach), np.outer(radii, v / reach))

    @property
    def outline(self) -> Points:
        points: Points = self.rings(np.ones(1))[0]
        return points


def sample(picture: Picture, points: Points, outside: int = 0) -> Picture:
    return cv2.remap(picture, points.astype(np.float32), None, cv2.INTER_LINEAR, borderValue=outside)


def redness(white: Picture) -> Picture:
    red, green, blue = cv2.split(white)
    # Yellow and brown are redder than blue and not than green; violet is as blue as it is red.
    return cv2.min(cv2.subtract(red, green), cv2.add(cv2.subtract(red, blue), RED // 2))


def find_seals(survey: Picture) -> list[Rim]:
    smallest = SMALLEST * max(survey.shape)
    ink = redness(survey)
    if cv2.countNonZero(cv2.inRange(ink, RED, 255)) < 4 * smallest:
        return []
    found: list[Rim] = []
    for rim, mask in _candidates(ink, smallest):
        if not any(_same(rim, other) for other in found) and _is_seal(rim, mask):
            found.append(rim)
    return sorted(found, key=lambda rim: (rim.y, rim.x))


def _candidates(ink: Picture, smallest: float) -> Iterator[tuple[Rim, Picture]]:
    joined = cv2.dilate((ink >= RED).astype(np.uint8), np.ones((7, 7), np.uint8))
    patches = cv2.findContours(joined, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    for patch in sorted(patches, key=cv2.contourArea, reverse=True):
        left, top, width, height = cv2.boundingRect(patch)
        if min(width, height) < 2 * smallest:
            continue
        window = np.s_[top : top + height, left : left + width]
        # Strong ink bleeds into its surroundings, so the threshold follows the ink's own strength.
        level = max(RED, 0.35 * float(np.percentile(ink[window][ink[window] >= RED], 80)))
        inside = cv2.drawContours(np.zeros((height, width), np.uint8), [patch], 0, 1, cv2.FILLED, offset=(-left, -top))
        mask = np.zeros_like(ink)
        mask[window] = (ink[window] >= level) * inside * 255
        if (points := cv2.findNonZero(mask)) is None or len(hull := cv2.convexHull(points)) < 4:
            continue
        (x, y), (wide, high), tilt = cv2.minAreaRect(hull)
        if cv2.contourArea(hull) > 0.9 * wide * high:
            yield Rim("square", x, y, (wide / 2, high / 2), np.radians(tilt)), mask
        elif len(hull) >= 8:
            yield _ellipse(hull), mask


def _ellipse(points: Points) -> Rim:
    (x, y), (wide, high), tilt = cv2.fitEllipse(points)
    return Rim("round", x, y, (wide / 2, high / 2), np.radians(tilt))


def _is_seal(rim: Rim, mask: Picture) -> bool:
    if max(rim.radii) > 2.2 * min(rim.radii):
        return False
    closed = (sample(mask, rim.rings(np.linspace(0.92, 1.04, 9))) > 100).any(axis=0).mean()
    inside = (sample(mask, rim.rings(np.linspace(0.3, 0.82, 16))) > 100).mean()
    return bool(closed > 0.7 and 0.04 < inside < 0.6)


def _same(one: Rim, other: Rim) -> bool:
    return bool(np.hypot(one.x - other.x, one.y - other.y) < 0.6 * max(*one.radii, *other.radii))
