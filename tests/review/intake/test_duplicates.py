"""What holds two submissions for a person, and what does not."""

import pytest

from review.casework.actions import Approve, Override, SignOff
from review.errors import Refused
from review.intake.inbox import InboxEntry
from review.intake.submit import Submission, save_files
from tests.helpers import MAN, WOMAN, id_card, record, scan
from tests.review.fixtures import ANN, BEN, do, jobless

BLANK = scan("解除劳动合同证明", "姓名：", "身份证号：", "解除原因：")
PAYROLL = scan("工资表", f"姓名：{MAN.name}", "月份：2026-06", "应发工资：8000")


def links(office, name):
    return [(d["submission"], d["shares"]["kind"]) for d in record(office.out / name)["duplicates"]]


def test_one_person_claiming_twice_holds_both_even_across_batches(office):
    assert office.put("first", jobless()).put("other", jobless(WOMAN)).run() == {"first": "pass", "other": "pass"}
    (office.inbox / "first").rename(office.inbox.parent / "filed away")
    assert office.put("second", jobless(reason="劳动合同期满")).run() == {"other": "pass", "second": "manual"}
    assert (links(office, "first"), links(office, "second")) == ([("second", "claim")], [("first", "claim")])
    assert record(office.out / "first")["outcome"] == "manual"
    office.run()
    assert [office.case(name).latest.number for name in ("first", "second", "other")] == [2, 2, 1]


def test_a_scan_under_another_name_holds_both_until_it_is_replaced(office):
    office.put("his", jobless()).put("hers", jobless(WOMAN, extra=id_card(MAN)))
    assert (office.run(), links(office, "his")) == ({"hers": "manual", "his": "manual"}, [("hers", "scan")])
    (office.inbox / "his").rename(office.inbox.parent / "filed away")
    assert office.put("hers", jobless(WOMAN)).run() == {"hers": "pass"}
    assert (office.case("hers").latest.number, record(office.out / "his")["outcome"]) == (3, "pass")


def test_the_same_files_twice_are_held_whatever_else_is_wrong(office):
    office.put("a", jobless(card=None)).put("b", jobless(card=None))
    assert (office.run(), links(office, "a")) == ({"a": "manual", "b": "manual"}, [("b", "files")])


def test_a_resubmission_a_blank_template_and_a_shared_payroll_hold_nobody(office):
    office.put("sent back", jobless(card=None)).put("again", jobless(blank=BLANK, payroll=PAYROLL))
    office.put("hers", jobless(WOMAN, blank=BLANK, payroll=PAYROLL))
    office.put("blank 1", {"a": BLANK}).put("blank 2", {"a": BLANK})
    assert [links(office, name) for name in office.run()] == [[]] * 5


def test_a_reviewer_lets_one_stand_and_refuses_the_other(office):
    office.put("a", jobless()).put("b", jobless(reason="劳动合同期满")).run()
    with office.operations() as operations:
        do(operations, ANN, "a", Override(check="review.duplicate", result="pass", reason="先到"))
        do(operations, ANN, "b", Override(check="review.duplicate", result="reject", reason="重复"))
    assert office.run() == {"a": "pass", "b": "reject"}


def test_an_approval_stands_and_only_the_newcomer_is_held(office):
    office.put("a", jobless()).run()
    with office.operations() as operations:
        do(operations, ANN, "a", SignOff())
        do(operations, BEN, "a", Approve())
    assert office.put("b", jobless(reason="劳动合同期满")).run() == {"a": "pass", "b": "manual"}


def test_nothing_is_approved_ahead_of_a_duplicate_that_a_running_batch_has_not_linked_yet(office):
    office.put("a", jobless()).run()
    office.put("b", jobless(reason="劳动合同期满"))
    with office.operations() as operations:
        do(operations, ANN, "a", SignOff())
        files = save_files(operations.store, InboxEntry("b", office.inbox / "b").files())
        operations.intake.submit(Submission("b", files, operations.setup, office.settings.as_of, "batch:test"))
        with pytest.raises(Refused, match="stale"):
            do(operations, BEN, "a", Approve())
    assert office.case("a").latest.outcome == "manual"
