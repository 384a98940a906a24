"""Workbooks and folders of CSV files as the registry."""

import os
from datetime import date, datetime

import pytest

from agents.data_validator.database import Database
from agents.data_validator.registry import Registry
from agents.data_validator.snapshot import take
from policy_kb.errors import UsageError
from policy_kb.registry_rows import records
from review.pipeline import registry_files
from review.pipeline.registry_files import open_registry
from review.pipeline.resources import check_registry, registry_warning
from samples import files
from samples.province.write import write_workbook
from samples.registry import TABLES
from tests.helpers import AS_OF, MAN, MILL, WOMAN

HEADER = ["id_number", "name", "sex", "death_date"]
ID, SAVED = WOMAN.id_number, date(2026, 9, 30)


def saved(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    os.utime(path, (moment := datetime(SAVED.year, SAVED.month, SAVED.day, 12).timestamp(), moment))
    return path


def person(source, pack, id_number=ID):
    database = source if isinstance(source, Database) else open_registry(str(source), 5)
    return Registry(database).ask("person", pack.queries["person"], {"id_number": id_number})


def row(id_number=ID, died="2026-01-15"):
    return [id_number, WOMAN.name, "女", died]


EXPORTS = {
    "gbk": files.delimited([HEADER, row()]),
    "utf-8": files.delimited([HEADER, row()], "utf-8-sig", ";"),
    "utf-16": files.delimited([HEADER, row()], "utf-16", "\t"),
    "title and total": files.delimited([["人员名单", "", "", ""], [], HEADER, [], row(), HEADER, ["合计", 1, "", ""]]),
    "loose headings": files.delimited([["Name ", "ID_NUMBER", "sex", "death_date"], [WOMAN.name, ID, "", "20260115"]]),
    **{f"id {n}": files.delimited([HEADER, row(id)]) for n, id in enumerate((f"'{ID}", f'="{ID}"', f"{ID}\t"))},
    **{
        f"date {n}": files.delimited([HEADER, row(died=day)])
        for n, day in enumerate(
            ("2026/1/15 0:00", "2026 年 1 月 15 日", "15 Jan 2026", "20260115093000", 46037, "１５/０１/２０２６")
        )
    },
}


@pytest.mark.parametrize("name", EXPORTS)
def test_csv_as_people_export_it(name, pack, tmp_path):
    lookup = person(saved(tmp_path / "export" / "person.csv", EXPORTS[name]).parent, pack)
    [found] = records(lookup.rows, pack.queries["person"], AS_OF)
    assert [cell.value for cell in found.fields.values()] == [ID, WOMAN.name, date(2026, 1, 15)]
    assert lookup.synchronised == SAVED


def test_an_old_workbook(pack, tmp_path):
    database = open_registry(str(saved(tmp_path / "old.xls", files.xls([HEADER, row(died=20260115)]))), 5)
    assert database.answers("SELECT death_date FROM 工资", [{}]) == [[{"death_date": "20260115"}]]


def test_a_rows_own_date_comes_first_and_then_the_stated_one(pack, tmp_path):
    rows = [
        ["导出时间：", datetime(2026, 8, 1, 9, 30)],
        [*HEADER, "updated_at"],
        row(),
        [*row(MAN.id_number), "2026-07-01"],
    ]
    database = open_registry(str(saved(tmp_path / "r.xlsx", files.xlsx(rows, title="person"))), 5)
    take(database, copy := f"sqlite:///{tmp_path / 'copy.db'}", [pack.queries["person"]], AS_OF)
    for source in database, Database(copy, "", 5):
        assert person(source, pack).synchronised == date(2026, 8, 1)
        assert person(source, pack, MAN.id_number).synchronised == date(2026, 7, 1)


def test_numbers_that_lost_digits_match_nobody_even_in_a_join(pack, tmp_path):
    sheets = {name: [columns.split(", ")] for name, columns in TABLES.items()}
    sheets["person"].append(row(float(ID)))
    sheets["employment"].append([float(ID), MILL.credit_code, "2020-01-01"])
    write_workbook(tmp_path / "r.xlsx", sheets)
    registry = Registry(database := open_registry(str(tmp_path / "r.xlsx"), 5))
    assert [person(database, pack, number).rows for number in (ID, ID[:15] + "000", str(int(float(ID))))] == [()] * 3
    [worker] = registry.ask("staff", pack.queries["staff"], {"credit_code": MILL.credit_code}).rows
    assert worker["name"] is None
    assert "2 of the registry's numbers have lost digits" in registry_warning(registry, pack)


def test_it_is_read_once_for_all_processes_and_again_when_it_changes(pack, tmp_path, monkeypatch):
    file = saved(tmp_path / "export" / "person.csv", files.delimited([HEADER]))
    read, sheets_in = [], registry_files._sheets_in
    monkeypatch.setattr(registry_files, "_sheets_in", lambda file: read.append(file) or sheets_in(file))
    one, other = (open_registry(str(file.parent), 5) for _ in range(2))
    assert [(person(each, pack).rows, person(each, pack).failure) for each in (one, other)] == [((), None)] * 2
    assert len(read) == 1
    saved(file, EXPORTS["gbk"])
    assert person(one, pack).rows and person(other, pack).rows
    assert len(read) == 2
    file.write_bytes(b'id_number,name\n1,2\n3,"4')  # cut short: the earlier copy must not answer
    assert "cannot be read" in person(one, pack).failure


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ({}, "no such file or folder"),
        ({"notes.txt": b"nothing here"}, "no table was found"),
        ({"r.xlsx": files.xlsx([HEADER, row()])[:900]}, "r.xlsx: it cannot be read"),
        ({"person.csv": EXPORTS["gbk"], "Person.tsv": EXPORTS["utf-16"]}, "both hold a table"),
    ],
    ids=["missing", "no table", "truncated", "twice"],
)
def test_an_export_that_cannot_be_read_is_refused(contents, message, tmp_path):
    for name, content in contents.items():
        saved(tmp_path / "export" / name, content)
    with pytest.raises(UsageError, match=message):
        check_registry(Registry(open_registry(str(tmp_path / "export"), 5)))
