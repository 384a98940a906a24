"""Delimited tables and plain text."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence

from charset_normalizer import from_bytes

from agents.document_parser.formats.sheet_model import Grid
from agents.document_parser.formats.word_model import paragraphs
from agents.document_parser.limits import within
from agents.protocol.blocks import Block, Problem, Unreadable
from policy_kb.text import has_han

NAMES = "utf_8", "gb18030"  # read as Windows-1252, half a Chinese character can be a backslash
TEXT_ENCODINGS = *NAMES, "utf_16", "cp1252"
_DELIMITERS = "\t;|,"
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")
_BARE_COMMA = re.compile(r",(?!\s)(?!(?<=\d,)\d{3}\b)")  # as neither a sentence nor 1,204.50 has it
_FILLED_LINE = re.compile(r'[^\s,;|"][^\r\n]*')


def decoded(data: bytes, among: Sequence[str] = TEXT_ENCODINGS) -> str | None:
    # Left to choose among all encodings, it reads short GBK as Big5. Nor may it refuse text for looking odd.
    readings = from_bytes(data, cp_isolation=list(among), threshold=10)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)  # seldom valid by chance
    return None if best is None else str(best).removeprefix("\ufeff")


def text_of(data: bytes) -> str:
    """Decodes a file and drops the control characters that old exports leave. A file full of them is no text."""
    text = decoded(data)
    if text is None or len(_CONTROL.findall(text)) * 10 > len(text):
        raise Unreadable("unsupported")
    return _CONTROL.sub("", text)


def read_text(text: str) -> Iterator[Block | Problem]:
    # A sheet saved as text may end in a million rows of nothing but commas.
    within("rows", sum(1 for _ in _FILLED_LINE.finditer(text)))
    opening = text[:100_000]
    delimiter = max(_DELIMITERS, key=lambda candidate: _regularity(opening, candidate))
    rows, width = _regularity(opening, delimiter)
    wordy = delimiter == "," and not _BARE_COMMA.search(opening) and not has_han(opening)
    if rows < 2 or (wordy and (width < 3 or 3 * rows < len(_FILLED_LINE.findall(opening)))):
        yield from paragraphs(text.splitlines())
        return
    grid = Grid(None)
    # The blank line that is added comes out as an empty row, unless a quotation mark was left open.
    for row, values in enumerate(_rows(text + "\n\n", delimiter)):
        grid.values.update(((row, column), _unquote(value)) for column, value in enumerate(values) if value)
        within("cells", len(grid.values))
    yield from grid.parts(0)
    if values:
        yield Problem("damaged", grid.at((row, len(values) - 1)), "a quotation mark is never closed")
    # A stray quotation mark takes in all the rows up to the next one.
    spread = (
        at for at, value in grid.values.items() if "\n" in str(value) and str(value).count(delimiter) >= width - 1
    )
    if not values and (at := next(spread, None)) and not _is_well_quoted(text, delimiter):
        yield Problem("damaged", grid.at(at), "a quotation mark is never closed")


def _is_well_quoted(text: str, delimiter: str) -> bool:
    try:
        deque(_rows(text, delimiter, strict=True), maxlen=0)
    except csv.Error:
        return False
    return True


def _unquote(value: str) -> str:
    """Exports write ="0123" to keep Excel from taking it for a number."""
    return value[2:-1] if value.startswith('="') and value.endswith('"') else value


def _rows(text: str, delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=strict)


def _regularity(text: str, delimiter: str) -> tuple[int, int]:
    """How many rows have the commonest number of columns, and that number. A title above does not disturb it."""
    widths = Counter(len(row) for row in _rows(text, delimiter) if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
