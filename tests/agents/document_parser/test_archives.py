import os
import struct
import zipfile
import zlib

import pytest

from agents.document_parser.containers.extract import extract
from agents.document_parser.containers.unpack import unpacked
from agents.document_parser.formats.named_file import File
from review.intake.inbox import InboxEntry, inbox_entries
from tests.agents.document_parser.office_builders import paragraph, problems, word, zipped

NAMES = ["材料/劳动合同.pdf", "材料/工资表.csv"]


class Unmarked(zipfile.ZipInfo):
    """A member whose name is in an encoding that the zip does not state."""

    def __init__(self, name, encoding):
        super().__init__(name)
        self.written = name.encode(encoding)

    def _encodeFilenameFlags(self):
        return self.written, self.flag_bits


def listed(parts):
    return [part.name if isinstance(part, File) else (part.kind, part.at.file) for part in parts]


def contents(data):
    return listed(unpacked(File("a.zip", data), extract))


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_chinese_names_in_a_nested_zip(encoding):
    inner = zipped({Unmarked(name, encoding): "x" for name in NAMES})
    assert contents(zipped({"附件.zip": inner})) == [f"a.zip/附件.zip/{name}" for name in NAMES]


def test_a_big5_name_is_taken_from_the_unicode_one_beside_it():
    member = Unmarked("許功蓋.pdf", "big5")
    name = member.filename.encode()
    member.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(member.written)) + name
    assert contents(zipped({member: "x"})) == ["a.zip/許功蓋.pdf"]


def test_files_under_bare_big5_names_are_all_read():
    data = zipped({Unmarked(name, "big5"): name for name in ("許功蓋.pdf", "勞動合同.pdf")})
    assert {file.data.decode() for file in unpacked(File("a.zip", data), extract)} == {"許功蓋.pdf", "勞動合同.pdf"}


def test_litter_is_ignored():
    litter = dict.fromkeys(["__MACOSX/._a.pdf", "b/.DS_Store", "b/Icon\r", "Thumbs.db", "~$说明.docx", "b/"], "")
    assert contents(zipped(litter | {"b\\a.pdf": "x"})) == ["a.zip/b/a.pdf"]
    assert contents(zipped(litter)) == [("empty", "a.zip")]


def test_a_word_file_is_not_taken_apart():
    assert contents(zipped({"说明.zip": word(paragraph("说明"))})) == ["a.zip/说明.zip"]


def test_members_stay_inside_their_archive_and_apart_from_each_other():
    data = zipped({"../../b.pdf": "1", "/b.pdf": "2", "b.pdf": "3"})
    assert contents(data) == ["a.zip/b.pdf", "a.zip/b.pdf (2)", "a.zip/b.pdf (3)"]


@pytest.mark.parametrize(("offset", "value", "kind"), [(8, 1, "password"), (10, 9, "unsupported"), (16, 0, "damaged")])
def test_a_member_that_cannot_be_unpacked_costs_only_itself(offset, value, kind):
    data = bytearray(zipped({"b.pdf": "x", "c.pdf": "y"}))
    data[data.index(b"PK\x01\x02") + offset] = value  # its flags, its method or its checksum
    assert contents(bytes(data)) == [(kind, "a.zip/b.pdf"), "a.zip/c.pdf"]


def test_a_truncated_zip_does_not_pass_for_the_last_whole_file_in_it():
    data = zipped({"b.pdf": "x", "c.zip": zipped({"d.pdf": "y"}), "e.pdf": "z" * 500}, zipfile.ZIP_STORED)[:-400]
    assert (contents(data), problems(data)) == (["a.zip"], ["truncated"])


def test_an_inbox_of_folders_and_zips(tmp_path):
    for name in ("林晓禾", "__MACOSX"):
        (tmp_path / name).mkdir()
    for name in ("林晓禾.zip", "周一帆.ZIP", "目录.txt", ".DS_Store"):
        (tmp_path / name).write_bytes(zipped({"b.pdf": "x"}))
    found, loose = inbox_entries(tmp_path, tmp_path / "out")
    assert {each.name: listed(each.files()) for each in found} == {
        "周一帆": ["b.pdf"],
        "林晓禾": [],
        "林晓禾.zip": ["b.pdf"],
    }
    assert loose == ["目录.txt"]


def test_a_file_unzipped_in_gbk_inside_a_folder_named_in_utf8(tmp_path):
    (tmp_path / "材料").mkdir()
    (tmp_path / "材料" / os.fsdecode("工资表.csv".encode("gbk"))).write_text("x")
    assert listed(InboxEntry("case", tmp_path).files()) == ["材料/工资表.csv"]


def test_a_link_out_of_a_submission_is_not_followed(tmp_path):
    (tmp_path / "case").mkdir()
    (tmp_path / "other.txt").write_text("x")
    (tmp_path / "case" / "b.txt").symlink_to(tmp_path / "other.txt")
    assert listed(InboxEntry("case", tmp_path / "case").files()) == [("unsupported", "b.txt")]
