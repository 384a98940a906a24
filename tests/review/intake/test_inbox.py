"""Every entry of an inbox is reviewed under a name of its own, or is reported."""

import os
import shutil

import openpyxl
import pytest

from agents.document_parser.formats.named_file import is_litter
from review.batch import Batch
from review.casework.actions import Withdraw
from review.cli.progress import run_batch
from review.intake.inbox import EntryUnavailable, InboxEntry, distinct_names
from tests.helpers import MAN, WOMAN, record
from tests.review.fixtures import ANN, do, jobless

GBK = os.fsdecode("张伟".encode("gbk"))


def index(office, name="index.md"):
    return (office.out / name).read_text(encoding="utf-8")


def sheet(office, name="summary.xlsx"):
    return {row[0]: row for row in list(openpyxl.load_workbook(office.out / name).worksheets[0].values)[1:]}


def test_twins_hidden_folders_and_reserved_names_are_all_reviewed(office):
    for n, name in enumerate((GBK, "张伟", ".001", ".late", "audit.key", ".git")):
        office.put(name, {"note": f"附言 {n}"})
    assert set(office.run()) == {"张伟", "张伟 (2)", "_.001", "_.late", "_audit.key"}
    assert "来自收件目录中的“audit.key”" in sheet(office)["_audit.key"][4]


def test_an_entry_keeps_its_name_as_its_twin_comes_and_goes(office):
    assert list(office.put(GBK, jobless(MAN)).run()) == ["张伟"]
    office.put("张伟", jobless(WOMAN)).run()
    shutil.rmtree(office.inbox / GBK)
    assert list(office.run()) == ["张伟 (2)"]
    assert [record(office.out / name)["claimant"] for name in ("张伟", "张伟 (2)")] == [MAN.id_number, WOMAN.id_number]


def test_a_made_up_name_is_never_another_entrys_own():
    entries = [GBK, "张伟", "张伟 (2)", "index.md", "_index.md", "a.zip", "a.7z", "...zip"]
    names = distinct_names(entries, {"a.zip", "a.7z", "...zip"}, {})
    expected = ["张伟 (3)", "张伟", "张伟 (2)", "_index.md (2)", "_index.md", "a.zip", "a.7z", "_.."]
    assert [names[entry] for entry in entries] == expected


def test_two_entries_never_share_a_case_unnoticed(office):
    office.put("a", jobless(MAN)).run()
    office.put("a", jobless(WOMAN)).run()
    with Batch.open(office.put("a~2", jobless(WOMAN)).inbox, office.settings) as batch:
        assert [row.result for row in batch.run()] == ["pass", "error"]


def test_only_what_programs_leave_is_litter():
    litter = ["a/.DS_Store", "._a.pdf", "~$a.docx", ".~lock.a.odt#", ".git/config", "a/.nomedia", ".Trash-1000/"]
    assert list(filter(is_litter, [*litter, ".001", ".scan.pdf", ".late/a.pdf", "../a.pdf"])) == litter


def test_twin_files_in_one_folder_are_both_read(office):
    office.put("a", {GBK: "一", "张伟": "二"})
    assert [file.name for file in InboxEntry("a", office.inbox / "a").files()] == ["张伟", "张伟 (2)"]


def test_a_bad_link_is_named_and_costs_no_other_entry(office, capsys):
    office.put("a", jobless()).put("b", jobless(WOMAN))
    for name, target in (("loop", "loop"), ("up", ".."), ("gone", "nowhere"), ("b/loop", "loop")):
        (office.inbox / name).symlink_to(target)
    assert run_batch(office.inbox, office.settings) == 1
    rows, printed = sheet(office), capsys.readouterr().out
    assert (rows["a"][3], rows["b"][3]) == ("初审通过", "待人工核实")
    assert all("循环或失效的链接" in rows[name][4] and name in printed for name in ("loop", "up", "gone"))


def test_an_entry_removed_during_the_run_is_called_so_and_its_case_stands(office):
    office.put("a", jobless()).run()
    with Batch.open(office.inbox, office.settings) as batch:
        shutil.rmtree(office.inbox / "a")
        [row] = batch.run()
    assert (row.result, "移走或删除" in row.reasons[0]) == ("error", True)
    assert (office.case("a").latest.number, record(office.out / "a")["outcome"]) == (1, "pass")


def test_half_of_a_folder_is_not_taken_for_all_of_it(office):
    files = InboxEntry("a", office.put("a", {"1": "一", "2": "二"}).inbox / "a").files()
    next(files)
    (office.inbox / "a" / "2").unlink()
    with pytest.raises(EntryUnavailable):
        list(files)


def test_earlier_batches_are_kept_and_linked(office):
    office.put("monday", jobless(MAN)).run()
    shutil.rmtree(office.inbox / "monday")
    for _ in range(2):  # the same again is no new batch
        office.put("tuesday", jobless(WOMAN)).run()
    [page], [book] = office.out.glob("index-*.md"), office.out.glob("summary-*.xlsx")
    assert ("monday" in index(office), list(sheet(office))) == (False, ["tuesday"])
    assert all(f"]({kept.name})" in index(office) for kept in (page, book))
    assert ("(monday/review.json)" in index(office, page.name), list(sheet(office, book.name))) == (True, ["monday"])


def test_a_namesake_a_withdrawn_case_and_loose_files_are_plain_in_every_summary(office, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    office.put("a", jobless(MAN)).put("b", {"note": "附言"}).run()
    with office.operations() as operations:
        do(operations, ANN, "b", Withdraw(reason="误传"))
    (office.put("a", jobless(WOMAN)).inbox / "stray.pdf").write_text("x")
    assert run_batch(office.inbox, office.settings) == 0
    rows = sheet(office)
    assert (rows["b"][3], rows["a~2"][4]) == ("已撤回", "来自收件目录中的“a”；“a”是另一件。")
    for text in (index(office), "".join(capsys.readouterr())):
        assert all(words in text for words in ("此件已撤回", "“a”是另一件", "stray.pdf"))
        assert "待人工核实" not in text
