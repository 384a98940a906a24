"""What reviewers and approvers do to a submission."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Box, Locator
from review.casework.actions import (
    AddMark,
    Approve,
    Choose,
    Correct,
    EditNotice,
    Override,
    Recheck,
    Reopen,
    Rollback,
    SendBack,
    SignOff,
)
from review.casework.operations import Actor
from review.errors import Refused
from review.pipeline.runner import ReviewRunner
from review.replay import differences
from review.store.audit import log_entries
from review.store.worklist import WorklistFilter
from tests.agents.report_composer.test_reports import pdf_text
from tests.helpers import MAN, WOMAN, certificate, conflict, finding, flagged, record, scan
from tests.review.fixtures import ANN, BEN, do, jobless, refusal

BOTH = Actor("cho", frozenset({"reviewer", "approver"}))
CONTESTED = jobless(proof=certificate(MAN, 8, "2026-10-08", "失业保险"))
MISREAD = jobless(card=scan("居民身份证", "姓名 陆明运", "民族 汉", f"公民身份号码 {MAN.id_number}"))


@pytest.fixture
def operations(office):
    assert office.put("held", CONTESTED).put("short", jobless(WOMAN, card=None)).run() == {
        "held": "manual",
        "short": "supplement",
    }
    with office.operations() as operations:
        yield operations


def side(operations, months):
    candidates = conflict(operations.review(operations.case(ANN, "held")), "paid_months").candidates
    return Choose(fact="paid_months", candidate=[candidate.value for candidate in candidates].index(months))


@pytest.mark.parametrize(("months", "outcome"), [(24, "pass"), (8, "reject")])
def test_the_rules_run_on_from_the_side_that_is_chosen(operations, months, outcome):
    review = do(operations, ANN, "held", side(operations, months))
    settled = conflict(review, "paid_months")
    assert (review.outcome, review.revision, review.facts["paid_months"].value) == (outcome, 2, months)
    assert (settled.winner, settled.decided_by, settled.is_open) == (months, "ann", False)
    cited = [review.evidence[key] for key in finding(review, "unemployment.min_months").evidence]
    assert review.interventions[0] in cited
    assert (review.changes[0].before, review.changes[0].kind) == ("待人工核实", "outcome")


@pytest.mark.parametrize("typed", ["30", " ３０ ", "30个月", "2年6个月", "两年六个月"])
def test_a_fact_is_corrected_as_people_type_it(operations, typed):
    review = do(operations, ANN, "held", Correct(fact="paid_months", value=typed, reason="台账"))
    assert (review.outcome, review.facts["paid_months"].value) == ("pass", 30)


@pytest.mark.parametrize(("typed", "value"), [("否", False), ("Yes", True), ("false", False), ("本人辞职", False)])
def test_a_yes_or_no_is_corrected_in_words(operations, typed, value):
    review = do(operations, ANN, "short", Correct(fact="involuntary", value=typed, reason="问过单位"))
    assert review.facts["involuntary"].value is value


def test_one_reading_is_corrected_where_it_stands(office):
    assert office.put("a", MISREAD).run()["a"] != "pass"
    with office.operations() as operations:
        evidence = operations.review(operations.case(ANN, "a")).evidence
        key = next(key for key, item in evidence.items() if getattr(item, "text", "") == "陆明运")
        review = do(operations, ANN, "a", Correct(evidence=key, value="陆明远", reason="看了原图"))
    assert (review.outcome, review.interventions[0].in_force) == ("pass", True)


def test_a_corrected_id_number_is_looked_up(office):
    wrong = MAN.id_number[:-1] + str((int(MAN.id_number[-1].replace("X", "0")) + 1) % 10)
    office.put("a", jobless(form=jobless()["form"].replace(MAN.id_number, wrong), card=None)).run()
    with office.operations() as operations:
        assert refusal(operations, ANN, "a", Correct(fact="id_number", value=wrong, reason="r")) == "impossible"
        review = do(operations, ANN, "a", Correct(fact="id_number", value=MAN.id_number, reason="r"))
        assert review.facts["paid_months"].value == 24
        assert differences(ReviewRunner(operations.store), operations.case(ANN, "a").latest) == []


def test_a_mark_holds_until_it_is_cleared_and_a_note_does_not(operations):
    do(operations, ANN, "held", side(operations, 24))
    place = Locator("card", 1, Box(0.1, 0.1, 0.4, 0.2))
    assert do(operations, ANN, "held", AddMark(place=place, reason="照片略旧", hold=False)).outcome == "pass"
    review = do(operations, ANN, "held", AddMark(place=place, reason="像是涂改过"))
    assert flagged(review) == {"review.mark": "fail"}
    review = do(operations, ANN, "held", Override(check="review.mark", result="pass", reason="已验原件"))
    assert (review.outcome, [c for c in review.conflicts if c.is_open]) == ("pass", [])
    # Clearing one mark does not clear the next.
    review = do(operations, ANN, "held", AddMark(place=replace(place, bbox=None), reason="还有一处"))
    assert (review.outcome, [made.in_force for made in review.interventions]) == (
        "manual",
        [True, True, True, False, True, True],
    )


def test_an_override_keeps_what_the_rules_found(operations):
    review = do(operations, ANN, "short", Override(check="materials.complete", result="pass", reason="窗口已验"))
    overridden = finding(review, "materials.complete")
    assert (review.outcome, overridden.statements, overridden.overridden.status) == ("pass", ["窗口已验"], "fail")
    assert "原结果为未通过：缺少" in operations.report(operations.case(ANN, "short"), "report.md").decode()
    review = do(operations, ANN, "short", Override(check="materials.complete", result="reject", reason="拒不补交"))
    assert review.outcome == "reject"


def test_a_recheck_asks_the_registry_again_and_can_be_rolled_back(operations, office):
    do(operations, ANN, "held", Override(check="person.alive", result="pass", reason="本人到场"))
    office.change_registry("UPDATE person SET death_date = '2026-10-10'")
    assert "person.alive" not in flagged(do(operations, ANN, "held", side(operations, 24)))
    review = do(operations, ANN, "held", Recheck())
    assert flagged(review) == {"person.alive": "fail"}  # the override was about other rows
    assert {"outcome", "registry", "intervention", "finding"} <= {change.kind for change in review.changes}
    assert do(operations, ANN, "held", Rollback(to=3)).outcome == "pass"
    review = do(operations, ANN, "held", Rollback(to=1))
    assert (review.outcome, review.revision, review.interventions) == ("manual", 6, [])
    with office.operations(registry=None) as offline:
        assert [differences(offline.runner, r) for r in offline.case(ANN, "held").revisions] == [[]] * 6
        assert refusal(offline, ANN, "held", Recheck()) == "no_registry"


def test_wrong_actions_name_their_cause_and_change_nothing(operations):
    wrong = {
        "no_side": Choose(fact="paid_months", candidate=7),
        "no_fact": Correct(fact="max_benefit_months", value="3", reason="r"),
        "no_reading": Correct(evidence="E999", value="3", reason="r"),
        "no_value": Correct(fact="paid_months", value="24 or 25", reason="r"),
        "no_check": Override(check="nothing", result="pass", reason="r"),
        "no_place": AddMark(place=Locator("card", 9), reason="r"),
        "no_revision": Rollback(to=1),
        "no_notice": EditNotice(text="t"),
        "undecided": SignOff(),
        "role": Approve(),
    }
    assert [refusal(operations, ANN, "held", action) for action in wrong.values()] == list(wrong)


def test_a_second_click_or_a_stale_page_does_nothing(any_office):
    any_office.put("held", CONTESTED).run()
    with any_office.operations() as operations, ThreadPoolExecutor(4) as threads:
        version, action = operations.case(ANN, "held").version, side(operations, 24)
        clicks = [threads.submit(operations.perform, ANN, "held", version, action) for _ in range(4)]
        assert sorted(getattr(click.exception(), "key", "done") for click in clicks) == ["done", *["stale"] * 3]
        assert operations.case(ANN, "held").latest.number == 2


def test_a_second_person_approves(operations, office):
    do(operations, BOTH, "held", side(operations, 24))
    assert refusal(operations, BEN, "held", Approve()) == "open"
    do(operations, ANN, "held", SignOff())
    assert refusal(operations, BOTH, "held", Approve()) == "own_work"
    do(operations, BEN, "held", SendBack(reason="再核对"))
    do(operations, ANN, "held", SignOff())
    do(operations, ANN, "held", Correct(fact="paid_months", value="25", reason="r"))
    assert refusal(operations, BEN, "held", Approve()) == "open"  # what was signed off has changed
    do(operations, ANN, "held", SignOff())
    do(operations, BEN, "held", Approve())
    assert refusal(operations, ANN, "held", Recheck()) == "approved"
    seen = operations.case(BEN, "held")
    report = pdf_text(operations.report(seen, "report.pdf"))
    assert all(words in report for words in ("第3版", "审批：ben", "cho认定", "初审通过"))
    assert "待人工核实" in operations.report(operations.case(BEN, "held", 1), "report.md").decode()
    assert [line.name for line in operations.rows(BEN, WorklistFilter(stage="approved"), 10)] == ["held"]
    do(operations, BEN, "held", Reopen(reason="有举报"))
    assert operations.case(ANN, "held").endorsements.approved is None
    operations.publishing.shutdown()
    assert record(office.out / "held")["revision"] == 3


def test_the_notice_is_edited_as_text(operations):
    do(operations, ANN, "short", EditNotice(text='请带身份证到 3 号窗口。\n\n#import "x" <b>'))
    seen = operations.case(ANN, "short")
    assert '请带身份证到3号窗口。#import"x"<b>' in pdf_text(operations.report(seen, "notice.pdf"))
    assert "\\<b\\>" in operations.report(seen, "notice.md").decode()


def test_a_review_is_shown_in_either_language(operations):
    do(operations, ANN, "short", Override(check="materials.complete", result="pass", reason="seen"))
    english = operations.review(operations.case(ANN, "short"), "en")
    assert (english.outcome, english.revision, english.interventions[0].text[:12]) == ("pass", 2, "ann overrode")


def test_the_queue_is_searched_without_spelling_out_an_id_number(operations):
    def found(words):
        return [line.name for line in operations.rows(ANN, WorklistFilter(words=words), 10)]

    assert found("") == ["held", "short"]
    assert found(MAN.name) == found(MAN.id_number.lower()) == found("HELD 失业") == ["held"]
    assert found(MAN.id_number[:10]) == found("%") == []
    assert operations.counts(ANN, WorklistFilter(outcome="manual")).total() == 1


def test_a_reveal_is_logged_and_leaves_the_page_current(operations):
    seen = operations.case(ANN, "held")
    operations.reveal(ANN, seen, "id_number")
    with operations.store.engine.connect() as link:
        assert [(event.actor, event.action) for event in log_entries(link)][-1] == ("ann", "revealed")
    assert operations.case(ANN, "held").version == seen.version
    with pytest.raises(Refused):
        operations.reveal(Actor("dee", frozenset({"analyst"})), seen, "id_number")


def test_an_upload_replaces_no_submission_unless_it_says_so(operations):
    files = [File("form.txt", jobless(WOMAN)["form"].encode())]
    for name, cause in [
        ("short", "name_taken"),
        ("../up", "name"),
        ("review.db", "name"),
        (".x", "name"),
        ("", "name"),
    ]:
        with pytest.raises(Refused) as refused:
            operations.submit(ANN, name, files)
        assert refused.value.key == cause
    assert [
        operations.submit(ANN, "short", [*files, File("x", b"x")], resubmission=True).case.latest.number
        for _ in range(2)
    ] == [2, 2]
    assert operations.case(ANN, operations.submit(ANN, "苏婉清\u3000失业", files).case.id).name == "苏婉清\u3000失业"
