"""Delimited tables and plain text."""

import csv
import io
from collections import Counter
from collections.abc import Iterator

from charset_normalizer import from_bytes

from agents.document_parser.formats.flow import paragraphs
from agents.document_parser.formats.grid import Grid
from agents.document_parser.limits import within
from agents.reading import Block, Problem

_DELIMITERS = "\t;|,"


def decoded(data: bytes) -> str | None:
    # Left to choose among all encodings, it reads short GBK as Big5.
    best = from_bytes(data, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=0.5).best()
    return None if best is None else str(best).removeprefix("\ufeff")


def read_text(text: str) -> Iterator[Block | Problem]:
    within("rows", text.count("\n"))
    delimiter = max(_DELIMITERS, key=lambda candidate: _regularity(text[:100_000], candidate))
    if _regularity(text[:100_000], delimiter) < (2, 0):
        return paragraphs(text.splitlines())
    grid = Grid(None)
    for row, values in enumerate(_rows(text, delimiter)):
        grid.values.update(((row, column), value) for column, value in enumerate(values) if value)
    return grid.parts(0)


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)


def _regularity(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows have the commonest number of columns, and that number. A title above does not disturb it."""
    widths = Counter(len(row) for row in _rows(text, delimiter) if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
