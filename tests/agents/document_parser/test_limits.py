import io
import struct

import pypdfium2
import pytest
from PIL import Image

from agents.document_parser.formats.named_file import File
from agents.document_parser.limits import LIMITS
from agents.document_parser.reader import read_degraded
from agents.protocol.blocks import Problem
from review.intake.inbox import files_in
from tests.agents.document_parser.office_builders import (
    FILES,
    edited,
    paragraph,
    problems,
    run,
    saved,
    seen,
    texts,
    word,
    workbook,
    zipped,
)

DOC, XLS = ((FILES / name).read_bytes() for name in ("statement.doc", "roster.xls"))
DOCX, XLSX = word(paragraph("情况说明" * 100)), saved(workbook(*[["林晓禾", 5200]] * 3))
WEB_PAGE = b"<html><table>" + b"<tr><td>a</td><td>1</td></tr>" * 3 + b"</table></html>"


def picture(kind, pages=1):
    first, *others = [Image.new("1", (2_000, 1_000))] * pages
    first.save(buffer := io.BytesIO(), kind, save_all=True, append_images=others)
    return buffer.getvalue()


def blank_pdf(pages):
    document = pypdfium2.PdfDocument.new()
    for _ in range(pages):
        document.new_page(100, 100)
    return saved(document)


@pytest.mark.parametrize(
    ("limit", "cap", "data"),
    [
        ("file_megabytes", 0.001, b"a" * 2_000),
        ("file_megabytes", 0.001, zipped({"a.txt": "a" * 2_000})),
        ("pages", 2, picture("TIFF", 3)),
        ("pages", 2, blank_pdf(3)),
        ("megapixels", 1, picture("PNG")),
        ("rows", 2, XLSX),
        ("rows", 2, XLS),
        ("rows", 2, WEB_PAGE),
        ("rows", 2, b"a,1\r" * 3),
        ("cells", 5, XLSX),
        ("cells", 5, b"a,1\n" * 3),
        ("cells", 5, word(paragraph("甲") * 6)),
        ("archive_depth", 2, zipped({"b.zip": zipped({"c.zip": zipped({"d.txt": "x"})})})),
        ("archive_members", 2, zipped({"b.zip": zipped({"c.txt": "x", "d.txt": "x"})})),
        ("unpacked_megabytes", 0.001, zipped({"a.txt": "a" * 2_000})),
        ("unpacked_megabytes", 0.001, DOCX),
        ("xml_megabytes", 0.001, DOCX),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_past_a_cap_is_refused_by_the_name_of_the_cap(limit, cap, data, monkeypatch, tmp_path):
    monkeypatch.setitem(LIMITS, limit, cap)
    (tmp_path / "a").write_bytes(data)
    [part] = files_in(tmp_path / "a", "a")
    [problem] = seen(part.data).problems if isinstance(part, File) else [part]
    assert (problem.kind, problem.detail) == ("too_large", f"{limit} > {cap}")


def test_empty_rows_do_not_count_towards_the_cap(monkeypatch):
    monkeypatch.setitem(LIMITS, "rows", 2)
    assert texts(b"a,1\nb,2\n" + b",\n" * 10) == ["a", "1", "b", "2"]


def test_password_protected_files_are_named_as_such():
    word_97 = bytearray(DOC)
    word_97[DOC.index(b"\xec\xa5") + 11] |= 1
    # Excel 97 says so in a FILEPASS record, here in the place of the record that follows the first.
    excel_97 = bytearray(XLS)
    struct.pack_into("<H", excel_97, XLS.index(b"\x09\x08\x10\x00") + 20, 0x2F)
    # Later versions keep the whole package in one stream of the old container.
    package = bytearray(XLS)
    name = "EncryptedPackage\0".encode("utf-16-le")
    struct.pack_into("<64sH", package, XLS.index("Workbook".encode("utf-16-le")), name, len(name))
    assert [problems(bytes(data)) for data in (word_97, excel_97, package)] == [["password"]] * 3


@pytest.mark.parametrize("share", [0.3, 0.6, 0.8])
@pytest.mark.parametrize("data", [DOC, XLS, DOCX, XLSX, WEB_PAGE], ids=["doc", "xls", "docx", "xlsx", "html"])
def test_truncated_files_are_named_as_such(data, share):
    assert problems(data[: int(len(data) * share)]) == ["truncated"]


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (b"", "empty"),
        (b" \r\n", "empty"),
        (word(""), "empty"),
        (b"Rar!\x1a\x07\x00" + bytes(range(256)), "unsupported"),
    ],
    ids=["nothing", "spaces", "a blank document", "rar"],
)
def test_files_with_nothing_to_read(data, kind):
    assert problems(data) == [kind]


def test_xml_expands_no_entities(tmp_path):
    (tmp_path / "other.txt").write_text("expanded")
    entities = f'<!DOCTYPE a [<!ENTITY a "expanded"><!ENTITY b SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    sheet = edited(XLSX, "xl/worksheets/sheet1.xml", "<worksheet", entities + "<worksheet")
    for data in (
        word(paragraph("说明&a;&b;"), entities),
        edited(sheet, "xl/worksheets/sheet1.xml", "5200", "&a;&b;"),
        f'{entities}<Workbook><Worksheet Name="&a;"><Table><Row><Cell><Data>1&b;</Data></Cell></Row></Table>'
        "</Worksheet></Workbook>".encode(),
    ):
        assert problems(data) == ["damaged"]
        assert "expanded" not in repr(seen(data))


@pytest.mark.parametrize(
    "data",
    [
        word(f"<w:p>{run('林晓禾')}</w:p><w:p>"),
        edited(XLSX, "xl/worksheets/sheet1.xml", "</sheetData>", ""),
        "<Workbook><Worksheet><Table><Row><Cell><Data>林晓禾</Data></Cell></Row><Row>甲 & 乙".encode(),
    ],
    ids=["docx", "xlsx", "Excel 2003 XML"],
)
def test_a_file_that_breaks_its_reader_falls_back_to_its_plain_text(data):
    assert (texts(data)[0], problems(data)) == ("林晓禾", ["damaged", "degraded"])


@pytest.mark.parametrize("data", [DOC, XLS, XLSX, "林晓禾,5200".encode("gbk")], ids=["doc", "xls", "xlsx", "csv"])
def test_plain_text_after_a_reader_was_stopped(data):
    reading = read_degraded(data, Problem("stopped"))
    assert any("林晓禾" in block.text for block in reading.blocks)
    assert [problem.kind for problem in reading.problems] == ["stopped", "degraded"]
