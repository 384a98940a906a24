import base64
import io
from datetime import date, datetime, time

import pytest
import xlwt
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image as Pasted
from openpyxl.utils.datetime import MAC_EPOCH
from PIL import Image

from agents.document_parser.reader import page_picture
from agents.protocol.blocks import Box
from tests.agents.document_parser.office_builders import FILES, cells, edited, problems, saved, seen, texts, workbook

SHEET = "xl/worksheets/sheet1.xml"
ID = "990301199003074519"
ROWS = [["姓名", "身份证号", "工资"], ["林晓禾", ID, "5200"], ["周一帆", "", "6100"]]
CELLS = {"A1": "姓名", "B1": "身份证号", "C1": "工资", "A2": "林晓禾", "B2": ID, "C2": "5200"}
CELLS |= {"A3": "周一帆", "C3": "6100"}


def xlsx(value, number_format="General", from_1904=False):
    book = workbook([value])
    book.active["A1"].number_format = number_format
    book.epoch = MAC_EPOCH if from_1904 else book.epoch
    return saved(book)


def xls(value, number_format="General", from_1904=False):
    book = xlwt.Workbook()
    book.dates_1904 = from_1904
    book.add_sheet("名册").write(0, 0, value, xlwt.easyxf(num_format_str=number_format))
    return saved(book)


def delimited(delimiter, end="\r\n"):
    return "".join(delimiter.join(row) + end for row in ROWS)


def web_page(row="<tr>{}</tr>", cell="<td>{}</td>"):
    return "<table>" + "".join(row.format("".join(map(cell.format, values))) for values in ROWS) + "</table>"


def excel_2003(rows, options=""):
    sheet = f'<Worksheet ss:Name="名册"><Table>{rows}</Table>{options}</Worksheet>'
    return f'<?xml version="1.0"?><Workbook xmlns="office" xmlns:ss="office">{sheet}</Workbook>'.encode()


def flags(data):
    return [(problem.kind, problem.at.cell) for problem in seen(data).problems]


@pytest.mark.parametrize("written", [xlsx, xls])
@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (2025.1, "General", "2025.1"),
        (2025.1, "0.00_ ", "2025.10"),
        ("2025.10", "@", "2025.10"),
        (0.1 + 0.2, "General", "0.3"),
        (5200.456, "#,##0.00", "5200.456"),
        (5200, '#,##0.00"元";[Red]-#,##0.00', "5200.00"),
        (0.005, "0.0%", "0.5%"),
        (1, "0%", "100%"),
        (123, "000000", "000123"),
        (990301900307451, "0", "990301900307451"),
        ("５２００", "General", "５２００"),
        (date(2025, 7, 1), 'yyyy"年"m"月"d"日"', "2025-07-01"),
        (datetime(2025, 7, 1, 8, 30), "yyyy-mm-dd hh:mm", "2025-07-01 08:30:00"),
        (time(8, 30), "h:mm", "08:30:00"),
        (20250701, "yyyy-mm-dd", "20250701"),
    ],
)
def test_a_cell_is_read_as_it_shows_but_never_rounded(written, value, number_format, shown):
    data = written(value, number_format)
    assert (texts(data), problems(data)) == ([shown], [])


@pytest.mark.parametrize("written", [xlsx, xls])
def test_dates_counted_from_1904(written):
    assert texts(written(44_377, "yyyy-mm-dd", from_1904=True)) == ["2025-07-01"]


def test_a_date_in_a_format_that_only_chinese_excel_has_built_in():
    assert texts(edited(xlsx(45_839, "0.00"), "xl/styles.xml", 'numFmtId="2"', 'numFmtId="31"')) == ["2025-07-01"]


@pytest.mark.parametrize("data", [xlsx(int(ID)), xls(int(ID)), b"9.90301E+17,1\n,2\n"], ids=["xlsx", "xls", "csv"])
def test_an_id_in_a_number_cell_is_flagged_and_never_repaired(data):
    assert cells(data)["A1"].endswith("E+17")
    assert flags(data) == [("lost_digits", "A1")]


@pytest.mark.parametrize("data", [xlsx("#REF!"), b"#REF!,1\n,2\n"], ids=["xlsx", "csv"])
def test_an_error_is_neither_blank_nor_zero(data):
    assert (cells(data)["A1"], flags(data)) == ("#REF!", [("error_cell", "A1")])


@pytest.mark.parametrize(
    ("stored", "shown", "flagged"), [("", "=2*3", ["no_value"]), ("0", "=2*3", ["no_value"]), ("6", "6", [])]
)
def test_a_formula_counts_only_once_it_has_been_computed(stored, shown, flagged):
    data = edited(xlsx(7), SHEET, "<v>7</v>", f"<f>2*3</f><v>{stored}</v>")
    assert (texts(data), problems(data)) == ([shown], flagged)


def test_a_zero_that_excel_computed_is_a_value():
    data = edited(xlsx(7), SHEET, "<v>7</v>", "<f>3-3</f><v>0</v>")
    assert texts(edited(data, "xl/workbook.xml", 'fullCalcOnLoad="1"', "")) == ["0"]


@pytest.mark.parametrize("size", ["A1", "A1:XFD1048576"])
def test_neither_a_wrong_declared_size_nor_a_long_gap_loses_cells(size):
    book = workbook(*ROWS)
    book.active["ZZ900000"] = "合计"
    assert cells(edited(saved(book), SHEET, "A1:ZZ900000", size)) == CELLS | {"ZZ900000": "合计"}


def test_a_sheet_that_an_export_wrote_slightly_wrong():
    data = edited(xlsx(7), SHEET, '<c r="A1" t="n"><v>7</v></c>', "<c><v>1</v></c><c><v>99030119900307451X</v></c>")
    data = edited(data, SHEET, "<worksheet", '\n<?xml version="1.0"?><worksheet')
    assert (cells(data), problems(data)) == ({"A1": "1", "B1": "99030119900307451X"}, [])


def test_hidden_rows_are_read_and_hidden_sheets_set_aside():
    book = workbook(*ROWS)
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["B"].hidden = True
    draft = book.create_sheet("草稿")
    draft["A1"], draft.sheet_state = "#N/A", "veryHidden"
    reading = seen(saved(book))
    assert {block.at.cell: block.text for block in reading.blocks if not block.hidden} == CELLS
    assert [(problem.kind, problem.detail) for problem in reading.problems] == [
        ("hidden_cells", "3, B"),
        ("hidden_sheet", ""),
    ]


def test_merged_cells_notes_and_pictures():
    book = workbook(["名册"])
    book.active.merge_cells("A1:C2")
    book.active["A1"].comment = Comment("请核对", "")
    Image.new("RGB", (20, 10)).save(picture := io.BytesIO(), "PNG")
    book.active.add_image(Pasted(picture))
    title, note, pasted = seen(data := saved(book)).blocks
    assert (title.frame, note.type, note.text, note.at) == (Box(0, 0, 3, 2), "mark", "请核对", title.at)
    assert page_picture(data, pasted.at).shape == (10, 20, 3)


def test_excel_97_which_is_also_what_wps_writes():
    reading = seen(data := (FILES / "roster.xls").read_bytes())
    assert problems(data) == ["lost_digits", "error_cell", "hidden_cells", "hidden_sheet"]
    assert (reading.blocks[0].frame, cells(data)["G2"]) == (Box(0, 0, 3, 1), "4050.2")
    assert [(block.at.cell, block.text) for block in reading.blocks if block.type == "mark"] == [("A2", "请核对")]
    assert page_picture(data, reading.blocks[-1].at).shape == (12, 60, 3)


EXPORTS = {
    "csv in GBK": delimited(",").encode("gbk"),
    "csv with a BOM": delimited(",").encode("utf-8-sig"),
    "semicolons and old Mac lines": delimited(";", "\r").encode(),
    "tabs in UTF-16": delimited("\t").encode("utf-16"),
    "an ID guarded from Excel": delimited(",").replace(ID, f'="{ID}"').encode(),
    "an ID with a tab": delimited(",").replace(ID, f"{ID}\t").encode(),
    "padding and an end mark": (delimited(",").replace("林晓禾", "林晓禾\0\0") + "\x1a").encode("gbk"),
    "a bare table": web_page().encode("gbk"),
    "tags left open": web_page("<tr>{}", "<td>" + "<font>" * 300 + "{}").encode(),
    "a layout table": f"<html><style>td {{}}</style><table><tr><td>{web_page()}</td></tr></table></html>".encode(),
    "a saved web page": b"MIME-Version: 1.0\nContent-Type: text/html\nContent-Transfer-Encoding: base64\n\n"
    + base64.encodebytes(web_page().encode("gbk")),
    "Excel 2003 XML": excel_2003(web_page("<Row>{}</Row>", "<Cell><Data>{}</Data></Cell>")[7:-8]),
}


@pytest.mark.parametrize("export", EXPORTS)
def test_what_systems_export_and_name_xls(export):
    assert (cells(EXPORTS[export]), problems(EXPORTS[export])) == (CELLS, [])


def test_a_web_page_keeps_its_title_and_its_spans():
    page = "<h1>名册</h1><table><tr><th rowspan=2>姓名<th colspan=2>工资<tr><th>基本<br>（元）<th>奖金&nbsp;</table>"
    assert cells(page.encode()) == {"A1": "名册", "A2": "姓名", "B2": "工资", "B3": "基本\n（元）", "C3": "奖金"}


def test_excel_2003_xml_flags_what_a_workbook_would():
    row = (
        '<Row ss:Hidden="1"><Cell ss:Formula="=1+1"/><Cell ss:Index="3"><Data ss:Type="Error">#N/A</Data></Cell></Row>'
    )
    assert flags(excel_2003(row)) == [("no_value", "A1"), ("error_cell", "C1"), ("hidden_cells", None)]
    hidden = excel_2003(row, "<WorksheetOptions><Visible>SheetHidden</Visible></WorksheetOptions>")
    assert "hidden_sheet" in problems(hidden)


def test_a_quotation_mark_left_open_does_not_swallow_rows_in_silence():
    assert flags(delimited(",").replace("周一帆", '"周一帆').encode()) == [("damaged", "A3")]


def test_plain_sentences_are_paragraphs():
    blocks = seen("情况说明\n本人林晓禾，现申请补缴。\n".encode("gbk")).blocks
    assert [(block.type, block.at.paragraph) for block in blocks] == [("text", 1), ("text", 2)]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (text, encoding)
        for text, legacy in [("2 × 30 ÷ 4", "cp1252"), ("Zoë Müller paid £5", "cp1252"), ("王玥的说明", "gbk")]
        for encoding in ("utf-8", "utf-16", legacy)
    ],
)
def test_short_text_is_read_as_it_was_written(text, encoding):
    assert [block.text for block in seen(text.encode(encoding)).blocks] == [text]
