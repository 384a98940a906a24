"""What the applicant is told, and what they are not."""

import io
import shutil
from dataclasses import replace
from datetime import UTC, datetime

import docx
import pytest

from agents.document_parser.reader import read
from agents.protocol.messages import Intervention
from agents.protocol.review_json import Review
from agents.report_composer.masking import masked, unmasked
from agents.report_composer.render import compose
from agents.report_composer.view_model import Endorsements
from policy_kb.pack_format.load import BUNDLED
from review.publishing.reports import style_of
from review.settings import FORMATS, Settings
from tests.agents.report_composer.test_reports import HOSTILE, html, pdf_text
from tests.helpers import (
    MAN,
    WOMAN,
    claim,
    finding,
    jobless_registry,
    pension_registry,
    personnel_record,
    retirement,
    retirement_form,
    reviewed,
)

OFFICE = {"office_name": "虚构市社保中心", "office_contact": "021-00000000", "cure_days": 12}
REASON = "疑似造假已报稽核"


@pytest.fixture
def url(tmp_path):
    return pension_registry().save(tmp_path / "registry.db")


def too_young(**papers):
    return retirement(record=personnel_record(born="1967-03"), **papers)


def letters(review, endorsed=None, formats=FORMATS, **settings):
    style = style_of(Settings(None, formats=formats, **settings), review.language)
    files = compose(review, endorsed or Endorsements(), [], lambda _: None, style)
    return {name: content for name, content in files.items() if not name.startswith("report")}


def texts(files):
    """Each letter as its reader sees it, without white space."""
    readers = {
        "md": html,
        "pdf": pdf_text,
        "docx": lambda content: "".join(p.text for p in docx.Document(io.BytesIO(content)).paragraphs),
    }
    return ["".join(readers[name.split(".")[1]](content).split()) for name, content in files.items()]


def said(review, edited=None, **settings):
    [text] = texts(letters(review, Endorsements(notice=edited), ("docx",), **settings))
    return text


def overridden(papers, url, check, result, to_applicant=""):
    digest = finding(reviewed(papers, url)[0], check).digest
    made = Intervention("override", check, result, REASON, "ann", datetime.now(UTC), against=digest)
    return reviewed(papers, url, interventions=(replace(made, to_applicant=to_applicant),))[0]


def test_a_notice_names_the_office_in_every_format(url):
    files = letters(reviewed(retirement(card=None), url)[0], **OFFICE)
    assert sorted(files) == ["notice.docx", "notice.md", "notice.pdf"]
    for text in texts(files):
        assert all(words in text for words in ("缺少身份证", "（盖章）：虚构市社保中心", "021-00000000", "12日内"))
    again = read(files["notice.docx"], None)
    assert not again.problems
    assert "补正通知书（草稿）" in [block.text for block in again.blocks]


def test_what_is_not_set_is_a_blank(url):
    text = said(reviewed(retirement(card=None), url)[0])
    assert all(words in text for words in ("请于______年", "（盖章）：____", "联系方式：____"))


def test_a_refusal_gives_its_grounds_the_month_and_the_appeals(url):
    review = reviewed(too_young(), url)[0]
    files = letters(review)
    assert sorted(files) == ["refusal.docx", "refusal.md", "refusal.pdf"]
    for text in texts(files):
        assert "早于最早可退休的2027-03" in text and "退休年龄的办法》第1条" in text
        assert "何时符合条件：本人自愿提前退休的，最早于2027-03" in text
        assert all(words in text for words in ("60日内", "6个月内", "行政复议法》第20条", "（草稿）"))
    assert "草稿" not in texts(letters(review, Endorsements(approved=("ben", datetime.now(UTC))), ("md",)))[0]
    assert letters(reviewed(retirement(), url)[0], formats=("md", "docx")) == {}


def test_no_date_is_given_where_waiting_does_not_help(tmp_path):
    url = jobless_registry("本人辞职").save(tmp_path / "registry.db")
    text = said(reviewed(claim("本人辞职"), url, language="en")[0])
    assert "chosetoleave" in text and "within60days" in text and "Whenitwillbemet" not in text


def test_a_pack_may_name_its_refusal(url, tmp_path):
    file = shutil.copytree(BUNDLED / "social_insurance", tmp_path / "pack") / "matters" / "retirement.yaml"
    file.write_text(f"refusal_title: 不予核准决定书\n{file.read_text('utf-8')}", "utf-8")
    assert "不予核准决定书（草稿）" in said(reviewed(too_young(), url, pack=str(tmp_path / "pack"))[0])


def test_a_refusal_that_was_recorded_without_appeals_has_a_blank_for_them(url):
    old = reviewed(too_young(), url)[0].model_dump(exclude={"refusal": True, "findings": {"__all__": {"outlook"}}})
    text = said(Review.model_validate(old))
    assert "待填写：救济途径" in text and "60日" not in text


@pytest.mark.parametrize("result", ["supplement", "reject"])
@pytest.mark.parametrize("to_applicant", ["", "请带档案原件到窗口。"])
def test_an_override_shows_no_reason_and_no_instruction_to_staff(url, result, to_applicant):
    papers = retirement(form=retirement_form(more=["参加工作时间：1967-01"]))
    review = overridden(papers, url, "retirement.chronology", result, to_applicant)
    assert "移交稽核" in finding(review, "retirement.chronology").remedy
    text = said(review)
    assert (to_applicant or "“参加工作时间可信”一项未通过审核") in text
    assert "稽核" not in text and "1967-01" not in text


def test_an_override_that_agrees_with_the_rule_keeps_its_sentences(url):
    text = said(overridden(too_young(), url, "retirement.age", "reject"))
    assert "早于最早可退休的" in text and "何时符合条件" in text and "重新申请" in text and REASON not in text


def test_a_remedy_with_figures_is_not_given_for_a_rule_that_passed(url):
    assert "继续缴费" not in said(overridden(retirement(), url, "retirement.min_months", "reject"))
    assert "加盖单位公章" in said(overridden(retirement(), url, "seal.present", "supplement"))


def test_typed_numbers_come_out_whole_and_typed_text_stays_text(url):
    numbers = ["31001234567890123456", "6222021901001234567", "202610150001234567", "202610150001234", "13800000000"]
    numbers += ["6222021990030712344"]  # a card, with what could be a date of birth in it
    review = overridden(retirement(), url, "seal.present", "supplement", f"汇至{numbers[0]}")
    assert numbers[0] in said(review)
    files = letters(review, Endorsements(notice=f"{'，'.join(numbers)}\n{HOSTILE}\x07"))
    assert all(number in text for text in texts(files) for number in numbers)
    assert "<script" not in html(files["notice.md"])


def test_id_numbers_stay_masked_in_a_letter_however_they_were_spoilt(tmp_path):
    misread, own = "9903017766554433221", MAN.id_number
    review = reviewed(claim(id_number=misread), jobless_registry().save(tmp_path / "registry.db"))[0]
    assert masked(misread) in said(review)
    typed = [misread, own, WOMAN.id_number, f"{WOMAN.id_number}01", WOMAN.id_number[:-1], "990101660312001"]
    typed += [f"{own[:6]}7{own[7:]}", f"{own[:6]} {own[6:14]} {own[14:]}", "９９０１０１１９６６０３１２００１９"]
    assert said(review, "，".join(typed)).count("".join(masked("，".join(typed)).split())) == 1
    assert own in said(review, own, show_ids=True)


def test_an_edit_of_a_masked_text_keeps_the_numbers():
    one, twin, other = "990101196603120019", "990101197001010019", "990102 19800101 002X"
    original = f"{one}、{twin}，ID{other}"
    assert unmasked(f"请核对{masked(original)} 5*3", original) == f"请核对{original} 5*3"
    assert unmasked(masked(f"{other}、{other}"), original) == f"{other}、{other}"
    # Neither a guess between two people, nor a number moved out from under its mask.
    for unclear in (masked(one), f"12345678{masked(other)}"):
        assert unmasked(unclear, original) == unclear


def test_an_offices_own_template_and_wording_keep_their_keys(url, tmp_path):
    keys = "title", "addressee", "opening", "remedy", "basis", "closing", "officer", "office", "receipt", "edited"
    template = "".join(f"{{{{ notice.{key} }}}}" for key in keys)
    template += "{% for d in notice.defects %}{{ d.statements[0] }}{{ d.remedy }}{{ d.basis }}{% endfor %}"
    (tmp_path / "notice.md.j2").write_text(template)
    (tmp_path / "wording.zh.yaml").write_text("notice: {office: 本中心（章）, closing: 请尽快。}", encoding="utf-8")
    for text in texts(letters(reviewed(retirement(card=None), url)[0], templates=tmp_path)):
        assert all(words in text for words in ("本中心（章）", "请尽快。", "补交所缺材料"))
