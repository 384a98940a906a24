"""An export as JSON, CSV or a workbook. A spreadsheet must take no text in it for a formula or a number."""

import csv
import io
import re
from collections.abc import Callable

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from rich.cells import cell_len

from agents.protocol.review_json import Plain
from agents.protocol.wording import Wording
from review.daily.export import Export, ExportedCase

_COLUMNS = [name for name in ExportedCase.model_fields if name != "facts"]
_FACT = "facts."  # begins the name of a fact's column
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠']")  # the apostrophe too, so that taking one off always gives the text
_NUMBER_OR_DATE = re.compile(r"[\s($¥￥.]*\d[\d\s.,:/%eE+\-)年月日]*|true|false", re.IGNORECASE)
_AMOUNT_OR_DAY = re.compile(r"-?(0|[1-9]\d{0,10})\.\d{2,4}|\d{4}-\d\d-\d\d")  # which Excel reads rightly
WIDEST_COLUMN = 60


def as_json(export: Export, _: Wording) -> bytes:
    return (export.model_dump_json(indent=1) + "\n").encode()


def as_csv(export: Export, _: Wording) -> bytes:
    """With a byte order mark, without which Chinese Excel reads it as GBK."""
    columns, text = [*_COLUMNS, *_fact_titles(export)], io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    writer.writerow(columns)
    for row in map(_cells, export.cases):
        writer.writerow(_csv_cell(column, row.get(column)) for column in columns)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(export: Export, words: Wording) -> bytes:
    """Money is text here too, since a cell's number is binary and not exact."""
    titles = {name: words(f"column.{name}") for name in _COLUMNS} | _fact_titles(export)
    rows = [_cells(case) | {"status": words(f"status.{case.status}")} for case in export.cases]
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = words("export.sheet"), "C2"
    for column, (name, title) in enumerate(titles.items(), 1):
        values = [title, *(row.get(name) for row in rows)]
        for row, value in enumerate(values, 1):
            if isinstance(value, str):
                cell = sheet.cell(row, column, ILLEGAL_CHARACTERS_RE.sub(" ", value))
                cell.data_type, cell.number_format = "s", "@" if len(value) < 255 else "General"
            else:
                sheet.cell(row, column, value)
        sheet.cell(1, column).font = Font(bold=True)
        widest = max(cell_len(str(value or "")) for value in values)
        sheet.column_dimensions[get_column_letter(column)].width = min(widest + 4, WIDEST_COLUMN)
    sheet.auto_filter.ref = sheet.dimensions
    book.save(content := io.BytesIO())
    return content.getvalue()


WRITERS: dict[str, Callable[[Export, Wording], bytes]] = {"csv": as_csv, "xlsx": as_xlsx, "json": as_json}


def _fact_titles(export: Export) -> dict[str, str]:
    return dict(sorted((_FACT + name, fact.title) for case in export.cases for name, fact in case.facts.items()))


def _cells(case: ExportedCase) -> dict[str, Plain]:
    facts = {_FACT + name: fact.value for name, fact in case.facts.items()}
    return case.model_dump(mode="json", exclude={"facts"}) | {"reasons": "\n".join(case.reasons)} | facts


def _csv_cell(column: str, value: Plain) -> str:
    if not isinstance(value, str):
        return "" if value is None else str(value).lower()
    if (column.startswith(_FACT) or column == "as_of") and _AMOUNT_OR_DAY.fullmatch(value):
        return value
    if _FORMULA.match(value):
        return f"'{value}"
    return f"\t{value}" if _NUMBER_OR_DATE.fullmatch(value) else value
