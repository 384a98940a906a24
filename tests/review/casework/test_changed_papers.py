"""Papers arrive over time, and nothing that people have done is lost to them."""

import pytest

from agents.document_parser.formats.named_file import File
from agents.protocol.blocks import Locator
from review.casework import actions
from review.casework.actions import AddMark, Approve, Correct, EditNotice, Recheck, Rollback, SendBack, SignOff
from review.errors import Refused
from review.intake.submit import save_files
from review.pipeline.runner import ReviewRunner
from review.replay import differences
from review.web.history_view import defects
from tests.helpers import MAN
from tests.review.fixtures import ANN, BEN, do, jobless, refusal

CARD = f"居民身份证\n姓名 {MAN.name}\n民族 汉\n住址 虚构市\n公民身份号码 {MAN.id_number}"
PROOF = f"解除劳动合同证明\n姓名：{MAN.name}\n解除原因：本人辞职"


@pytest.fixture
def operations(office):
    assert office.put("a", jobless(card=None)).run() == {"a": "supplement"}
    with office.operations() as operations:
        yield operations


def adding(operations, replaces="", **texts):
    added = save_files(operations.store, [File(name, text.encode()) for name, text in texts.items()])
    return actions.AddPapers(added=added, replaces=replaces)


def names(operations):
    return [file.name for file in operations.review(operations.case(ANN, "a")).files]


def states(operations):
    return [defect.state for defect in defects(operations.store, operations.case(ANN, "a"), "en")]


def test_a_missing_paper_is_added_replaced_withdrawn_and_restored(operations):
    assert states(operations) == ["open"]
    assert do(operations, ANN, "a", adding(operations, card=CARD)).outcome == "pass"
    assert states(operations) == ["cured"]
    assert refusal(operations, ANN, "a", adding(operations, again=CARD)) == "nothing_new"
    do(operations, ANN, "a", adding(operations, card="另附一页"))
    do(operations, ANN, "a", adding(operations, "card (2)", note="改附这一页"))
    assert names(operations) == ["form", "card", "note"]
    do(operations, ANN, "a", actions.WithdrawPaper(file="note", reason="r"))
    assert do(operations, ANN, "a", actions.WithdrawPaper(file="card", reason="r")).outcome == "supplement"
    assert refusal(operations, ANN, "a", actions.WithdrawPaper(file="card", reason="r")) == "no_file"
    assert refusal(operations, ANN, "a", actions.WithdrawPaper(file="form", reason="r")) == "last_file"
    assert do(operations, ANN, "a", Rollback(to=2)).outcome == "pass"
    assert not any(differences(ReviewRunner(operations.store), r) for r in operations.case(ANN, "a").revisions)


def test_a_run_puts_no_old_papers_over_a_cure(office, operations):
    do(operations, ANN, "a", adding(operations, card=CARD))
    assert (office.run(), office.case("a").latest.number) == ({"a": "pass"}, 2)
    for _ in range(2):
        assert office.put("a", jobless(card=None, note="另附一页")).run() == {"a": "pass"}
    assert (names(operations), office.case("a").latest.number) == (["form", "card", "note"], 3)
    do(operations, ANN, "a", actions.WithdrawPaper(file="note", reason="r"))
    do(operations, ANN, "a", SignOff())
    do(operations, BEN, "a", Approve())
    office.run()
    assert (names(operations), office.case("a").stage) == (["form", "card"], "approved")


def test_a_resubmission_outlasts_a_run_can_be_undone_and_voids_no_approval(office, operations):
    files = [File("form", jobless()["form"].encode()), File("card", CARD.encode())]
    operations.submit(ANN, "a", files, resubmission=True)
    assert office.run() == {"a": "pass"}
    assert do(operations, ANN, "a", Rollback(to=1)).outcome == "supplement"
    do(operations, ANN, "a", SignOff())
    do(operations, BEN, "a", Approve())
    with pytest.raises(Refused, match="approved"):
        operations.submit(ANN, "a", files, resubmission=True)
    assert refusal(operations, ANN, "a", adding(operations, card=CARD)) == "approved"


def test_a_decision_lasts_until_a_new_paper_speaks_of_its_fact(operations):
    do(operations, ANN, "a", Correct(fact="involuntary", value="是", reason="r"))
    do(operations, ANN, "a", AddMark(place=Locator("form"), reason="字迹潦草", hold=False))
    assert [made.kind for made in do(operations, ANN, "a", adding(operations, card=CARD)).interventions] == [
        "correct",
        "mark",
    ]
    review = do(operations, ANN, "a", adding(operations, proof=PROOF))
    assert [made.kind for made in review.interventions] == ["mark"]
    assert "intervention" in [change.kind for change in review.changes]


def test_a_sign_off_stands_until_a_finding_changes(office, operations, monkeypatch):
    do(operations, ANN, "a", SignOff())
    do(operations, ANN, "a", Recheck())
    monkeypatch.setattr("review.intake.submit.release_hash", lambda: "newer")
    monkeypatch.setattr("review.pipeline.runner.release_hash", lambda: "newer")
    office.run()
    case = office.case("a")
    assert (case.latest.number, case.stage, case.endorsements.signed_off[0]) == (3, "signed_off", "ann")
    office.change_registry(f"UPDATE person SET death_date = '2026-10-10' WHERE id_number = '{MAN.id_number}'")
    do(operations, ANN, "a", Recheck())
    assert (office.case("a").stage, office.case("a").sign_off_lapsed) == ("open", True)


def test_an_objection_shows_until_the_next_sign_off(office, operations):
    do(operations, ANN, "a", SignOff())
    do(operations, BEN, "a", SendBack(reason="再核对"))
    do(operations, ANN, "a", Recheck())
    assert office.case("a").sent_back.detail["reason"] == "再核对"
    do(operations, ANN, "a", SignOff())
    assert office.case("a").sent_back is None


def test_an_edited_notice_lasts_while_its_grounds_do_and_is_restored(office, operations):
    do(operations, ANN, "a", EditNotice(text="请到 3 号窗口"))
    do(operations, ANN, "a", AddMark(place=Locator("form"), reason="备注", hold=False))
    assert office.case("a").endorsements.notice == "请到 3 号窗口"
    do(operations, ANN, "a", EditNotice(text="请到 5 号窗口"))
    do(operations, ANN, "a", adding(operations, card=CARD))
    assert office.case("a").endorsements.notice is None
    do(operations, ANN, "a", Rollback(to=1))
    assert office.case("a").endorsements.notice == "请到 3 号窗口"


def test_a_withdrawn_case_frees_its_duplicate_and_stays_withdrawn(office):
    assert office.put("a", jobless()).put("b", jobless()).run() == {"a": "manual", "b": "manual"}
    with office.operations() as operations:
        do(operations, ANN, "b", actions.Withdraw(reason="重复上传"))
        office.run()
        assert (office.case("a").latest.outcome, office.case("b").stage) == ("pass", "withdrawn")
        assert refusal(operations, ANN, "b", Recheck()) == "withdrawn"
        assert refusal(operations, ANN, "a", actions.Reinstate()) == "not_withdrawn"
        do(operations, ANN, "b", actions.Reinstate())
        assert office.case("a").latest.outcome == "manual"


@pytest.mark.parametrize("filed_as", ["card", "身份证"])
def test_a_cure_that_is_also_filed_in_the_inbox_is_no_news_then_or_later(office, operations, filed_as):
    do(operations, ANN, "a", adding(operations, card=CARD))
    office.put("a", jobless(card=None) | {filed_as: CARD}).run()
    do(operations, ANN, "a", adding(operations, "card", card=CARD + "\n复印件"))
    office.run()
    assert (names(operations), office.case("a").latest.cause) == (["form", "card"], "add_papers")


def test_a_replacement_takes_its_files_place_and_ends_a_join_to_it(operations):
    do(operations, ANN, "a", adding(operations, page="续页", card=CARD))
    do(operations, ANN, "a", actions.JoinPaper(file="page"))
    review = do(operations, ANN, "a", adding(operations, "form", new=jobless(reason="合同到期")["form"]))
    assert (names(operations), review.interventions) == (["new", "page", "card"], [])
