"""Word files, read from their XML: the libraries skip text boxes, content controls and tracked insertions."""

from collections.abc import Iterator
from dataclasses import replace

from agents.document_parser.formats.grid import address
from agents.document_parser.formats.package import Element, Package, attribute, name_of
from agents.reading import Block, Box, Locator, Problem

_UNSEEN = {"del", "moveFrom", "Fallback", "instrText", "pPr", "rPr", "sdtPr", "txbxContent", "rt"}
_SPACES = {"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_docx(package: Package, main: str) -> Iterator[Block | Problem]:
    reader = _Reader()
    yield from reader.story(package.xml(main))
    for part in package.linked(main, "comments"):
        for comment in package.xml(part).iterfind("{*}comment"):
            anchor = reader.anchors.get(attribute(comment, "id"), Block("mark", "", Locator()))
            yield replace(anchor, type="mark", text="\n".join(map(text_of, comment.iterfind(".//{*}p"))).strip())


class _Reader:
    def __init__(self) -> None:
        self.paragraph = self.table = self.line = self.leaf = 0
        self.anchors: dict[str, Block] = {}

    def story(self, container: Element) -> Iterator[Block]:
        for element in _within(container, "p", "tbl"):
            yield from self._paragraph(element) if name_of(element) == "p" else self._table(element)

    def _paragraph(self, element: Element) -> Iterator[Block]:
        self.paragraph += 1
        self.leaf += element.find("{*}pPr/{*}pageBreakBefore") is not None
        for line in text_of(element).split("\n"):
            self.line += 1
            frame = Box(0, self.line, 1, self.line + 1)
            block = Block("text", line.strip(), Locator(paragraph=self.paragraph), frame, leaf=self.leaf)
            self._anchor(element, block)
            if block.text:
                yield block
        breaks = (attribute(found, "type") == "page" for found in element.iterfind(".//{*}br"))
        self.leaf += any(breaks) or element.find("{*}pPr/{*}sectPr") is not None

    def _table(self, table: Element) -> Iterator[Block]:
        self.table += 1
        number, cells, nested = self.table, list[Block](), list[Element]()
        above: dict[int, int] = {}  # by column, the cell that a vertical merge would continue
        for n, row in enumerate(_within(table, "tr")):
            self.line += 1
            column = int(attribute(row.find("{*}trPr/{*}gridBefore"), "val", "0"))
            for cell in _within(row, "tc"):
                span = int(attribute(cell.find("{*}tcPr/{*}gridSpan"), "val", "1"))
                merge = cell.find("{*}tcPr/{*}vMerge")
                parts = list(_within(cell, "p", "tbl"))
                lines = [text_of(part) for part in parts if name_of(part) == "p"]
                nested += [part for part in parts if name_of(part) == "tbl"]
                if merge is not None and attribute(merge, "val") != "restart" and column in above:
                    first = cells[above[column]]
                    cells[above[column]] = replace(first, frame=first.frame._replace(bottom=self.line + 1))
                else:
                    at = Locator(paragraph=self.paragraph + 1, table=number, cell=address(n, column))
                    frame = Box(column, self.line, column + span, self.line + 1)
                    above[column] = len(cells)
                    cells.append(Block("cell", "\n".join(lines).strip(), at, frame, leaf=self.leaf))
                    self._anchor(cell, cells[-1])
                self.paragraph += len(lines)
                column += span
        yield from (cell for cell in cells if cell.text)
        for inner in nested:
            yield from self._table(inner)

    def _anchor(self, element: Element, block: Block) -> None:
        for mark in element.iter("{*}commentRangeStart", "{*}commentReference"):
            self.anchors.setdefault(attribute(mark, "id"), block)


def _within(container: Element, *names: str) -> Iterator[Element]:
    """The nearest descendants with these names, through content controls and other wrappers."""
    for child in container:
        if name_of(child) in names:
            yield child
        elif name_of(child) not in _UNSEEN:
            yield from _within(child, *names)


def text_of(element: Element) -> str:
    name = name_of(element)
    if name == "t":
        return element.text or ""
    if name in _UNSEEN:
        return ""
    return _SPACES.get(name) or "".join(map(text_of, element))
