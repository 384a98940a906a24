"""Compares the findings with those that a model's reading would give. The original findings always stand."""

from collections.abc import Sequence
from dataclasses import replace

from agents.protocol.messages import SECOND_READING, Advice, Finding, ReviewContext
from policy_kb.rules.schema import Severity
from policy_kb.rules.unknown import Gap


def missed(findings: Sequence[Finding]) -> set[str]:
    """The facts that a check lacked, and that a paper may state without a known label."""
    return {gap.subject for f in findings for gap in f.gaps if gap.kind in ("not_found", "own_word", "no_record")}


def compared(
    first: Sequence[Finding], second: Sequence[Finding], context: ReviewContext
) -> tuple[list[Finding], list[Advice]]:
    """An unknown check gets a preview. A decided one that would change gets a second finding, for manual review."""
    holds, advice, others = [], [], {finding.check: finding for finding in second}
    for finding in first:
        other = others[finding.check]
        preview = Advice("preview", finding.check, " ".join(other.statements[:3]), other.status, other.evidence[:4])
        if finding.status == "unknown":
            advice += [preview] if other.status != "unknown" else []
        elif _effect(finding) != _effect(other):
            holds.append(_hold(finding, preview, context))
            advice.append(replace(preview, about=holds[-1].check))
    return holds, advice


def _effect(finding: Finding) -> Severity | None:
    return None if finding.effect == "note" else finding.effect


def _hold(finding: Finding, preview: Advice, context: ReviewContext) -> Finding:
    return Finding(
        check=finding.check + SECOND_READING,
        title=context.wording("judgement.reread_title", subject=finding.title),
        agent="CrossRefOrchestrator",
        status="unknown",
        severity="manual",
        statements=(context.wording("judgement.reread", subject=finding.title),),
        clauses=finding.clauses,
        evidence=preview.evidence,
        on_the_spot=len(preview.evidence),
        gaps=(Gap("judgement", finding.check),),
    )
