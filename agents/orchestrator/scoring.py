"""Scores rival values by the matrix."""

from collections import defaultdict
from datetime import date
from math import prod

from agents.orchestrator.sources import SourcedClaim
from agents.orchestrator.weight_matrix import MatrixRow, Scale
from agents.protocol.messages import Candidate, Lookup, ScoredSource
from policy_kb.values.types import Scalar


def row_for(sourced_claims: list[SourcedClaim]) -> MatrixRow:
    values = {sourced.value for sourced in sourced_claims}
    if all(
        misreadings(sourced_claims, value)
        for value in values
        if _support(sourced_claims, value) == max(_support(sourced_claims, v) for v in values)
    ):
        return "ocr_vs_data"
    registry = {sourced.value for sourced in sourced_claims if sourced.paper is None}
    proofs = {sourced.value for sourced in sourced_claims if sourced.paper and not sourced.own_word}
    return "policy_vs_data" if registry and proofs - registry else "data_vs_data"


def misreadings(sourced_claims: list[SourcedClaim], truth: Scalar) -> bool:
    """Whether everyone who disagrees is a scan that may have been misread, and gives some sign of it."""
    dissent = [sourced for sourced in sourced_claims if sourced.value != truth]
    return all(
        w.may_be_misread(truth) and (not w.credible or w.claim.doubtful or truth in w.claim.rivals) for w in dissent
    )


def candidates(sourced_claims: list[SourcedClaim], scale: Scale, as_of: date) -> list[Candidate]:
    """The best first. A value scores 1 − Π(1 − score) over its independent sources."""
    by_value: dict[Scalar, list[SourcedClaim]] = defaultdict(list)
    for sourced in sourced_claims:
        by_value[sourced.value].append(sourced)
    found = []
    for value, behind in by_value.items():
        scored = sorted(((w, _dimensions(w, scale, as_of)) for w in behind), key=lambda pair: -_score(pair[1], scale))
        backing, seen = [], set()
        for sourced, dimensions in scored:
            counted = sourced.in_order and sourced.source not in seen
            seen |= {sourced.source} if counted else set()
            evidence, score = sourced.claim.grounds, _score(dimensions, scale)
            backing.append(
                ScoredSource(sourced.title, sourced.standing, evidence, sourced.dated, dimensions, score, counted)
            )
        doubt = prod(1 - (source.score or 0) for source in backing if source.counted)
        found.append(Candidate(value, tuple(backing), round(1 - doubt, 4)))
    return sorted(found, key=lambda candidate: -(candidate.score or 0))


def turned_on_age(winner: Candidate, loser: Candidate, scale: Scale) -> bool:
    """Whether freshness is what most parts the two sides' most authoritative sources."""
    one, other = (max(side.backing, key=lambda b: b.dimensions["authority"]).dimensions for side in (winner, loser))
    gaps = {name: weight * abs(one[name] - other[name]) for name, weight in scale.weights.items()}
    return abs(one["freshness"] - other["freshness"]) > 0.3 and max(gaps, key=lambda name: gaps[name]) == "freshness"


def _support(sourced_claims: list[SourcedClaim], value: Scalar) -> int:
    return len({sourced.source for sourced in sourced_claims if sourced.value == value and sourced.credible})


def _dimensions(sourced: SourcedClaim, scale: Scale, as_of: date) -> dict[str, float]:
    evidence, confidence = sourced.claim.evidence, sourced.claim.confidence
    if isinstance(evidence, Lookup):
        days, integrity = scale.freshness_days.registry, scale.scores.snapshot if evidence.snapshot else 1.0
    else:
        days, integrity = (
            scale.freshness_days.papers,
            1.0 if sourced.paper and sourced.paper.seals else scale.scores.unsealed,
        )
    # A paper dated after the review is no fresher than one with no date.
    age = (as_of - sourced.dated).days if sourced.dated else None
    dated = age is not None and (age >= 0 or isinstance(evidence, Lookup))
    return {
        "authority": scale.standing[sourced.standing],
        "match": round(confidence, 3) if confidence >= scale.threshold else 0.0,
        "freshness": round(days / max(age or 0, days), 3) if dated else scale.scores.undated,
        "integrity": integrity if sourced.credible else 0.0,
    }


def _score(dimensions: dict[str, float], scale: Scale) -> float:
    return round(sum(scale.weights[name] * score for name, score in dimensions.items()), 4)
