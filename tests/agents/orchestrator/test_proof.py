"""Whole reviews in which a paper, a row or an applicant is not what a title or a simple rule takes it for."""

import shutil
from datetime import date

import pytest
from ruamel.yaml import YAML

from policy_kb.pack_format.load import BUNDLED
from samples.registry import Employer, Person, Registry
from tests.helpers import (
    AGENCY,
    MAN,
    MILL,
    WOMAN,
    certificate,
    claim,
    finding,
    flagged,
    id_card,
    jobless_registry,
    pension_registry,
    personnel_record,
    retirement,
    retirement_form,
    review,
    reviewed,
    scan,
    typed,
)

HAULIER = Employer("虚构市远帆货运有限公司", 102)


def said(result, check):
    return " ".join(finding(result, check).statements)


def test_the_report_names_the_paper_that_did_not_count_and_the_notice_asks_for_another(tmp_path):
    record = scan("招工登记表", f"姓名：{MAN.name}", "出生年月：1966-05", "填表日期：1985-08-02", "作废")
    url = pension_registry().save(tmp_path / "registry.db")
    result, reports = reviewed(retirement(record=record), url, formats=("md",))
    assert result.outcome == "supplement"
    assert said(result, "materials.valid") == "record 中的档案记载未予采用：已标明作废或不作为依据。"
    assert result.evidence[finding(result, "materials.valid").evidence[0]].text == "作废"
    assert "不能采用：已标明作废" in reports["notice.md"].decode()


@pytest.mark.parametrize("line", ["本证明涂改作废。", "如有涂改，本证明作废。", "状态：正常", "遗失不补，复印无效。"])
def test_a_warning_does_not_make_a_paper_void(line, tmp_path):
    paper = scan("养老保险缴费证明", f"姓名：{MAN.name}", "累计缴费月数：200", line, seal=AGENCY)
    assert flagged(review(retirement(certificate=paper), pension_registry(), tmp_path)) == {}


def test_a_paper_that_does_not_count_is_only_a_note_where_nothing_rests_on_it(tmp_path):
    medical = certificate(MAN, 90, "2026-10-10", "医疗保险")
    result = review(claim(certificate=medical), jobless_registry(), tmp_path)
    assert (result.outcome, flagged(result)) == ("pass", {"materials.valid": "fail"})
    short = jobless_registry(first="2026-03", hired="2026-03-01")
    assert review(claim(), short, tmp_path).outcome == "reject"
    assert review(claim(certificate=medical), short, tmp_path).outcome == "manual"


def test_the_likely_reading_of_a_reason_is_offered_and_decides_nothing(tmp_path):
    result = review(claim("因车间合并被辞退"), jobless_registry("因车间合并被辞退"), tmp_path)
    assert result.outcome == "manual"
    assert said(result, "unemployment.involuntary").endswith("可能是“是”")


@pytest.mark.parametrize(
    ("reason", "outcome"), [("因车间合并被辞退", "pass"), ("还没被辞退就走了", "manual"), ("去外地了", "manual")]
)
def test_words_that_are_not_understood_stand_in_the_way_unless_they_agree(reason, outcome, tmp_path):
    assert review(claim(reason), jobless_registry("被辞退"), tmp_path).outcome == outcome


@pytest.mark.parametrize(
    "spelling", [MAN.id_number.lower(), MAN.id_number[:6] + MAN.id_number[8:17]], ids=["small x", "15 digits"]
)
def test_rows_are_found_under_every_spelling_of_the_number(spelling, tmp_path):
    registry = jobless_registry()
    registry.add("employment", spelling, HAULIER.credit_code, "2026-09-01", None, None)
    assert flagged(review(claim(), registry, tmp_path)) == {"unemployment.not_employed": "fail"}


def test_the_registrys_chinese_words_are_understood(tmp_path):
    registry = Registry()
    registry.employ(MAN, MILL, "2010-02-01")
    registry.paid(MAN, "企业职工基本养老保险", "2010-02", "2026-09")
    registry.paid(MAN, "医疗保险", "1990-01", "2026-09")
    result = review(retirement(), registry, tmp_path)
    assert (result.outcome, result.facts["paid_months"].value) == ("pass", 200)


@pytest.fixture(scope="module")
def undeclared(tmp_path_factory):
    """A pack whose queries declare nothing, as those of format 1 do."""
    folder = shutil.copytree(BUNDLED / "social_insurance", tmp_path_factory.mktemp("old") / "pack")
    yaml = YAML(typ="safe")
    written = yaml.load(folder / "registry.yaml")
    for name in ("person", "jobs", "benefits"):
        for key in ("codes", "may_be_empty", "one_row_per"):
            written["queries"][name].pop(key, None)
    yaml.dump(written, folder / "registry.yaml")
    return str(folder)


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(
    ("table", "row", "outcome"),
    [
        ("benefit", ("injury", "江苏", "2026-03", None), "pass"),
        ("benefit", ("养老金", "江苏", "2026-03", None), "manual"),
        ("benefit", ("PENSION", "江苏", "2026-03", None), "manual"),
        ("benefit", ("110", "江苏", "2026-03", None), "manual"),
        ("benefit", (None, "江苏", "2026-03", None), "manual"),
        ("benefit", ("pension", "江苏", "2026-03", "1900-01"), "manual"),
        ("benefit", ("pension", "江苏", "2026-03", "2025-03"), "manual"),
        ("person", (MAN.name, "男", "2026-09-01"), "manual"),
    ],
)
def test_a_row_that_is_not_understood_fails_closed(table, row, outcome, declared, undeclared, tmp_path):
    registry = pension_registry()
    registry.add(table, MAN.id_number, *row)
    assert review(retirement(), registry, tmp_path, **({} if declared else {"pack": undeclared})).outcome == outcome


@pytest.mark.parametrize(("synced", "outcome"), [("2026-07-15", "reject"), ("2026-07-14", "manual"), (None, "manual")])
def test_an_old_row_refuses_nobody(synced, outcome, tmp_path):
    registry = jobless_registry()
    registry.add("employment", MAN.id_number, HAULIER.credit_code, "2026-09-01", None, None, synced=synced)
    assert review(claim(), registry, tmp_path).outcome == outcome


@pytest.mark.parametrize(("left", "outcome"), [("2015-12-31", "pass"), (None, "supplement")])
def test_someone_with_no_employer_needs_no_seal(left, outcome, tmp_path):
    registry = Registry()
    registry.employ(MAN, MILL, "2010-02-01", left)
    registry.paid(MAN, "pension", "2010-02", "2026-09")
    form = retirement_form(more=["参保身份：灵活就业"], seal=None)
    assert review(retirement(form=form), registry, tmp_path).outcome == outcome


@pytest.mark.parametrize(("first", "outcome"), [("2011-10", "pass"), ("2005-01", "manual")])
def test_paying_on_to_the_minimum_excuses_a_late_month(first, outcome, tmp_path):
    old = Person("陆明远", "1964-05-14", 113)
    registry = Registry()
    registry.employ(old, MILL, f"{first}-01")
    registry.paid(old, "pension", first, "2026-09")
    papers = {"form": retirement_form(old, months=180), "card": id_card(old), "record": personnel_record(old)}
    assert review(papers, registry, tmp_path).outcome == outcome


def test_a_hold_that_only_bars_a_pass_does_not_delay_a_refusal(tmp_path):
    later = date(2026, 12, 1)  # he is past his retirement age by then
    assert review(claim(), jobless_registry(), tmp_path, as_of=later).outcome == "manual"
    assert review(claim("本人辞职"), jobless_registry("本人辞职"), tmp_path, as_of=later).outcome == "reject"


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        (("借书证", f"姓名：{MAN.name}"), "pass"),
        (("致经办人", f"{MAN.name}的事情另有变化，请先等一等。"), "manual"),
        (("致经办人", f"{WOMAN.name}代为送件"), "pass"),
    ],
)
def test_sentences_about_the_applicant_in_an_unknown_paper_go_to_a_person(lines, outcome, tmp_path):
    assert review(claim(stray=typed(*lines)), jobless_registry(), tmp_path).outcome == outcome


@pytest.mark.parametrize(("legend", "outcome"), [("", "pass"), ("财务专用章", "supplement")])
def test_a_seals_kind_is_not_told_from_the_firms_name(legend, outcome, tmp_path):
    firm, registry = Employer("虚构市桐叶财务咨询有限公司", 101), Registry()
    registry.employ(MAN, firm, "2010-02-01")
    registry.paid(MAN, "pension", "2010-02", "2026-09")
    form = retirement_form(seal=firm.name, legend=legend)
    assert review(retirement(form=form), registry, tmp_path).outcome == outcome
