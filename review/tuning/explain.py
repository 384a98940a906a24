"""Why each conflict of one review came out as it did, and how far each parameter is from changing that."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import cast

from pydantic import ValidationError

from agents.orchestrator.weight_matrix import Matrix, MatrixRow, WeightFile
from agents.protocol.messages import Outcome
from agents.protocol.review_json import Conflict, JsonRecord
from review.tuning import parameters
from review.tuning.dataset import TuningCase
from review.tuning.what_if import WeighedFact, WhatIf

STEPS = 100  # a parameter is tried at every hundredth


class Stretch(JsonRecord):
    """A range of one parameter, ends included, that gives one result while the others stay as they are."""

    low: float
    high: float
    winner: int | None  # among the conflict's candidates; none where it stays open
    outcome: Outcome


class Tip(JsonRecord):
    at: float
    change: float
    winner: int | None
    outcome: Outcome


class Sweep(JsonRecord):
    knob: str
    value: float
    stretches: list[Stretch]
    tips: list[Tip]  # the nearest setting that gives each other result, the nearest first


class Explained(JsonRecord):
    conflict: Conflict
    sweeps: list[Sweep]  # none where the matrix has no say
    decided: str | None  # what a reviewer made of it


class Explanation(JsonRecord):
    submission: str
    weights: str
    recorded: Outcome
    outcome: Outcome  # under these weights, with people's decisions left out
    conflicts: list[Explained]


def explain(submission: TuningCase, weights: WeightFile) -> Explanation:
    matrix, what_if = weights.matrix, submission.without_decisions
    review, verdicts = what_if.review(matrix)
    weighed_facts = {weighed.fact: weighed for weighed in reversed(verdicts)}  # the first of each, as in the record
    made = submission.case.latest.read_review(submission.store).interventions
    decided = {each.subject: each.text for each in made if each.in_force and each.kind in ("choose", "correct")}
    conflicts = []
    for conflict in review.conflicts:
        names = _parameters_for(conflict, matrix)
        sweeps = [_sweep(name, weighed_facts[conflict.fact], what_if, matrix) for name in names]
        conflicts.append(Explained(conflict=conflict, sweeps=sweeps, decided=decided.get(conflict.fact)))
    return Explanation(
        submission=submission.name,
        weights=f"{weights.name} ({weights.digest[:8]})",
        recorded=submission.case.latest.outcome,
        outcome=review.outcome,
        conflicts=conflicts,
    )


def _parameters_for(conflict: Conflict, matrix: Matrix) -> Iterator[str]:
    if conflict.row:
        about = matrix, conflict.fact, cast(MatrixRow, conflict.row)
        standings = dict.fromkeys(str(s.standing) for candidate in conflict.candidates for s in candidate.sources)
        yield from parameters.weight_parameters(*about)
        yield from (parameters.standing_parameter(*about, standing) for standing in standings)
        yield parameters.margin_parameter(*about)


def _sweep(parameter: str, weighed: WeighedFact, what_if: WhatIf, matrix: Matrix) -> Sweep:
    """Every setting is tried, since a lead need not move one way as a weight grows."""
    conflict, value = weighed.resolution(matrix).conflict, parameters.parameters_of(matrix)[parameter]
    assert conflict
    values = [candidate.value for candidate in conflict.candidates]
    results: dict[float, tuple[int | None, Outcome]] = {}
    for setting in sorted({value, *(n / STEPS for n in range(STEPS + 1))}):
        with suppress(ValidationError):  # the last weight of a row cannot be 0
            verdict = weighed.verdict(other := parameters.with_parameters(matrix, {parameter: setting}))
            results[setting] = values.index(verdict[0]) if len(verdict) == 1 else None, what_if.under(other).outcome
    stretches = []
    for (winner, outcome), alike in groupby(results, results.__getitem__):
        settings = list(alike)
        stretches.append(Stretch(low=settings[0], high=settings[-1], winner=winner, outcome=outcome))
    tips: dict[int | None, Tip] = {}
    for at in sorted(results, key=lambda setting: abs(setting - value)):
        winner, outcome = results[at]
        if winner != results[value][0]:
            tips.setdefault(winner, Tip(at=at, change=round(at - value, 4), winner=winner, outcome=outcome))
    return Sweep(knob=parameter, value=value, stretches=stretches, tips=list(tips.values()))
