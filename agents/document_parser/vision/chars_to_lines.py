"""Groups the characters of a text layer into lines, by their positions and not by their order in the file."""

import unicodedata
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from agents.document_parser.geometry import Points, moved, rotation
from agents.document_parser.layout import rows_of
from agents.protocol.blocks import Box

ASCENT, DESCENT = 0.88, 0.14  # of the font's size
# plain: painted. covered: something is painted over it later. hidden: not painted. field: a form field's value.
# drawn: the picture was made from these very characters.
Trust = Literal["plain", "covered", "hidden", "field", "drawn"]
# Radicals that fonts map whole characters to, and that Unicode's own normalisation leaves alone.
_RADICALS = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳⻁⺟⻯⻭⻫⻲",
    "民西见角贝车長镸长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟虎母竜歯斉亀",
)


@dataclass(frozen=True, slots=True)
class LayerChar:
    char: str
    quad: Points  # in the picture's pixels, from the character's own top left
    font: str
    trust: Trust = "plain"
    field: Box | None = None
    spaced: bool = False  # the file puts a space before it


@dataclass(frozen=True, slots=True)
class _Placed:
    letter: LayerChar
    frame: Box


def plain(letter: LayerChar) -> LayerChar:
    """⼈ and ⺠ look like 人 and 民, and match nothing."""
    code = ord(letter.char[0])
    if 0x2E80 <= code <= 0x2FDF or 0xF900 <= code <= 0xFAFF:
        return replace(letter, char=unicodedata.normalize("NFKC", letter.char.translate(_RADICALS)))
    return letter


def by_direction(letters: list[LayerChar]) -> dict[int, list[LayerChar]]:
    """The characters by their direction in degrees clockwise, the direction with the most text first."""
    if not letters:
        return {}
    along = np.array([letter.quad[1] - letter.quad[0] for letter in letters])
    degrees = np.round(np.degrees(np.arctan2(along[:, 1], along[:, 0])) / 5).astype(int) * 5 % 360
    groups: dict[int, list[LayerChar]] = defaultdict(list)
    for letter, direction in zip(letters, degrees.tolist(), strict=True):
        groups[direction].append(letter)
    return dict(sorted(groups.items(), key=lambda group: (group[0] % 90 != 0, -len(group[1]))))


def group_lines(letters: list[LayerChar], degrees: int) -> list[list[LayerChar]]:
    """Each line ends at a wide gap. A character printed over itself, as false bold is, counts once."""
    if not letters:
        return []
    level = moved(np.array([letter.quad for letter in letters]), rotation(-np.radians(degrees)))
    frames = np.hstack([level.min(axis=1), level.max(axis=1)]).tolist()
    lines: list[list[LayerChar]] = []
    for row in rows_of(_Placed(letter, Box(*frame)) for letter, frame in zip(letters, frames, strict=True)):
        kept: list[_Placed] = []
        for placed in row:
            if any(_overprints(placed, earlier) for earlier in kept[-3:]):
                continue
            gap = (placed.frame.left - kept[-1].frame.right) / placed.frame.height if kept else np.inf
            if gap > 1.1 or placed.letter.field != kept[-1].letter.field:
                lines.append([])
            elif _is_space(kept[-1].letter.char, placed.letter.char, gap, placed.letter.spaced):
                before, after = kept[-1].letter.quad, placed.letter.quad
                between = np.array([before[1], after[0], after[3], before[2]])
                lines[-1].append(replace(placed.letter, char=" ", quad=between))
            lines[-1].append(placed.letter)
            kept.append(placed)
    return lines


def _is_space(before: str, after: str, gap: float, spaced: bool) -> bool:
    if not (before + after).isascii():
        return gap > 0.6
    # A 1 or a point is much narrower than the room it is given.
    return spaced or gap > (0.35 if before in "1.," and after in "0123456789.," else 0.2)


def _overprints(one: _Placed, other: _Placed) -> bool:
    near = abs(one.frame.left - other.frame.left) < 0.4 * one.frame.width
    level = abs(one.frame.top - other.frame.top) < 0.3 * one.frame.height
    return (one.letter.char, one.letter.trust) == (other.letter.char, other.letter.trust) and near and level
