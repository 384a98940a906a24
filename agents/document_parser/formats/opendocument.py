"""OpenDocument text and spreadsheets (odt, ods)."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime
from itertools import product

from agents.document_parser.formats.image import read_pasted
from agents.document_parser.formats.sheet_model import CellFault, Grid, Position
from agents.document_parser.formats.word_model import Flow, WordCell
from agents.document_parser.formats.zip_xml import Element, Package, attribute, name_of, resolve
from agents.document_parser.limits import within
from agents.document_parser.ocr.engine import Engine
from agents.protocol.blocks import Block, Problem, Unreadable

Styles = dict[str, dict[str, str]]  # by name, the properties that each sets
# Deleted text, comments, footnotes and the descriptions of pictures.
_NOT_BODY_TEXT = {"tracked-changes", "annotation", "note", "title", "desc", "binary-data"}
_BLOCKS = "p", "h", "table"
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}
_LAST_COLUMN = 16_384


def is_opendocument(package: Package) -> bool:
    return "mimetype" in package and b"opendocument" in package.read("mimetype")


def read_opendocument(package: Package, engine: Engine) -> Iterator[Block | Problem]:
    if "META-INF/manifest.xml" in package and b"encryption-data" in package.read("META-INF/manifest.xml"):
        raise Unreadable("password")
    roots = [package.xml(part) for part in ("content.xml", "styles.xml") if part in package]
    styles = {
        attribute(style, "name"): {str(k).rpartition("}")[2]: str(v) for e in style.iter("*") for k, v in e.items()}
        for root in reversed(roots)
        for style in root.iter("{*}style")
    }
    if (text := roots[0].find("{*}body/{*}text")) is not None:
        reader = _TextReader(styles)
        for story in (text, *text.iter("{*}note-body"), *roots[-1].iterfind("{*}master-styles")):
            reader.story(story)
        yield from reader.flow.blocks
        yield from reader.problems
        pages = reader.flow.page + 1
    elif sheets := roots[0].findall("{*}body/{*}spreadsheet/{*}table"):
        for index, sheet in enumerate(sheets):
            yield from _grid(sheet, styles).parts(index)
        pages = len(sheets)
    else:
        raise Unreadable("unsupported")
    yield from read_pasted(opendocument_pictures(package), engine, first_page=pages)


def opendocument_pictures(package: Package) -> list[bytes]:
    """A frame shows its first child. A picture after that is a preview of an object, or a copy in another format."""
    frames = (frame for frame in package.xml("content.xml").iter("{*}frame") if len(frame) and not _is_deleted(frame))
    parts = (resolve("", attribute(frame[0], "href")) for frame in frames if name_of(frame[0]) == "image")
    return [package.read(part) for part in dict.fromkeys(parts) if part in package]


class _TextReader:
    def __init__(self, styles: Styles) -> None:
        self.flow, self.styles = Flow(), styles
        self.problems: list[Problem] = []

    def story(self, container: Element) -> None:
        for element in _descendants(container, *_BLOCKS):
            style = _style(element, self.styles)
            self.flow.page += style.get("break-before") == "page" or bool(style.get("master-page-name"))
            if name_of(element) == "table":
                self._table(element)
            else:
                self._note_marks(element, self.flow.paragraph(_text(element, self.styles)))
            self.flow.page += style.get("break-after") == "page"

    def _table(self, table: Element) -> None:
        found = [(position, cell) for position, _, cell in _cells(table)]
        cells = [WordCell(_lines(cell, self.styles), *position, *_span(cell)) for position, cell in found]
        for (_, cell), block in zip(found, self.flow.table(cells), strict=True):
            for inner in _descendants(cell, *_BLOCKS):
                self._table(inner) if name_of(inner) == "table" else self._note_marks(inner, block)

    def _note_marks(self, paragraph: Element, block: Block) -> None:
        """Records a paragraph's hidden and struck text, its comments and its text boxes."""
        for element in (paragraph, *paragraph.iter("{*}span")):
            style, written = _style(element, self.styles), "".join(map(str, element.itertext())).strip()
            if written and style.get("display") == "none":
                self.problems.append(Problem("hidden_text", block.at, written[:80]))
            elif written and _is_struck(style):
                self.flow.blocks.append(replace(block, type="mark", text=written))
        for comment in _descendants(paragraph, "annotation"):
            self.flow.blocks.append(replace(block, type="mark", text="\n".join(_lines(comment, {}))))
        self.story(paragraph)  # its text boxes and shapes


def _grid(sheet: Element, styles: Styles) -> Grid:
    grid, first = Grid(attribute(sheet, "name"), hidden=_style(sheet, styles).get("display") == "false"), 0
    for column in _descendants(sheet, "table-column"):
        last = min(first + _count(column, "columns-repeated"), _LAST_COLUMN)
        grid.hidden_columns.update(range(first, last) if _is_hidden(column) else ())
        first = last
    for position, row, cell in _cells(sheet):
        shown, (down, across) = "\n".join(_lines(cell, {})), _span(cell)
        grid.values[position], grid.formats[position] = _value(cell, shown), _number_format(shown)
        grid.spans[position] = position[0] + down, position[1] + across
        grid.hidden_rows.update([position[0]] if _is_hidden(row) else [])
        for comment in cell.iterfind("{*}annotation"):
            grid.notes[position] = "\n".join(_lines(comment, {}))
    return grid


def _cells(table: Element) -> Iterator[tuple[Position, Element, Element]]:
    """The cells that are not empty, each with its row. Equal neighbours are stored once, with a count."""
    top = rows = cells = 0
    for row in _descendants(table, "table-row"):
        left, down, before = 0, _count(row, "rows-repeated"), cells
        for cell in row:
            across = _count(cell, "columns-repeated")
            is_filled = len(cell) or attribute(cell, "value-type") or attribute(cell, "formula")
            if name_of(cell) == "table-cell" and is_filled:
                within("rows", rows + down)
                within("cells", cells := cells + down * across)
                yield from ((at, row, cell) for at in product(range(top, top + down), range(left, left + across)))
            left += across
        top, rows = top + down, rows + down * (cells > before)


def _value(cell: Element, shown: str) -> object:
    match attribute(cell, "value-type"):
        case "float" | "currency" | "percentage" if not shown.startswith(("#", "Err:")):
            return float(attribute(cell, "value"))
        case "date":
            return datetime.fromisoformat(attribute(cell, "date-value"))
        case "" if not len(cell):
            return CellFault("no_value", attribute(cell, "formula").removeprefix("of:"))
    return CellFault("error", shown) if re.fullmatch(r"Err:\d+", shown) else shown


def _number_format(shown: str) -> str:
    """The format, worked back from how the number is shown: its leading zeros, its decimals and its per cent sign."""
    if re.fullmatch(r"0\d+", shown):
        return "0" * len(shown)
    fraction = re.search(r"\.(\d+)", shown)
    return f"0.{'0' * len(fraction[1]) if fraction else ''}{'%' if '%' in shown else ''}"


def _descendants(container: Element, *names: str) -> Iterator[Element]:
    """The nearest descendants with these names, through lists, sections and other wrappers."""
    for child in container:
        if name_of(child) in names:
            yield child
        elif name_of(child) not in _NOT_BODY_TEXT and name_of(child) not in _BLOCKS:
            yield from _descendants(child, *names)


def _lines(container: Element, styles: Styles) -> list[str]:
    return [_text(paragraph, styles) for paragraph in _descendants(container, "p", "h")]


def _text(element: Element, styles: Styles) -> str:
    style = _style(element, styles)
    if name_of(element) in _NOT_BODY_TEXT or style.get("display") == "none" or _is_struck(style):
        return ""
    inner = "".join(("" if name_of(e) in _BLOCKS else _text(e, styles)) + (e.tail or "") for e in element)
    return _SPACES.get(name_of(element)) or (element.text or "") + inner


def _style(element: Element, styles: Styles) -> dict[str, str]:
    return styles.get(attribute(element, "style-name"), {})


def _is_struck(style: dict[str, str]) -> bool:
    return style.get("text-line-through-style", "none") != "none"


def _is_hidden(row_or_column: Element) -> bool:
    return attribute(row_or_column, "visibility", "visible") != "visible"


def _is_deleted(element: Element) -> bool:
    return any(True for _ in element.iterancestors("{*}tracked-changes"))


def _span(cell: Element) -> tuple[int, int]:
    return _count(cell, "rows-spanned"), _count(cell, "columns-spanned")


def _count(element: Element, name: str) -> int:
    return max(int(attribute(element, f"number-{name}", "1")), 1)
