"""Finds the lines of print on a page, which way is up, and what each line says."""

from dataclasses import dataclass

import cv2
import numpy as np

from agents.document_parser.vision.engine import STRIP_HEIGHT, Engine, Letter, sureness, text_of
from agents.document_parser.vision.geometry import Picture, Points, cut_out, scaled, sides
from agents.document_parser.vision.paper import print_size, specks

PRINT_FOR_DETECTION = 12  # pixels: the detector's time goes with the area, and it needs no more than this
LARGEST_DETECTION = 2_000_000  # pixels
SURE = 0.9  # a character below this earns its line a second look
LONGEST_STRIP = 3_200


@dataclass(frozen=True)
class Line:
    quad: Points  # starts at the top left of the print, whichever way the page lies
    letters: list[Letter]


def read_lines(grey: Picture, survey: Picture, engine: Engine, turn: int | None = None) -> tuple[list[Line], int]:
    """The lines, and how many quarter turns anticlockwise make the page upright."""
    quads = _detect(grey, survey, engine)
    turn, first = _which_way_up(grey, quads, engine) if turn is None else (turn, {})
    lines = []
    for n, found in enumerate(quads):
        quad = np.roll(found, -turn, axis=0)
        letters = first[n] if n in first else engine.recognise(strip_of(grey, quad))
        if any(letter.confidence < SURE for letter in letters if letter.char.isalnum()):
            letters = _reconciled(letters, engine.recognise(strip_of(grey, quad, again=True)))
        lines.append(Line(quad, letters))
    return lines, turn


def _detect(grey: Picture, survey: Picture, engine: Engine) -> list[Points]:
    """Only the inked rows and columns are shown to the detector, as small as it can still see them."""
    ink, to_survey = specks(survey), survey.shape[1] / grey.shape[1]
    if not len(ink):
        return []
    size = print_size(survey) or PRINT_FOR_DETECTION
    factor = min(PRINT_FOR_DETECTION / size * to_survey, 2.0, (LARGEST_DETECTION / grey.size) ** 0.5)
    small = scaled(grey, factor)
    spread = factor / to_survey
    rows = _inked(ink[:, 1] * spread, ink[:, 3] * spread, small.shape[0])
    columns = _inked(ink[:, 0] * spread, ink[:, 2] * spread, small.shape[1])
    quads = engine.detect(small[np.ix_(rows, columns)])
    stretch = np.divide(grey.shape[::-1], small.shape[::-1])
    return [np.stack([_restored(q[:, 0], columns), _restored(q[:, 1], rows)], axis=1) * stretch for q in quads]


def _inked(starts: Points, lengths: Points, size: int) -> Points:
    margin = 1.5 * PRINT_FOR_DETECTION
    kept = np.zeros(size, bool)
    for start, end in zip(
        np.maximum(starts - margin, 0).astype(int), (starts + lengths + margin).astype(int), strict=True
    ):
        kept[start:end] = True
    return np.flatnonzero(kept)


def _restored(positions: Points, kept: Points) -> Points:
    return np.interp(positions, np.arange(len(kept)), kept)


def _which_way_up(grey: Picture, quads: list[Points], engine: Engine) -> tuple[int, dict[int, list[Letter]]]:
    """The lines' shape leaves two ways; reading a few of them tells which. Those readings are kept."""
    shapes = [sides(quad) for quad in quads]
    sideways = int(sum(high - wide for wide, high in shapes if max(wide, high) > 1.5 * min(wide, high)) > 0)
    slender = [shape[sideways] / max(shape[1 - sideways], 1) for shape in shapes]
    trial = sorted(range(len(quads)), key=lambda n: abs(slender[n] - 8))[:4]
    tried = []
    for turn in (sideways, sideways + 2):
        read = {n: engine.recognise(strip_of(grey, np.roll(quads[n], -turn, axis=0))) for n in trial}
        # Digits and a few characters read as well upside down, so it is the count of sure ones that decides.
        letters = [letter for found in read.values() for letter in found]
        tried.append((sum(letter.confidence**4 for letter in letters), turn, read))
        if sureness(letters) > 0.97 and len(letters) >= 0.6 * sum(slender[n] for n in trial):
            break
    _, turn, read = max(tried, key=lambda attempt: attempt[0])
    return turn, read


def strip_of(grey: Picture, quad: Points, again: bool = False) -> Picture:
    length, height = sides(quad)
    if again:
        spare = 0.08 * (quad[3] - quad[0])
        quad, height = quad + np.array([-spare, -spare, spare, spare]), height * 1.16
    width = int(np.clip(length / max(height, 1) * STRIP_HEIGHT * (1.3 if again else 1), 8, LONGEST_STRIP))
    # Cut at its own size first: warping straight to a much smaller one would skip thin strokes.
    if height > 1.5 * STRIP_HEIGHT:
        own = cut_out(grey, quad, (max(1, round(length)), round(height)))
        strip = cv2.resize(own, (width, STRIP_HEIGHT), interpolation=cv2.INTER_AREA)
    else:
        strip = cut_out(grey, quad, (width, STRIP_HEIGHT))
    return cv2.normalize(strip, strip, 0, 255, cv2.NORM_MINMAX)


def _reconciled(first: list[Letter], second: list[Letter]) -> list[Letter]:
    """Two looks at one line. Where they differ, the surer character stands and the other is its rival."""
    one, other = ([letter for letter in look if not letter.char.isspace()] for look in (first, second))
    if len(one) != len(other):
        return max(first, second, key=lambda look: sureness(look) if text_of(look) else 0)
    merged = {id(a): _pooled(a, b) for a, b in zip(one, other, strict=True)}
    return [merged.get(id(letter), letter) for letter in first]


def _pooled(one: Letter, other: Letter) -> Letter:
    odds: dict[str, float] = {}
    for letter in (one, other):
        for char, share in ((letter.char, letter.confidence), *letter.rivals):
            odds[char] = odds.get(char, 0) + share / 2
    (char, confidence), *rivals = sorted(odds.items(), key=lambda item: -item[1])
    return Letter(char, one.x, confidence, tuple(rivals))
