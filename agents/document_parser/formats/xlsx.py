"""Excel workbooks. calamine gives the values; the XML gives what calamine leaves out."""

import io
from collections.abc import Iterator

from python_calamine import CalamineWorkbook

from agents.document_parser.formats.grid import Grid, decimals_of, position_of
from agents.document_parser.formats.package import Element, Package, attribute, name_of
from agents.document_parser.limits import within
from agents.reading import Block, Problem

_BUILT_IN_FORMATS = {"2": "0.00", "4": "#,##0.00", "39": "#,##0.00", "40": "#,##0.00", "43": "#,##0.00"}


def read_xlsx(data: bytes, package: Package, main: str) -> Iterator[Block | Problem]:
    links = package.links(main)
    decimals = _decimals_by_style(package, main)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for leaf, sheet in enumerate(package.xml(main).iterfind("{*}sheets/{*}sheet")):
        link, name = links.get(attribute(sheet, "id")), attribute(sheet, "name")
        if link is None or link.kind != "worksheet":
            continue
        grid = Grid(name)
        _survey(package, link.part, grid, decimals)
        for row, values in enumerate(book.get_sheet_by_name(name).to_python(skip_empty_area=False)):
            grid.values.update(((row, column), value) for column, value in enumerate(values) if value != "")
        for part in package.linked(link.part, "comments"):
            for comment in package.xml(part).iterfind(".//{*}comment"):
                note = "".join(piece.text or "" for piece in comment.iterfind(".//{*}t"))
                grid.notes[position_of(attribute(comment, "ref").partition(":")[0])] = note
        yield from grid.blocks(leaf)


def _survey(package: Package, part: str, grid: Grid, decimals: dict[str, int]) -> None:
    """Merges, error cells and formats. It also refuses an oversized sheet before calamine lays it out in memory."""
    row, rows, widest = -1, 0, 0
    for element in package.stream(part, "row", "mergeCell"):
        if name_of(element) == "mergeCell":
            first, _, last = attribute(element, "ref").partition(":")
            bottom, right = position_of(last or first)
            grid.spans[position_of(first)] = bottom + 1, right + 1
            continue
        row = int(element.get("r") or row + 2) - 1
        filled = [(n, cell) for n, cell in enumerate(element) if len(cell)]
        for n, cell in filled:
            if cell.get("t") == "e":
                grid.values[row, _column(cell, n)] = cell.findtext("{*}v") or "#N/A"
            elif shown := decimals.get(cell.get("s", "")):
                grid.decimals[row, _column(cell, n)] = shown
        if filled:
            rows, widest = rows + 1, max(widest, _column(filled[-1][1], filled[-1][0]) + 1)
            within("rows", rows)
            within("cells", (row + 1) * widest / 10)  # an empty cell costs a tenth of a filled one


def _column(cell: Element, counted: int) -> int:
    reference = cell.get("r")
    return position_of(reference)[1] if reference else counted


def _decimals_by_style(package: Package, main: str) -> dict[str, int]:
    for part in package.linked(main, "styles"):
        styles = package.xml(part)
        own = {attribute(f, "numFmtId"): attribute(f, "formatCode") for f in styles.iterfind("{*}numFmts/{*}numFmt")}
        formats = _BUILT_IN_FORMATS | own
        used = (formats.get(attribute(style, "numFmtId"), "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
        return {str(n): decimals_of(code) for n, code in enumerate(used)}
    return {}
