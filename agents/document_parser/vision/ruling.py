"""The cells that a ruled table draws."""

import cv2
import numpy as np

from agents.document_parser.vision.geometry import Picture
from agents.reading import Box


def ruled_cells(grey: Picture, print_size: float) -> list[Box]:
    """Every small rectangle that rules enclose on an upright, whitened page."""
    ink = (grey < 215).astype(np.uint8)
    reach = max(9, round(1.6 * print_size))
    # A rule that leans a little steps from one row of pixels to the next, so it is thickened first.
    level = cv2.morphologyEx(
        cv2.dilate(ink, np.ones((2, 1), np.uint8)), cv2.MORPH_OPEN, np.ones((1, 2 * reach + 1), np.uint8)
    )
    if not level.any():
        return []
    plumb = cv2.morphologyEx(
        cv2.dilate(ink, np.ones((1, 2), np.uint8)), cv2.MORPH_OPEN, np.ones((reach | 1, 1), np.uint8)
    )
    rules = cv2.dilate(cv2.max(level, plumb), np.ones((3, 3), np.uint8))
    _, _, spaces, _ = cv2.connectedComponentsWithStats(1 - rules, connectivity=4)
    height, width = grey.shape
    return [
        Box(left - 2, top - 2, left + wide + 2, top + high + 2)
        for left, top, wide, high, area in spaces[1:].tolist()
        if min(wide, high) > 0.6 * print_size
        and area > 0.75 * wide * high
        and left > 0 < top
        and left + wide < width
        and top + high < height
    ]
