"""What a model wrote, arranged for a reader and labelled as a model's. Reports and the workbench share it."""

from dataclasses import dataclass

from agents.protocol import review_json
from agents.protocol.wording import Wording

READINGS, ON_CONFLICTS = ("paper", "field"), ("position", "summary")
_IN_ONE_LANGUAGE = (*ON_CONFLICTS, "suggestion")  # asked in the review's own words


@dataclass(frozen=True)
class Aside:
    label: str
    heading: str
    text: str
    evidence: list[str]


def on_finding(review: review_json.Review, check: str, wording: Wording) -> list[Aside]:
    about = (a for a in review.advice if a.about == check and a.kind not in (*READINGS, *ON_CONFLICTS))
    return [_aside(advice, review, wording) for advice in about]


def on_conflict(review: review_json.Review, conflict: review_json.Conflict, wording: Wording) -> list[Aside]:
    about = (a for a in review.advice if a.about == conflict.fact and a.kind in ON_CONFLICTS)
    return [_aside(advice, review, wording) for advice in about if conflict.kind not in ("mark", "policy")]


def on_papers(review: review_json.Review, wording: Wording) -> list[Aside]:
    return [_aside(advice, review, wording) for advice in review.advice if advice.kind in READINGS]


def model_notes(review: review_json.Review, wording: Wording) -> list[str]:
    """Notes that say why the model gave no answer."""
    unanswered = (call for call in (review.model.calls if review.model else ()) if not call.heard)
    reasons = (wording(f"unheard.{call.failure}", status=call.status) for call in unanswered)
    return [wording("note.no_model", reason=reason) for reason in dict.fromkeys(reasons)]


def model_usage(review: review_json.Review, wording: Wording) -> str:
    if not (review.model and (calls := review.model.calls)):
        return ""
    discarded = sum(call.heard and bool(call.failure or call.void) for call in calls)
    return wording("note.model", model=review.model.name, n=len(calls), discarded=discarded)


def carried_over(recorded: review_json.Review, translated: review_json.Review) -> dict[str, object]:
    """A translation keeps the model's words as it wrote them."""
    advice = [advice for advice in translated.advice if advice.kind not in _IN_ONE_LANGUAGE]
    return {"advice": advice + [a for a in recorded.advice if a.kind in _IN_ONE_LANGUAGE], "model": recorded.model}


def _aside(advice: review_json.Advice, review: review_json.Review, wording: Wording) -> Aside:
    if advice.kind == "opinion":
        clause = review.clauses.get(advice.source_reference or "")
        heading = wording(
            f"advice.{advice.answer}",
            clause=clause.name if clause else advice.source_reference,
            score=advice.match_score,
            confidence=wording(f"advice.{advice.confidence_level}"),
        )
    else:
        answer = wording(f"status.{advice.answer}") if advice.kind == "preview" else advice.answer
        heading = wording(f"advice.{advice.kind}", subject=advice.title, answer=answer)
    return Aside(wording("label.model"), heading, advice.text, advice.evidence)
