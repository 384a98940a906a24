"""Overlays, on the small starter pack where that will do."""

import re
import shutil
from datetime import date
from pathlib import Path

import pytest

from policy_kb.errors import UsageError
from policy_kb.pack_format.expiry import missing_for_region, running_out
from policy_kb.pack_format.load import load_pack, pack_files
from policy_kb.pack_format.run_cases import try_cases
from policy_kb.rules.scope import Scope
from policy_kb.rules.syntax import Expression
from policy_kb.rules.unknown import Unknown
from review.application import region_warning

HEAD = "pack: {format: 1, name: office, title: 本局, extends: base}\n"
RULE = "title: t, clauses: [LAW-1], holds: h, remedy: r, otherwise: manual"
BASE = {
    "pack.yaml": f"""
pack: {{format: 2, name: base, title: Base, region: 甲省}}
conventions: {{date_field: dated}}
fields:
  dated: {{title: Date, type: date, label_has: [日期]}}
  amount: {{title: Amount, type: amount, label_has: [金额], label_lacks: [大写]}}
papers:
  form: {{title: Form, standing: applicant, title_ends: [申请表], fields: [dated, amount]}}
  card: {{title: Card, standing: agency, title_ends: [卡]}}
queries:
  paid: {{title: Paid, sql: SELECT kind FROM paid, tables: [paid], columns: {{kind: text}},
         codes: {{kind: {{full: [1]}}}}}}
laws: {{LAW: {{title: 办法, issuer: 局, level: law}}}}
clauses: {{LAW-1: {{law: LAW, gist: g}}}}
parameters:
  most: {{title: Most, clause: LAW-1, value: 100}}
  days: {{title: Days, clause: LAW-1, periods: [{{since: 2020-01-01, value: 9}}],
         regions: {{甲省: [{{since: 2020-01-01, value: 5}}]}}}}
  floor: {{title: Floor, clause: LAW-1, regions: {{甲省: [{{since: 2020-01-01, until: 2020-12-31, value: 10}}]}}}}
shared:
  common:
    checks: [{{check: dated, {RULE}, require: [{{that: form.dated <= as_of, else: e}}]}}]
""",
    "matters/claim.yaml": f"""
matter: claim
title: Claim
form: form
uses: [common]
required: [{{kind: form, clause: LAW-1, standard: s}}, {{kind: card, clause: LAW-1, standard: s}}]
facts: {{amount: {{}}}}
define: {{due: {{value: 'add_working_days(as_of, days(as_of))'}}}}
checks:
  - {{check: amount, {RULE}, require: [{{that: floor(as_of) <= amount <= most, else: e}}],
     cases: [{{name: most, given: {{amount: 100, as_of: 2020-06-01}}, expect: pass}}]}}
""",
    "matters/other.yaml": "{matter: other, title: Other, form: null, uses: [common]}",
}


def write(folder, contents):
    for name, content in contents.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


@pytest.fixture
def overlay(tmp_path):
    write(tmp_path / "base", BASE)
    return lambda text, head=HEAD: load_pack(write(tmp_path, {"office.yaml": head + text}) / "office.yaml")


def checks(pack, matter):
    return {rule.check: rule for rule in pack.matters[matter].checks}


def figures(pack, name, region, *days):
    return [(period := pack.parameters[name].on(date.fromisoformat(day), region)) and period.value for day in days]


def test_mappings_merge_and_lists_add(overlay):
    pack = overlay("""
queries: {paid: {sql: SELECT k AS kind FROM t, tables: [t], codes: {kind: {full: [F]}}}}
fields: {amount: {label_has: [款额], label_lacks: {replace: [小写]}, title: {zh: 金额}}}
conventions: {void_words: [注销]}
""")
    query, field = pack.queries["paid"], pack.fields["amount"]
    assert (query.title.en, query.tables, query.codes) == ("Paid", ("t",), {"kind": {"full": ("1", "F")}})
    assert [field.rank(label) for label in ("金额", "款额", "金额大写", "金额小写")] == [0, 1, 0, None]
    assert (field.title.zh, field.title.en, pack.about.region) == ("金额", "Amount", "甲省")
    assert all(map(pack.conventions.void_words.search, ["注销", "作废"]))


def test_periods_take_precedence_on_their_days(overlay):
    pack = overlay("""
parameters:
  floor: {regions: {甲省: [{since: 2020-03-01, until: 2020-03-31, value: 11}], 新省: [{since: 2020-01-01, value: 7}]}}
  days: {periods: [{since: 2022-01-01, value: 3}]}
""")
    assert figures(pack, "floor", "甲省", "2020-02-29", "2020-03-01", "2020-04-01", "2021-01-01") == [10, 11, 10, None]
    assert figures(pack, "floor", "新省", "2030-01-01") == [7]
    assert figures(pack, "days", "甲省", "2021-12-31", "2022-01-01") == [5, 3]
    assert figures(pack, "days", "新省", "2021-12-31", "2022-01-01") == [9, 3]


def test_a_shared_check_changes_for_one_matter_or_for_all(overlay):
    one = overlay("matters: {claim: {checks: [{check: dated, otherwise: note}]}}")
    assert [checks(one, matter)["dated"].otherwise for matter in ("claim", "other")] == ["note", "manual"]
    every = overlay("shared: {common: {checks: [{check: dated, switched_off: why}]}}")
    assert [list(checks(every, matter)) for matter in ("claim", "other")] == [["materials.valid", "amount"], []]


def test_conditions_add_unless_the_check_is_written_in_full(overlay):
    for keys, count in (("", 2), (f"{RULE}, ", 1)):
        pack = overlay(
            f"matters: {{claim: {{checks: [{{check: amount, {keys}require: [{{that: 'true', else: e}}]}}]}}}}"
        )
        assert len(checks(pack, "claim")["amount"].require) == count


def test_a_paper_that_is_switched_off_is_still_read(overlay):
    claim = overlay("matters: [{matter: claim, required: [{kind: card, switched_off: why}]}]").matters["claim"]
    assert ([paper.kind for paper in claim.required], claim.kinds) == (["form"], ["form", "card"])


def test_a_chain_of_overlays_is_stored_whole(overlay, tmp_path):
    overlay("matters: {claim: {checks: [{check: amount, switched_off: a}, {check: dated, switched_off: b}]}}")
    city = {
        "pack.yaml": "pack: {format: 2, name: city, title: City, extends: ../office.yaml}",
        "matters/claim.yaml": "checks: [{check: amount, switched_off: null}]",
        "matters/own.yaml": "{matter: own, title: Own, form: card, uses: [common]}",
    }
    pack = load_pack(write(tmp_path / "city", city))
    stored = write(tmp_path / "store" / "copy", pack_files(tmp_path / "city"))
    shutil.rmtree(tmp_path / "base")
    for each in (pack, again := load_pack(stored)):
        assert [list(checks(each, matter)) for matter in ("claim", "own")] == [["materials.valid", "amount"], ["dated"]]
    assert again.lineage == ("base", "office", "city")
    assert (again.digest, pack_files(stored).keys() >= city.keys()) == (pack.digest, True)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("parameters:\n  mots: {value: 1}", "base has no 'mots' here (did you mean 'most'?); if an upgrade"),
        ("queries:\n  gone: {sql: SELECT 1}", "base has no 'gone'"),
        ("queries:\n  paid: {codes: {kind: {ful: [2]}}}", "base has no 'ful' for 'kind'"),
        ("queries:\n  paid: {sql: DROP TABLE t}", "one SELECT"),
        ("shared:\n  gone: {checks: []}", "base has no 'gone'"),
        ("matters:\n  gone: {welcome: [card]}", "base has no 'gone'"),
        ("matters:\n  claim: {define: {gone: {value: '1'}}}", "base has no 'gone'"),
        ("matters:\n  claim: {checks: [{check: gone, switched_off: why}]}", "base has no 'gone'"),
        ("matters:\n  claim: {required: [{kind: gone, switched_off: why}]}", "base has no 'gone'"),
        ("matters:\n  claim: {checks: [{check: amount, switched_off: true}]}", "give the reason"),
        ("matters:\n  claim: {checks: [{check: amount, off: why}]}", "write 'switched_off'"),
        ("matters:\n  claim: {checks: [amount]}", "its name under 'check'"),
        ("matters:\n  claim: {checks: [{check: amount, applies: amont > 1}]}", "no name 'amont'"),
        ("matters:\n  claim: {checks: [{check: amount, require: [{that: nil, else: e}]}]}", "require.0.that: no name"),
        ("matters:\n  claim: {facts: {replace: {}}}", "with this overlay, matters.claim.checks.0"),
        ("fields:\n  amount: {label_hsa: [a]}", "did you mean 'label_has'"),
        ("fields:\n  amount: {label_has: 款}", "expected a list"),
        ("parameters:\n  most: {periods: []}", "give 'value'"),
        ("parameters:\n  days: {value: 1}", "changes with time"),
        ("parameters:\n  floor: {regions: {新省: [{since: soon, value: 1}]}}", "expected a date"),
        ("parameters:\n  floor: {regions: {新省: 5}}", "expected a list"),
        ("calendar:\n  2040: {holidays: [2041-01-01]}", "2041-01-01 is not in 2040"),
        ("\nparamters: {a: 1}", "did you mean 'parameters'"),
    ],
)
def test_a_mistake_names_the_overlays_line(overlay, text, said):
    with pytest.raises(UsageError, match=rf"office\.yaml:3: .*{re.escape(said)}"):
        overlay(text)


@pytest.mark.parametrize(("base", "said"), [("gone", "no pack"), ("office.yaml", "leads back"), ("[a]", "one pack")])
def test_a_wrong_base_is_named(overlay, base, said):
    with pytest.raises(UsageError, match=rf"office\.yaml:1: pack\.extends: .*{said}"):
        overlay("", HEAD.replace("base", base))


def test_a_changed_figure_is_told_from_a_mistake(overlay):
    lower, change = "parameters: {most: {value: 50}}\n", "matters: {claim: {checks: [{check: amount, %s}]}}"
    elsewhere = try_cases(overlay("", HEAD.replace("}", ", region: 新省}")))
    assert (elsewhere.mistakes, elsewhere.outdated) == ((), ())
    result = try_cases(overlay(lower))
    assert (result.mistakes, [(r.line, "changes most." in r.text) for r in result.outdated]) == ((), [(2, True)])
    for rest, mistakes in (
        ("cases: [{name: most, given: {amount: 50}}]", []),
        ("cases: [{name: most, switched_off: why}]", []),
        ("cases: [{name: most, given: {amount: 51}}]", [3]),
        ("applies: 'false'", [3]),
    ):
        result = try_cases(overlay(lower + change % rest))
        assert ([remark.line for remark in result.mistakes], result.outdated) == (mistakes, ())


def test_a_pack_adds_holidays_and_years(overlay):
    pack = overlay(
        "calendar: {2040: {holidays: [2040-01-02], working_days: [2040-01-07]}, 2020: {holidays: [2020-03-03]}}"
    )

    def value(rule):
        return Scope(pack.vocabulary(pack.matters["claim"]), {}).value(Expression.parse(rule))

    assert value("add_working_days(date(2040, 1, 1), 5)") == date(2040, 1, 7)
    assert value("next_working_day(date(2020, 3, 3))") == date(2020, 3, 4)
    for across_a_gap in ("working_days(date(2020, 1, 1), date(2040, 2, 1))", "next_working_day(date(2039, 12, 31))"):
        assert isinstance(value(across_a_gap), Unknown)


def test_what_runs_out(overlay):
    pack = overlay("""
parameters: {floor: {regions: {甲省: [{since: 2021-01-01, until: 2021-01-31, value: 11}]}}}
calendar: {2040: {holidays: [2040-01-02]}}
""")

    def lapses(day, within):
        return [(lapse.name, lapse.last_day) for lapse in running_out(pack, day, within)]

    assert lapses(date(2020, 12, 31), 31) == []
    assert lapses(date(2020, 12, 31), 32) == [("floor", date(2021, 1, 31))]
    assert lapses(date(2040, 12, 1), 90) == [("floor", None), ("calendar", date(2040, 12, 31))]
    assert lapses(date(2041, 1, 1), 0) == [("floor", None), ("calendar", None)]
    assert [lapse.name for lapse in missing_for_region(pack, date(2041, 1, 1))] == ["floor"]
    assert region_warning(pack, date(2021, 1, 31), "en") is None
    assert all("甲省" in region_warning(pack, date(2021, 2, 1), language) for language in ("zh", "en"))


def test_the_examples_in_the_manual_work(tmp_path):
    page = (Path(__file__).parents[3] / "docs" / "overlays.md").read_text(encoding="utf-8")
    examples = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    pack = load_pack(write(tmp_path, {f"{n}.yaml": example for n, example in enumerate(examples)}))
    result = try_cases(pack)
    assert result.mistakes == ()
    assert not any("one month short" in remark.text for remark in result.outdated)
