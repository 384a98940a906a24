"""Settles one fact: fixed precedence, then the matrix, and where neither is enough, leaves the choice open."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from math import prod

from agents.orchestrator.paper_inputs import known
from agents.orchestrator.scoring import candidates, row_for, turned_on_age
from agents.orchestrator.sources import SourcedClaim, grounds, in_order, kind_named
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
    papers: list[Paper]  # those that may speak to it
    sourced_claims: list[SourcedClaim]
    registry_gaps: list[Gap]
    silence: Unknown  # why nobody spoke, should that be so
    unplaced: bool = False  # whether some paper is of no known kind, and so was not heard

    @property
    def stated(self) -> list[SourcedClaim]:
        return [sourced for sourced in self.sourced_claims if sourced.claim.value is not None]


# The one door through which the matrix reaches a review. It is given the values that may win.
Weigh = Callable[[FactEvidence, set[Scalar], Matrix, ReviewContext], Resolution]


def resolve_fact(fact_evidence: FactEvidence, matrix: Matrix, context: ReviewContext, weigh: Weigh) -> Resolution:
    source = context.matter.facts[fact_evidence.fact]
    if source.prevails and (resolution := _by_precedence(fact_evidence, source.prevails, context)):
        return resolution
    if fact_evidence.registry_gaps and not source.identifies:
        return _unknown(Unknown(tuple(dict.fromkeys(fact_evidence.registry_gaps))), fact_evidence.sourced_claims)
    if not fact_evidence.stated:
        return _unclear(fact_evidence, fact_evidence.sourced_claims)
    if not any(sourced.credible for sourced in fact_evidence.stated):
        return _gap("invalid", fact_evidence, fact_evidence.stated, str(fact_evidence.stated[0].value))
    supported = [
        w
        for w in fact_evidence.stated
        if w.credible and w.in_order and (source.own_word == "suffices" or not w.own_word)
    ]
    if not supported:
        vague = [sourced for sourced in fact_evidence.sourced_claims if sourced.claim.value is None]
        return _unclear(fact_evidence, vague) if vague else _gap("own_word", fact_evidence, fact_evidence.stated)
    # Words that were not understood may be the very ones that tell against the others.
    for sourced in fact_evidence.sourced_claims:
        if (leaning := sourced.claim.leaning) and not all(leaning.leaves_standing(w.value) for w in supported):
            return _unclear(fact_evidence, [sourced])
    return weigh(fact_evidence, {sourced.value for sourced in supported}, matrix, context)


def _by_precedence(fact_evidence: FactEvidence, precedence: Precedence, context: ReviewContext) -> Resolution | None:
    kind = kind_named(precedence.paper, context)
    # The form says what is applied for even where it is flawed, and a flawed record may still be the first made.
    anyhow = kind == context.matter.form or precedence.first_made
    papers = [
        p for p in fact_evidence.papers if p.kind == kind and in_order(replace(p, flaws=()) if anyhow else p, context)
    ]
    heard = [sourced for sourced in fact_evidence.sourced_claims if sourced.paper in papers]
    if not papers or (precedence.first_made and all(paper.failed for paper in papers)):
        return _unknown(fact_evidence.silence, []) if precedence.indispensable else None
    if (
        precedence.first_made
        and fact_evidence.unplaced
        and len({sourced.value for sourced in fact_evidence.stated}) > 1
    ):
        # The sources differ, and the paper that nobody recognised may be the earliest of them.
        return _unknown(Unknown.because("unreadable", kind or ""), heard)
    if precedence.first_made and heard and all(sourced.dated for sourced in heard):
        first = min(sourced.dated or date.max for sourced in heard)
        heard = [sourced for sourced in heard if sourced.dated == first]
    if not (stating := [sourced for sourced in heard if sourced.claim.value is not None]):
        return _unclear(replace(fact_evidence, silence=Unknown.because("not_found", fact_evidence.fact)), heard)
    if not {w.value for w in stating} <= {w.value for w in stating if w.in_order}:
        gaps = [gap for w in stating if w.paper for flaw in w.paper.flaws for gap in flaw.gaps]
        return _unknown(Unknown(tuple(gaps)), stating) if gaps else _gap("own_word", fact_evidence, stating)
    if not (credible := [sourced for sourced in stating if sourced.credible]):
        # An impossible value prevails over nothing. Others may replace it only where it is a slip or a misreading.
        excusable = not precedence.indispensable or row_for(fact_evidence.stated) == "ocr_vs_data"
        excusable &= any(sourced.credible for sourced in fact_evidence.stated)
        return None if excusable else _gap("invalid", fact_evidence, stating, str(stating[0].value))

    values = _readings(credible)
    ranked = _unscored(fact_evidence.stated, values)
    options = tuple(_fact(value, fact_evidence.stated, first=credible) for value in values)
    if len(ranked) == 1:
        return Resolution(options)
    misread = len({w.value for w in fact_evidence.stated}) == 1 or row_for(fact_evidence.stated) == "ocr_vs_data"
    settled = len(values) == 1
    conflict = Conflict(
        fact_evidence.fact,
        "ocr" if misread else "sources",
        "law" if settled else "person",
        ranked,
        clause=precedence.clause,
    )
    return Resolution(options, conflict)


def by_weight(fact_evidence: FactEvidence, eligible: set[Scalar], matrix: Matrix, context: ReviewContext) -> Resolution:
    sourced_claims = fact_evidence.stated
    if len({sourced.value for sourced in sourced_claims}) == 1:
        values = _readings(sourced_claims)
        fact = _fact(values[0], sourced_claims)
        if len(values) > 1:
            conflict = Conflict(fact_evidence.fact, "ocr", "person", _unscored(sourced_claims, values))
            return Resolution(tuple(_fact(value, sourced_claims) for value in values), conflict)
        return (
            Resolution((fact,))
            if fact.confidence >= matrix.threshold
            else _gap("doubtful", fact_evidence, sourced_claims, str(values[0]))
        )

    scale = matrix.scale(fact_evidence.fact, row_for(sourced_claims))
    ranked = sorted(
        candidates(sourced_claims, scale, context.as_of), key=lambda candidate: candidate.value not in eligible
    )
    leader, possible = ranked[0], {sourced.value for sourced in sourced_claims if sourced.credible}
    # A paper that is not in order cannot win, and cannot be dismissed either: it may only lack a stamp.
    unproven = {sourced.value for sourced in sourced_claims if not sourced.in_order}
    rivals = [
        c
        for c in ranked[1:]
        if c.value in possible and (c.value in unproven or _lead(leader, c) < scale.margin or not _lead(leader, c))
    ]
    runner_up = max(ranked[1:], key=lambda candidate: candidate.score or 0)
    conflict = Conflict(
        fact=fact_evidence.fact,
        kind=_kind(leader, runner_up, scale),
        settled_by="person" if rivals else "weights",
        candidates=tuple(ranked),
        row=scale.row,
        weights=scale.weights,
        lead=_lead(leader, runner_up),
        margin=scale.margin,
    )
    return Resolution(tuple(_fact(c.value, sourced_claims) for c in (leader, *rivals) if c.value is not None), conflict)


def _kind(leader: Candidate, runner_up: Candidate, scale: Scale) -> ConflictKind:
    return (
        "ocr" if scale.row == "ocr_vs_data" else "timeliness" if turned_on_age(leader, runner_up, scale) else "sources"
    )


def _lead(leader: Candidate, other: Candidate) -> float:
    return round((leader.score or 0) - (other.score or 0), 4)


def _readings(sourced_claims: list[SourcedClaim]) -> list[Scalar]:
    """The values stated, and the other readings of a doubtful one that no second source bears out."""
    values = [sourced.value for sourced in sourced_claims]
    for sourced in sourced_claims:
        if sourced.claim.doubtful and not any(
            w.value == sourced.value and w.source != sourced.source for w in sourced_claims
        ):
            values += sourced.claim.rivals
    return list(dict.fromkeys(values))


def _behind(value: Scalar, sourced_claims: list[SourcedClaim]) -> list[SourcedClaim]:
    return [w for w in sourced_claims if w.value == value] or [w for w in sourced_claims if value in w.claim.rivals]


def _fact(value: Scalar, sourced_claims: list[SourcedClaim], first: list[SourcedClaim] | None = None) -> Known:
    behind = sorted(_behind(value, sourced_claims), key=lambda sourced: sourced not in (first or ()))
    confidence = 1 - prod(1 - c for c in {sourced.source: sourced.claim.confidence for sourced in behind}.values())
    proofs = [sourced for sourced in behind if not sourced.own_word and sourced.in_order]
    weak = proofs[0].weak if proofs and all(sourced.weak for sourced in proofs) else None
    return Known(value, grounds(behind), confidence, weak)


def _unscored(sourced_claims: list[SourcedClaim], first: list[Scalar]) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(
            value,
            tuple(ScoredSource(w.title, w.standing, w.claim.grounds, w.dated) for w in _behind(value, sourced_claims)),
        )
        for value in dict.fromkeys([*first, *(sourced.value for sourced in sourced_claims)])
    )


def _unclear(fact_evidence: FactEvidence, vague: list[SourcedClaim]) -> Resolution:
    return _unknown(
        known(vague[0].claim, fact_evidence.fact).value if vague else fact_evidence.silence,
        fact_evidence.sourced_claims,
    )


def _gap(
    kind: GapKind, fact_evidence: FactEvidence, sourced_claims: list[SourcedClaim], detail: str = ""
) -> Resolution:
    return _unknown(Unknown.because(kind, fact_evidence.fact, detail), sourced_claims)


def _unknown(unknown: Unknown, sourced_claims: list[SourcedClaim]) -> Resolution:
    return Resolution((Known(unknown, grounds(sourced_claims)),))
