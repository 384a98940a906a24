"""Whole reviews from invented papers: what a pack's own cases cannot show, since they start from facts."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from agents.document_parser.extraction.assemble import assemble
from samples.registry import Person, Registry
from tests.helpers import (
    AGENCY,
    MAN,
    MILL,
    WOMAN,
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

HOSPITAL = "虚构市第一医院"
WIFE = Person("陈秀英", "1968-02-11", 224)


def said(result, check):
    return " ".join(finding(result, check).statements)


def injury_form(hurt="2026-08-03", dated="2026-10-09", relation="本人", more=(), seal=None):
    lines = (
        "工伤认定申请表",
        f"受伤害职工：{MAN.name}",
        f"申请人与受伤害职工关系：{relation}",
        f"身份证号码：{MAN.id_number}",
        f"工作单位：{MILL.name}",
        f"事故时间、地点及主要原因：{hurt}，在二号车间被纱锭砸中左脚",
        "职业病名称：",
        f"填表日期：{dated}",
        *more,
    )
    return scan(*lines, seal=seal) if seal else typed(*lines)


def diagnosis(name=MAN.name, seal=HOSPITAL):
    return scan("诊断证明书", f"姓名：{name}", "科室：骨科", "诊断：左足第二跖骨骨折", seal=seal)


def injury(**papers):
    contract = typed(
        "劳动合同", f"甲方：{MILL.name}", f"乙方：{MAN.name}", "合同期限自2020年6月1日起至2027年5月31日止。"
    )
    return {"form": injury_form(), "contract": contract, "diagnosis": diagnosis()} | papers


def award(brought="2025年6月3日", decided="2025年9月1日"):
    return scan(
        "仲裁裁决书",
        f"申请人：{MAN.name}",
        f"被申请人：{MILL.name}",
        f"申请人于{brought}向本委申请仲裁，请求确认劳动关系。",
        "裁决如下：双方存在劳动关系。",
        decided,
        seal="虚构区劳动人事争议仲裁委员会",
    )


@pytest.fixture
def insured():
    registry = Registry()
    registry.employ(MAN, MILL, "2020-06-01")
    registry.paid(MAN, "injury", "2020-06", "2026-09")
    return registry


def test_a_workers_application_is_accepted_without_the_employers_seal(insured, tmp_path):
    result = review(injury(), insured, tmp_path)
    assert (result.matter, result.outcome, flagged(result)) == ("injury", "pass", {})
    assert "2027-08-03" in said(result, "injury.in_time")


def test_the_national_form_is_read_from_a_table(insured, tmp_path):
    rows = (
        "工伤认定申请表,,,",
        f"申请人,{WIFE.name},受伤害职工,{MAN.name}",
        "申请人与受伤害职工关系,配偶,填表日期,2026年10月9日",
        f"职工姓名,{MAN.name},身份证号码,{MAN.id_number}",
        f"工作单位,{MILL.name},参加工作时间,1985年8月",
        "事故时间、地点及主要原因,2026年8月3日14时许在车间滑倒,诊断时间,2026年8月4日",
        "受伤害部位,左足,职业病名称,无",
    )
    for relation in ("配偶", "本人"):
        form = typed(*(row.replace("配偶", relation) for row in rows))
        result = review(injury(form=form, card=id_card(WIFE)), insured, tmp_path)
        assert (result.outcome, flagged(result)) == ("pass", {})
        assert "2027-08-03" in said(result, "injury.in_time")


def test_a_worker_whom_nobody_registered_is_still_accepted(tmp_path):
    registry = Registry()
    registry.employ(WOMAN, MILL, "2020-06-01")
    result = review(injury(), registry, tmp_path)
    assert (result.outcome, flagged(result)) == ("pass", {"injury.insured": "fail"})


def test_an_employer_from_elsewhere_goes_to_a_person(tmp_path):
    result = review(injury(), Registry(), tmp_path)
    assert (result.outcome, finding(result, "injury.office").status) == ("manual", "fail")


def test_every_missing_paper_is_asked_for_at_once(insured, tmp_path):
    result = review(injury(contract=None, diagnosis=None), insured, tmp_path)
    assert (result.outcome, len(finding(result, "materials.complete").statements)) == ("supplement", 2)


def test_other_proof_of_employment_stands_in_for_a_contract(insured, tmp_path):
    proof = typed("在职证明", f"兹证明{MAN.name}自2020年6月起在我单位工作。")
    assert review(injury(contract=proof), insured, tmp_path).outcome == "pass"


@pytest.mark.parametrize(
    ("papers", "check"),
    [
        ({"diagnosis": diagnosis(seal=None)}, "injury.seals"),
        ({"diagnosis": typed("诊断证明书", f"姓名：{WOMAN.name}")}, "injury.same_person"),
        ({"form": injury_form(hurt="2026-09-28", relation="用人单位")}, "injury.seals"),
    ],
)
def test_what_the_applicant_can_cure(papers, check, insured, tmp_path):
    result = review(injury(**papers), insured, tmp_path)
    assert (result.outcome, finding(result, check).status) == ("supplement", "fail")


@pytest.mark.parametrize(("hurt", "outcome"), [("2026-09-09", "pass"), ("2026-09-08", "manual")])
def test_a_late_employer_goes_to_a_person(hurt, outcome, insured, tmp_path):
    form = injury_form(hurt, relation="用人单位", more=["收件日期：2026-10-09"], seal=MILL.name)
    assert review(injury(form=form), insured, tmp_path).outcome == outcome


def test_time_in_arbitration_saves_a_late_application(tmp_path):
    insured = Registry()
    insured.employ(MAN, MILL, "2020-06-01")
    insured.paid(MAN, "injury", "2020-06", "2026-03")
    papers = injury(form=injury_form("2025-03-10", "2026-04-20"))
    late = review(papers, insured, tmp_path, as_of=date(2026, 4, 21))
    assert (late.outcome, flagged(late)) == ("reject", {"injury.in_time": "fail"})
    saved = review(papers | {"award": award()}, insured, tmp_path, as_of=date(2026, 4, 21))
    assert (saved.outcome, flagged(saved)) == ("pass", {})
    assert "2026-06-08" in said(saved, "injury.in_time")


def test_nobody_is_refused_as_late_while_a_reason_is_unheard(insured, tmp_path):
    reasons = typed("关于逾期申请工伤认定的情况说明", "单位一直答应代为申报。")
    result = review(injury(form=injury_form("2025-03-10"), reasons=reasons), insured, tmp_path)
    assert (result.outcome, finding(result, "injury.excuse").status) == ("manual", "fail")


@pytest.mark.parametrize(
    ("more", "outcome"), [([], "manual"), (["收件日期：2026-03-10"], "pass"), (["收件日期：2026-03-11"], "reject")]
)
def test_a_forms_own_date_does_not_beat_the_limit(more, outcome, insured, tmp_path):
    form = injury_form("2025-03-10", "2026-03-09", more=more)
    assert review(injury(form=form), insured, tmp_path, as_of=date(2026, 3, 20)).outcome == outcome


def test_a_disease_counts_from_its_diagnosis(insured, tmp_path):
    paper = scan("职业病诊断证明书", f"姓名：{MAN.name}", "诊断结论：职业性噪声聋", "2026年5月6日", seal=HOSPITAL)
    result = review(injury(form=injury_form(hurt="无"), diagnosis=paper), insured, tmp_path)
    assert result.outcome == "pass"
    assert "2027-05-06" in said(result, "injury.in_time")


@pytest.mark.parametrize(
    ("article", "status"), [("《工伤保险条例》第十七条", "pass"), ("《社会保险法》第四十五条", "fail")]
)
def test_citations_are_held_against_the_matter(article, status, insured, tmp_path):
    result = review(injury(form=injury_form(more=[f"现根据{article}提出申请。"])), insured, tmp_path)
    assert (result.outcome, finding(result, "citation.valid").status) == ("pass", status)


def refund(tmp_path, asked="28,800.00", dated="2025-08-01", size="小型企业", region=None, papers=None, **year):
    form = scan(
        "失业保险稳岗返还申请表",
        f"企业名称：{MILL.name}",
        f"统一社会信用代码：{MILL.credit_code}",
        f"企业划型：{size}",
        "上年度参保人数：200",
        "裁员率：5.5%",
        "上年度实缴失业保险费（元）：48,000.00",
        f"申请返还金额（元）：{asked}",
        f"填表日期：{dated}",
        seal=MILL.name,
    )
    row = {
        "credit_code": MILL.credit_code,
        "insured_year": int(dated[:4]) - 1,
        "size_class": "小型",
        "months_in_full": 12,
        "premiums": 48000.0,
        "insured_at_start": 200,
        "insured_at_end": 198,
        "average_insured": 200,
        "new_claimants": 11,
        "dispatched": 0,
        "excluded_for": None,
        "updated_at": dated,
    } | year
    url = pension_registry().save(tmp_path / "registry.db")
    if "no_table" not in year:
        with closing(sqlite3.connect(tmp_path / "registry.db")) as database, database:
            database.execute(f"CREATE TABLE employer_year ({', '.join(row)})")
            database.execute(f"INSERT INTO employer_year VALUES ({', '.join('?' * len(row))})", list(row.values()))
    return reviewed({"form": form, **(papers or {})}, url, as_of=date.fromisoformat(dated), region=region)[0]


def test_a_refund_passes_with_its_sum_written_out(tmp_path):
    result = refund(tmp_path)
    assert (result.matter, result.outcome, flagged(result)) == ("job_refund", "pass", {})
    assert "28,800.00" in said(result, "refund.amount")


@pytest.mark.parametrize(
    ("changed", "outcome", "check"),
    [
        ({"asked": "28,800.01"}, "supplement", "refund.amount"),
        ({"premiums": "47000.00"}, "supplement", "refund.amount"),
        ({"size_class": "大型"}, "supplement", "refund.amount"),
        ({"new_claimants": 12}, "manual", "refund.layoffs"),
        ({"months_in_full": 11}, "manual", "refund.paid_up"),
        ({"excluded_for": "严重失信"}, "manual", "refund.not_excluded"),
        (
            {"papers": {"list": typed("劳务派遣人员名单", "用工单位：虚构市远山物流有限公司")}},
            "manual",
            "refund.dispatch",
        ),
    ],
)
def test_a_refund_is_never_refused_on_unverified_terms(changed, outcome, check, tmp_path):
    result = refund(tmp_path, **changed)
    assert (result.outcome, flagged(result)) == (outcome, {check: "fail"})


def test_the_region_decides_how_layoffs_are_measured(tmp_path):
    assert refund(tmp_path, new_claimants=12, region="浙江省").outcome == "pass"


@pytest.mark.parametrize(("changed", "gap"), [({"dated": "2026-08-01"}, "no_parameter"), ({"no_table": 1}, "registry")])
def test_unknown_terms_or_a_registry_without_the_table_is_no_pass(changed, gap, tmp_path):
    result = refund(tmp_path, **changed)
    assert (result.outcome, {g.kind for g in finding(result, "refund.layoffs").gaps}) == ("manual", {gap})


def test_a_registry_need_not_have_the_refunds_table(pack):
    assert "employer_year" not in pack.needed_tables()


def agreement(until="2027年10月", dated="2026年8月20日"):
    return typed(
        "弹性延迟退休协议书",
        f"甲方：{MILL.name}",
        f"乙方：{MAN.name}",
        f"乙方法定退休时间为2026年10月。经双方协商一致，延迟退休时间自2026年11月起至{until}止。",
        f"签订日期：{dated}",
    )


@pytest.mark.parametrize(
    ("paper", "outcome", "flags"),
    [
        (agreement(), "pass", {}),
        (None, "supplement", {"materials.complete": "fail"}),
        (agreement(until="2027年9月"), "manual", {"retirement.late": "fail"}),
        (agreement(dated="2026年10月8日"), "pass", {"retirement.agreement_period": "fail"}),
    ],
)
def test_retiring_late(paper, outcome, flags, tmp_path):
    papers = retirement(form=retirement_form(month="2027-10"), agreement=paper)
    result = review(papers, pension_registry(), tmp_path, as_of=date(2027, 9, 20))
    assert (result.outcome, flagged(result)) == (outcome, flags)


@pytest.mark.parametrize(("dated", "status"), [("2026年6月30日", "pass"), ("2026年7月1日", "fail")])
def test_short_notice_is_pointed_out_and_refuses_nothing(dated, status, tmp_path):
    notice = typed("弹性提前退休告知书", f"本人{MAN.name}自愿选择于2026年9月退休。", dated)
    result = review(retirement(form=retirement_form(month="2026-09"), notice=notice), pension_registry(), tmp_path)
    assert (result.outcome, finding(result, "retirement.notice_period").status) == ("pass", status)


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("退休类别：特殊工种提前退休", "manual"),
        ("退休类别：□正常退休 ☑特殊工种", "manual"),
        ("特殊工种性质：井下", "manual"),
        ("是否特殊工种：是", "manual"),
        ("退休类别：正常退休", "reject"),
        ("退休类别：☑正常退休 □特殊工种提前退休", "reject"),
        ("退休类别：正常退休☑ 特殊工种提前退休□", "reject"),
        ("是否特殊工种提前退休：否", "reject"),
        ("特殊工种性质：无", "reject"),
        ("特殊工种性质： 特殊工种年限：", "reject"),
    ],
)
def test_hazardous_work_goes_to_a_person_only_where_it_is_claimed(line, outcome, tmp_path):
    result = review(retirement(form=retirement_form(month="2023-10", more=[line])), pension_registry(), tmp_path)
    assert result.outcome == outcome
    assert ("retirement.special_work" if outcome == "manual" else "retirement.age") in flagged(result)
    assert not {"retirement.special_work", "retirement.age"} <= flagged(result).keys()


def test_a_woman_whose_post_is_unsettled_is_shown_both_months(tmp_path):
    woman = Person("孙丽", "1976-03-08", 228)
    registry = Registry()
    registry.employ(woman, MILL, "2010-02-01")
    registry.paid(woman, "pension", "2010-02", "2026-09")
    form = retirement_form(woman, "2026-11", more=["岗位：招工时为工人，现任财务经理"])
    papers = {"form": form, "card": id_card(woman), "record": personnel_record(woman, made="1995-08-02")}
    result = review(papers, registry, tmp_path)
    assert result.outcome == "manual"
    assert "2026-11" in said(result, "retirement.post")
    assert "2032-10" in said(result, "retirement.post")


def test_going_to_work_as_an_infant_goes_to_a_person(tmp_path):
    result = review(retirement(form=retirement_form(more=["参加工作时间：1967年7月"])), pension_registry(), tmp_path)
    assert (result.outcome, flagged(result)) == ("manual", {"retirement.chronology": "fail"})


def test_the_offices_deadline_counts_working_days_and_changes_no_outcome(tmp_path):
    form = retirement_form(more=["收件日期：2026-09-22"])
    result = review(retirement(form=form), pension_registry(), tmp_path, as_of=date(2026, 11, 20))
    assert (result.outcome, flagged(result)) == ("pass", {"retirement.deadline": "fail"})
    assert "2026-10-27" in said(result, "retirement.deadline")


@pytest.mark.parametrize(
    "cited", ["《社会保险费申报缴纳管理规定》", "国发〔1978〕104号第一条", "《社会保险法》第十七条"]
)
def test_a_wrong_citation_is_noted_and_refuses_nothing(cited, tmp_path):
    form = retirement_form(more=[f"已达到{cited}规定的退休年龄。"])
    result = review(retirement(form=form), pension_registry(), tmp_path)
    assert (result.outcome, flagged(result)) == ("pass", {"citation.valid": "fail"})


def test_leaving_over_unpaid_contributions_is_involuntary_and_day_100_is_not_late(tmp_path):
    reason = "单位未依法缴纳社会保险费，本人提出解除"
    result = review(claim(reason), jobless_registry(reason), tmp_path, as_of=date(2026, 11, 8))
    # He has just reached his retirement age, which is another question.
    assert flagged(result) == {"unemployment.working_age": "fail"}


@pytest.mark.parametrize(
    ("heading", "kind"),
    [
        ("职工工伤认定申请表", "injury_form"),
        ("工伤认定申请书", "injury_form"),
        ("疾病诊断证明书", "diagnosis"),
        ("职业病诊断鉴定书", "disease_diagnosis"),
        ("道路交通事故认定书", "accident_report"),
        ("工伤事故报告", "accident_report"),
        ("劳动关系证明", "work_proof"),
        ("失业保险稳岗返还(稳岗补贴)申请表", "refund_form"),
        ("企业稳岗补贴申报审核表", "refund_form"),
        ("延迟退休协议", "late_agreement"),
        ("特殊工种提前退休公示表", "special_work_record"),
        # Near the new kinds, and still of the older ones.
        ("特殊工种提前退休审批表", "retirement_form"),
        ("弹性提前退休告知书", "early_notice"),
        ("解除劳动关系证明", "termination_proof"),
        ("终止劳动关系证明书", "termination_proof"),
        ("工伤保险参保证明", "certificate"),
        ("工伤保险费补缴申请表", "arrears_form"),
        ("失业保险金申领登记表", "claim_form"),
        ("劳务派遣人员缴费基数名册", "roster"),
        ("关于逾期补缴养老保险费的情况说明", "letter"),
        ("参加工作登记表", "personnel_record"),
    ],
)
def test_each_heading_has_one_kind(heading, kind, pack):
    dossier = assemble([typed(heading, "备注：无").named("paper")], pack)
    assert [paper.kind for paper in dossier.papers] == [kind]


@pytest.mark.parametrize("heading", ["工作证明", "在职证明", "劳动关系证明"])
@pytest.mark.parametrize(
    ("words", "kind"), [("任挡车工。", "work_proof"), ("因合同期满终止劳动合同。", "termination_proof")]
)
def test_a_proof_that_tells_of_an_end_is_a_termination_proof(heading, words, kind, pack):
    dossier = assemble([typed(heading, f"{MAN.name}2020年6月入职我单位，{words}").named("paper")], pack)
    assert [paper.kind for paper in dossier.papers] == [kind]


def test_a_refusal_waits_for_a_person_while_a_paper_of_another_matter_is_unweighed(tmp_path):
    short = pension_registry(first="2012-08", hired="2012-08-01")
    papers = retirement(form=retirement_form(months=170))
    assert review(papers, short, tmp_path).outcome == "reject"
    assert review(papers | {"ill": diagnosis()}, short, tmp_path).outcome == "manual"


def test_a_15_digit_number_in_an_old_paper_is_the_same_person(tmp_path):
    old = MAN.id_number[:6] + MAN.id_number[8:17]
    paper = scan("养老保险缴费证明", f"姓名：{MAN.name}", f"身份证号：{old}", "累计缴费月数：200", seal=AGENCY)
    result = review(retirement(certificate=paper), pension_registry(), tmp_path)
    assert (result.outcome, flagged(result), result.conflicts) == ("pass", {}, [])
