"""From a form's pairs to its claims: whose each value is, and what is worked out from several."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

import pytest

from agents.document_parser.extraction.assemble import assemble
from agents.protocol.blocks import UNREAD, ParsedFile
from policy_kb.values import dates
from policy_kb.values.month import Month
from tests.agents.document_parser.form_builders import as_scanned, form, merged
from tests.helpers import MAN, WOMAN, id_card, scan

APPLICANT = [["姓名", MAN.name, "身份证号", MAN.id_number]]
PAYROLL = ["月份", "姓名", "底薪", "应发工资", "实发工资"]


def papers(pack, *files):
    return assemble([ParsedFile(tuple(blocks)).named(f"file{n}") for n, blocks in enumerate(files)], pack).papers


def claims(pack, *parts):
    [paper] = papers(pack, form(*parts))
    return paper.claims


def values(pack, *parts):
    return {name: claim.value for name, claim in claims(pack, *parts).items()}


def wages(pack, blocks):
    [paper] = papers(pack, blocks)
    return [(row["name"].value, row["wage_month"].value, row["gross_wage"].value) for row in paper.rows]


OTHERS = {
    "label": [[["代办人姓名", WOMAN.name, "代办人身份证号", WOMAN.id_number]]],
    "row": [[["联系人", WOMAN.name, "身份证号", WOMAN.id_number]]],
    "side": [[[merged("代理人信息", down=2), "姓名", WOMAN.name], ["身份证号", WOMAN.id_number]]],
    "relation": [[["姓名", "与本人关系", "身份证号"], [WOMAN.name, "妻子", WOMAN.id_number]]],
    "heading": ["一、代办人信息", f"姓名：{WOMAN.name}", f"身份证号：{WOMAN.id_number}", "二、申请人信息"],
}


@pytest.mark.parametrize("shown_by", OTHERS)
def test_someone_elses_name_and_number_are_not_the_applicants_though_they_come_first(pack, shown_by):
    found = claims(pack, "退休审批表", *OTHERS[shown_by], APPLICANT)
    assert [(found[name].value, found[name].rivals) for name in ("name", "id_number")] == [
        (MAN.name, ()),
        (MAN.id_number, ()),
    ]


@pytest.mark.parametrize("shown_by", OTHERS)
def test_someone_elses_name_and_number_do_not_fill_the_applicants_blanks(pack, shown_by):
    found = values(pack, "退休审批表", [["姓名", "", "身份证号", ""], ["性别", "男", "民族", "汉"]], *OTHERS[shown_by])
    assert (found.get("name"), found.get("id_number")) == (None, None)


def test_an_agents_id_card_is_no_copy_of_the_applicants(pack):
    application = form("退休审批表", APPLICANT, *OTHERS["label"])
    _, agents, own = papers(pack, application, id_card(WOMAN).blocks, id_card(MAN).blocks)
    assert (agents.kind, agents.claims) == ("others_id_card", {})
    assert (own.kind, own.claims["id_number"].value) == ("id_card", MAN.id_number)


def test_the_id_card_of_someone_whom_no_paper_names_keeps_its_claims(pack):
    _, card = papers(pack, form("退休审批表", APPLICANT), id_card(WOMAN).blocks)
    assert (card.kind, card.claims["id_number"].value) == ("id_card", WOMAN.id_number)


def test_an_applicant_who_is_also_the_contact_keeps_their_id_card(pack):
    _, card = papers(pack, form("退休审批表", APPLICANT, f"联系人：{MAN.name}"), id_card(MAN).blocks)
    assert card.kind == "id_card"


def test_the_offices_box_gives_the_date_of_receipt_and_no_claim_of_the_applicant(pack):
    box = [[merged("经办机构审核意见", down=2), "累计缴费月数", "186"], ["受理日期", "2026年3月9日"]]
    found = values(pack, "退休审批表", APPLICANT, box)
    assert found == {"name": MAN.name, "id_number": MAN.id_number, "received": date(2026, 3, 9)}


def test_the_offices_figure_is_no_rival_to_the_applicants(pack):
    paid = claims(pack, "退休审批表", "累计缴费月数：200", "以下由经办机构填写", "累计缴费月数：186")["paid_months"]
    assert (paid.value, paid.rivals, paid.doubtful) == (200, (), False)


def test_the_offices_box_counts_on_the_offices_own_paper(pack):
    assert values(pack, "参保缴费证明", APPLICANT, "经办机构审核意见", "累计缴费月数：186")["paid_months"] == 186


def test_a_value_under_a_label_that_only_may_be_its_own_is_doubtful(pack):
    sure, guess = (
        claims(pack, "退休审批表", [[label, MAN.id_number]])["id_number"] for label in ("身份证号", "社保卡号")
    )
    assert (sure.value, sure.confidence) == (MAN.id_number, 1)
    assert (guess.value, guess.doubtful) == (MAN.id_number, True)


def test_a_sure_label_goes_before_a_guess(pack):
    found = claims(pack, "退休审批表", [["社保卡号", WOMAN.id_number], ["身份证号", MAN.id_number]])["id_number"]
    assert (found.value, found.confidence) == (MAN.id_number, 1)


def test_two_values_under_one_label_are_rivals(pack):
    paid = claims(pack, "退休审批表", "累计缴费月数：200", "累计缴费月数：186")["paid_months"]
    assert (paid.value, paid.rivals, paid.doubtful) == (200, (186,), True)


def test_a_figure_beside_unread_ink_is_no_value(pack):
    [paper] = papers(pack, as_scanned(form("退休审批表", [["累计缴费月数", f"18{UNREAD}"]])))
    assert paper.claims["paid_months"].value is None


@pytest.mark.parametrize(
    ("rows", "principal"),
    [
        ([["单位缴纳部分", "1600.00"], ["个人缴纳部分", "800.50"]], Decimal("2400.50")),
        ([["单位缴纳部分", "1600.00"], ["个人缴纳部分", "800.50"], ["本金", "2000.00"]], Decimal("2000.00")),
        ([["单位缴纳部分", "1600.00"], ["个人缴纳部分", ""]], None),
        (
            [["所属期", "本金", "滞纳金"], ["2025-01", "100.00", "9.00"], ["2025-02", "100.00", "8.00"]],
            Decimal("200.00"),
        ),
    ],
)
def test_a_principal_that_is_not_stated_is_the_sum_of_all_its_parts(pack, rows, principal):
    assert values(pack, "补缴申请表", rows).get("stated_principal") == principal


@pytest.mark.parametrize(
    ("spans", "months"),
    [
        ([("2020-01", "2020-12"), ("2022-03", "2022-05")], 15),
        ([("2020-01", "2020-12"), ("2020-10", "2021-03")], 15),
        ([("2020-01", "2020-12"), ("2022-03", "")], None),
        ([("2020-01", "2020-12"), ("2022-05", "2022-03")], None),
    ],
)
def test_months_are_counted_from_each_first_month_to_its_last_and_only_once(pack, spans, months):
    rows = [["序号", "起始年月", "终止年月"], *([str(n), *span] for n, span in enumerate(spans, 1))]
    paid = claims(pack, "参保缴费证明", rows)["paid_months"]
    assert (paid.value, paid.doubtful) == (months, True)


def test_a_roster_may_give_a_first_and_a_last_month_for_the_months_paid(pack):
    header = ["姓名", "身份证号", "起始月", "终止月", "全年工资", "月平均工资", "缴费基数"]
    row = [MAN.name, MAN.id_number, "3月", "12月", "80000", "8000", "8000"]
    [paper] = papers(pack, form("缴费基数申报名册", [header, row]))
    assert [row["months_paid"].value for row in paper.rows] == [10]


def test_of_several_insurances_the_one_that_the_matter_concerns_counts(pack):
    rows = [["险种", "累计缴费月数", "参保状态"], ["养老保险", "200", "正常"], ["失业保险", "63", "正常"]]
    certificate = form("参保缴费证明", rows)
    paid = [
        papers(pack, form(title), certificate)[1].claims["paid_months"] for title in ("退休审批表", "失业保险金申领表")
    ]
    assert [claim.value for claim in paid] == [200, 63]


def test_a_row_torn_by_a_page_break_is_one_row(pack):
    first = as_scanned(form("工资表", [PAYROLL, ["2025-01", "欧阳", "6000", "8000.", "7000"]]))
    second = as_scanned(form([["", "白露", "", "50", ""], ["2025-02", "欧阳白露", "6000", "9000.00", "8000"]]), leaf=1)
    assert wages(pack, first + second) == [
        ("欧阳白露", Month(2025, 1), Decimal("8000.50")),
        ("欧阳白露", Month(2025, 2), Decimal("9000.00")),
    ]


@pytest.mark.parametrize("named", ["生产部小计", "销售部 汇总"])
def test_a_subtotal_with_a_name_is_no_entry(pack, named):
    rows = [PAYROLL, ["2025-01", "白露", "6000", "8000", "7000"], ["2025-01", named, "6000", "8000", "7000"]]
    assert wages(pack, form("工资表", rows)) == [("白露", Month(2025, 1), Decimal(8000))]


def test_a_figure_joined_over_a_page_break_is_doubtful(pack):
    first = as_scanned(form("工资表", [PAYROLL, ["2025-01", "白露", "6000", "8000", "7000"]]))
    [paper] = papers(pack, first + as_scanned(form([["", "杜若", "", "9000", ""]]), leaf=1))
    assert paper.rows[0]["gross_wage"].confidence < 0.7


def test_a_character_of_no_width_in_a_table_is_passed_over(pack):
    assert [paper.kind for paper in papers(pack, scan("工资表", "白露 \u200b 8000").blocks)] == ["payroll"]


ARREARS = [["所属期", "本金", "滞纳金"], ["2025-01", "100.00", "10.00"], ["2025-02", "100.00", "8.00"]]


def test_a_table_with_a_row_for_each_month_gives_both_ends_of_the_period(pack):
    found = values(pack, "补缴申请表", ARREARS)
    assert (found["period_start"], found["period_end"]) == (Month(2025, 1), Month(2025, 2))


def test_a_closing_subtotal_is_what_the_form_states_even_if_it_is_wrong(pack):
    assert values(pack, "补缴申请表", [*ARREARS, ["小计", "200.00", "19.00"]])["stated_late_fee"] == Decimal("19.00")


@pytest.mark.parametrize("figures", ["¥218.00", "（小写）¥218.00"])
def test_a_total_in_words_and_figures_belongs_to_no_column(pack, figures):
    found = values(pack, "补缴申请表", [*ARREARS, ["应缴总额", "（大写）贰佰壹拾捌元整", figures]])
    assert (found["stated_late_fee"], found["stated_total"]) == (Decimal("18.00"), Decimal("218.00"))


def test_a_payroll_with_a_column_for_each_month_is_read_along_its_row_of_gross_wages(pack):
    rows = [
        ["项目", "1月", "2月"],
        ["基本工资", "6000", "6000"],
        ["应发工资", "8000.50", "9000"],
        ["实发工资", "7000", "8000"],
    ]
    assert wages(pack, form("2025年工资表", "姓名：白露", rows)) == [
        ("白露", Month(2025, 1), Decimal("8000.50")),
        ("白露", Month(2025, 2), Decimal("9000.00")),
    ]


def test_a_figure_under_a_month_alone_is_a_doubtful_wage(pack):
    rows = [
        ["姓名", "2025年1月", "2025年2月"],
        ["白露", "8000", "9000"],
        ["杜若", "7000", ""],
        ["合计", "15000", "9000"],
    ]
    blocks = form("工资表", rows)
    assert wages(pack, blocks) == [
        ("白露", Month(2025, 1), 8000),
        ("白露", Month(2025, 2), 9000),
        ("杜若", Month(2025, 1), 7000),
    ]
    assert all(row["gross_wage"].doubtful for row in papers(pack, blocks)[0].rows)


@pytest.mark.parametrize("caption", ["身份证复印件", "附件一"])
def test_a_caption_over_a_pasted_scan_is_no_paper_of_its_own(pack, caption):
    pasted = [replace(block, leaf=1, at=replace(block.at, page=None, picture=1)) for block in id_card(MAN).blocks]
    dossier = assemble([ParsedFile((*form(caption), *pasted))], pack)
    assert [(paper.kind, paper.claims["name"].value) for paper in dossier.papers] == [("id_card", MAN.name)]
    assert dossier.unplaced == ()


def test_a_form_above_a_pasted_scan_stays_a_paper(pack):
    pasted = [replace(block, leaf=1, at=replace(block.at, page=None, picture=1)) for block in id_card(MAN).blocks]
    application = form("退休审批表", APPLICANT, "累计缴费月数：200", "填表日期：2026年3月5日")
    assert [paper.kind for paper in papers(pack, [*application, *pasted])] == ["retirement_form", "id_card"]


@pytest.mark.parametrize(
    ("written", "month"),
    [
        ("71年5月", Month(1971, 5)),
        ("七一年五月", Month(1971, 5)),
        ("71.5", Month(1971, 5)),
        ("71.10.9", Month(1971, 10)),
        ("02年11月", Month(2002, 11)),
        ("12.5", None),
    ],
)
def test_an_old_record_may_leave_out_the_century(pack, written, month):
    assert values(pack, "招工登记表", [["出生年月", written]]).get("birth_month") == month


def test_a_year_in_two_figures_turns_at_thirty():
    assert [dates.day(f"{year}年1月11日") for year in (29, 30)] == [date(2029, 1, 11), date(1930, 1, 11)]
