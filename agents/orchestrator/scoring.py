"""Scores rival values by the matrix."""

from collections import defaultdict
from datetime import date
from math import prod

from agents.orchestrator.sources import SourcedClaim
from agents.orchestrator.weight_matrix import MatrixRow, Scale
from agents.protocol.messages import Candidate, Lookup, ScoredSource
from policy_kb.values.types import Scalar


def row_for(sources: list[SourcedClaim]) -> MatrixRow:
    values = {source.value for source in sources}
    most = max((_support(sources, value) for value in values), default=0)
    if all(only_misreadings(sources, value) for value in values if _support(sources, value) == most):
        return "ocr_vs_data"
    registry = {source.value for source in sources if source.paper is None}
    proofs = {source.value for source in sources if source.paper and not source.own_word}
    return "policy_vs_data" if registry and proofs - registry else "data_vs_data"


def only_misreadings(sources: list[SourcedClaim], truth: Scalar) -> bool:
    """Whether every source that disagrees is a scan that shows signs of a misreading."""
    dissent = [source for source in sources if source.value != truth]
    suspect = (not s.credible or s.claim.doubtful or truth in s.claim.rivals for s in dissent)
    return all(suspect) and all(s.may_be_misread(truth) for s in dissent)


def candidates(sources: list[SourcedClaim], scale: Scale, as_of: date) -> list[Candidate]:
    """The rival values, best first. A value scores 1 − Π(1 − score) over its independent sources."""
    by_value: dict[Scalar, list[SourcedClaim]] = defaultdict(list)
    for source in sources:
        by_value[source.value].append(source)
    found = []
    for value, supporting in by_value.items():
        scored = sorted(
            ((s, _dimensions(s, scale, as_of)) for s in supporting), key=lambda pair: -_score(pair[1], scale)
        )
        backing, seen = [], set()
        for source, dimensions in scored:
            counted = source.in_order and source.origin not in seen
            seen |= {source.origin} if counted else set()
            evidence, score = source.claim.grounds, _score(dimensions, scale)
            backing.append(
                ScoredSource(source.title, source.standing, evidence, source.dated, dimensions, score, counted)
            )
        doubt = prod(1 - (s.score or 0) for s in backing if s.counted)
        found.append(Candidate(value, tuple(backing), round(1 - doubt, 4)))
    return sorted(found, key=lambda candidate: -(candidate.score or 0))


def decided_by_age(winner: Candidate, loser: Candidate, scale: Scale) -> bool:
    """Whether freshness is the biggest difference between the two sides' most authoritative sources."""
    one, other = (max(side.backing, key=lambda b: b.dimensions["authority"]).dimensions for side in (winner, loser))
    gaps = {name: weight * abs(one[name] - other[name]) for name, weight in scale.weights.items()}
    return abs(one["freshness"] - other["freshness"]) > 0.3 and max(gaps, key=lambda name: gaps[name]) == "freshness"


def _support(sources: list[SourcedClaim], value: Scalar) -> int:
    return len({source.origin for source in sources if source.value == value and source.credible})


def _dimensions(source: SourcedClaim, scale: Scale, as_of: date) -> dict[str, float]:
    evidence, confidence = source.claim.evidence, source.claim.confidence
    if isinstance(evidence, Lookup):
        days, integrity = scale.freshness_days.registry, scale.scores.snapshot if evidence.snapshot else 1.0
    else:
        sealed = source.paper and source.paper.seals
        days, integrity = scale.freshness_days.papers, 1.0 if sealed else scale.scores.unsealed
    # A paper dated after the review is no fresher than one with no date.
    age = (as_of - source.dated).days if source.dated else None
    dated = age is not None and (age >= 0 or isinstance(evidence, Lookup))
    return {
        "authority": scale.standing[source.standing],
        "match": round(confidence, 3) if confidence >= scale.threshold else 0.0,
        "freshness": round(days / max(age or 0, days), 3) if dated else scale.scores.undated,
        "integrity": integrity if source.credible else 0.0,
    }


def _score(dimensions: dict[str, float], scale: Scale) -> float:
    return round(sum(scale.weights[name] * score for name, score in dimensions.items()), 4)
