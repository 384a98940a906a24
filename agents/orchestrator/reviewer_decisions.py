"""Applies reviewers' decisions. Each is one more input: it is cited as evidence, and the rules run on from it."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from typing import cast

from agents.orchestrator.resolve_one_fact import FactEvidence, Resolution
from agents.orchestrator.sources import grounds
from agents.protocol.messages import (
    Candidate,
    Claim,
    Dossier,
    Evidence,
    Finding,
    Intervention,
    Lookup,
    Mark,
    ReviewContext,
    ScoredSource,
)
from agents.protocol.passage import Spot
from policy_kb.rules.schema import Judgement, Rule, Severity
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Known
from policy_kb.values.types import Scalar, to_json


def amended(dossier: Dossier, context: ReviewContext) -> Dossier:
    """With the readings that were corrected, and the places that were marked."""
    corrections = {(made.place, made.subject): made for made in context.interventions if made.kind == "correct"}

    def reread(claims: Mapping[str, Claim]) -> dict[str, Claim]:
        read = dict(claims)
        for name, claim in claims.items():
            made = corrections.get((claim.evidence.at, name)) if isinstance(claim.evidence, Spot) else None
            if made and (value := context.pack.fields[name].typed(made.value)) is not None:
                read[name] = Claim(value, claim.evidence, corrected=made)
        return read

    papers = dossier.papers
    if corrections:
        papers = tuple(replace(p, claims=reread(p.claims), rows=tuple(map(reread, p.rows))) for p in papers)
    marks = (
        Mark(Spot(made.place, made.reason), made.value == "manual", None, made)
        for made in context.interventions
        if made.kind == "mark" and made.place
    )
    return replace(dossier, papers=papers, marks=(*dossier.marks, *marks))


def decided(resolution: Resolution, fact_evidence: FactEvidence, context: ReviewContext) -> Resolution:
    """A reviewer's value for a fact stands, whatever the sources weigh."""
    about = (made for made in reversed(context.interventions) if made.kind in ("choose", "correct") and not made.place)
    if (made := next((made for made in about if made.subject == fact_evidence.fact), None)) is None:
        return resolution
    candidates = resolution.conflict.candidates if resolution.conflict else ()
    chosen = next((c for c in candidates if c.value is not None and str(to_json(c.value)) == made.value), None)
    value: Scalar | None = chosen.value if chosen else context.pack.fields[fact_evidence.fact].typed(made.value)
    if value is None:
        return resolution
    fact = Known(value, (*grounds([sourced for sourced in fact_evidence.stated if sourced.value == value]), made))
    if resolution.conflict is None:
        return Resolution((fact,))
    first = next((c for c in candidates if c.value == value), Candidate(value, (ScoredSource(made.by, None, (made,)),)))
    ranked = (first, *(candidate for candidate in candidates if candidate is not first))
    return Resolution((fact,), replace(resolution.conflict, settled_by="person", candidates=ranked, decided=made))


def overridden(finding: Finding, rule: Rule | Judgement, scope: Scope, context: ReviewContext) -> Finding:
    """An override is of one finding on one body of evidence, and lapses when either changes."""
    finding = replace(finding, digest=_digest(finding))
    about = (
        made for made in reversed(context.interventions) if made.kind == "override" and made.subject == finding.check
    )
    if (made := next((made for made in about if made.against == finding.digest), None)) is None:
        return finding
    passed = made.value == "pass"
    return replace(
        finding,
        status="pass" if passed else "fail",
        severity=finding.severity if passed else cast(Severity, made.value),
        statements=(made.reason,),
        remedy="" if passed else scope.say(rule.remedy),
        evidence=(made, *finding.evidence),
        on_the_spot=finding.on_the_spot + 1,
        gaps=(),
        overridden=(made, finding),
    )


def _digest(finding: Finding) -> str:
    said = finding.status, len(finding.statements), sorted(gap.kind for gap in finding.gaps)
    return hashlib.sha256(repr([said, sorted(map(_identity, finding.evidence))]).encode()).hexdigest()[:16]


def _identity(evidence: Evidence) -> str:
    match evidence:
        case Spot(at, text):
            return f"{at.file} {at.page} {at.sheet} {at.cell} {text}"
        case Lookup():
            return f"{evidence.query} {evidence.result_hash}"
        case Intervention():
            return f"{evidence.subject} {evidence.value}"
