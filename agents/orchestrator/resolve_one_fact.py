"""Settles one fact: fixed precedence, then the matrix, and where neither is enough, leaves the choice open."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from math import prod

from agents.orchestrator.paper_inputs import known
from agents.orchestrator.scoring import candidates, row_for, turned_on_age
from agents.orchestrator.sources import Witness, grounds, in_order, kind_named
from agents.orchestrator.weight_matrix import Matrix, Scale
from agents.protocol.messages import Backing, Brief, Candidate, Conflict, ConflictKind, Paper
from policy_kb.pack_format.fact_schema import Precedence
from policy_kb.rules.unknown import Gap, GapKind, Known, Unknown
from policy_kb.values.types import Scalar


@dataclass(frozen=True)
class Ruling:
    options: tuple[Known, ...]  # more than one where the evidence does not decide
    conflict: Conflict | None = None


@dataclass(frozen=True)
class Hearing:
    fact: str
    papers: list[Paper]  # those that may speak to it
    witnesses: list[Witness]
    registry_gaps: list[Gap]
    silence: Unknown  # why nobody spoke, should that be so
    unplaced: bool = False  # whether some paper is of no known kind, and so was not heard

    @property
    def stated(self) -> list[Witness]:
        return [witness for witness in self.witnesses if witness.claim.value is not None]


# The one door through which the matrix reaches a review. It is given the values that may win.
Weigh = Callable[[Hearing, set[Scalar], Matrix, Brief], Ruling]


def rule_on(hearing: Hearing, matrix: Matrix, brief: Brief, weigh: Weigh) -> Ruling:
    source = brief.matter.facts[hearing.fact]
    if source.prevails and (ruling := _by_precedence(hearing, source.prevails, brief)):
        return ruling
    if hearing.registry_gaps and not source.identifies:
        return _unknown(Unknown(tuple(dict.fromkeys(hearing.registry_gaps))), hearing.witnesses)
    if not hearing.stated:
        return _unclear(hearing, hearing.witnesses)
    if not any(witness.credible for witness in hearing.stated):
        return _gap("invalid", hearing, hearing.stated, str(hearing.stated[0].value))
    supported = [
        w
        for w in hearing.stated
        if w.credible and w.in_order and (source.own_word == "suffices" or w.standing != "applicant")
    ]
    if not supported:
        vague = [witness for witness in hearing.witnesses if witness.claim.value is None]
        return _unclear(hearing, vague) if vague else _gap("own_word", hearing, hearing.stated)
    # Words that were not understood may be the very ones that tell against the others.
    for witness in hearing.witnesses:
        if (leaning := witness.claim.leaning) and not all(leaning.leaves_standing(w.value) for w in supported):
            return _unclear(hearing, [witness])
    return weigh(hearing, {witness.value for witness in supported}, matrix, brief)


def _by_precedence(hearing: Hearing, precedence: Precedence, brief: Brief) -> Ruling | None:
    kind = kind_named(precedence.paper, brief)
    # The form says what is applied for even where it is flawed, and a flawed record may still be the first made.
    anyhow = kind == brief.matter.form or precedence.first_made
    papers = [p for p in hearing.papers if p.kind == kind and in_order(replace(p, flaws=()) if anyhow else p, brief)]
    heard = [witness for witness in hearing.witnesses if witness.paper in papers]
    if not papers or (precedence.first_made and all(paper.failed for paper in papers)):
        return _unknown(hearing.silence, []) if precedence.indispensable else None
    if precedence.first_made and hearing.unplaced and len({witness.value for witness in hearing.stated}) > 1:
        # The sources differ, and the paper that nobody recognised may be the earliest of them.
        return _unknown(Unknown.because("unreadable", kind or ""), heard)
    if precedence.first_made and heard and all(witness.dated for witness in heard):
        first = min(witness.dated or date.max for witness in heard)
        heard = [witness for witness in heard if witness.dated == first]
    if not (stating := [witness for witness in heard if witness.claim.value is not None]):
        return _unclear(replace(hearing, silence=Unknown.because("not_found", hearing.fact)), heard)
    if not {w.value for w in stating} <= {w.value for w in stating if w.in_order}:
        gaps = [gap for w in stating if w.paper for flaw in w.paper.flaws for gap in flaw.gaps]
        return _unknown(Unknown(tuple(gaps)), stating) if gaps else _gap("own_word", hearing, stating)
    if not (credible := [witness for witness in stating if witness.credible]):
        # An impossible value prevails over nothing. Others may replace it only where it is a slip or a misreading.
        excusable = not precedence.indispensable or row_for(hearing.stated) == "ocr_vs_data"
        excusable &= any(witness.credible for witness in hearing.stated)
        return None if excusable else _gap("invalid", hearing, stating, str(stating[0].value))

    values = _readings(credible)
    ranked = _unscored(hearing.stated, values)
    options = tuple(_fact(value, hearing.stated, first=credible) for value in values)
    if len(ranked) == 1:
        return Ruling(options)
    misread = len({w.value for w in hearing.stated}) == 1 or row_for(hearing.stated) == "ocr_vs_data"
    settled = len(values) == 1
    conflict = Conflict(
        hearing.fact, "ocr" if misread else "sources", "law" if settled else "person", ranked, clause=precedence.clause
    )
    return Ruling(options, conflict)


def by_weight(hearing: Hearing, eligible: set[Scalar], matrix: Matrix, brief: Brief) -> Ruling:
    witnesses = hearing.stated
    if len({witness.value for witness in witnesses}) == 1:
        values = _readings(witnesses)
        fact = _fact(values[0], witnesses)
        if len(values) > 1:
            conflict = Conflict(hearing.fact, "ocr", "person", _unscored(witnesses, values))
            return Ruling(tuple(_fact(value, witnesses) for value in values), conflict)
        return (
            Ruling((fact,))
            if fact.confidence >= matrix.threshold
            else _gap("doubtful", hearing, witnesses, str(values[0]))
        )

    scale = matrix.scale(hearing.fact, row_for(witnesses))
    ranked = sorted(candidates(witnesses, scale, brief.as_of), key=lambda candidate: candidate.value not in eligible)
    leader, possible = ranked[0], {witness.value for witness in witnesses if witness.credible}
    # A paper that is not in order cannot win, and cannot be dismissed either: it may only lack a stamp.
    unproven = {witness.value for witness in witnesses if not witness.in_order}
    rivals = [
        c
        for c in ranked[1:]
        if c.value in possible and (c.value in unproven or _lead(leader, c) < scale.margin or not _lead(leader, c))
    ]
    runner_up = max(ranked[1:], key=lambda candidate: candidate.score or 0)
    conflict = Conflict(
        fact=hearing.fact,
        kind=_kind(leader, runner_up, scale),
        settled_by="person" if rivals else "weights",
        candidates=tuple(ranked),
        row=scale.row,
        weights=scale.weights,
        lead=_lead(leader, runner_up),
        margin=scale.margin,
    )
    return Ruling(tuple(_fact(c.value, witnesses) for c in (leader, *rivals) if c.value is not None), conflict)


def _kind(leader: Candidate, runner_up: Candidate, scale: Scale) -> ConflictKind:
    return (
        "ocr" if scale.row == "ocr_vs_data" else "timeliness" if turned_on_age(leader, runner_up, scale) else "sources"
    )


def _lead(leader: Candidate, other: Candidate) -> float:
    return round((leader.score or 0) - (other.score or 0), 4)


def _readings(witnesses: list[Witness]) -> list[Scalar]:
    """The values stated, and the other readings of a doubtful one that no second source bears out."""
    values = [witness.value for witness in witnesses]
    for witness in witnesses:
        if witness.claim.doubtful and not any(
            w.value == witness.value and w.source != witness.source for w in witnesses
        ):
            values += witness.claim.rivals
    return list(dict.fromkeys(values))


def _behind(value: Scalar, witnesses: list[Witness]) -> list[Witness]:
    return [w for w in witnesses if w.value == value] or [w for w in witnesses if value in w.claim.rivals]


def _fact(value: Scalar, witnesses: list[Witness], first: list[Witness] | None = None) -> Known:
    behind = sorted(_behind(value, witnesses), key=lambda witness: witness not in (first or ()))
    confidence = 1 - prod(1 - c for c in {witness.source: witness.claim.confidence for witness in behind}.values())
    proofs = [witness for witness in behind if witness.standing != "applicant" and witness.in_order]
    weak = proofs[0].weak if proofs and all(witness.weak for witness in proofs) else None
    return Known(value, grounds(behind), confidence, weak)


def _unscored(witnesses: list[Witness], first: list[Scalar]) -> tuple[Candidate, ...]:
    return tuple(
        Candidate(
            value, tuple(Backing(w.title, w.standing, w.claim.grounds, w.dated) for w in _behind(value, witnesses))
        )
        for value in dict.fromkeys([*first, *(witness.value for witness in witnesses)])
    )


def _unclear(hearing: Hearing, vague: list[Witness]) -> Ruling:
    return _unknown(known(vague[0].claim, hearing.fact).value if vague else hearing.silence, hearing.witnesses)


def _gap(kind: GapKind, hearing: Hearing, witnesses: list[Witness], detail: str = "") -> Ruling:
    return _unknown(Unknown.because(kind, hearing.fact, detail), witnesses)


def _unknown(unknown: Unknown, witnesses: list[Witness]) -> Ruling:
    return Ruling((Known(unknown, grounds(witnesses)),))
