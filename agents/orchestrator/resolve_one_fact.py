"""Settles one fact: by the law's precedence, then by the weight matrix. If neither decides, it stays open."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from math import prod

from agents.orchestrator.paper_inputs import to_known
from agents.orchestrator.scoring import candidates, decided_by_age, row_for
from agents.orchestrator.sources import SourcedClaim, grounds, in_order
from agents.orchestrator.weight_matrix import Matrix, Scale
from agents.protocol.messages import Candidate, Conflict, ConflictKind, Paper, ReviewContext, ScoredSource
from policy_kb.pack_format.fact_schema import Precedence
from policy_kb.rules.unknown import Gap, GapKind, Known, Unknown
from policy_kb.values.types import Scalar


@dataclass(frozen=True)
class Resolution:
    options: tuple[Known, ...]  # more than one where the evidence does not decide
    conflict: Conflict | None = None


@dataclass(frozen=True)
class FactEvidence:
    fact: str
    papers: list[Paper]  # the papers that may state the fact
    sourced_claims: list[SourcedClaim]
    registry_gaps: list[Gap]
    if_unstated: Unknown  # the result if no source states the fact
    unplaced: bool = False  # whether some paper is of no known kind, and so was not read

    @property
    def stated(self) -> list[SourcedClaim]:
        return [source for source in self.sourced_claims if source.claim.value is not None]


# The only way in which the weight matrix affects a review. The set holds the values that may win.
Weigh = Callable[[FactEvidence, set[Scalar], Matrix, ReviewContext], Resolution]


def resolve_fact(evidence: FactEvidence, matrix: Matrix, context: ReviewContext, weigh: Weigh) -> Resolution:
    spec = context.matter.facts[evidence.fact]
    if spec.prevails and (resolution := _by_precedence(evidence, spec.prevails, context)):
        return resolution
    if evidence.registry_gaps and not spec.identifies:
        return _unknown(Unknown(tuple(dict.fromkeys(evidence.registry_gaps))), evidence.sourced_claims)
    if not evidence.stated:
        return _unclear(evidence, evidence.sourced_claims)
    if not any(source.credible for source in evidence.stated):
        return _gap("invalid", evidence, evidence.stated, str(evidence.stated[0].value))
    supported = [
        s for s in evidence.stated if s.credible and s.in_order and (spec.own_word == "suffices" or not s.own_word)
    ]
    if not supported:
        vague = [source for source in evidence.sourced_claims if source.claim.value is None]
        return _unclear(evidence, vague) if vague else _gap("own_word", evidence, evidence.stated)
    # Words that were not understood might contradict the other sources.
    for source in evidence.sourced_claims:
        if (leaning := source.claim.leaning) and not all(leaning.leaves_standing(s.value) for s in supported):
            return _unclear(evidence, [source])
    return weigh(evidence, {source.value for source in supported}, matrix, context)


def _by_precedence(evidence: FactEvidence, precedence: Precedence, context: ReviewContext) -> Resolution | None:
    kinds = context.matter.kinds_named([precedence.paper])
    papers = [paper for paper in evidence.papers if paper.kind in kinds]
    # A flawed record may still be the first made.
    papers = [p for p in papers if in_order(replace(p, flaws=()) if precedence.first_made else p, context)]
    prevailing = [source for source in evidence.sourced_claims if source.paper in papers]
    if not papers or (precedence.first_made and all(paper.failed for paper in papers)):
        return _unknown(evidence.if_unstated, []) if precedence.indispensable else None
    if precedence.first_made and evidence.unplaced and len({source.value for source in evidence.stated}) > 1:
        # The sources differ, and the paper that nobody recognised may be the earliest of them.
        return _unknown(Unknown.because("unreadable", kinds[0]), prevailing)
    if precedence.first_made and prevailing and all(source.dated for source in prevailing):
        first = min(source.dated or date.max for source in prevailing)
        prevailing = [source for source in prevailing if source.dated == first]
    if not (stating := [source for source in prevailing if source.claim.value is not None]):
        return _unclear(replace(evidence, if_unstated=Unknown.because("not_found", evidence.fact)), prevailing)
    if not {s.value for s in stating} <= {s.value for s in stating if s.in_order}:
        gaps = [gap for s in stating if s.paper for flaw in s.paper.flaws for gap in flaw.gaps]
        return _unknown(Unknown(tuple(gaps)), stating) if gaps else _gap("own_word", evidence, stating)
    if not (credible := [source for source in stating if source.credible]):
        # An impossible value never prevails. Other sources may replace it only if it is a typo or a misreading.
        excusable = not precedence.indispensable or row_for(evidence.stated) == "ocr_vs_data"
        excusable &= any(source.credible for source in evidence.stated)
        return None if excusable else _gap("invalid", evidence, stating, str(stating[0].value))

    values = _possible_values(credible)
    ranked = _unscored(evidence.stated, values)
    options = tuple(_known_from(value, evidence.stated, first=credible) for value in values)
    if len(ranked) == 1:
        return Resolution(options)
    misread = len({s.value for s in evidence.stated}) == 1 or row_for(evidence.stated) == "ocr_vs_data"
    settled = len(values) == 1
    kind: ConflictKind = "ocr" if misread else "sources"
    conflict = Conflict(evidence.fact, kind, "law" if settled else "person", ranked, clause=precedence.clause)
    return Resolution(options, conflict)


def by_weight(evidence: FactEvidence, eligible: set[Scalar], matrix: Matrix, context: ReviewContext) -> Resolution:
    sources = evidence.stated
    if len({source.value for source in sources}) == 1:
        values = _possible_values(sources)
        fact = _known_from(values[0], sources)
        if len(values) > 1:
            conflict = Conflict(evidence.fact, "ocr", "person", _unscored(sources, values))
            return Resolution(tuple(_known_from(value, sources) for value in values), conflict)
        sure = fact.confidence >= matrix.threshold
        return Resolution((fact,)) if sure else _gap("doubtful", evidence, sources, str(values[0]))

    scale = matrix.scale(evidence.fact, row_for(sources))
    ranked = sorted(candidates(sources, scale, context.as_of), key=lambda candidate: candidate.value not in eligible)
    leader, possible = ranked[0], {source.value for source in sources if source.credible}
    # A paper that is not in order cannot win, and cannot be dismissed either: it may only lack a stamp.
    unproven = {source.value for source in sources if not source.in_order}
    rivals = [
        c
        for c in ranked[1:]
        if c.value in possible and (c.value in unproven or _lead(leader, c) < scale.margin or not _lead(leader, c))
    ]
    runner_up = max(ranked[1:], key=lambda candidate: candidate.score or 0)
    conflict = Conflict(
        fact=evidence.fact,
        kind=_conflict_kind(leader, runner_up, scale),
        settled_by="person" if rivals else "weights",
        candidates=tuple(ranked),
        row=scale.row,
        weights=scale.weights,
        lead=_lead(leader, runner_up),
        margin=scale.margin,
    )
    return Resolution(tuple(_known_from(c.value, sources) for c in (leader, *rivals) if c.value is not None), conflict)


def _conflict_kind(leader: Candidate, runner_up: Candidate, scale: Scale) -> ConflictKind:
    if scale.row == "ocr_vs_data":
        return "ocr"
    return "timeliness" if decided_by_age(leader, runner_up, scale) else "sources"


def _lead(leader: Candidate, other: Candidate) -> float:
    return round((leader.score or 0) - (other.score or 0), 4)


def _possible_values(sources: list[SourcedClaim]) -> list[Scalar]:
    """The values stated, plus the other readings of each doubtful value that no second source confirms."""
    values = [source.value for source in sources]
    for source in sources:
        if source.claim.doubtful and not any(s.value == source.value and s.origin != source.origin for s in sources):
            values += source.claim.rivals
    return list(dict.fromkeys(values))


def _supporting(value: Scalar, sources: list[SourcedClaim]) -> list[SourcedClaim]:
    return [s for s in sources if s.value == value] or [s for s in sources if value in s.claim.rivals]


def _known_from(value: Scalar, sources: list[SourcedClaim], first: list[SourcedClaim] | None = None) -> Known:
    supporting = sorted(_supporting(value, sources), key=lambda source: source not in (first or ()))
    confidence = 1 - prod(1 - c for c in {source.origin: source.claim.confidence for source in supporting}.values())
    proofs = [source for source in supporting if not source.own_word and source.in_order]
    weak = proofs[0].weak if proofs and all(source.weak for source in proofs) else None
    return Known(value, grounds(supporting), confidence, weak)


def _unscored(sources: list[SourcedClaim], first: list[Scalar]) -> tuple[Candidate, ...]:
    def backing(value: Scalar) -> tuple[ScoredSource, ...]:
        return tuple(ScoredSource(s.title, s.standing, s.claim.grounds, s.dated) for s in _supporting(value, sources))

    return tuple(Candidate(value, backing(value)) for value in dict.fromkeys([*first, *(s.value for s in sources)]))


def _unclear(evidence: FactEvidence, vague: list[SourcedClaim]) -> Resolution:
    why = to_known(vague[0].claim, evidence.fact).value if vague else evidence.if_unstated
    return _unknown(why, evidence.sourced_claims)


def _gap(kind: GapKind, evidence: FactEvidence, sources: list[SourcedClaim], detail: str = "") -> Resolution:
    return _unknown(Unknown.because(kind, evidence.fact, detail), sources)


def _unknown(unknown: Unknown, sources: list[SourcedClaim]) -> Resolution:
    return Resolution((Known(unknown, grounds(sources)),))
