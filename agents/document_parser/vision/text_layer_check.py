"""Checks a file's text layer against the picture of the page."""

import re
import unicodedata
from dataclasses import dataclass, field
from difflib import SequenceMatcher

import numpy as np

from agents.document_parser.geometry import Picture, Points, bounds, corners
from agents.document_parser.ocr.engine import Engine, confidence_of, text_of
from agents.document_parser.vision.chars_to_lines import LayerChar
from agents.document_parser.vision.ocr_lines import strip_of
from policy_kb.text import fold

SAMPLE_CHARS = 14  # read by OCR in one go
MIN_CHECKED_CHARS = 8  # of a font, seen to be right, before the rest are trusted
_ALIKE = str.maketrans("oil|〇", "01110")


@dataclass
class TextLayerChecker:
    """Checks one document. A font that was checked on one page is not checked again."""

    engine: Engine
    bad_fonts: set[str] = field(default_factory=set)
    seen: dict[str, set[str]] = field(default_factory=dict)

    def check_fonts(self, lines: list[list[LayerChar]], grey: Picture) -> None:
        """A character map can be wrong for one digit alone, so every digit of every font is looked at once."""
        for line in sorted(lines, key=lambda line: -min(len(line), SAMPLE_CHARS)):
            for start in range(0, len(line), SAMPLE_CHARS):
                sample = line[start : start + SAMPLE_CHARS]
                if any(map(self._is_unproven, sample)) and all(letter.trust == "plain" for letter in sample):
                    self._check(sample, grey)

    def trusts(self, line: list[LayerChar], grey: Picture) -> bool:
        if line[0].trust == "drawn":
            return not any(_is_unmapped(letter.char) for letter in line)
        if any(letter.font in self.bad_fonts or _is_unmapped(letter.char) for letter in line):
            return False
        if box := line[0].field:
            uncheckable = line[0].char in "☑☐" or box.height > 2.5 * bounds(line[0].quad).height
            return uncheckable or self._picture_agrees(line, corners(box), grey) is not False
        if any(letter.trust == "covered" for letter in line) or collides(line):
            return self._picture_agrees(line, _around(line), grey, exactly=True) is True
        return True

    def _is_unproven(self, letter: LayerChar) -> bool:
        seen, char = self.seen.get(letter.font, set()), fold(letter.char)
        new = char not in seen and (char.isdecimal() or (len(seen) < MIN_CHECKED_CHARS and not char.isspace()))
        return new and letter.font not in self.bad_fonts

    def _check(self, sample: list[LayerChar], grey: Picture) -> None:
        for letter in sample:
            self.seen.setdefault(letter.font, set()).add(fold(letter.char))
        if self._picture_agrees(sample, _around(sample), grey) is False:
            self.bad_fonts |= {letter.font for letter in sample}

    def _picture_agrees(self, line: list[LayerChar], quad: Points, grey: Picture, exactly: bool = False) -> bool | None:
        """Whether OCR reads the same as the text layer. None where the picture is too unclear to say."""
        letters = self.engine.recognise(strip_of(grey, quad))
        said, seen = comparable("".join(letter.char for letter in line)), comparable(text_of(letters))
        if said == seen:
            return True
        if confidence_of(letters) < 0.85 or len(seen) < 2:
            return None
        if exactly:
            return False
        sure = all(letter.confidence > 0.97 for letter in letters if letter.char.isdecimal())
        changes = (a + b for a, b in zip(said, seen, strict=False) if a != b)
        other_digit = len(said) == len(seen) and any(map(str.isdecimal, changes))
        return not (sure and other_digit) and SequenceMatcher(None, said, seen).ratio() > 0.5


def comparable(text: str) -> str:
    """The text without what OCR often gets wrong: spaces, punctuation, case, and O against 0."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).lower()).translate(_ALIKE)


def contrast(letter: LayerChar, grey: Picture) -> int:
    left, top, right, bottom = (max(0, round(side)) for side in bounds(letter.quad))
    patch = grey[top : bottom + 1, left : right + 1]
    return int(patch.max()) - int(patch.min()) if patch.size and bottom - top >= 4 else 0


def _is_unmapped(char: str) -> bool:
    return char == "\ufffd" or unicodedata.category(char[0]) in ("Co", "Cc", "Cn")


def collides(line: list[LayerChar]) -> bool:
    """Two different characters in one place: only one of them can be what a person reads."""
    letters = [letter for letter in line if letter.char.isalnum()]
    starts = np.array([letter.quad[0] for letter in letters]).reshape(-1, 2)
    widths = np.array([np.hypot(*(letter.quad[1] - letter.quad[0])) for letter in letters])
    return int((np.hypot(*np.diff(starts, axis=0).T) < 0.4 * np.minimum(widths[1:], widths[:-1])).sum()) > 0


def _around(line: list[LayerChar]) -> Points:
    first, last = line[0].quad, line[-1].quad
    up, along = 0.14 * (first[0] - first[3]), first[1] - first[0]
    along = along / max(float(np.hypot(*along)), 1e-6) * float(np.hypot(*up)) * 0.6
    return np.array([first[0] + up - along, last[1] + up + along, last[2] - up + along, first[3] - up - along])
