"""From findings to the one recommendation."""

from dataclasses import replace

from agents.orchestrator.disputes import summary
from agents.orchestrator.interventions import overridden
from agents.protocol import Brief, Conflict, Decision, Finding, Outcome, Settlement
from policy_kb.rules.unknown import Gap

# These are the office's to clear up, whatever else is wrong with the submission.
_NEVER_EXCUSED = ("registry", "contested", "doubtful", "error")


def decide(findings: tuple[Finding, ...], settlement: Settlement, brief: Brief) -> Decision:
    rules = {rule.check: rule for rule in brief.matter.checks}
    ordered = sorted(findings, key=lambda finding: list(rules).index(finding.check))
    ordered = [overridden(finding, rules[finding.check], settlement.scopes[0], brief) for finding in ordered]
    explains = {name: f.check for f in ordered if f.status == "fail" for name in rules[f.check].accounts_for}
    ordered = [replace(finding, waits_for=_excuse(finding.gaps, explains)) for finding in ordered]
    conflicts = [_closed(conflict, ordered) for conflict in settlement.conflicts]
    summarised = (replace(conflict, summary=summary(conflict, settlement.scopes[0], brief)) for conflict in conflicts)
    if outcome_of(ordered) == "reject":
        ordered = [
            replace(f, severity="manual") if rules[f.check].bars_refusal and not f.overridden else f for f in ordered
        ]
    return Decision(outcome_of(ordered), tuple(ordered), tuple(summarised))


def outcome_of(findings: list[Finding]) -> Outcome:
    effects = {finding.effect for finding in findings}
    graded: tuple[Outcome, ...] = ("manual", "reject", "supplement")
    return next((outcome for outcome in graded if outcome in effects), "pass")


def _excuse(gaps: tuple[Gap, ...], explains: dict[str, str]) -> str | None:
    """The failed check that accounts for all of these gaps."""
    causes = [
        None if gap.kind in _NEVER_EXCUSED else explains.get(gap.kind) or explains.get(gap.subject) for gap in gaps
    ]
    return causes[0] if causes and all(causes) else None


def _closed(conflict: Conflict, findings: list[Finding]) -> Conflict:
    """A person is asked only where the findings differ."""
    if conflict.kind == "mark":
        mark = conflict.candidates[0].backing[0].evidence[0]
        cleared = (f.overridden[0] for f in findings if f.overridden and f.status == "pass" and mark in f.evidence)
        return replace(conflict, decided=next(cleared, None))
    gaps = (gap for f in findings for gap in (f.overridden[1] if f.overridden else f).gaps)
    at_stake = conflict.decided or any((gap.kind, gap.subject) == ("contested", conflict.fact) for gap in gaps)
    return replace(conflict, settled_by="immaterial") if conflict.settled_by == "person" and not at_stake else conflict
