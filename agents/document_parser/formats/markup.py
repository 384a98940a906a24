"""What web systems export and name .xls or .doc: HTML, a saved web page, or Excel 2003 XML."""

import email
import email.policy
import re
from collections.abc import Iterator

import lxml.html
from lxml import etree

from agents.document_parser.formats.flow import laid_out
from agents.document_parser.formats.grid import Grid
from agents.document_parser.formats.package import Element, attribute, name_of
from agents.document_parser.formats.plain import decoded
from agents.reading import Block, Problem

_LINE_ENDING = ("br", "p", "div", "li", "tr", "caption", "h1", "h2", "h3", "h4", "h5", "h6")


def is_markup(text: str) -> bool:
    return bool(
        re.match(
            r"(?is)\s*(mime-version:|<.*?<(html|body|table|tr|p|div|(\w+:)?workbook)\b|<(table|html)\b)", text[:20_000]
        )
    )


def read_markup(text: str) -> Iterator[Block | Problem]:
    if text.lstrip()[:5].lower() == "mime-":
        parts = email.message_from_bytes(text.lstrip().encode(), policy=email.policy.default).walk()
        pages = [part.get_payload(decode=True) for part in parts if part.get_content_type() == "text/html"]
        grids = [_web_page(decoded(page) or "") for page in pages if isinstance(page, bytes)]
    elif re.search(r"<(\w+:)?Workbook\b", text[:5_000]) and "<html" not in text[:5_000].lower():
        parser = etree.XMLParser(resolve_entities=False, no_network=True, encoding="utf-8")
        grids = list(map(_worksheet, etree.fromstring(text.strip().encode(), parser).iterfind("{*}Worksheet")))
    else:
        grids = [_web_page(text)]
    for leaf, grid in enumerate(grids):
        yield from grid.parts(leaf)


def _web_page(text: str) -> Grid:
    """One sheet, as Excel opens it: a paragraph takes a row, and each table follows the last."""
    page = lxml.html.document_fromstring(text.encode(), lxml.html.HTMLParser(encoding="utf-8", no_network=True))
    etree.strip_elements(page, "script", "style", "head", etree.Comment, with_tail=False)
    for element in page.iter():
        element.text, element.tail = (re.sub(r"[ \t\r\n]+", " ", piece or "") for piece in (element.text, element.tail))
        element.tail = "\n" + (element.tail or "") if element.tag in _LINE_ENDING else element.tail
    grid, top = Grid(None), 0
    for rows in _tables(page):
        cells = list(laid_out(rows))
        for cell in cells:
            grid.values[top + cell.row, cell.column] = "\n".join(cell.lines)
            grid.spans[top + cell.row, cell.column] = top + cell.row + cell.rows, cell.column + cell.columns
        top += len(rows)
    return grid


def _tables(element: Element) -> Iterator[list[list[tuple[list[str], int, int]]]]:
    """The innermost tables, since outer ones only lay the page out, and the text between them as single rows."""
    if element.find(".//table") is not None:
        yield _as_rows(element.text)
        for child in element:
            yield from _tables(child)
            yield _as_rows(child.tail)
    elif element.tag == "table":
        yield _as_rows("".join(map(_text, element.iterfind("caption"))))
        rows = ([cell for cell in row if cell.tag in ("td", "th")] for row in element.iter("tr"))
        yield [[([_text(c)], _span(c, "rowspan"), _span(c, "colspan")) for c in row] for row in rows]
    else:
        yield _as_rows(_text(element))


def _as_rows(text: str | None) -> list[list[tuple[list[str], int, int]]]:
    return [[([line], 1, 1)] for line in (text or "").split("\n") if line.strip()]


def _worksheet(sheet: Element) -> Grid:
    grid, row = Grid(attribute(sheet, "Name")), 0
    for element in sheet.iterfind("{*}Table/{*}Row"):
        row, column = int(attribute(element, "Index", str(row + 1))), 0
        for cell in (child for child in element if name_of(child) == "Cell"):
            column = int(attribute(cell, "Index", str(column + 1)))
            across, position = _span(cell, "MergeAcross", 0), (row - 1, column - 1)
            if (data := cell.find("{*}Data")) is not None:
                kind, text = attribute(data, "Type"), _text(data)
                grid.values[position] = float(text) if kind == "Number" and text else text.removesuffix("T00:00:00.000")
                grid.spans[position] = row + _span(cell, "MergeDown", 0), column + across
            if (comment := cell.find("{*}Comment")) is not None:
                grid.notes[position] = _text(comment)
            column += across
    return grid


def _text(element: Element) -> str:
    return "".join(map(str, element.itertext())).strip()


def _span(cell: Element, name: str, default: int = 1) -> int:
    return int(written) if (written := attribute(cell, name).strip()).isdecimal() else default
