"""Writes down what the other agents found, numbering each piece of evidence as it is first cited."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace

from agents.protocol import review_json
from agents.protocol.messages import (
    ANCHOR,
    SECOND_READING,
    Advice,
    Conflict,
    Decision,
    Dossier,
    Evidence,
    Finding,
    Intervention,
    LegalBasis,
    Lookup,
    OfficialText,
    ReviewContext,
    Settlement,
)
from agents.protocol.passage import Spot
from agents.shared.fingerprints import claimant, fingerprints
from agents.shared.run_checks import condensed, only_evidence
from policy_kb.rules.interpreter import Trace
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Unknown, Value
from policy_kb.values.types import Scalar, to_json


@dataclass(frozen=True)
class Provenance:
    submission: str
    trace_id: str
    files: list[review_json.Input]
    weights: review_json.Input
    ocr: dict[str, str]
    model: review_json.ModelUse | None = None


@dataclass
class Exhibits:
    keys: dict[Evidence, str] = field(default_factory=dict)

    def cite(self, evidence: Iterable[Evidence]) -> list[str]:
        return list(dict.fromkeys(self.keys.setdefault(item, f"E{len(self.keys) + 1}") for item in evidence))


def recorded(
    dossier: Dossier,
    basis: LegalBasis,
    settlement: Settlement,
    decision: Decision,
    provenance: Provenance,
    context: ReviewContext,
    advice: Sequence[Advice] = (),
) -> review_json.Review:
    exhibits, scope, language = Exhibits(), settlement.scopes[0], context.wording.language
    # What decides the outcome is cited first, so that it gets the first numbers.
    for finding in sorted(decision.findings, key=lambda finding: finding.status not in ("fail", "unknown")):
        exhibits.cite(finding.evidence)
    titles = {finding.check: finding.title for finding in decision.findings}
    findings = [_finding(finding, titles, exhibits, context) for finding in decision.findings]
    conflicts = [_conflict(conflict, scope, exhibits, context) for conflict in decision.conflicts]
    facts = _facts(settlement, decision, exhibits, context)
    advised = [_advice(each, titles, exhibits, context) for each in advice]
    cited = [*(name for finding in findings for name in finding.clauses), *(c.clause for c in conflicts if c.clause)]
    cited += [each.source_reference for each in advice if each.source_reference in context.pack.clauses]
    fields = {c.evidence: name for p in dossier.papers for claims in (p.claims, *p.rows) for name, c in claims.items()}
    in_force = {*exhibits.keys, *_amendments(dossier)}
    values = {name: fact.value for name, fact in facts.items()}
    return review_json.Review(
        submission=provenance.submission,
        matter=context.matter.matter if context.matter.form else None,
        matter_title=context.matter.title[language],
        outcome=decision.outcome,
        as_of=context.as_of,
        language=language,
        trace_id=provenance.trace_id,
        headline=list(context.matter.headline),
        facts=facts,
        findings=findings,
        conflicts=conflicts,
        evidence={key: _evidence(item, fields, scope, context) for item, key in exhibits.keys.items()},
        clauses={name: _clause(name, basis.texts.get(name), context) for name in cited},
        papers=[
            review_json.Paper(
                kind=p.kind,
                title=context.title(p.kind),
                place=context.wording.place(replace(p.heading.at, cell=None, paragraph=None)),
            )
            for p in dossier.papers
        ],
        files=provenance.files,
        pack=review_json.Input(name=context.pack.about.name, sha256=context.pack.digest),
        weights=provenance.weights,
        ocr=provenance.ocr,
        interventions=[_intervention(made, made in in_force, scope, context) for made in context.interventions],
        claimant=claimant(values, context),
        fingerprints=fingerprints(dossier, values, [file.sha256 for file in provenance.files], context),
        duplicates=list(context.duplicates),
        model=provenance.model,
        advice=advised,
    )


def _advice(advice: Advice, titles: dict[str, str], exhibits: Exhibits, context: ReviewContext) -> review_json.Advice:
    keys, text = exhibits.cite(advice.evidence), advice.text
    if advice.kind in ("position", "summary"):
        text = ANCHOR.sub(lambda found: f"[{exhibits.keys[advice.evidence[int(found[1][1:]) - 1]]}]", text)
    title = titles.get(advice.about) or context.title(advice.about)
    return review_json.Advice(**vars(advice) | {"title": title, "text": text, "evidence": keys})


def _amendments(dossier: Dossier) -> list[Evidence]:
    """These stand whether or not any finding rests on them."""
    claims = (claim for paper in dossier.papers for each in (paper.claims, *paper.rows) for claim in each.values())
    return [*(c.corrected for c in claims if c.corrected), *(mark.made for mark in dossier.marks if mark.made)]


def _facts(
    settlement: Settlement, decision: Decision, exhibits: Exhibits, context: ReviewContext
) -> dict[str, review_json.Fact]:
    scope, facts = settlement.scopes[0], {}
    undecided = any(c.settled_by == "person" and c.kind != "mark" and not c.decided for c in decision.conflicts)
    derived = (
        name for name, definition in context.matter.define.items() if definition.title and not definition.columns
    )
    for name in (*context.matter.facts, *derived):
        value = scope.resolve(name)[0]
        # A fact that waits for a person has no value yet, though one candidate leads.
        if undecided and any(other.resolve(name)[0] != value for other in settlement.scopes[1:]):
            value = Unknown.because("contested", name)
        traces = (scope.resolve(source)[1] for source in scope.behind(Trace(names={name: None})))
        evidence = [item for trace in traces for item in condensed(only_evidence(trace.evidence))]
        read = settlement.facts.get(name) if type(value) is not Unknown else None
        facts[name] = review_json.Fact(
            title=context.title(name),
            value=_plain(value),
            shown=scope.show(value),
            evidence=exhibits.cite(evidence),
            confidence=round(read.confidence, 4) if read else None,
        )
    return facts


def _finding(
    finding: Finding, titles: dict[str, str], exhibits: Exhibits, context: ReviewContext
) -> review_json.Finding:
    score, overridden = finding.match_score, None
    if finding.overridden:
        override, found = finding.overridden
        overridden = review_json.Overridden(by=override.by, status=found.status, statements=list(found.statements))
    return review_json.Finding(
        check=finding.check,
        title=finding.title,
        agent=finding.agent,
        status=finding.status,
        severity=finding.severity,
        effect=finding.effect,
        statements=list(finding.statements),
        remedy=finding.remedy,
        suggestion=_suggestion(finding, titles, context),
        working=[
            review_json.WorkingStep(
                name=s.name,
                title=s.title,
                value=s.value,
                how=s.how,
                table=list(map(list, s.table)),
                evidence=exhibits.cite(s.evidence),
            )
            for s in finding.working
        ],
        clauses=list(finding.clauses),
        evidence=exhibits.cite(finding.evidence),
        on_the_spot=finding.on_the_spot,
        gaps=[review_json.Gap(kind=gap.kind, subject=gap.subject) for gap in finding.gaps],
        waits_for=finding.waits_for,
        source_reference=context.wording.clause(finding.clauses[0], context.pack.graph),
        match_score=score,
        confidence_level="high" if score >= 90 else "medium" if score >= 60 else "low",
        digest=finding.digest,
        overridden=overridden,
    )


def _suggestion(finding: Finding, titles: dict[str, str], context: ReviewContext) -> str:
    if finding.remedy or finding.status == "fail":
        return context.wording(f"suggestion.{finding.severity}", remedy=finding.remedy)
    if finding.status != "unknown":
        return ""
    if finding.waits_for:
        return context.wording("suggestion.waiting", check=titles[finding.waits_for])
    if finding.effect is None:
        return context.wording("suggestion.idle")
    return context.wording(
        "suggestion.registry" if any(gap.kind == "registry" for gap in finding.gaps) else "suggestion.unknown"
    )


def _conflict(conflict: Conflict, scope: Scope, exhibits: Exhibits, context: ReviewContext) -> review_json.Conflict:
    candidates = [
        review_json.Candidate(
            value=_plain(candidate.value),
            shown=scope.show(candidate.value),
            score=candidate.score,
            sources=[
                review_json.Source(
                    source=b.source,
                    standing=b.standing,
                    dated=b.dated,
                    dimensions=dict(b.dimensions),
                    score=b.score,
                    counted=b.counted,
                    evidence=exhibits.cite(b.evidence),
                )
                for b in candidate.backing
            ],
        )
        for candidate in conflict.candidates
    ]
    return review_json.Conflict(
        fact=conflict.fact,
        title=context.title(conflict.fact),
        kind=conflict.kind,
        settled_by=conflict.settled_by,
        summary=conflict.summary,
        candidates=candidates,
        winner=candidates[0].value
        if conflict.settled_by in ("law", "weights") or (conflict.decided and conflict.kind != "mark")
        else None,
        lead=conflict.lead,
        margin=conflict.margin,
        row=conflict.row,
        weights={name: round(weight, 4) for name, weight in conflict.weights.items()},
        clause=conflict.clause,
        decided_by=conflict.decided.by if conflict.decided else None,
    )


def _intervention(made: Intervention, in_force: bool, scope: Scope, context: ReviewContext) -> review_json.Intervention:
    wording, matter = context.wording, context.matter
    titles = {rule.check: rule.title for rule in matter.checks} | {j.check: j.title for j in matter.judgements}
    if made.kind == "override":
        check = made.subject.removesuffix(SECOND_READING)
        subject = titles[check][wording.language] if check in titles else check
        subject = subject if check == made.subject else wording("judgement.reread_title", subject=subject)
        value = wording("status.pass" if made.value == "pass" else f"severity.{made.value}")
    else:
        spec = context.pack.fields.get(made.subject)
        subject, value = context.title(made.subject), scope.show(spec.typed(made.value)) if spec else made.value
    place = wording.place(made.place) if made.place else ""
    kind = "reread" if made.kind == "correct" and place else made.kind
    text = wording(f"intervention.{kind}", by=made.by, subject=subject, value=value, place=place)
    return review_json.Intervention(
        kind=made.kind,
        subject=made.subject,
        value=made.value,
        reason=made.reason,
        by=made.by,
        at=made.at,
        text=wording("intervention.because", sentence=text, reason=made.reason) if made.reason else text,
        in_force=in_force,
    )


def _evidence(
    item: Evidence, fields: Mapping[Spot | Lookup, str], scope: Scope, context: ReviewContext
) -> review_json.Evidence:
    if isinstance(item, Intervention):
        return _intervention(item, True, scope, context)
    if isinstance(item, Spot):
        return review_json.FileEvidence(**asdict(item.at), text=item.text, field=fields.get(item))
    return review_json.RegistryEvidence(
        title=context.title(item.query),
        sql=item.sql,
        parameters=dict(item.parameters),
        rows=list(map(dict, item.rows)),
        result_hash=item.result_hash,
        synchronised=item.synchronised,
        snapshot=item.snapshot,
        failure=item.failure,
    )


def _clause(name: str, official: OfficialText | None, context: ReviewContext) -> review_json.Clause:
    clause = context.pack.clauses[name]
    law = context.pack.laws[clause.law]
    return review_json.Clause(
        name=context.wording.clause(name, context.pack.graph),
        gist=clause.gist[context.wording.language],
        level=law.level,
        url=(official and official.url) or law.url,
        verified=clause.verified,
        text=official and official.text,
        text_id=official and official.id,
        interpreted_by=[context.wording.article(*other) for other in official.interpreted_by] if official else [],
    )


def _plain(value: Value) -> review_json.Plain:
    return to_json(value) if isinstance(value, Scalar) else None
