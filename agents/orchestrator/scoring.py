"""Scores rival values by the matrix."""

from collections import defaultdict
from datetime import date
from math import prod

from agents.orchestrator.sources import Witness
from agents.orchestrator.weight_matrix import Row, Scale
from agents.protocol.messages import Backing, Candidate, Lookup
from policy_kb.values.types import Scalar


def row_for(witnesses: list[Witness]) -> Row:
    values = {witness.value for witness in witnesses}
    if all(
        misreadings(witnesses, value)
        for value in values
        if _support(witnesses, value) == max(_support(witnesses, v) for v in values)
    ):
        return "ocr_vs_data"
    registry = {witness.value for witness in witnesses if witness.standing == "registry"}
    proofs = {witness.value for witness in witnesses if witness.standing not in ("registry", "applicant")}
    return "policy_vs_data" if registry and proofs - registry else "data_vs_data"


def misreadings(witnesses: list[Witness], truth: Scalar) -> bool:
    """Whether everyone who disagrees is a scan that may have been misread, and gives some sign of it."""
    dissent = [witness for witness in witnesses if witness.value != truth]
    return all(
        w.may_be_misread(truth) and (not w.credible or w.claim.doubtful or truth in w.claim.rivals) for w in dissent
    )


def candidates(witnesses: list[Witness], scale: Scale, as_of: date) -> list[Candidate]:
    """The best first. A value scores 1 − Π(1 − score) over its independent sources."""
    by_value: dict[Scalar, list[Witness]] = defaultdict(list)
    for witness in witnesses:
        by_value[witness.value].append(witness)
    found = []
    for value, behind in by_value.items():
        scored = sorted(((w, _dimensions(w, scale, as_of)) for w in behind), key=lambda pair: -_score(pair[1], scale))
        backing, seen = [], set()
        for witness, dimensions in scored:
            counted = witness.in_order and witness.source not in seen
            seen |= {witness.source} if counted else set()
            evidence, score = witness.claim.grounds, _score(dimensions, scale)
            backing.append(
                Backing(witness.title, witness.standing, evidence, witness.dated, dimensions, score, counted)
            )
        doubt = prod(1 - (source.score or 0) for source in backing if source.counted)
        found.append(Candidate(value, tuple(backing), round(1 - doubt, 4)))
    return sorted(found, key=lambda candidate: -(candidate.score or 0))


def turned_on_age(winner: Candidate, loser: Candidate, scale: Scale) -> bool:
    """Whether freshness is what most parts the two sides' most authoritative sources."""
    one, other = (max(side.backing, key=lambda b: b.dimensions["authority"]).dimensions for side in (winner, loser))
    gaps = {name: weight * abs(one[name] - other[name]) for name, weight in scale.weights.items()}
    return abs(one["freshness"] - other["freshness"]) > 0.3 and max(gaps, key=lambda name: gaps[name]) == "freshness"


def _support(witnesses: list[Witness], value: Scalar) -> int:
    return len({witness.source for witness in witnesses if witness.value == value and witness.credible})


def _dimensions(witness: Witness, scale: Scale, as_of: date) -> dict[str, float]:
    evidence, confidence = witness.claim.evidence, witness.claim.confidence
    if isinstance(evidence, Lookup):
        days, integrity = scale.freshness_days.registry, scale.scores.snapshot if evidence.snapshot else 1.0
    else:
        days, integrity = (
            scale.freshness_days.papers,
            1.0 if witness.paper and witness.paper.seals else scale.scores.unsealed,
        )
    # A paper dated after the review is no fresher than one with no date.
    age = (as_of - witness.dated).days if witness.dated else None
    dated = age is not None and (age >= 0 or isinstance(evidence, Lookup))
    return {
        "authority": getattr(scale.standing, witness.standing),
        "match": round(confidence, 3) if confidence >= scale.threshold else 0.0,
        "freshness": round(days / max(age or 0, days), 3) if dated else scale.scores.undated,
        "integrity": integrity if witness.credible else 0.0,
    }


def _score(dimensions: dict[str, float], scale: Scale) -> float:
    return round(sum(scale.weights[name] * score for name, score in dimensions.items()), 4)
