"""Lays out text and tables for a terminal of a given width, where a Chinese character takes two cells."""

import re
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells

GAP = "  "
MIN_TEXT_CELLS = 36  # a last column with less room than this goes under its row
_WIDE = "\u2e80-\u9fff\uff00-\uffef"
# A line may break at a space or between Chinese characters, but not between a word and its punctuation.
_UNBROKEN = re.compile(rf"[（《“]*(?:[{_WIDE}]|[^\s{_WIDE}]+)[，。；：、！？）》”]*\s*|\s+")


def wrapped(text: str, width: int | None, indent: str = "") -> list[str]:
    """Lines after the first begin with `indent`. With no width, nothing is wrapped."""
    if width is None or cell_len(text) <= width:
        return [text]
    lines = [""]
    for word in _UNBROKEN.findall(text):
        for piece in chop_cells(word, max(width - len(indent), 2)):
            if lines[-1].strip() and cell_len(lines[-1] + piece.rstrip()) > width:
                lines.append(indent)
            lines[-1] += piece
    return [line.rstrip() for line in lines]


def laid_out(
    header: Sequence[str], rows: Sequence[Sequence[str]], width: int | None, indent: str = GAP
) -> list[list[str]]:
    """The lines of the heading, and of each row. A heading that starts with > marks a right-aligned column."""
    right = [name.startswith(">") for name in header]
    cells = [[name.lstrip(">") for name in header], *map(list, rows)]
    widths = [max(map(_cells, column)) for column in zip(*cells, strict=True)]
    if width is None or _span(widths, indent) <= width:
        return [_row(row, widths, right, indent) for row in cells]
    room = width - _span([*widths[:-1], 0], indent)
    if not right[-1] and room < MIN_TEXT_CELLS and len(header) > 1:
        above, under = laid_out(header[:-1], [row[:-1] for row in rows], width, indent), indent + GAP * 2
        for lines, row in zip(above[1:], rows, strict=True):
            lines += (line for text in row[-1].splitlines() for line in wrapped(under + text, width, under))
        return above
    # Headings give way before figures do, and then the widest text.
    needed = [max(map(_cells, [*column[1:], *_UNBROKEN.findall(column[0]), ""])) for column in zip(*cells, strict=True)]
    while _span(widths, indent) > width and max(widths) > 2:
        widths[max(range(len(widths)), key=lambda n: (widths[n] > needed[n], widths[n]))] -= 1
    return [_row(row, widths, right, indent) for row in cells]


def _cells(text: str) -> int:
    return max(map(cell_len, text.split("\n")))


def _span(widths: Sequence[int], indent: str) -> int:
    return len(indent) + sum(widths) + len(GAP) * (len(widths) - 1)


def _row(row: Sequence[str], widths: Sequence[int], right: Sequence[bool], indent: str) -> list[str]:
    columns = [
        [line for text in cell.split("\n") for line in wrapped(text, width)]
        for cell, width in zip(row, widths, strict=True)
    ]
    lines = []
    for n in range(max(map(len, columns))):
        texts = [column[n] if n < len(column) else "" for column in columns]
        lines.append((indent + GAP.join(map(_padded, texts, widths, right))).rstrip())
    return lines


def _padded(text: str, width: int, right: bool) -> str:
    gap = " " * (width - cell_len(text))
    return gap + text if right else text + gap
