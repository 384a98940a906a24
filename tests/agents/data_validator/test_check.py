"""`registry check`, and the worked example."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from agents.data_validator.check import check
from agents.data_validator.database import Database, Unavailable
from review.cli import app
from review.pipeline.registry_files import open_registry
from samples import files
from samples.province import write as province
from tests.agents.data_validator.offices import EXAMPLE
from tests.helpers import AS_OF, MAN, MILL, WOMAN, cli, pension_registry, record


def run(url, *more):
    return CliRunner().invoke(app, ["registry", "check", "--registry", url, "--as-of", str(AS_OF), *more])


def test_the_samples_registry_is_sound():
    done = run(f"sqlite:///{EXAMPLE.parents[1] / 'registry.sqlite'}", "--lang", "en")
    assert done.exit_code == 0
    assert "employer_year: an optional table is absent" in done.stdout


def test_the_casebooks_registry_is_sound(shared):
    assert run(f"sqlite:///{shared / 'casebook' / 'registry.db'}", "--as-of", "2026-12-28").exit_code == 0


def test_each_fault_is_counted_once_and_names_nobody(tmp_path):
    registry = pension_registry(synced="2025-01-01")
    registry.paid(MAN, "110", "2001-01", "2001-02")
    registry.paid(MAN, "110", "2002-01", "2002-02")
    registry.paid(MAN, "职业年金", "2002-01", "2002-02")
    registry.paid(MAN, WOMAN.name, "2002-01", "2002-02")
    registry.paid(MAN, "pension", "2005-06", "2005-01")
    registry.paid(MAN, "pension", None, "2006-01")
    registry.add("person", MAN.id_number, "陆明近", "男", None)
    registry.add("person", WOMAN.id_number, WOMAN.name, "女", "2026-02-30")
    registry.add("employer", MILL.credit_code, MILL.name, None, None, synced="2026-10-01")
    registry.add("benefit", MAN.id_number[:-1], "pension", None, "2026-01", None)
    registry.add("housing_fund", "9.90301E+17", MILL.credit_code, "正常")
    registry.employ(MAN, MILL, "2000-01-01", "2001-01-01", "21")
    url = registry.save(tmp_path / "registry.db")
    outputs = [run(url, *more) for more in (["--json"], ["--lang", "zh"], ["--lang", "en"])]
    assert [done.exit_code for done in outputs] == [1, 1, 1]
    found = {tuple(finding.values()) for finding in json.loads(outputs[0].stdout)["findings"]}
    assert found >= {
        ("undeclared_code", "contribution", "insurance", "110", 2, True),
        ("undeclared_code", "contribution", "insurance", "职业年金", 1, True),
        ("undeclared_code", "contribution", "insurance", "", 1, True),
        ("undeclared_code", "employment", "end_reason", "21", 1, True),
        ("impossible_date", "contribution", "last_month", "", 1, True),
        ("impossible_date", "person", "death_date", "", 1, True),
        ("empty_value", "contribution", "first_month", "", 1, True),
        ("conflicting_rows", "person", "name", "", 2, True),
        ("bad_key", "benefit", "id_number", "", 1, True),
        ("lost_digits", "housing_fund", "id_number", "", 1, True),
        ("repeated_rows", "employer", "", "", 1, False),
        ("stale", "contribution", "updated_at", "2025-01-01", 1, False),
    }
    for private in MAN.name, WOMAN.name, MAN.id_number[:6], MILL.name, "02-30":
        assert all(private not in done.stdout for done in outputs)


def test_missing_tables_and_columns_and_a_month_that_lost_its_zero(pack, tmp_path):
    (export := tmp_path / "export").mkdir()
    (export / "person.csv").write_bytes(files.delimited([["id_number", "name", "sex"], [MAN.id_number, MAN.name, ""]]))
    rows = [["id_number", "kind", "province", "first_month", "last_month"], [MAN.id_number, "pension", "", 2025.1, ""]]
    (export / "benefit.csv").write_bytes(files.delimited(rows))
    found = {(f.kind, f.table, f.column) for f in check(open_registry(str(export), 5), pack, AS_OF).findings}
    assert found >= {
        ("missing_column", "person", "death_date"),
        ("missing_table", "employment", ""),
        ("impossible_date", "benefit", "first_month"),
    }


def test_involved_sql_is_tried_and_not_counted(pack, tmp_path):
    query = pack.queries["person"].model_copy(update={"sql": f"{pack.queries['person'].sql} LIMIT 1"})
    database = Database(pension_registry().save(tmp_path / "registry.db"), "", 5)
    checked = check(database, replace(pack, queries={"person": query}), AS_OF)
    assert checked.sound and [finding.kind for finding in checked.findings] == ["not_counted"]


@pytest.mark.slow
def test_a_wrong_call_exits_2(tmp_path):
    done = cli("registry", "check", "--registry", tmp_path / "absent.xlsx")
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.slow
def test_from_the_worked_example_to_a_reviewed_inbox(tmp_path):
    assert len((EXAMPLE / "pack.yaml").read_bytes().splitlines()) < 80
    province.write(tmp_path)
    office = "--registry", tmp_path / "registry.xlsx", "--pack", EXAMPLE, "--as-of", province.AS_OF
    checked = cli("registry", "check", *office)
    assert checked.returncode == 0, checked.stdout + checked.stderr
    done = cli("run", tmp_path / "inbox", "--out", tmp_path / "out", "--format", "json", "--jobs", 1, *office)
    assert (done.returncode, done.stderr) == (0, "")
    assert {name: record(tmp_path / "out" / name)["outcome"] for name in province.OUTCOMES} == province.OUTCOMES


def exported(tmp_path, **tables):
    for name, lines in tables.items():
        (tmp_path / f"{name}.csv").write_text("\n".join(["id_number,kind,note", *lines]), "gbk")
    return open_registry(str(tmp_path), 5)


def test_a_table_that_goes_on_in_another_file_is_read_whole_or_pointed_out(tmp_path, pack):
    row = [f"{MAN.id_number},pension,"]
    registry = exported(tmp_path, benefit=row, benefit_2=row, more=row)
    assert len(registry.answers("SELECT * FROM benefit", [{}])[0]) == 2
    found = [(f.table, f.detail) for f in check(registry, pack, AS_OF).findings if f.kind == "unread_sheet"]
    assert found == [("more", "benefit")]


def test_a_stray_quotation_mark_hides_no_row(tmp_path):
    rows = [f"{WOMAN.id_number},other,{note}" for note in ("", "", '"补发', "", '"已停', "")]
    with pytest.raises(Unavailable, match="quotation mark"):
        exported(tmp_path, benefit=rows).refresh()
    quoted = exported(tmp_path, benefit=[*rows[:2], rows[0] + '"一,二\n三,四"'])
    assert len(quoted.answers("SELECT * FROM benefit", [{}])[0]) == 3


@pytest.mark.parametrize("stray", ["欧阳晓梅", "赵立新(已故)", "钱晓梅代领"])
def test_a_name_in_a_column_of_codes_is_not_shown(tmp_path, stray):
    (registry := pension_registry()).paid(MAN, stray, "2002-01", "2002-02")
    done = run(registry.save(tmp_path / "registry.db"))
    assert (done.exit_code, stray[:3] in done.stdout) == (1, False)
