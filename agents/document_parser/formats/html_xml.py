"""What web systems export and name .xls or .doc: HTML, a saved web page, or Excel 2003 XML."""

import email
import email.policy
import re
from collections.abc import Iterator
from contextlib import suppress

import lxml.html
from lxml import etree

from agents.document_parser.formats.csv_text import decoded
from agents.document_parser.formats.sheet_model import CellFault, Grid
from agents.document_parser.formats.word_model import place_cells, with_boxes
from agents.document_parser.formats.zip_xml import Element, attribute, name_of, parse_xml
from agents.document_parser.limits import within
from agents.protocol.blocks import Block, Problem

_LINE_ENDING = ("br", "p", "div", "li", "tr", "caption", "h1", "h2", "h3", "h4", "h5", "h6")
_SPACING = re.compile(r"[ \t\r\n]+")
HtmlRows = list[list[tuple[list[str], int, int]]]


def is_markup(text: str) -> bool:
    opening = r"(?is)\s*(mime-version:|<.*?<(html|body|table|tr|p|div|(\w+:)?workbook)\b|<(table|html)\b)"
    return bool(re.match(opening, text[:20_000]))


def read_markup(text: str) -> Iterator[Block | Problem]:
    within("rows", len(re.findall(r"(?i)<(?:tr|(?:ss:)?row)\b[^>]*(?<!/)>", text)))
    within("xml_megabytes", len(text) / 1e6)
    if text.lstrip()[:5].lower() == "mime-":
        parts = email.message_from_bytes(text.lstrip().encode(), policy=email.policy.default).walk()
        pages = [part.get_payload(decode=True) for part in parts if part.get_content_type() == "text/html"]
        grids = [_web_page(decoded(page) or "") for page in pages if isinstance(page, bytes)]
    elif re.search(r"<(\w+:)?Workbook\b", text[:5_000]) and "<html" not in text[:5_000].lower():
        grids = list(map(_worksheet, parse_xml(text.encode(), "utf-8").iterfind("{*}Worksheet")))
    else:
        grids = [_web_page(text)]
    for index, grid in enumerate(grids):
        yield from grid.parts(index)
    # A browser shows half a table without complaint, and a download that broke off would pass for a shorter list.
    if _breaks_off(text):
        yield Problem("truncated")


def strip_tags(text: str) -> list[str]:
    """The lines of markup that is too broken to parse."""
    lines = re.split(r"(?i)</(?:w:p|p|tr|(?:ss:)?row)>", re.sub(r"(?i)</(?:td|(?:ss:)?cell)>", " ", text))
    return [re.sub(r"<[^<>]*>?", "", line) for line in lines]


def _breaks_off(text: str) -> bool:
    _, opened, rest = text.lower().replace("=\r\n", "").replace("=\n", "").rpartition("<table")
    return bool(opened) and not re.search("</(table|html|workbook)", rest)


def _web_page(text: str) -> Grid:
    """One sheet, as Excel opens it: a paragraph takes a row, and each table follows the last."""
    # A cell ends where the next begins, whatever was left open in it; the parser would nest them.
    text = re.sub(r"(?i)(</t[dh]>\s*(?:</tr>\s*)?)?(<t[dhr]\b)", lambda m: (m[1] or "</td></th>") + m[2], text)
    page = lxml.html.document_fromstring(text.encode(), lxml.html.HTMLParser(encoding="utf-8", huge_tree=True))
    etree.strip_elements(page, "script", "style", "head", "del", "comment", etree.Comment, with_tail=False)
    for element in page.iter():
        if element.text:
            element.text = _SPACING.sub(" ", element.text)
        if element.tail or element.tag in _LINE_ENDING:
            element.tail = "\n" * (element.tag in _LINE_ENDING) + _SPACING.sub(" ", element.tail or "")
    grid, top = Grid(None), 0
    for rows in _tables(page):
        cells = list(place_cells(rows))
        for cell in cells:
            grid.values[top + cell.row, cell.column] = with_boxes("\n".join(cell.lines))
            grid.spans[top + cell.row, cell.column] = top + cell.row + cell.rows, cell.column + cell.columns
        top += len(rows)
    return grid


def _tables(element: Element) -> Iterator[HtmlRows]:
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


def _as_rows(text: str | None) -> HtmlRows:
    return [[([line], 1, 1)] for line in (text or "").split("\n") if line.strip()]


def _worksheet(sheet: Element) -> Grid:
    hidden = "Hidden" in (sheet.findtext("{*}WorksheetOptions/{*}Visible") or "")
    grid, row = Grid(attribute(sheet, "Name"), hidden), 0
    for element in sheet.iterfind("{*}Table/{*}Row"):
        row, column = int(attribute(element, "Index", str(row + 1))), 0
        grid.hidden_rows.update([row - 1] if attribute(element, "Hidden") == "1" else [])
        for cell in (child for child in element if name_of(child) == "Cell"):
            column = int(attribute(cell, "Index", str(column + 1)))
            across, position = _span(cell, "MergeAcross", 0), (row - 1, column - 1)
            if (data := cell.find("{*}Data")) is not None:
                grid.values[position] = _cell_value(data)
                grid.spans[position] = row + _span(cell, "MergeDown", 0), column + across
            elif formula := attribute(cell, "Formula"):
                grid.values[position] = CellFault("no_value", formula)
            if (comment := cell.find("{*}Comment")) is not None:
                grid.notes[position] = _text(comment)
            column += across
    return grid


def _cell_value(data: Element) -> object:
    with suppress(ValueError):
        if attribute(data, "Type") == "Number":
            return float(_text(data))
    return re.sub(r"T00:00:00(\.0+)?$", "", _text(data))


def _text(element: Element) -> str:
    return "".join(map(str, element.itertext())).strip()


def _span(cell: Element, name: str, default: int = 1) -> int:
    return int(written) if (written := attribute(cell, name).strip()).isdecimal() else default
