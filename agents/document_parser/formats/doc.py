"""Word 97 files, which is also what WPS writes as .wps."""

import struct
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from agents.document_parser.formats.doc_streams import Pointer, Property, Run, WordFile, number
from agents.document_parser.formats.image import open_image, read_pasted
from agents.document_parser.formats.ole import count_objects, ole_pictures, ole_streams
from agents.document_parser.formats.word_model import Flow, WordCell
from agents.document_parser.limits import within
from agents.document_parser.ocr.engine import Engine
from agents.protocol.blocks import Block, Locator, Problem

_CONTROLS = dict.fromkeys(range(32), "") | {0x09: "\t", 0x0B: "\n", 0x0C: "\f", 0x0E: "\n", 0x1E: "-"}
_SAME_EDGE = 20  # twips: rows that were sized by hand differ by less than this


class _Paragraph(NamedTuple):
    text: str
    end: Run
    struck: str
    hidden: str


class _Cell(NamedTuple):
    lines: list[str]
    left: int
    right: int
    continues_above: bool


def read_doc(data: bytes, engine: Engine) -> Iterator[Block | Problem]:
    reader = _Reader(WordFile(ole_streams(data)))
    blocks = reader.read()
    yield from blocks
    yield from reader.problems
    page_index = blocks[-1].leaf if blocks else 0
    pictures = ole_pictures(data)
    # Each embedded object has a preview, which is no picture that somebody pasted.
    only_previews = sum(open_image(picture) is None for picture in pictures) <= count_objects(data)
    for part in read_pasted(pictures, engine, first_page=page_index + 1):
        if not (only_previews and isinstance(part, Problem) and part.kind == "unread_picture"):
            yield part


class _Reader:
    def __init__(self, file: WordFile) -> None:
        self.file, self.flow, self.boxes = file, Flow(), file.text_boxes()
        self.problems = list[Problem]()

    def read(self) -> list[Block]:
        file = self.file
        *earlier, last = file.divided("main", Pointer.SECTIONS, 12)
        headers = file.divided("headers", Pointer.HEADERS)  # six separators of notes, then six for each section
        for section in earlier:
            ends_in_break = [run.text for run in file.runs(section[-1:])] == ["\f"]
            self._add(section[:-1] if ends_in_break else section, *self._boxes_in(section))
            self._add_headers(headers[:12])
            headers[:12] = [range(0)] * 6
            self._break_page()
        self._add(last, *self._boxes_in(last), file.stories["footnotes"], file.stories["endnotes"])
        for span in file.divided("comments", Pointer.COMMENTS):
            if text := "\n".join(paragraph.text for paragraph in _paragraphs(file.runs(span))).strip():
                self.flow.blocks.append(Block("mark", text, Locator(), leaf=self._last_page()))
        self._add_headers(headers)
        self._add(*self.boxes.values())
        return self.flow.blocks

    def _boxes_in(self, span: range) -> list[range]:
        return [self.boxes.pop(anchor) for anchor in span if anchor in self.boxes]

    def _add_headers(self, headers: list[range]) -> None:
        self._add(*(box for header in headers for box in self._boxes_in(header)), *headers)

    def _add(self, *spans: range) -> None:
        for span in spans:
            for in_table, group in groupby(_paragraphs(self.file.runs(span)), lambda p: p.end.has(Property.IN_TABLE)):
                if in_table:
                    self._add_table(list(group))
                else:
                    for paragraph in _tabbed(group):
                        self._add_paragraph(paragraph)

    def _add_table(self, paragraphs: list[_Paragraph]) -> None:
        self.flow.table(_placed(list(_rows(paragraphs))))
        for paragraph in paragraphs:
            self._add_unshown(paragraph)

    def _add_paragraph(self, paragraph: _Paragraph) -> None:
        for index, text in enumerate(paragraph.text.split("\f")):
            if index or paragraph.end.has(Property.PAGE_BREAK_BEFORE):
                self._break_page()
            if text.strip():
                self.flow.paragraph(text)
        self._add_unshown(paragraph)

    def _add_unshown(self, paragraph: _Paragraph) -> None:
        if hidden := paragraph.hidden.strip():
            self.problems.append(Problem("hidden_text", Locator(paragraph=self.flow.paragraphs or None), hidden[:80]))
        if paragraph.struck.strip():
            self.flow.blocks.append(Block("mark", paragraph.struck.strip(), Locator(), leaf=self.flow.page))

    def _break_page(self) -> None:
        """Page and section breaks part papers. An empty page is not counted."""
        self.flow.page = self._last_page() + bool(self.flow.blocks)

    def _last_page(self) -> int:
        return self.flow.blocks[-1].leaf if self.flow.blocks else 0


def _paragraphs(runs: Iterable[Run]) -> Iterator[_Paragraph]:
    """As they are shown, with tracked changes accepted and each field's result in the place of its code."""
    shown, struck, hidden, in_code = "", "", "", list[bool]()
    for run in _without_open_fields(runs):
        if run.text == "\x13":
            in_code.append(True)
        elif run.text == "\x14" and in_code:
            in_code[-1] = False
        elif run.text == "\x15" and in_code:
            in_code.pop()
        elif run.text in "\r\a":
            yield _Paragraph(shown, run, struck, hidden)
            shown, struck, hidden = "", "", ""
        elif any(in_code) or run.has(Property.DELETED):
            continue
        elif run.has(Property.HIDDEN):
            hidden += _shown(run)
        elif run.has(Property.STRUCK, Property.STRUCK_TWICE) and run.text != "\f":
            struck += _shown(run)
        else:
            shown += _shown(run)
    if shown or struck or hidden:
        yield _Paragraph(shown, Run("\r", {}), struck, hidden)


def _without_open_fields(runs: Iterable[Run]) -> Iterator[Run]:
    """The code of a field that never ends would swallow all the text after it."""
    listed, opened = list(runs), list[int]()
    for index, run in enumerate(listed):
        if run.text == "\x13":
            opened.append(index)
        elif run.text == "\x15" and opened:
            opened.pop()
    unended = set(opened)
    return (run for index, run in enumerate(listed) if index not in unended)


def _tabbed(paragraphs: Iterable[_Paragraph]) -> Iterator[_Paragraph]:
    """Cells of no known table, as in Word 95, share a line up to an empty one, which is how a row ends."""
    row = list[_Paragraph]()
    for paragraph in paragraphs:
        row.append(paragraph)
        if paragraph.end.text != "\a" or not paragraph.text:
            yield _joined(row)
            row = []
    if row:
        yield _joined(row)


def _joined(row: list[_Paragraph]) -> _Paragraph:
    texts, ends, struck, hidden = zip(*row, strict=True)
    return _Paragraph("\t".join(texts), ends[-1], "".join(struck), "".join(hidden))


def _shown(run: Run) -> str:
    """A symbol, such as a tick box, stands in the text as a bracket."""
    if (code := number(run.properties.get(Property.SYMBOL, b""), 2, 2)) >= 32 and not 0xD800 <= code < 0xE000:
        return run.text.replace("(", chr(code))
    return run.text.translate(_CONTROLS)


def _rows(paragraphs: Iterable[_Paragraph]) -> Iterator[list[_Cell]]:
    """A table inside a cell becomes lines of that cell."""
    cells: list[list[str]] = [[]]
    for text, end, *_ in paragraphs:
        cells[-1] += [text.replace("\f", "\n")] if text.strip() else []
        if end.has(Property.ROW_END):
            yield _row(cells if cells[-1] else cells[:-1], end.properties.get(Property.CELLS, b""))
            cells = [[]]
        elif end.text == "\a" and not end.has(Property.INNER_ROW_END):
            cells.append([])
    if any(cells):
        yield _row(cells, b"")


def _row(cells: list[list[str]], layout: bytes) -> list[_Cell]:
    """The layout gives the number of cells, their edges, and twenty bytes for each that say how it is merged."""
    if number(layout, 0, 1) < len(cells) or len(layout) < 3 + 2 * number(layout, 0, 1):
        return [_Cell(lines, 1_000 * index, 1_000 * (index + 1), False) for index, lines in enumerate(cells)]
    edges = struct.unpack_from(f"<{layout[0] + 1}h", layout, 1)
    row, opened = list[_Cell](), 0
    for index, lines in enumerate(cells):
        flags = number(layout, 1 + 2 * len(edges) + 20 * index, 2)
        across, down = flags & 3, flags >> 5 & 3
        if opened and across not in (0, opened):  # the first of cells merged across is marked otherwise than the rest
            row[-1] = row[-1]._replace(lines=row[-1].lines + lines, right=edges[index + 1])
        else:
            row.append(_Cell(lines, edges[index], edges[index + 1], down == 1))
            opened = across
    return row


def _placed(rows: list[list[_Cell]]) -> list[WordCell]:
    """Word keeps no columns, so they are made from the edges of all rows."""
    within("cells", sum(map(len, rows)))
    columns, count, previous = dict[int, int](), -1, None
    for edge in sorted({edge for row in rows for cell in row for edge in (cell.left, cell.right)}):
        if previous is None or edge - previous > _SAME_EDGE:
            count, previous = count + 1, edge
        columns[edge] = count
    placed, above = list[WordCell](), dict[int, int]()
    for index, row in enumerate(rows):
        here, free = {}, 0
        for cell in row:
            column = max(columns[cell.left], free)
            free = max(columns[cell.right], column + 1)
            if cell.continues_above and column in above:
                first = placed[above[column]]
                placed[above[column]] = first._replace(lines=[*first.lines, *cell.lines], rows=first.rows + 1)
                here[column] = above[column]
            else:
                here[column] = len(placed)
                placed.append(WordCell(cell.lines, index, column, 1, free - column))
        above = here
    return placed
