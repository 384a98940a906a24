import locale
import struct

import olefile
import pypdf
import pytest
from PIL import Image

from agents.document_parser.containers.extract import extract
from agents.document_parser.containers.unpack import unpacked
from agents.document_parser.formats.named_file import File
from agents.document_parser.limits import LIMITS
from agents.document_parser.reader import page_picture, read
from agents.protocol.blocks import Locator
from review.execution.process_pool import ProcessCrashed, ProcessPool
from review.intake.inbox import files_in, inbox_entries
from review.intake.upload_contents import zipped_inbox
from samples.files import picture
from tests.agents.document_parser.container_builders import compound, mail, pdf, rar, seven_zip
from tests.agents.document_parser.office_builders import (
    FILES,
    cells,
    parts_of,
    problems,
    saved,
    seen,
    texts,
    word,
    workbook,
    zipped,
)
from tests.agents.document_parser.test_archives import listed

ROSTER = "姓名,工资\n林晓禾,5200\n".encode()
INVOICE = b'\xef\xbb\xbf<?xml version="1.0"?>\n<eInvoice><Total>5</Total></eInvoice>'
LOGO = picture(Image.new("RGB", (30, 20), "red"), "PNG")


def inside(data):
    """By name: a file's content, or the kind of problem that it has."""
    parts = (part for part in unpacked(File("a", data), extract) if part != File("a", data))
    return dict((p.name, p.data) if isinstance(p, File) else (p.at.file, p.kind) for p in parts)


def blocks(data, engine=None):
    return [(block.type, block.text) for block in read(data, engine).blocks]


def streams_of(name):
    with olefile.OleFileIO(FILES / name) as container:
        return {path[0]: container.openstream(path).read() for path in container.listdir()}


def dragged_in(label, content):
    paths = b"\2\0" + label.encode("gbk") + b"\0C:\\a\0\0\0\3\0\2\0\0\0a\0"
    return {"\1Ole10Native": bytes(4) + paths + struct.pack("<I", len(content)) + content}


def links(**targets):
    each = (f'<Relationship Id="{kind}" Type="office/{kind}" Target="{target}"/>' for kind, target in targets.items())
    return f"<Relationships>{''.join(each)}</Relationships>"


def word_with(content, around="r"):
    body = f'<w:p><w:{around}><w:object><shape><imagedata id="image"/></shape><OLEObject id="oleObject"/></w:object>'
    parts = {"word/embeddings/b.bin": content, "word/media/icon.emf": "EMF"}
    parts["word/_rels/document.xml.rels"] = links(image="media/icon.emf", oleObject="embeddings/b.bin")
    return zipped(parts_of(word(f"{body}</w:{around}></w:p>")) | parts)


def test_a_pdf_is_read_beside_its_attachments_but_for_those_meant_for_programs():
    data = pdf({"名册.csv": ROSTER, "factur-x.xml": INVOICE, "a.p7s": b"0", "<1>b.xml": b"<Roster/>", "c.txt": b""})
    assert next(unpacked(File("a", data), extract)) == File("a", data)
    assert inside(data) == {"a/名册.csv": ROSTER, "a/b.xml": b"<Roster/>", "a/c.txt": "empty"}


def test_a_file_pinned_to_a_page(tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(pdf({"b.csv": ROSTER}))
    writer = pypdf.PdfWriter(clone_from=path)
    file = writer.root_object.pop("/Names").get_object()["/EmbeddedFiles"]["/Names"][1]
    writer.add_annotation(0, {"/Subtype": "/FileAttachment", "/Rect": [0, 0, 9, 9]})
    writer.pages[0]["/Annots"][0].get_object()[pypdf.generic.NameObject("/FS")] = file
    writer.write(path)
    assert inside(path.read_bytes()) == {"a/b.csv": ROSTER}


def test_the_cover_of_a_portfolio_is_no_paper(engine):
    words = "Open this PDF portfolio in Acrobat X"
    assert blocks(pdf({"b.csv": ROSTER}, words), engine) == [("mark", words)]


def test_attachments_of_an_ofd():
    files = {"名册": "b.csv", "original_invoice": "/Doc/A/i.xml", "合同.pdf": "lost.pdf"}
    entries = "".join(f'<Attachment Name="{n}"><FileLoc>{f}</FileLoc></Attachment>' for n, f in files.items())
    parts = {
        "OFD.xml": "<OFD><DocBody><DocRoot>Doc/Document.xml</DocRoot></DocBody></OFD>",
        "Doc/Document.xml": "<Document><Attachments>A/List.xml</Attachments></Document>",
        "Doc/A/List.xml": f"<Attachments>{entries}</Attachments>",
    }
    data = zipped(parts | {"Doc/A/b.csv": ROSTER, "Doc/A/i.xml": INVOICE})
    assert inside(data) == {"a/名册.csv": ROSTER, "a/合同.pdf": "damaged"}


def test_a_forwarded_mail_and_its_attachments():
    outer = mail("请查收。", {"票.pdf": b"1", "票.xml": INVOICE, "另一张.xml": INVOICE})
    outer.add_attachment(mail("见附件", {"名册.csv": ROSTER}), filename="转发.eml")
    outer.add_attachment(b"0", "application", "pkcs7-signature")
    found = inside(outer.as_bytes())
    assert list(found) == ["a/票.pdf", "a/另一张.xml", "a/转发.eml", "a/转发.eml/名册.csv"]
    assert found["a/转发.eml/名册.csv"] == ROSTER
    assert blocks(outer.as_bytes()) == [("mark", "申报材料"), ("mark", "请查收。")]


def test_a_body_that_may_be_a_paper_is_text():
    assert texts(mail("情况说明", {}).as_bytes()) == ["情况说明"]
    assert texts(mail("说明" * 200, {"b": b"1"}).as_bytes()) == ["说明" * 200]
    message = mail("姓名 林晓禾", {})
    message.add_alternative("<table><tr><td>姓名</td><td>林晓禾</td></tr></table>", "html")
    message.add_attachment(ROSTER, "text", "csv", filename="b.csv")
    assert texts(message.as_bytes()) == ["姓名", "林晓禾"]


def test_a_mail_in_gbk_that_says_otherwise_or_nothing():
    head = 'From: a@example.com\nSubject: 朱镕的材料\nContent-Type: multipart/mixed; boundary="b"\n\n'
    body = "--b\nContent-Type: text/plain; charset=gb2312\n\n朱镕的材料见附件\n"
    data = f'{head}{body}--b\nContent-Type: text/csv;\n name="工资名册.csv"\n\n1\n--b--\n'.encode("gbk")
    assert blocks(data) == [("mark", "朱镕的材料"), ("mark", "朱镕的材料见附件")]
    assert inside(data) == {"a/工资名册.csv": b"1"}
    assert problems(data[:-7]) == ["truncated"]


def test_a_memo_is_no_mail():
    assert texts(b"From: Lin\nTo: Zhou\n\nApproved") == ["From: Lin", "To: Zhou", "Approved"]


def test_a_picture_in_a_body_is_pasted_and_not_attached():
    data = mail(f'<p>见图</p><img src="cid:{len(LOGO)}">', {"b.png": LOGO}, "html").as_bytes()
    assert inside(data) == {}
    assert page_picture(data, Locator(picture=1)).shape == (20, 30, 3)


def test_an_outlook_message():
    def text(number, value):
        return {f"__substg1.0_{number}001F": value.encode("utf-16-le")}

    attachments = {
        "__attach_version1.0_#00000000": text(3707, "名册.csv") | {"__substg1.0_37010102": ROSTER},
        "__attach_version1.0_#00000001": text(3001, "转发") | {"__substg1.0_3701000D": text(1000, "1")},
    }
    data = compound({"__properties_version1.0": bytes(32)} | text("0037", "申报") | text(1000, "请查收") | attachments)
    assert inside(data) == {"a/名册.csv": ROSTER, "a/转发": "unsupported"}
    assert (blocks(data), problems(data)) == ([("mark", "申报"), ("mark", "请查收")], [])


@pytest.mark.parametrize(
    ("content", "found"),
    [
        (ROSTER, {"a/b.bin": ROSTER}),
        (compound({"Package": ROSTER}), {"a/b.bin": ROSTER}),
        (compound({"CONTENTS": ROSTER}), {"a/b.bin": ROSTER}),
        (compound(dragged_in("工资名册.csv", ROSTER)), {"a/工资名册.csv": ROSTER}),
        (compound({"VisioDocument": b"1"}), {"a/b.bin": "unsupported"}),
        (compound({"Equation Native": b"1"}), {"a/b.bin": "unread_picture"}),
    ],
    ids=["bare", "Office", "Acrobat", "dragged in", "Visio", "formula"],
)
def test_an_object_in_word_stands_for_its_icon(content, found):
    assert (inside(word_with(content)), problems(word_with(content))) == (found, [])


def test_a_deleted_object_is_not_read():
    assert inside(word_with(ROSTER, "del")) == {}


def test_an_object_in_excel_but_not_the_data_of_a_chart():
    parts = {
        "xl/worksheets/_rels/sheet1.xml.rels": links(package="../embeddings/b.csv", image="../media/icon.emf"),
        "xl/charts/_rels/chart1.xml.rels": links(package="../embeddings/c.csv"),
        **dict.fromkeys(["xl/embeddings/b.csv", "xl/embeddings/c.csv", "xl/media/icon.emf"], ROSTER),
    }
    data = zipped(parts_of(saved(workbook(["汇总"]))) | parts | {"xl/charts/chart1.xml": "<chart/>"})
    assert (inside(data), problems(data)) == ({"a/b.csv": ROSTER}, [])


def test_a_workbook_in_a_word_97_file():
    data = compound(streams_of("statement.doc") | {"ObjectPool": {"_1": streams_of("roster.xls")}})
    assert cells(inside(data)["a/_1"]) == cells((FILES / "roster.xls").read_bytes()) != {}
    assert seen(data) == seen((FILES / "statement.doc").read_bytes())


def test_an_object_in_rtf_is_named():
    assert problems(rb"{\rtf1 Roster{\object\objemb{\*\objdata 01}}}") == ["unsupported"]


def test_chinese_names_in_7z_and_rar_whatever_the_locale():
    locale.setlocale(locale.LC_CTYPE, "C")
    data = rar({"材料/b.7z": seven_zip("名册.csv", ROSTER), "Thumbs.db": b"1"})
    assert inside(data) == {"a/材料/b.7z/名册.csv": ROSTER}


@pytest.mark.parametrize(
    ("data", "found"),
    [
        (rar({"b": ROSTER, "c": b"1"}).replace(b"5200", b"6200"), {"a/b": "damaged", "a/c": b"1"}),
        (rar({"b": b"1"})[:-7], {"a/b": b"1", "a": "truncated"}),
        (rar({}), {"a": "empty"}),
        (seven_zip("b", ROSTER)[:-9], {"a": "truncated"}),
        (seven_zip("b", ROSTER).replace(b"5200", b"6200"), {"a/b": "damaged"}),
    ],
    ids=["rar checksum", "cut between members", "empty", "cut", "7z checksum"],
)
def test_a_bad_archive_is_named(data, found):
    assert inside(data) == found


@pytest.mark.parametrize(
    ("limit", "cap"), [("archive_depth", 2), ("archive_members", 3), ("unpacked_megabytes", 0.008)]
)
def test_caps_hold_across_kinds_of_container(limit, cap, monkeypatch):
    data = zipped({"b": rar({"c": pdf({"d": b"1", "e": b"2" * 2_500})})})
    assert list(inside(data)) == ["a/b/c", "a/b/c/d", "a/b/c/e"]
    monkeypatch.setitem(LIMITS, limit, cap)
    assert inside(data)["a/b/c"] == "too_large"


def test_an_inbox_of_7z_and_rar_opened_in_a_worker(tmp_path):
    (tmp_path / "林晓禾.7z").write_bytes(seven_zip("名册.csv", ROSTER))
    (tmp_path / "周一帆.RAR").write_bytes(rar({"a.pdf": pdf({"b.csv": ROSTER})}))
    found, _ = inbox_entries(tmp_path, tmp_path / "out")
    assert {s.name: listed(s.files()) for s in found} == {"林晓禾": ["名册.csv"], "周一帆": ["a.pdf", "a.pdf/b.csv"]}


def test_a_crash_while_opening_keeps_the_outer_file(tmp_path, monkeypatch):
    def crash(*_):
        raise ProcessCrashed

    monkeypatch.setattr(ProcessPool, "call", crash)
    (tmp_path / "a.pdf").write_bytes(pdf({"b.csv": ROSTER}))
    assert listed(files_in(tmp_path / "a.pdf", "")) == ["a.pdf", ("stopped", "a.pdf")]


@pytest.mark.parametrize(("others", "loose"), [([], []), (["目录.pdf"], ["目录.pdf", "目录.pdf/b.csv"])])
def test_a_document_with_attachments_is_no_folder_of_an_uploaded_inbox(others, loose, tmp_path, inline):
    (tmp_path / "in.zip").write_bytes(zipped(dict.fromkeys(["林晓禾/a.pdf", *others], pdf({"b.csv": ROSTER}))))
    _, found, left = zipped_inbox(tmp_path / "in.zip")
    assert ({name: listed(parts()) for name, _, parts in found}, left) == (
        {"林晓禾": ["a.pdf", "a.pdf/b.csv"]},
        loose,
    )
