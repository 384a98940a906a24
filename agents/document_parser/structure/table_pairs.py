"""Tables within a form: labels in a header, with one row of values under them or many."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise
from statistics import fmean
from typing import Literal

from agents.document_parser.scripts import may_translate
from agents.document_parser.structure.cells import Cell
from agents.document_parser.structure.label_words import PATTERNS, is_subtotal, is_total
from agents.document_parser.structure.likeness import LABEL, LIKELY, UNKNOWN, UNLIKELY, likeness_after
from agents.document_parser.structure.options import has_options
from agents.document_parser.structure.pair import Doubt, Pair, PairRow
from agents.protocol.blocks import Box
from agents.protocol.passage import Passage

MAX_HEADER_ROWS = 3


@dataclass(frozen=True)
class Table:
    header: list[Cell]
    columns: list[Cell]  # the headings with none under them
    rows: list[list[Cell]] = field(default_factory=list)

    @property
    def frame(self) -> Box:
        return Box.around(cell.frame for cell in self.header)

    @property
    def cells(self) -> list[Cell]:
        return [*self.header, *(cell for row in self.rows for cell in row)]

    def pairs(self) -> Iterator[Pair]:
        """The table's pairs, row by row. A column with nothing in it gives one blank pair."""
        frame, spanning, filled = self.frame, list[Cell](), set[Cell]()
        groups = {column: "".join(c.text for c in self.header if _is_above(c, column)) for column in self.columns}

        def pair(column: Cell, value: Passage, row: PairRow) -> Pair:
            doubt: Doubt | None = None if column.likeness >= LIKELY else "label"
            return Pair(column.whole, value, column.frame, doubt, row=row, group=groups[column])

        for number, row in enumerate(self.rows):
            spanning = [cell for cell in spanning if cell.frame.bottom > min(c.frame.centre[1] for c in row)] + row
            kind, heading = _row_kind(row), next((cell for cell in row[:2] if cell.likeness >= LIKELY), None)
            under: dict[Cell, list[Cell]] = {column: [] for column in self.columns}
            for cell in (cell for cell in spanning if cell.frame.right > frame.left + cell.slack or not cell.is_ruled):
                under[_column_of(cell, self.columns)].append(cell)
            for column, cells in under.items():
                if value := Passage.joined(cell.value for cell in cells if not re.fullmatch(r"\d\.", cell.text)):
                    filled.add(column)
                    headed = heading.text if heading and heading.frame.right <= column.frame.centre[0] else ""
                    yield pair(column, value, PairRow(self.header[0].whole, number, kind, headed))
        empty = (column for column in self.columns if column not in filled)
        yield from (pair(column, Passage(), PairRow(self.header[0].whole, 0)) for column in empty)


def tables_in(rows: list[list[Cell]]) -> Iterator[Table]:
    n = 0
    while n < len(rows):
        if table := _table_at(rows, n):
            yield table
            last = table.cells[-1]
            n = next(k for k in range(n, len(rows)) if last in rows[k])
        n += 1


def _table_at(rows: list[list[Cell]], n: int) -> Table | None:
    if len(top := _headings(rows[n])) < 2:
        return None
    header, k = list(top), n + 1
    while k < min(len(rows), n + MAX_HEADER_ROWS) and _subdivides(lower := _within(rows[k], top), header):
        header, k = header + lower, k + 1
    if top[0].frame.bottom > max(cell.frame.bottom for cell in header[1:]) + top[0].slack:
        header = header[1:]  # it stands at the side of the whole table
    columns = sorted((c for c in header if not any(_is_under(o, c) for o in header)), key=lambda c: c.frame.left)
    if len(columns) < 2:
        return None
    if k < len(rows) and _translates(rows[k], top):
        header, k = header + rows[k], k + 1
    table, last = Table(header, columns), max(header, key=lambda cell: cell.frame.bottom)
    for row in islice(rows, k, None):
        if not (own := _within(row, columns)):
            continue
        # A label left of the columns heads its row under an empty corner, and otherwise has a value of its own.
        before = [cell for cell in row[: row.index(own[0])][-1:] if cell.likeness >= LIKELY]
        heads = _row_kind(before) != "entry" or (rows[n][0] is top[0] and len(own) > 1)
        if (before and not heads) or not _is_entry(own, table, last):
            break
        table.rows.append([*before, *own])
        last = own[-1]
    return table if _is_a_table(table) else None


def _headings(row: list[Cell]) -> list[Cell]:
    """The cells at the end of a row that could all be headings. A portrait's box may stand after them."""
    row = row[:-1] if len(row) > 2 and PATTERNS["portrait"].search(row[-1].text) else row
    start = len(row)
    while start and (cell := row[start - 1]).likeness > UNLIKELY and not cell.weak_pairs:
        if start < len(row) and not cell.touches(row[start]) and cell.is_ruled and not cell.in_a_sheet:
            break
        start -= 1
    return row[start + 1 :] if start and row[start - 1].likeness >= LIKELY else row[start:]


def _translates(row: list[Cell], header: list[Cell]) -> bool:
    translated = all(may_translate(cell.text, top.text) for cell, top in zip(row, header, strict=False))
    return translated and len(row) == len(header) and all(cell.likeness >= UNKNOWN for cell in row)


def _within(row: list[Cell], header: list[Cell]) -> list[Cell]:
    left, right = header[0].frame.left, header[-1].frame.right
    return [c for c in row if not c.is_ruled or (c.frame.right > left + c.slack and c.frame.left < right - c.slack)]


def _subdivides(row: list[Cell], header: list[Cell]) -> bool:
    """Whether each of these cells is one of several headings under a wider one."""
    parents = [next((cell for cell in reversed(header) if _is_under(part, cell)), None) for part in row]
    wider = all(parent and parents.count(parent) > 1 for parent in parents)
    return len(row) > 1 and wider and all(cell.likeness >= UNKNOWN for cell in row)


def _is_under(cell: Cell, heading: Cell) -> bool:
    overlaps = cell.frame.across(heading.frame) > 0.5 * cell.frame.width
    return overlaps and abs(cell.frame.top - heading.frame.bottom) <= cell.slack


def _is_above(heading: Cell, column: Cell) -> bool:
    overlaps = heading.frame.across(column.frame) > column.frame.width / 2
    return overlaps and heading.frame.bottom <= column.frame.centre[1]


def _column_of(cell: Cell, columns: list[Cell]) -> Cell:
    return max(columns, key=lambda top: min(top.frame.across(cell.frame), 0.6 * top.frame.width) / top.frame.width)


def _is_entry(row: list[Cell], table: Table, last: Cell) -> bool:
    """Whether a row belongs to the table, and is not the next row of the form around it."""
    far = not row[0].is_ruled and row[0].frame.top - last.frame.bottom > 2.5 * last.frame.height
    labelled = 3 * sum(":" in cell.text and bool(cell.pairs) for cell in row) > len(row)
    if far or labelled or row[0].blocks[0].at.table != last.blocks[0].at.table:
        return False
    if _row_kind(row) != "entry" and table.rows:
        figures = all(cell.likeness < LIKELY or _row_kind([cell]) != "entry" for cell in row)
        return figures and len(row) > 1 and not any(PATTERNS["amount_in_words"].search(cell.text) for cell in row)
    if len(row) > len(table.columns) + 1 or any(_straddles(cell, table.columns) for cell in row):
        return False
    columns = [_column_of(cell, table.columns) for cell in row]
    labels = [min(c.likeness, likeness_after(top.text, c.text)) >= LIKELY for c, top in zip(row, columns, strict=True)]
    alternates = len(row) % 2 == 0 and all(labels[::2]) and not any(labels[1::2])
    mostly_labels = labels == [True] or 2 * sum(labels) > len(row) > 2
    if mostly_labels or (alternates and (len(row) > 2 or row[0].likeness == LABEL)):
        return False
    pairs = (a.likeness == LABEL or has_options(b.text) for a, b in pairwise(row[1:]) if b.likeness <= UNLIKELY)
    return sum(labels[1:]) <= len(row) / 3 and not (len(set(columns)) < len(row) and any(pairs))


def _straddles(cell: Cell, columns: list[Cell]) -> bool:
    return sum(cell.frame.across(top.frame) > max(2 * cell.slack, 0.3 * top.frame.width) for top in columns) > 1


def _row_kind(row: list[Cell]) -> Literal["entry", "subtotal", "total"]:
    if any(is_subtotal(cell.text) for cell in row[:3]):
        return "subtotal"
    return "total" if any(is_total(cell.text) for cell in row[:2]) else "entry"


def _is_a_table(table: Table) -> bool:
    """False where the header is really a row of labels alternating with values that happen to be words."""
    headings = [cell.likeness for cell in table.columns]
    seconds = [likeness_after(one.text, other.text) for one, other in list(pairwise(table.columns))[::2]]
    if not table.rows:
        return len(headings) > 2 and min(seconds) >= LIKELY
    first = table.rows[0]
    if len(headings) == 2 and first[0].likeness == LABEL and _row_kind(first) == "entry":
        return False
    if not first[0].is_ruled and (min(len(column.text) for column in table.columns) < 2 or len(first) < 2):
        return False
    # Where labels and values alternate, every other cell of the next row is a label too.
    answers = [cell.likeness <= UNLIKELY and not cell.pairs for cell in first[::2]]
    shown = len(first) > len(headings) / 2 and 2 * sum(answers) > len(answers) and not has_options(first[0].text)
    return fmean(seconds) > LIKELY / 2 or shown
