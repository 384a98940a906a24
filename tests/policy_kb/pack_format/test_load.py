import csv
import shutil
from datetime import date

import pytest

from policy_kb.errors import UsageError
from policy_kb.pack_format.load import BUNDLED, load_pack
from policy_kb.pack_format.run_cases import cases, mistakes
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Known
from policy_kb.values.month import Month
from tests.helpers import MAN, WOMAN

PACK = load_pack("social_insurance")
CASES = {f"{rule.check}: {case.name}": (matter, rule, case) for matter, rule, case in cases(PACK)}


@pytest.mark.parametrize("name", CASES)
def test_the_packs_own_cases(name):
    assert mistakes(PACK, *CASES[name]) == []


def test_a_wrong_case_is_reported():
    matter, rule, case = CASES["unemployment.min_months: one month short"]
    assert mistakes(PACK, matter, rule, case.model_copy(update={"expect": "pass"})) == ["fail, expected pass"]


def test_every_check_has_cases_on_both_sides():
    for matter in PACK.matters.values():
        for rule in matter.checks:
            expected = {case.expect for case in rule.cases}
            assert "fail" in expected, rule.check
            assert expected & {"pass", "not_applicable"}, rule.check


def derived(name, **inputs):
    scope = Scope(PACK.vocabulary(PACK.matters["retirement"]), {key: Known(value) for key, value in inputs.items()})
    return scope.resolve(name)[0]


def official(shared, name):
    with (shared / "tables" / name).open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert rows
    return rows


def test_statutory_months_agree_with_every_row_of_the_annexes(shared):
    for row in official(shared, "retirement_age_annex1-3.csv"):
        person = MAN if row["group"].startswith("male") else WOMAN
        post = "managerial" if "55" in row["group"] else "worker"
        born = Month(*map(int, row["birth_month"].split("-")))
        assert (
            str(derived("statutory_month", id_number=person.id_number, post=post, birth_month=born))
            == row["retirement_month"]
        )


def test_minimum_months_agree_with_every_row_of_the_annex(shared):
    for row in official(shared, "min_contribution_annex4.csv"):
        for month in (Month(int(row["year"]), 1), Month(int(row["year"]), 12)):
            assert derived("minimum_months", retirement_month=month, statutory_month=month) == int(row["min_months"])


def test_a_clause_is_displaced_only_once_its_successor_is_in_force():
    assert PACK.graph.displacement("RETIREMENT-1978-1", date(2024, 12, 31)) is None
    assert PACK.graph.displacement("RETIREMENT-1978-1", date(2025, 1, 1)).ground == "repealed"
    assert PACK.graph.displacement("COLLECTION-13", date(2025, 1, 1)).ground == "outranked"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "matters/unemployment.yaml",
            "that: paid_months >=",
            "that: paid_month >=",
            "no name 'paid_month' (did you mean 'paid_months'?)",
        ),
        (
            "matters/unemployment.yaml",
            "otherwise: reject",
            "otherwize: reject",
            "unknown key (did you mean 'otherwise'?)",
        ),
        ("matters/unemployment.yaml", "clauses: [SS-LAW-51]", "clauses: [SS-LAW-5]", "no clause 'SS-LAW-5'"),
        ("matters/retirement.yaml", "value: birth_month + 12", "value: statutory_month + 12", "in a circle"),
        ("matters/arrears.yaml", "round(due_base * rate, 2)", "round(due_base * rate)", "round(): missing"),
        ("registry.yaml", "SELECT credit_code, status", "DELETE credit_code, status", "one SELECT"),
        ("parameters.yaml", "until: 2029-12-31", "until: 2030-12-31", "two periods cover"),
        ("fields.yaml", "type: person", "type: persn", "no type 'persn'"),
        ("pack.yaml", "  female:", "  male:", "given twice"),
    ],
)
def test_a_mistake_in_a_pack_is_named_with_file_and_line(tmp_path, file, old, new, message):
    folder = shutil.copytree(BUNDLED / "social_insurance", tmp_path / "pack")
    text = (folder / file).read_text(encoding="utf-8")
    (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(UsageError) as refusal:
        load_pack(folder)
    where, _, said = str(refusal.value).partition(": ")
    assert message in said
    assert where.startswith(f"{folder / file}:")
    assert abs(int(where.rpartition(":")[2]) - text[: text.index(old)].count("\n") - 1) < 25
