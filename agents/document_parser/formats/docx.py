"""Word files, read from their XML: the libraries skip text boxes, content controls and tracked insertions."""

from collections.abc import Iterator
from dataclasses import replace

from agents.document_parser.formats.flow import Cell, Flow
from agents.document_parser.formats.numbering import Numbering
from agents.document_parser.formats.package import Element, Package, attribute, name_of
from agents.document_parser.formats.picture import read_pasted
from agents.document_parser.vision.engine import Engine
from agents.reading import Block, Locator, Problem

# Deleted text, the copy of a drawing kept for old readers, field codes, properties and ruby.
_UNSEEN = {"del", "moveFrom", "Fallback", "instrText", "pPr", "rPr", "sdtPr", "rt"}
_SPACES = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Boxes that are characters of the Wingdings fonts.
_SYMBOLS = dict.fromkeys(("FE", "FD", "52", "53", "54", "51", "FC", "50"), "☑") | dict.fromkeys(
    ("A8", "6F", "A3", "71"), "☐"
)


def read_docx(package: Package, main: str, engine: Engine) -> Iterator[Block | Problem]:
    numbering, styles = (next(map(package.xml, package.linked(main, kind)), None) for kind in ("numbering", "styles"))
    reader, body = _Reader(Numbering(numbering, styles)), package.xml(main)
    reader.story(body)
    for part in package.linked(main, "header", "footer", "footnotes", "endnotes"):
        reader.story(package.xml(part))
    yield from reader.flow.blocks
    yield from reader.problems
    for part in package.linked(main, "comments"):
        for comment in package.xml(part).iterfind("{*}comment"):
            anchor = reader.anchors.get(attribute(comment, "id"), Block("mark", "", Locator()))
            yield replace(anchor, type="mark", text="\n".join(map(_text, comment.iterfind(".//{*}p"))).strip())
    yield from read_pasted(docx_pictures(package, main), engine, first_leaf=reader.flow.leaf + 1)


def docx_pictures(package: Package, main: str) -> list[bytes]:
    links = package.links(main)
    used = (
        attribute(found, "embed") or attribute(found, "id") for found in _within(package.xml(main), "blip", "imagedata")
    )
    return [package.read(part) for part in dict.fromkeys(links[key].part for key in used if key in links)]


class _Reader:
    def __init__(self, numbering: Numbering) -> None:
        self.flow, self.numbering = Flow(), numbering
        self.anchors: dict[str, Block] = {}
        self.problems: list[Problem] = []

    def story(self, container: Element) -> None:
        for element in _within(container, "p", "tbl"):
            self._paragraph(element) if name_of(element) == "p" else self._table(element)

    def _paragraph(self, element: Element) -> None:
        self.flow.leaf += _is_on(element.find("{*}pPr/{*}pageBreakBefore"))
        text = self._numbered(element)
        breaks = any(attribute(found, "type") == "page" for found in element.iterfind("{*}r/{*}br"))
        opens_page = breaks and not text.partition("\n")[0].strip()
        self.flow.leaf += opens_page
        self._note(element, self.flow.paragraph(text))
        self._text_boxes(element)
        self.flow.leaf += (breaks and not opens_page) or element.find("{*}pPr/{*}sectPr") is not None

    def _table(self, table: Element) -> None:
        cells, sources, inner = list[Cell](), list[Element](), list[Element]()
        above: dict[int, int] = {}  # by column, the cell that a vertical merge would continue
        for n, row in enumerate(row for row in _within(table, "tr") if row.find("{*}trPr/{*}del") is None):
            column = _number(row.find("{*}trPr/{*}gridBefore"), 0)
            for cell in _within(row, "tc"):
                span, merge = _number(cell.find("{*}tcPr/{*}gridSpan"), 1), cell.find("{*}tcPr/{*}vMerge")
                parts = list(_within(cell, "p", "tbl"))
                lines = [self._numbered(part) for part in parts if name_of(part) == "p"]
                if merge is not None and attribute(merge, "val") != "restart" and column in above:
                    first = cells[above[column]]
                    cells[above[column]] = first._replace(rows=n - first.row + 1)
                else:
                    above[column] = len(cells)
                    cells.append(Cell(lines, n, column, 1, span))
                    sources.append(cell)
                inner += parts
                column += span
        for source, block in zip(sources, self.flow.table(cells), strict=True):
            self._note(source, block)
        for part in inner:
            self._table(part) if name_of(part) == "tbl" else self._text_boxes(part)

    def _text_boxes(self, paragraph: Element) -> None:
        for box in _within(paragraph, "txbxContent"):
            self.story(box)

    def _numbered(self, paragraph: Element) -> str:
        label, text = self.numbering.next_label(paragraph), _text(paragraph)
        return label + text if text.strip() else text

    def _note(self, element: Element, block: Block) -> None:
        for mark in element.iter("{*}commentRangeStart", "{*}commentReference"):
            self.anchors.setdefault(attribute(mark, "id"), block)
        hidden = (run for run in _within(element, "r") if _is_on(run.find("{*}rPr/{*}vanish")))
        if text := "".join(piece.text or "" for run in hidden for piece in run.iterfind("{*}t")).strip():
            self.problems.append(Problem("hidden_text", block.at, text[:80]))


def _within(container: Element, *names: str) -> Iterator[Element]:
    """The nearest descendants with these names, through content controls and other wrappers."""
    for child in container:
        if name_of(child) in names:
            yield child
        elif name_of(child) not in _UNSEEN and not _is_prompt(child):
            yield from _within(child, *names)


def _text(element: Element) -> str:
    name = name_of(element)
    if name in _UNSEEN or name == "txbxContent" or _is_prompt(element):
        return ""
    match name:
        case "t":
            return element.text or ""
        case "r" if _is_on(element.find("{*}rPr/{*}vanish")):
            return ""
        case "sym":
            return _SYMBOLS.get(attribute(element, "char")[-2:].upper(), "")
        case "checkBox":
            state = element.find("{*}checked")
            return "☑" if _is_on(element.find("{*}default") if state is None else state) else "☐"
        case "ddList":
            entries = [attribute(entry, "val") for entry in element.iterfind("{*}listEntry")]
            return "".join(entries[_number(element.find("{*}result"), _number(element.find("{*}default"), 0)) :][:1])
    return _SPACES.get(name) or "".join(map(_text, element))


def _is_prompt(element: Element) -> bool:
    """A content control that still shows 单击此处输入 holds no value. A whole cell in one keeps its column."""
    empty = name_of(element) == "sdt" and _is_on(element.find("{*}sdtPr/{*}showingPlcHdr"))
    return empty and element.find("{*}sdtContent/{*}tc") is None


def _is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch, "val", "1").lower() not in ("0", "false", "off")


def _number(element: Element | None, default: int) -> int:
    written = attribute(element, "val")
    return int(written) if written.isdecimal() else default
