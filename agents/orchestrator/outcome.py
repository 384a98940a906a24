"""From findings to the one recommendation."""

from dataclasses import replace

from agents.orchestrator.conflicts import summary
from agents.orchestrator.reviewer_decisions import apply_override
from agents.protocol.messages import SECOND_READING, Conflict, Decision, Finding, Outcome, ReviewContext, Settlement
from policy_kb.pack_format.gate_schema import VALID_PAPERS
from policy_kb.rules.schema import Judgement, Rule, Severity
from policy_kb.rules.unknown import Gap

# Gaps that a reviewer must clear up, whatever else is wrong with the submission.
_NEVER_EXPLAINED = ("registry", "contested", "doubtful", "bad_row", "rows_differ", "stale", "judgement", "error")


def decide(findings: tuple[Finding, ...], settlement: Settlement, context: ReviewContext) -> Decision:
    checks = context.matter.checks
    rules: dict[str, Rule | Judgement] = {rule.check: rule for rule in checks}
    rules |= {each.check: each for each in context.matter.judgements}
    rules |= {rule.check + SECOND_READING: rule for rule in checks}
    # The pack did not ask for this check, so it is shown only when it has something to say.
    findings = tuple(f for f in findings if (f.check, f.status) != (VALID_PAPERS, "not_applicable"))
    ordered = sorted(findings, key=lambda finding: list(rules).index(finding.check))
    ordered = [apply_override(finding, rules[finding.check], settlement.scopes[0], context) for finding in ordered]
    failed = {finding.check for finding in ordered if finding.status == "fail"}
    explains = {name: rule.check for rule in checks if rule.check in failed for name in rule.accounts_for}
    ordered = [replace(finding, waits_for=_explained_by(finding.gaps, explains)) for finding in ordered]
    conflicts = [_final_conflict(conflict, ordered) for conflict in settlement.conflicts]
    summarised = (replace(conflict, summary=summary(conflict, settlement.scopes[0], context)) for conflict in conflicts)
    ordered = _adjust_for_refusal(ordered, checks)
    return Decision(outcome_of(ordered), tuple(ordered), tuple(summarised))


def _adjust_for_refusal(findings: list[Finding], checks: tuple[Rule, ...]) -> list[Finding]:
    """If the outcome would be a refusal, `bars_refusal` checks go to a person, and `bars_pass_only` ones are notes."""

    def regrade(severity: Severity, names: set[str], among: list[Finding]) -> list[Finding]:
        return [replace(f, severity=severity) if f.check in names and not f.overridden else f for f in among]

    refusing = regrade("note", {rule.check for rule in checks if rule.bars_pass_only}, findings)
    if outcome_of(refusing) != "reject":
        return findings
    return regrade("manual", {rule.check for rule in checks if rule.bars_refusal}, refusing)


def outcome_of(findings: list[Finding]) -> Outcome:
    effects = {finding.effect for finding in findings}
    graded: tuple[Outcome, ...] = ("manual", "reject", "supplement")
    return next((outcome for outcome in graded if outcome in effects), "pass")


def _explained_by(gaps: tuple[Gap, ...], explains: dict[str, str]) -> str | None:
    """The failed check that accounts for all of these gaps."""
    causes = [None if g.kind in _NEVER_EXPLAINED else explains.get(g.kind) or explains.get(g.subject) for g in gaps]
    return causes[0] if causes and all(causes) else None


def _final_conflict(conflict: Conflict, findings: list[Finding]) -> Conflict:
    """Records who cleared a mark, and makes an open conflict immaterial if no finding depends on it."""
    if conflict.kind == "mark":
        mark = conflict.candidates[0].backing[0].evidence[0]
        cleared = (f.overridden[0] for f in findings if f.overridden and f.status == "pass" and mark in f.evidence)
        return replace(conflict, decided=next(cleared, None))
    gaps = (gap for f in findings for gap in (f.overridden[1] if f.overridden else f).gaps)
    at_stake = conflict.decided or any((gap.kind, gap.subject) == ("contested", conflict.fact) for gap in gaps)
    return replace(conflict, settled_by="immaterial") if conflict.settled_by == "person" and not at_stake else conflict
