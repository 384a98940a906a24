"""Tells from review.json alone that a matrix cannot change a review. In any doubt it says that it may."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import prod
from typing import cast, get_args

from agents.orchestrator.weight_matrix import Matrix, MatrixRow, Scale
from agents.protocol.messages import FieldDecision, PageDecision
from agents.protocol.review_json import Conflict, Fact, Input, Intervention, JsonRecord, ModelUse, Source

ROUNDING_ERROR = 0.001  # the record's figures are rounded
ON_PAPERS = (*get_args(PageDecision), *get_args(FieldDecision))  # these say what the papers are, and judge nothing


class _ReviewFields(JsonRecord):
    weights: Input
    facts: dict[str, Fact]
    conflicts: list[Conflict]
    interventions: list[Intervention]
    model: ModelUse | None = None


@dataclass(frozen=True, slots=True)
class Prefilter:
    weights: Input
    conflicts: tuple[Conflict, ...]  # that the matrix settled, or that stayed open
    weakest: float  # the confidence of the least sure fact; 0 in a record that gives none
    unsettled: bool  # whether something was read for a fact that is unknown
    aided: bool  # whether a reviewer did more than say what the papers are
    decided: bool  # whether a choice, a correction or an override is still in force
    reread: bool  # whether a model reread a paper; the record does not show the second settling of facts

    @classmethod
    def of(cls, review_json: bytes) -> "Prefilter":
        review = _ReviewFields.model_validate_json(review_json)
        weighed = (c for c in review.conflicts if c.settled_by != "law" and c.kind != "mark" and not c.decided_by)
        return cls(
            weights=review.weights,
            conflicts=tuple(weighed),
            weakest=min((f.confidence for f in review.facts.values() if f.confidence is not None), default=0),
            unsettled=any(fact.value is None and fact.evidence for fact in review.facts.values()),
            aided=any(made.kind not in ON_PAPERS for made in review.interventions),
            decided=any(
                made.in_force and made.kind in ("choose", "correct", "override") for made in review.interventions
            ),
            reread=any(call.role in ("paper", "field") for call in (review.model.calls if review.model else ())),
        )

    def may_change(self, old: Matrix, new: Matrix) -> bool:
        if self.reread:
            return old != new
        may_lose_a_fact = new.threshold > max(old.threshold, self.weakest - ROUNDING_ERROR)
        if may_lose_a_fact or (new.threshold < old.threshold and self.unsettled):
            return True
        return bool(self.conflicts) and old != new and not all(_keeps_winner(c, old, new) for c in self.conflicts)


def _keeps_winner(conflict: Conflict, old: Matrix, new: Matrix) -> bool:
    """False for an open conflict: each candidate leads to other later facts, and the record shows only the first."""
    if conflict.settled_by != "weights":
        return False
    before, after = (matrix.scale(conflict.fact, cast(MatrixRow, conflict.row)) for matrix in (old, new))
    if before == after:
        return True
    weakest = min(source.dimensions["match"] for candidate in conflict.candidates for source in candidate.sources)
    if (before.freshness_days, before.scores) != (after.freshness_days, after.scores):
        return False
    if before.threshold != after.threshold and weakest - ROUNDING_ERROR < max(before.threshold, after.threshold):
        return False
    # Which of two copies counts may change: take the least that the winner can score, and the most for the others.
    winner, *others = conflict.candidates
    least = _pooled((source for source in winner.sources if source.counted), after)
    return all(least - _pooled(other.sources, after) - ROUNDING_ERROR > after.margin for other in others)


def _pooled(sources: Iterable[Source], scale: Scale) -> float:
    def score(source: Source) -> float:
        dimensions = source.dimensions | {"authority": scale.standing[str(source.standing)]}
        return float(sum(weight * dimensions[name] for name, weight in scale.weights.items()))

    return 1 - prod(1 - score(source) for source in sources)
