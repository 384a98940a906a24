"""The letter to the applicant, as the review page shows it."""

from typing import NamedTuple

from agents.protocol.review_json import Review
from agents.report_composer.letters import LETTERS, letter_mask
from review.store.case_history import CaseHistory
from review.web.request_auth import Visitor


class LetterView(NamedTuple):
    name: str  # of its files
    title: str
    text: str
    masked_text: str  # as it is printed: unlike the rest of the page, it shows an account number that was typed
    caution: str  # to the reviewer


def drafted_text(visitor: Visitor, case: CaseHistory, recorded: Review) -> str:
    return visitor.operations.publisher.drafted_letter(recorded)


def letter_view(visitor: Visitor, case: CaseHistory, recorded: Review) -> LetterView | None:
    if (name := LETTERS.get(recorded.outcome)) is None:
        return None
    text = case.endorsements.notice or drafted_text(visitor, case, recorded)
    caution = _caution(visitor, recorded) if name == "refusal" else ""
    return LetterView(name, visitor.words(f"case.{name}"), text, letter_mask(recorded)(text), caution)


def _caution(visitor: Visitor, review: Review) -> str:
    if not (review.refusal and review.refusal.appeals):
        return visitor.words("case.appeals_blank")
    verified = all(review.clauses[key].verified for appeal in review.refusal.appeals for key in appeal.clauses)
    return "" if verified else visitor.words("case.appeals_unverified")
