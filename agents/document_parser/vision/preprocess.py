"""The sheet of paper in a picture: its outline, its ink without the lighting, and the size of its print."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from agents.document_parser.geometry import Picture, Points, Transform, corners, scaled, sides
from agents.protocol.blocks import Box

PREVIEW_PIXELS = 1200  # on the longer side: enough to find ink, rules and seals, and cheap
INK = 205  # darker than this, on paper made white


@dataclass
class PageImage:
    picture: Picture

    @classmethod
    def of(cls, picture: Picture) -> "PageImage":
        """Light print on a dark ground, as in a screenshot, is made dark on light."""
        coarse = picture[::4, ::4].max(axis=2)
        dark, middle, light = np.percentile(coarse, [1, 50, 99.7])
        image = cls(picture)
        light_on_dark = middle < 90 and light - middle > 2 * (middle - dark) + 60
        invert = light_on_dark and image.outline is None and not _has_a_sheet(coarse, middle)
        return cls(255 - picture) if invert else image

    @property
    def size(self) -> tuple[int, int]:
        return self.picture.shape[1], self.picture.shape[0]

    @cached_property
    def scale(self) -> float:
        """The factor from the picture to the preview."""
        return min(1.0, PREVIEW_PIXELS / max(self.size))

    @cached_property
    def small(self) -> Picture:
        return scaled(self.picture, self.scale)

    @cached_property
    def preview(self) -> Picture:
        """A small copy, with shadows and the paper's tint divided out, and the background around the sheet blanked."""
        white = whiten(self.small)
        if self.outline is not None:
            sheet = np.zeros(white.shape[:2], np.uint8)
            cv2.fillConvexPoly(sheet, np.round(self.outline * self.scale).astype(np.int32), 255)
            background = 255 - cv2.erode(sheet, np.ones((13, 13), np.uint8))
            white = cv2.max(white, cv2.cvtColor(background, cv2.COLOR_GRAY2RGB))
        return white

    @cached_property
    def grey_preview(self) -> Picture:
        return cv2.cvtColor(self.preview, cv2.COLOR_RGB2GRAY)

    @cached_property
    def outline(self) -> Points | None:
        """The four corners of a sheet that was photographed on something darker."""
        grey = cv2.GaussianBlur(cv2.cvtColor(scaled(self.small, 0.25), cv2.COLOR_RGB2GRAY), (3, 3), 0)
        rim = np.concatenate([grey[0], grey[-1], grey[:, 0], grey[:, -1]])
        background, sheet = float(np.median(rim)), float(np.median(grey))
        if background > 0.75 * sheet:
            return None
        bright = (grey > background + 0.3 * (sheet - background)).astype(np.uint8)
        contours, _ = cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
        hull = cv2.convexHull(max(contours, key=cv2.contourArea))
        quad = cv2.approxPolyDP(hull, 0.02 * cv2.arcLength(hull, True), True).reshape(-1, 2)
        if len(quad) != 4 or cv2.contourArea(quad) < max(0.3 * grey.size, 0.97 * cv2.contourArea(hull)):
            return None
        from_top_left = np.roll(quad, -int(quad.sum(axis=1).argmin()), axis=0)
        return np.asarray((from_top_left + 0.5) * self.size[0] / grey.shape[1], float)

    @cached_property
    def flattening(self) -> Transform:
        """Undoes the perspective of a photo."""
        if self.outline is None:
            return np.eye(3)
        flat = corners(Box(0, 0, *sides(self.outline)))
        return cv2.getPerspectiveTransform(self.outline.astype(np.float32), flat.astype(np.float32))


def _has_a_sheet(coarse: Picture, ground: float) -> bool:
    """A card on a dark desk is one broad light patch; light print is thin."""
    side = max(3, min(coarse.shape) // 8)
    closed = cv2.morphologyEx((coarse > ground + 60).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8))
    return bool(cv2.erode(closed, np.ones((side, side), np.uint8), borderValue=(0,)).any())


def whiten(picture: Picture) -> Picture:
    coarse = scaled(picture, 150 / max(picture.shape[:2]))
    light = cv2.blur(cv2.morphologyEx(coarse, cv2.MORPH_CLOSE, np.ones((9, 9), np.uint8)), (3, 3))
    return cv2.divide(picture, cv2.resize(np.maximum(light, 1), picture.shape[1::-1]), scale=255)


def ink_patches(grey: Picture) -> Picture:
    """Left, top, width, height and area of each patch of ink that is more than dust."""
    _, _, stats, _ = cv2.connectedComponentsWithStats((grey < INK).astype(np.uint8))
    return stats[1:][stats[1:, 4] >= 6]


def print_size(grey: Picture) -> float | None:
    """The height of the smaller print, in pixels, whichever way the page lies."""
    extent = ink_patches(grey)[:, 2:4]
    # Most patches of ink are parts of a character; the squarish ones reach its full size.
    whole = extent[(extent.min(axis=1) >= 4) & (extent.max(axis=1) < 2.2 * extent.min(axis=1))].max(axis=1)
    return float(np.percentile(whole, 60)) if len(whole) >= 5 else None
