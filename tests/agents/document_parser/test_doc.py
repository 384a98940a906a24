"""Word 97 files. edited.doc was made with python-docx and saved by LibreOffice."""

import io
import random
import struct
from contextlib import suppress

import pytest
from PIL import Image

from agents.document_parser.formats import doc
from agents.document_parser.formats.doc_streams import Pointer, Property, Run, WordFile
from agents.document_parser.formats.image import open_image
from agents.document_parser.formats.ole import ole_pictures, ole_plain_text, ole_streams
from tests.agents.document_parser.container_builders import compound
from tests.agents.document_parser.office_builders import FILES, cells, problems, seen, texts

EDITED = (FILES / "edited.doc").read_bytes()


def word_file(text, pieces=None, version=193, flags=0):
    """A file without formatting. Each piece is a number of characters and whether they take one byte each."""
    header = bytearray(1024)
    struct.pack_into("<HH2xH2xH12xI", header, 0, 0xA5EC, version, 0x804, flags, 1024)
    pieces = pieces or [(len(text), True)]
    ends, places, offset = [0], b"", 1024
    for count, narrow in pieces:
        ends.append(ends[-1] + count)
        places += struct.pack("<2xI2x", 2 * offset | 1 << 30 if narrow and version > 105 else offset)
        offset += count if narrow else 2 * count
    table = struct.pack(f"<BI{len(ends)}I", 2, 4 * len(ends) + len(places), *ends) + places
    struct.pack_into("<I", header, 0x4C if version > 105 else 0x34, ends[-1])
    struct.pack_into("<II", header, Pointer.PIECES, 0, len(table))
    struct.pack_into("<I", header, 0x160, offset)
    return {"WordDocument": bytes(header) + text + table, "0Table": table}


def test_text_is_read_as_shown_without_what_was_deleted_hidden_or_struck():
    assert texts(EDITED)[:1] == ["月工资5200"]
    assert {"𠮷田\t同意☑", "日期2026年", "上行", "下行"} <= set(texts(EDITED))
    assert [block.text for block in seen(EDITED).blocks if block.type == "mark"] == ["4000", "一\n二", "三"]


def test_an_inner_table_stays_in_its_cell_and_a_wide_table_stays_whole():
    first, second = ({b.at.cell: b.text for b in seen(EDITED).blocks if b.at.table == table} for table in (1, 2))
    assert first == {"A1": "外", "B1": "甲\n乙\n丙\n丁", "A2": "一段\n二段", "B2": "末"}
    assert second == {"A1": "0-0", "AN1": "0-39", "A2": "1-0", "AN2": "1-39"}


def test_breaks_part_pages_and_each_section_keeps_its_header():
    pages = [(b.text, b.leaf) for b in seen(EDITED).blocks if b.text in ("中间", "第二页", "第三页", "页脚")]
    assert pages == [("中间", 0), ("第二页", 1), ("页脚", 1), ("第三页", 2), ("页脚", 2)]


def test_pictures_in_the_line_come_before_those_that_float():
    colours = [open_image(picture).convert("RGB").getpixel((0, 0)) for picture in ole_pictures(EDITED)]
    assert [colour.index(max(colour)) for colour in colours] == [0, 2, 1]


@pytest.mark.parametrize("flags", [(1, 2, 2, 0), (2, 1, 1, 0)])
def test_cells_that_are_merged_across_by_a_flag(flags):
    layout = struct.pack("<B5h", 4, 0, 100, 200, 300, 400) + b"".join(struct.pack("<H18x", flag) for flag in flags)
    row = doc._row([["姓名"], [], [], ["林晓禾"]], layout)
    assert [(cell.lines, cell.left, cell.right) for cell in row] == [(["姓名"], 0, 300), (["林晓禾"], 300, 400)]


def test_pieces_of_one_and_two_bytes_a_character_are_joined():
    streams = word_file(b"Pay \x805200\r" + "林晓禾\r".encode("utf-16-le"), [(10, True), (4, False)])
    assert texts(compound(streams)) == ["Pay €5200", "林晓禾"]


@pytest.mark.parametrize("flags", [0, 4], ids=["whole", "fast-saved"])
def test_word_95_is_read_as_text(flags):
    assert texts(compound(word_file("林晓禾\r5200\r".encode("gbk"), version=104, flags=flags))) == ["林晓禾", "5200"]


@pytest.mark.parametrize("flags", [0x1000, 0x1004], ids=["whole", "fast-saved"])
def test_east_asian_word_95_is_unicode(flags):
    streams = word_file("林晓禾\r5200\r".encode("utf-16-le"), [(9, False)], version=104, flags=flags)
    assert texts(compound(streams)) == ["林晓禾", "5200"]


def test_cells_of_no_known_table_keep_their_rows():
    streams = word_file(b"Name\aLin\a\aPay\a5200\a\aEnd\r", version=104)
    assert texts(compound(streams)) == ["Name\tLin", "Pay\t5200", "End"]


def test_hidden_text_is_reported():
    assert problems(EDITED).count("hidden_text") == 1


def test_a_field_that_never_ends_costs_no_text():
    assert texts(compound(word_file(b"\x13Pay\r\x13PAGE\x145200\x15\r"))) == ["Pay", "5200"]


def test_a_header_that_names_the_wrong_table_stream_costs_no_text():
    assert texts(compound(word_file(b"Pay\r", flags=0x200))) == ["Pay"]


def test_a_piece_whose_formatting_is_missing_costs_no_text():
    streams = word_file(b"Pay\r")
    assert texts(compound(streams | {"0Table": streams["0Table"][:-2] + b"\x09\0"})) == ["Pay"]


def test_a_section_that_ends_in_no_break_keeps_its_last_character():
    streams = word_file(b"5200Pay\r")
    word, sections = bytearray(streams["WordDocument"]), struct.pack("<3I24x", 0, 4, 8)
    struct.pack_into("<II", word, Pointer.SECTIONS, len(streams["0Table"]), len(sections))
    assert texts(compound({"WordDocument": bytes(word), "0Table": streams["0Table"] + sections})) == ["5200", "Pay"]


def test_a_row_with_a_short_layout_and_text_at_its_end_keeps_all_cells():
    end = Run("\a", {Property.ROW_END: b"\x01", Property.CELLS: b"\x02\0"})
    (row,) = doc._rows([doc._Paragraph("姓名", Run("\a", {}), "", ""), doc._Paragraph("林晓禾", end, "", "")])
    assert [cell.lines for cell in row] == [["姓名"], ["林晓禾"]]


def test_text_before_a_piece_that_lies_outside_the_file_is_kept():
    data = compound(word_file(b"Pay\r", [(4, True), (1 << 28, True)]))
    assert (texts(data), problems(data)) == (["Pay"], ["damaged", "degraded"])


def test_text_that_lies_outside_the_file_is_damage():
    assert problems(compound(word_file(b"Pay\r", [(1 << 28, True)]))) == ["damaged"]


def test_damaged_formatting_leaves_the_plain_text():
    streams = ole_streams(EDITED)
    table, at = bytearray(streams["1Table"]), struct.unpack_from("<2I", streams["WordDocument"], Pointer.PARAGRAPHS)
    struct.pack_into("<I", table, sum(at) - 4, 9_999)
    data = compound(streams | {"1Table": bytes(table)})
    assert (problems(data), cells(data)) == (["damaged", "degraded"], {})
    assert "日期2026年" in ole_plain_text(data).splitlines()


def test_random_damage_never_makes_more_text_than_the_file_holds():
    chance, sound, read = random.Random(0), ole_streams(EDITED), 0
    for _ in range(150):
        streams = {name: bytearray(stream) for name, stream in sound.items()}
        for stream in chance.choices(list(streams.values()), k=30):
            stream[chance.randrange(len(stream))] = chance.randrange(256)
        with suppress(ValueError, IndexError, struct.error):
            blocks = doc._Reader(WordFile({name: bytes(stream) for name, stream in streams.items()})).read()
            assert sum(len(block.text) for block in blocks) < len(sound["WordDocument"])
            read += 1
    assert read > 100


def test_a_workbook_picture_that_runs_over_records_is_joined():
    Image.new("RGB", (8, 8), "red").save(buffer := io.BytesIO(), "DIB")
    picture = struct.pack("<HHI17x", 0x7A80, 0xF01F, 17 + len(buffer.getvalue())) + buffer.getvalue()
    entry = struct.pack("<HHI36x", 2, 0xF007, 36 + len(picture)) + picture
    records = (0xEB, entry[:90]), (0x3C, entry[90:]), (0xFC, b"text"), (0x3C, b"more text")
    workbook = b"".join(struct.pack("<HH", code, len(data)) + data for code, data in records)
    (found,) = ole_pictures(compound({"Workbook": workbook}))
    assert open_image(found).getpixel((7, 7)) == (255, 0, 0)


def workbook_with(in_book=b"", in_sheet=b""):
    def record(code, data=b""):
        return struct.pack("<HH", code, len(data)) + data

    start = record(0x809, struct.pack("<HH12x", 0x600, 5)) + record(0xE0, bytes(20)) + record(0x18, in_book)
    sheets = record(0x85, struct.pack("<I2xBB", len(start) + 17, 1, 0) + b"S") + record(0x0A)
    cell = record(0x204, struct.pack("<6xHB", 3, 0) + b"Pay")
    sheet = record(0x809, struct.pack("<HH12x", 0x600, 0x10)) + cell + in_sheet + record(0x0A)
    return compound({"Workbook": start + sheets + sheet})


def test_a_workbook_is_read_whatever_its_defined_names_hold():
    data = workbook_with(in_book=b"\xff")
    assert (list(cells(data).values()), problems(data)) == (["Pay"], [])


def test_a_workbook_with_a_damaged_record_of_layout_keeps_its_values():
    data = workbook_with(in_sheet=struct.pack("<HHx", 0x200, 1))
    assert (texts(data), problems(data)) == (["Pay"], ["damaged", "degraded"])


def test_a_workbook_as_plain_text_keeps_its_dates_and_errors():
    assert {"林晓禾", "2025-07-01", "#DIV/0!", "123"} <= set(
        ole_plain_text((FILES / "roster.xls").read_bytes()).split()
    )
