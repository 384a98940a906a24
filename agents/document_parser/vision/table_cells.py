"""What a page's rules draw: the cells of its tables, and the underlined blanks of its forms."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from cv2.typing import Rect

from agents.document_parser.geometry import Picture
from agents.protocol.blocks import Box

MIN_RULE_CONTRAST = 22  # levels of grey below the paper or the shading around it
SLACK = 4  # pixels within which two rules meet


@dataclass(frozen=True)
class Rules:
    cells: list[Box]  # each touches another
    frames: list[Box]  # each stands alone, as the edge of a card does
    blanks: list[Box]  # horizontal rules that bound no cell
    writing: Picture  # the ink that is no rule


def rules_on(grey: Picture, print_size: float) -> Rules:
    """Finds the rules of an upright, whitened page."""
    thin = cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, np.ones((7, 7), np.uint8))
    ink = ((thin > MIN_RULE_CONTRAST) | (grey < 110)).view(np.uint8)
    h_rules = _lines(ink, round(2.2 * print_size), round(0.8 * print_size))
    if not h_rules.any():
        return Rules([], [], [], ink)
    v_rules = cv2.transpose(_lines(cv2.transpose(ink), round(1.1 * print_size), 0))
    writing = cv2.subtract(ink, cv2.dilate(cv2.max(h_rules, v_rules), np.ones((3, 3), np.uint8)))
    v_rules, h_rects = _anchor_verticals(v_rules, h_rules, writing, print_size), _patches(h_rules)
    rules = cv2.dilate(_close_open_sides(h_rules, h_rects, v_rules, print_size), np.ones((3, 3), np.uint8))
    boxes = [box for box in _spaces(rules) if box.width > 0.45 * print_size + 4 and box.height > 0.7 * print_size + 4]
    table = np.array(boxes).reshape(-1, 4)
    cells = [box for box in boxes if _has_neighbour(box, table)]
    blanks = [
        Box(left, top, left + wide, top + high)
        for left, top, wide, high in h_rects
        if high < 0.5 * print_size and not v_rules[max(0, top - 1) : top + high + 1, left : left + wide].any()
    ]
    return Rules(cells, [box for box in boxes if box not in cells], blanks, writing)


def _patches(ink: Picture) -> list[Rect]:
    """Left, top, width and height of each patch. For sparse ink, contours are much quicker than labelling."""
    return [cv2.boundingRect(edge) for edge in cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]]


def _spaces(rules: Picture) -> Iterator[Box]:
    """The rectangles that rules enclose, whatever they hold in turn."""
    edges, family = cv2.findContours(rules, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for edge, (*_, parent) in zip(edges, family[0].tolist(), strict=True):
        left, top, wide, high = cv2.boundingRect(edge)
        if parent >= 0 and cv2.contourArea(edge) > 0.72 * (wide - 1) * (high - 1):
            yield Box(left - 1, top - 1, left + wide + 1, top + high + 1)


def _lines(ink: Picture, shortest: int, widest_gap: int) -> Picture:
    """Horizontal lines. One that leans steps from row to row of pixels, and a faint one has gaps."""
    thick = cv2.dilate(ink, np.ones((2, 1), np.uint8))
    lines = cv2.morphologyEx(thick, cv2.MORPH_OPEN, np.ones((1, max(shortest, 9) | 1), np.uint8))
    return cv2.morphologyEx(lines, cv2.MORPH_CLOSE, np.ones((1, widest_gap | 1), np.uint8))


def _anchor_verticals(v_rules: Picture, h_rules: Picture, writing: Picture, print_size: float) -> Picture:
    """Keeps the vertical strokes that join two horizontal rules, extended to meet them. The others are text."""
    kept = np.zeros(v_rules.shape, np.uint8)
    for left, top, wide, high in _patches(v_rules):
        long, near = high > 2.5 * print_size, slice(max(0, left - 3), left + wide + 3)
        reach = round(0.8 * print_size) if long else 2
        first = max(0, top - reach)
        crossed = np.flatnonzero(h_rules[first : top + high + reach, near].any(axis=1)) + first
        beside = writing[top : top + high, near]
        in_a_character = min(beside[:, :3].any(axis=1).mean(), beside[:, -3:].any(axis=1).mean()) > 0.12
        if long or (len(crossed) and np.ptp(crossed) > max(print_size, 0.8 * high) and not in_a_character):
            own = v_rules[top : top + high, left : left + wide]
            kept[top : top + high, left : left + wide] |= own
            for gap, end in ((slice(crossed[0], top), 0), (slice(top + high, crossed[-1]), -1)) if len(crossed) else ():
                if writing[gap, near].sum() < print_size / 2:
                    kept[gap, left : left + wide] |= own[end]
    return kept


def _close_open_sides(h_rules: Picture, h_rects: list[Rect], v_rules: Picture, print_size: float) -> Picture:
    """All rules, plus the sides that an open table leaves out: from the end of each rule to the end of the next."""
    rules = cv2.max(h_rules, v_rules)
    long = [
        (left, left + wide - 1, top, top + high)
        for left, top, wide, high in h_rects
        if wide > 10 * print_size and v_rules[top : top + high, left + 2 * SLACK : left + wide - 2 * SLACK].any()
    ]
    for side in (0, 1):
        for rule in long:
            lower = (other for other in long if other[2] > rule[3] and abs(other[side] - rule[side]) <= 2 * SLACK)
            if below := min(lower, key=lambda other: other[2], default=None):
                x, top, bottom = rule[side], rule[3], below[2]
                between = v_rules[(top + bottom) // 2]
                outside = between[: x + 3 * SLACK] if side == 0 else between[x - 3 * SLACK :]
                if between[rule[0] : rule[1]].any() and not outside.any():
                    inward = 2 if side == 0 else -2
                    x = (max if side == 0 else min)(x, below[side]) + inward
                    cv2.line(rules, (x, rule[2]), (x, below[3]), (1,))
    return rules


def _has_neighbour(cell: Box, table: Picture) -> bool:
    """Whether another cell lies beside, above or below this one, and not merely inside or around it."""
    across = np.minimum(table[:, 2], cell.right) - np.maximum(table[:, 0], cell.left)
    down = np.minimum(table[:, 3], cell.bottom) - np.maximum(table[:, 1], cell.top)
    return bool(((np.minimum(across, down) > -2 * SLACK) & (np.minimum(across, down) < 2 * SLACK)).any())
