"""The letter to the applicant, as the review page shows it."""

from typing import NamedTuple

from agents.protocol.review_json import Review
from agents.report_composer.view_model import notice_text
from review.store.case_history import CaseHistory
from review.web.request_auth import Visitor


class LetterView(NamedTuple):
    title: str
    text: str


def drafted_text(visitor: Visitor, case: CaseHistory, recorded: Review) -> str:
    return notice_text(recorded, case.latest.read_inputs(visitor.operations.store).setup.wording())


def letter_view(visitor: Visitor, case: CaseHistory, recorded: Review) -> LetterView | None:
    if recorded.outcome != "supplement":
        return None
    return LetterView(visitor.words("case.notice"), case.endorsements.notice or drafted_text(visitor, case, recorded))
