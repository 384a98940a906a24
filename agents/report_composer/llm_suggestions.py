"""A model's plain words for what an applicant must be told. They stand beside the pack's, and never in a notice."""

from collections.abc import Sequence

from agents.llm.gateway import PROMPTS, Adviser, Answer, Line, Prompt
from agents.llm.grounding import faithful
from agents.protocol.messages import Advice, Brief, Finding

MOST_FINDINGS, MOST_DEFECTS = 6, 5


class Suggestion(Answer):
    suggestion: Line


SUGGESTION = Prompt(PROMPTS / "suggestion.md", Suggestion)


def suggest(findings: Sequence[Finding], adviser: Adviser, brief: Brief) -> list[Advice]:
    # A reviewer's own reasons are not the model's to reword.
    told = [f for f in findings if f.effect in ("supplement", "reject") and not f.overridden]
    return list(filter(None, (suggestion(finding, adviser, brief) for finding in told[:MOST_FINDINGS])))


def suggestion(finding: Finding, adviser: Adviser, brief: Brief) -> Advice | None:
    defects, basis = finding.statements[:MOST_DEFECTS], brief.wording.clause(finding.clauses[0], brief.pack.graph)
    result = brief.wording(f"severity.{finding.severity}")
    data = {"check": finding.title, "result": result, "defects": defects, "remedy": finding.remedy, "basis": basis}

    def ground(said: Suggestion) -> Advice:
        text = faithful(said.suggestion, finding.title, *defects, finding.remedy, basis)
        return Advice("suggestion", finding.check, text)

    return adviser.ask(SUGGESTION, data, ground)
