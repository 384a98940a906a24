"""What goes to the applicant: the notice to supplement, or the refusal. Nothing in them is addressed to staff."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from agents.protocol.review_json import Clause, FileEvidence, Finding, Refusal, Review
from agents.protocol.wording import Wording
from agents.report_composer.masking import is_typed_id, long_numbers, masked, plain_number
from agents.report_composer.view_model import Endorsements
from policy_kb.values.identifiers import valid_id

LETTERS = {"supplement": "notice", "reject": "refusal"}  # by outcome
_SECTIONS = {"supplement": "notice", "reject": "refusal_letter"}  # of the wording


@dataclass(frozen=True)
class Office:
    """Who sends the letters. What is not given is left blank, to be filled in by hand."""

    name: str = ""
    contact: str = ""
    cure_days: int | None = None


@dataclass(frozen=True)
class Defect:
    statements: list[str]
    remedy: str
    basis: str
    outlook: str


def letter(review: Review, endorsed: Endorsements, office: Office, wording: Wording) -> dict[str, Any]:
    """The data for the Markdown, PDF and Word forms alike, not yet masked."""
    section, blank = _SECTIONS[review.outcome], wording("letter.blank")
    edited = _lines(endorsed.notice or "")
    first, *rest = body = edited or _lines(drafted_text(review, office, wording))
    salutation = first if rest and first.endswith((":", "：")) else ""
    title = wording(f"{section}.{'approved_title' if endorsed.approved else 'title'}")
    if review.refusal and (own := review.refusal.title):
        title = own if endorsed.approved else wording("letter.draft", title=own)
    signature = wording("notice.office", office=office.name or blank)
    return wording.section(section) | {
        "letterhead": office.name,
        "title": title,
        "reference": wording("letter.reference"),
        "salutation": salutation,
        "paragraphs": rest if salutation else body,
        "signature": _lines(signature),
        "officer": wording("notice.officer", contact=office.contact or blank),
        "receipt": wording("notice.receipt"),
        # The parts, for a template that lays the letter out in its own way.
        **_frame(review, office, wording),
        "defects": list(map(asdict, _defects(review, wording))),
        "edited": edited,
        "office": signature,
    }


def drafted_text(review: Review, office: Office, wording: Wording) -> str:
    """The letter's body as plain text, a paragraph to a line, for a reviewer to edit."""
    frame = _frame(review, office, wording)
    items = ("\n".join(_item(n, defect, review, wording)) for n, defect in enumerate(_defects(review, wording), 1))
    return "\n\n".join([frame["addressee"], frame["opening"], *items, frame["closing"]])


def letter_mask(review: Review) -> Callable[[str], str]:
    """Masks every long number that the rules quote from the papers. Of those that staff typed, only ID numbers."""
    quoted = [review.applicant]
    for finding in review.findings:
        # The other checks are never quoted, and may repeat an account number from a reviewer's mark.
        if (found := finding.overridden or finding).severity not in ("manual", "note"):
            quoted += [*found.statements, found.remedy, finding.outlook]
    for fact in review.facts.values():
        if valid_id(fact.shown):
            places = (review.evidence[key] for key in fact.evidence)
            quoted += [fact.shown, *(place.text for place in places if isinstance(place, FileEvidence))]
    known = {plain_number(found[0]) for text in quoted for found in long_numbers(text)}
    return partial(masked, is_id=partial(is_typed_id, known=known))


def _frame(review: Review, office: Office, wording: Wording) -> dict[str, str]:
    section = _SECTIONS[review.outcome]
    if review.outcome == "reject":
        closing = "\n".join(_appeals(review, wording))
    else:
        closing = wording("notice.closing_in_days" if office.cure_days else "notice.closing", days=office.cure_days)
    return {
        "addressee": wording("notice.addressee", applicant=review.applicant or wording("notice.unnamed")),
        "opening": wording(f"{section}.opening", matter=review.matter_title, submission=review.submission),
        "closing": closing,
    }


def _appeals(review: Review, wording: Wording) -> list[str]:
    if not (appeals := (review.refusal or Refusal()).appeals):
        return [wording("refusal_letter.no_appeals")]
    basis = _cited([review.clauses[key] for appeal in appeals for key in appeal.clauses], wording)
    return [*(appeal.text for appeal in appeals), wording("refusal_letter.basis") + wording("label.colon") + basis]


def _defects(review: Review, wording: Wording) -> list[Defect]:
    """Every one, with none left out for length: the applicant is told once."""
    return [
        Defect(_statements(f, wording), (f.overridden or f).remedy, _basis(f, review, wording), f.outlook)
        for f in review.findings
        if f.effect == review.outcome
    ]


def _statements(finding: Finding, wording: Wording) -> list[str]:
    """An overridden finding's own statement is the reviewer's reason, which is for the office."""
    if (found := finding.overridden) is None:
        return finding.statements
    if found.to_applicant:
        return _lines(found.to_applicant)
    if (found.status, found.severity) == ("fail", finding.effect):
        return found.statements
    return [wording("letter.not_met", check=finding.title)]


def _basis(finding: Finding, review: Review, wording: Wording) -> str:
    """A refusal can be contested, so it names every law that it rests on."""
    main, *others = (review.clauses[key] for key in finding.clauses)
    more = [clause for clause in others if review.outcome == "reject" and clause.level != "practice"]
    return _cited([main, *more], wording)


def _cited(clauses: list[Clause], wording: Wording) -> str:
    return wording("join.sides").join(dict.fromkeys(clause.name for clause in clauses))


def _item(n: int, defect: Defect, review: Review, wording: Wording) -> Iterator[str]:
    section = _SECTIONS[review.outcome]
    yield wording("letter.item", n=n, text="\n".join(defect.statements))
    parts = {"letter.outlook": defect.outlook, f"{section}.remedy": defect.remedy, f"{section}.basis": defect.basis}
    yield from (wording(label) + wording("label.colon") + text for label, text in parts.items() if text)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
