"""Word files, read from their XML: the libraries skip text boxes, content controls and tracked insertions."""

import base64
import re
from collections.abc import Iterator
from dataclasses import replace

from agents.document_parser.formats.csv_text import text_of
from agents.document_parser.formats.docx_numbering import Numbering
from agents.document_parser.formats.html_xml import read_markup
from agents.document_parser.formats.image import read_pasted
from agents.document_parser.formats.word_model import Flow, WordCell
from agents.document_parser.formats.zip_xml import Element, Package, Relationship, attribute, name_of
from agents.document_parser.ocr.engine import Engine
from agents.protocol.blocks import Block, Box, Locator, Problem

# Deleted text, the copy of a drawing kept for old readers, properties and ruby.
_UNSEEN = {"del", "moveFrom", "Fallback", "pPr", "rPr", "sdtPr", "rt"}
_SPACES = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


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
    # Web systems make a Word file by wrapping a web page in one.
    for part in package.linked(main, "aFChunk"):
        reader.flow.page += 1
        for found in read_markup(text_of(package.read(part))):
            yield replace(found, leaf=reader.flow.page) if isinstance(found, Block) else found
    yield from read_pasted(docx_pictures(package, main), engine, first_page=reader.flow.page + 1)


def is_word_xml(text: str) -> bool:
    """A whole document as one XML file, which is what systems that fill in templates name .doc."""
    return bool(re.match(r"\s*(<[?!][^>]*>\s*)*<(w:wordDocument|pkg:package)\b", text[:5_000]))


def read_word_xml(root: Element, engine: Engine) -> Iterator[Block | Problem]:
    reader = _Reader(Numbering(root.find(".//{*}numbering"), root.find(".//{*}styles")))
    for story in _descendants(root, "body", "hdr", "ftr"):
        reader.story(story)
    yield from reader.flow.blocks
    yield from reader.problems
    yield from read_pasted(word_xml_pictures(root), engine, first_page=reader.flow.page + 1)


def word_xml_pictures(root: Element) -> list[bytes]:
    parts = (part for part in root.iterfind("{*}part") if attribute(part, "contentType").startswith("image/"))
    return [base64.b64decode("".join(map(str, found.itertext()))) for found in (*root.iter("{*}binData"), *parts)]


def docx_pictures(package: Package, main: str) -> list[bytes]:
    links = package.links(main)
    shown = (found for found in _descendants(package.xml(main), "blip", "imagedata") if not _is_preview(found, links))
    used = (attribute(found, "embed") or attribute(found, "id") for found in shown)
    return [package.read(part) for part in dict.fromkeys(links[key].part for key in used if key in links)]


def _is_preview(picture: Element, links: dict[str, Relationship]) -> bool:
    keys = (attribute(child, "id") for around in picture.iterancestors("{*}object", "{*}pict") for child in around)
    return any(key in links and links[key].is_object for key in keys)


class _Reader:
    def __init__(self, numbering: Numbering) -> None:
        self.flow, self.numbering = Flow(), numbering
        self.anchors: dict[str, Block] = {}
        self.problems: list[Problem] = []

    def story(self, container: Element) -> None:
        for element in _descendants(container, "p", "tbl"):
            self._paragraph(element) if name_of(element) == "p" else self._table(element)

    def _paragraph(self, element: Element) -> None:
        self.flow.page += _is_on(element.find("{*}pPr/{*}pageBreakBefore"))
        text = self._numbered(element)
        breaks = any(attribute(found, "type") == "page" for found in element.iterfind("{*}r/{*}br"))
        opens_page = breaks and not text.partition("\n")[0].strip()
        self.flow.page += opens_page
        self._note_marks(element, self.flow.paragraph(text))
        self._text_boxes(element)
        self.flow.page += (breaks and not opens_page) or element.find("{*}pPr/{*}sectPr") is not None

    def _table(self, table: Element, inside: Box | None = None) -> None:
        cells, sources, inner = list[WordCell](), list[Element](), list[tuple[Element, int]]()
        above: dict[int, int] = {}  # by column, the cell that a vertical merge would continue
        for n, row in enumerate(row for row in _descendants(table, "tr") if row.find("{*}trPr/{*}del") is None):
            column = _number(row.find("{*}trPr/{*}gridBefore"), 0)
            for cell in _descendants(row, "tc"):
                span = max(_number(cell.find("{*}tcPr/{*}gridSpan"), 1), 1)
                parts = list(_descendants(cell, "p", "tbl"))
                lines = [self._numbered(part) for part in parts if name_of(part) == "p"]
                if boxes := [part for part in parts if _is_a_row_of_boxes(part)]:
                    lines = [*lines[:-1], "".join([*lines[-1:], *map(_text, boxes)])]
                if _continues(cell, "hmerge") and cells and cells[-1].row == n:
                    cells[-1] = cells[-1]._replace(columns=cells[-1].columns + span)
                elif _continues(cell, "vmerge") and column in above:
                    first = cells[above[column]]
                    cells[above[column]] = first._replace(rows=n - first.row + 1)
                else:
                    above[column] = len(cells)
                    cells.append(WordCell([""] * len(lines) if _is_unfilled(cell) else lines, n, column, 1, span))
                    sources.append(cell)
                inner += [(part, len(cells) - 1) for part in parts if part not in boxes]
                column += span
        placed = self.flow.table(cells, inside)
        for source, block in zip(sources, placed, strict=True):
            self._note_marks(source, block)
        for part, n in inner:
            self._table(part, placed[n].frame) if name_of(part) == "tbl" else self._text_boxes(part)

    def _text_boxes(self, paragraph: Element) -> None:
        for box in _descendants(paragraph, "txbxContent"):
            self.story(box)

    def _numbered(self, paragraph: Element) -> str:
        text = _text(paragraph)
        deleted = not text and paragraph.find("{*}pPr/{*}rPr/{*}del") is not None
        label = "" if deleted else self.numbering.next_label(paragraph)
        return label + text if text.strip() else text

    def _note_marks(self, element: Element, block: Block) -> None:
        for mark in element.iter("{*}commentRangeStart", "{*}commentReference"):
            self.anchors.setdefault(attribute(mark, "id"), block)
        runs = list(_descendants(element, "r"))
        if hidden := _run_text(run for run in runs if _has(run, "vanish")):
            self.problems.append(Problem("hidden_text", block.at, hidden[:80]))
        if struck := _run_text(run for run in runs if _has(run, "strike", "dstrike")):
            self.flow.blocks.append(replace(block, type="mark", text=struck))


def _descendants(container: Element, *names: str) -> Iterator[Element]:
    """The nearest descendants with these names, through content controls and other wrappers."""
    for child in container:
        if name_of(child) in names:
            yield child
        elif not _is_unseen(child):
            yield from _descendants(child, *names)


def _text(element: Element) -> str:
    name = name_of(element)
    if name == "txbxContent" or _is_unseen(element):
        return ""
    match name:
        case "t":
            return element.text or ""
        case "r" if _has(element, "vanish", "strike", "dstrike"):
            return ""
        case "r" if attribute(element.find("{*}rPr/{*}rFonts"), "ascii").startswith("Wingdings"):
            return "".join(map(_symbol, "".join(map(_text, element))))
        case "sym":
            return _symbol(chr(int(attribute(element, "char", "20"), 16)))
        case "instrText":
            # Of field codes, only EQ \o\ac(□,√) is seen: it draws a tick in a box.
            return "☑" if re.search("[√✓]", element.text or "") else ""
        case "checkBox":
            state = element.find("{*}checked")
            return "☑" if _is_on(element.find("{*}default") if state is None else state) else "☐"
        case "ddList":
            entries = [attribute(entry, "val") for entry in element.iterfind("{*}listEntry")]
            return "".join(entries[_number(element.find("{*}result"), _number(element.find("{*}default"), 0)) :][:1])
    return _SPACES.get(name) or "".join(map(_text, element))


def _is_a_row_of_boxes(part: Element) -> bool:
    """A table within a cell, with a box for each character of a number."""
    rows = list(_descendants(part, "tr")) if name_of(part) == "tbl" else []
    texts = [_text(cell).strip() for cell in _descendants(rows[0], "tc")] if len(rows) == 1 else []
    return len(texts) >= 6 and all(len(text) <= 1 for text in texts)


def _symbol(char: str) -> str:
    return chr(0xF000 + ord(char)) if " " < char <= "ÿ" else char


def _run_text(runs: Iterator[Element]) -> str:
    return "".join(piece.text or "" for run in runs for piece in run.iterfind("{*}t")).strip()


def _has(run: Element, *effects: str) -> bool:
    return any(name_of(effect) in effects and _is_on(effect) for effect in run.iterfind("{*}rPr/*"))


def _continues(cell: Element, merge: str) -> bool:
    return any(name_of(m).lower() == merge and attribute(m, "val") != "restart" for m in cell.iterfind("{*}tcPr/*"))


def _is_unseen(element: Element) -> bool:
    if (name := name_of(element)) == "annotation":  # Word 2003's XML has one element for every kind
        return attribute(element, "type") in ("Word.Comment", "Word.Deletion")
    return name in _UNSEEN or _is_prompt(element)


def _is_prompt(element: Element) -> bool:
    """A content control that still shows 单击此处输入 holds no value. A whole cell in one keeps its column."""
    return _shows_prompt(element) and element.find("{*}sdtContent/{*}tc") is None


def _is_unfilled(cell: Element) -> bool:
    return any(map(_shows_prompt, cell.iterancestors("{*}sdt")))


def _shows_prompt(element: Element) -> bool:
    return name_of(element) == "sdt" and _is_on(element.find("{*}sdtPr/{*}showingPlcHdr"))


def _is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch, "val", "1").lower() not in ("0", "false", "off")


def _number(element: Element | None, default: int) -> int:
    written = attribute(element, "val")
    return int(written) if written.isdecimal() else default
