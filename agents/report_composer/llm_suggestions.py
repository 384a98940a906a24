"""A model's plain wording for what an applicant must be told. It is shown beside the pack's, never in a notice."""

from collections.abc import Sequence

from agents.llm.gateway import PROMPTS, LlmAnswer, LlmGateway, OneLine, Prompt
from agents.llm.grounding import faithful
from agents.protocol.messages import Advice, Finding, ReviewContext

MAX_FINDINGS, MAX_DEFECTS = 6, 5


class Suggestion(LlmAnswer):
    suggestion: OneLine


SUGGESTION = Prompt(PROMPTS / "suggestion.md", Suggestion)


def suggest(findings: Sequence[Finding], gateway: LlmGateway, context: ReviewContext) -> list[Advice]:
    # A reviewer's own reasons are not the model's to reword.
    failed = [f for f in findings if f.effect in ("supplement", "reject") and not f.overridden]
    return list(filter(None, (suggestion(finding, gateway, context) for finding in failed[:MAX_FINDINGS])))


def suggestion(finding: Finding, gateway: LlmGateway, context: ReviewContext) -> Advice | None:
    defects, basis = finding.statements[:MAX_DEFECTS], context.wording.clause(finding.clauses[0], context.pack.graph)
    result = context.wording(f"severity.{finding.severity}")
    data = {"check": finding.title, "result": result, "defects": defects, "remedy": finding.remedy, "basis": basis}

    def ground(answer: Suggestion) -> Advice:
        text = faithful(answer.suggestion, finding.title, *defects, finding.remedy, basis)
        return Advice("suggestion", finding.check, text)

    return gateway.ask(SUGGESTION, data, ground)
