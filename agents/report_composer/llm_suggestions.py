"""A model's plain words for what an applicant must be told. They stand beside the pack's, and never in a notice."""

from collections.abc import Sequence

from agents.llm.gateway import PROMPTS, LlmAnswer, LlmGateway, OneLine, Prompt
from agents.llm.grounding import faithful
from agents.protocol.messages import Advice, Finding, ReviewContext

MOST_FINDINGS, MOST_DEFECTS = 6, 5


class Suggestion(LlmAnswer):
    suggestion: OneLine


SUGGESTION = Prompt(PROMPTS / "suggestion.md", Suggestion)


def suggest(findings: Sequence[Finding], gateway: LlmGateway, context: ReviewContext) -> list[Advice]:
    # A reviewer's own reasons are not the model's to reword.
    told = [f for f in findings if f.effect in ("supplement", "reject") and not f.overridden]
    return list(filter(None, (suggestion(finding, gateway, context) for finding in told[:MOST_FINDINGS])))


def suggestion(finding: Finding, gateway: LlmGateway, context: ReviewContext) -> Advice | None:
    defects, basis = finding.statements[:MOST_DEFECTS], context.wording.clause(finding.clauses[0], context.pack.graph)
    result = context.wording(f"severity.{finding.severity}")
    data = {"check": finding.title, "result": result, "defects": defects, "remedy": finding.remedy, "basis": basis}

    def ground(said: Suggestion) -> Advice:
        text = faithful(said.suggestion, finding.title, *defects, finding.remedy, basis)
        return Advice("suggestion", finding.check, text)

    return gateway.ask(SUGGESTION, data, ground)
