"""Tables in every form. Scans are given as blocks, so that only the reading of rows and columns is under test."""

import io
from decimal import Decimal

import openpyxl
import pytest

from agents.document_parser.extraction.assemble import assemble
from agents.document_parser.reader import read
from agents.protocol.blocks import Block, Box, Glyph, Locator, ParsedFile
from policy_kb.values.month import Month
from samples import files
from tests.helpers import MAN, WOMAN

HEADER = ["月份", "姓名", "底薪", "奖金", "应发工资", "实发工资"]
JANUARY = ["2025.1", "白露", "6000", "2000.50", "8000.50", "7000"]
OCTOBER = ["2025.10", "白露", "6000", "3000", "9,000", "8000"]
TOTAL = ["合 计", "", "12000", "5000.50", "17000.50", "15000"]
PAID = [(Month(2025, 1), Decimal("8000.50")), (Month(2025, 10), Decimal("9000.00"))]
ROSTER = [
    ["姓名", "证件号码", "计薪月份", "全年应发", "月均收入", "核定基数"],
    [MAN.name, MAN.id_number, "12", "96000.00", "8000.00", "8000.00"],
    [WOMAN.name, WOMAN.id_number, "3", "18000.00", "6000.00", "7546.00"],
]


def page(*rows, leaf=0, shift=0, ruled=False):
    """A scan with each text in the middle of a column 150 wide."""
    blocks = []
    for r, row in enumerate(rows):
        for c, text in ((c, text) for c, text in enumerate(row) if text):
            middle, top = 100 + 150 * c + shift, 100 + 30 * r
            left = middle - 4 * len(text)
            boxes = [Box(left + 8 * k, top, left + 8 * k + 8, top + 20) for k in range(len(text))]
            glyphs = tuple(Glyph(Box(*(edge / 1000 for edge in box))) for box in boxes)
            frame = Box(middle - 75, top - 5, middle + 75, top + 25) if ruled else Box.around(boxes)
            at = Locator(page=leaf + 1, bbox=Box.around(glyph.box for glyph in glyphs))
            blocks.append(Block("cell" if ruled else "text", text, at, frame, glyphs, True, leaf=leaf))
    return blocks


def rows_in(pack, content):
    reading = read(content, None) if isinstance(content, bytes) else ParsedFile(tuple(content))
    return [row for paper in assemble([reading], pack).papers for row in paper.rows]


def wages(pack, content):
    return [(row["wage_month"].value, row["gross_wage"].value) for row in rows_in(pack, content)]


@pytest.mark.parametrize("ruled", [True, False])
@pytest.mark.parametrize("top", [[], [HEADER], [["工资表"], HEADER], [["工资表（续）"]]])
def test_a_scanned_table_that_runs_over_pages(pack, ruled, top):
    first = page(["工资表"], HEADER, JANUARY, ["第1页", "共2页"], ruled=ruled)
    second = page(*top, OCTOBER, TOTAL, ["制表人", "李四", "2025.11"], leaf=1, ruled=ruled)
    assert wages(pack, first + second) == PAID


def test_a_second_page_scanned_off_centre(pack):
    rows = rows_in(pack, page(["名册"], *ROSTER[:2]) + page(ROSTER[2], leaf=1, shift=90))
    assert [str(claim.value) for claim in rows[1].values()] == ROSTER[2]


def test_two_figures_under_one_heading_are_neither_joined_nor_chosen_from(pack):
    blocks = page(["工资表"], HEADER, JANUARY[:2]) + [
        block for shift in (-40, 40) for block in page([], [], ["", "", "", "", str(500 + shift)], shift=shift)
    ]
    assert wages(pack, blocks) == [(Month(2025, 1), None)]


def test_a_heading_centred_over_its_parts_with_no_rules(pack):
    header = ["", "", "", "应发工资"], ["月份", "姓名", "底薪", "奖金", "小计", "实发工资"]
    assert wages(pack, page(["工资表"], [], *header, JANUARY, OCTOBER)) == PAID


@pytest.mark.parametrize("word", ["合 计", "Total", "Grand Total", "SUBTOTAL:"])
def test_a_row_of_totals_is_no_entry(pack, word):
    rows = HEADER, JANUARY, OCTOBER, [word, *TOTAL[1:]]
    assert wages(pack, files.xlsx([["工资表"], *rows])) == PAID


def test_merged_cells_and_a_two_row_header(pack):
    book = openpyxl.Workbook()
    sheet = book.active
    for row in (
        ["工资表（万元）"],
        ["月份", "姓名", "应发工资", None, None],
        [None, None, "底薪", "奖金", "合计"],
        ["2025.1", "白露", 0.6, 0.20005, 0.80005],
        ["2025.10", None, 0.6, 0.3, 0.9],
    ):
        sheet.append(row)
    for cells in ("A1:E1", "A2:A3", "B2:B3", "C2:E2", "B4:B5"):
        sheet.merge_cells(cells)
    book.save(out := io.BytesIO())
    assert wages(pack, out.getvalue()) == PAID
    assert [row["name"].value for row in rows_in(pack, out.getvalue())] == ["白露", "白露"]


@pytest.mark.parametrize("stroke", ["1pt", "none"])
def test_a_typeset_table_that_runs_over_pages(pack, engine, stroke):
    table = f"#table(columns: 6, inset: 8pt, stroke: {stroke}, ..rows.flatten())"
    source = f"= 工资表\n#for rows in data [{table} #pagebreak(weak: true)]"
    content = files.typeset(source, [[HEADER, JANUARY], [OCTOBER, TOTAL]])
    assert wages(pack, read(content, engine).blocks) == PAID


@pytest.mark.parametrize("ruled", [True, False])
def test_each_row_of_a_scanned_roster_cites_its_own_box(pack, ruled):
    one, other = (row["id_number"] for row in rows_in(pack, page(["名册"], *ROSTER, ruled=ruled)))
    assert (one.value, other.value) == (MAN.id_number, WOMAN.id_number)
    assert one.evidence.at.bbox.bottom <= other.evidence.at.bbox.top


@pytest.mark.parametrize("title", ["缴费工资申报表", "职工工资收入清单", "附件二"])
def test_a_roster_is_known_by_its_columns_whatever_its_title(pack, title):
    [paper] = assemble([read(files.xlsx([[title], *ROSTER]), None)], pack).papers
    assert (paper.kind, len(paper.rows)) == ("roster", 2)


def test_a_fifteen_digit_id_is_its_eighteen_digit_form(pack):
    old = MAN.id_number[:6] + MAN.id_number[8:17]
    [row] = rows_in(pack, files.xlsx([ROSTER[0], [MAN.name, old, *ROSTER[1][2:]]]))
    assert row["id_number"].value == MAN.id_number
