"""Why each conflict of one review came out as it did, and how far each number is from turning it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby
from typing import cast

from pydantic import ValidationError

from agents.orchestrator.weight_matrix import Matrix, Row, WeightFile
from agents.protocol.messages import Outcome
from agents.protocol.review_json import Conflict, Part
from review.tuning.dataset import Subject
from review.tuning.parameters import knobs, margin_knob, standing_knob, turned, weight_knobs
from review.tuning.what_if import Contest, Rehearsal

STEPS = 100  # a knob is tried at every hundredth


class Stretch(Part):
    """Settings of one knob, ends included, that give one result while the others stay as they are."""

    low: float
    high: float
    winner: int | None  # among the conflict's candidates; none where it stays open
    outcome: Outcome


class Tip(Part):
    at: float
    change: float
    winner: int | None
    outcome: Outcome


class Sweep(Part):
    knob: str
    value: float
    stretches: list[Stretch]
    tips: list[Tip]  # the nearest setting that gives each other result, the nearest first


class Explained(Part):
    conflict: Conflict
    sweeps: list[Sweep]  # none where the matrix has no say
    decided: str | None  # what a reviewer made of it


class Explanation(Part):
    submission: str
    weights: str
    recorded: Outcome
    outcome: Outcome  # under these weights, with people's decisions left out
    conflicts: list[Explained]


def explain(subject: Subject, weights: WeightFile) -> Explanation:
    matrix, rehearsal = weights.matrix, subject.unaided
    review, verdicts = rehearsal.review(matrix)
    contests = {contest.fact: contest for contest in reversed(verdicts)}  # as in the record, the first way's
    made = subject.docket.latest.read_review(subject.store).interventions
    decided = {each.subject: each.text for each in made if each.in_force and each.kind in ("choose", "correct")}
    return Explanation(
        submission=subject.name,
        weights=f"{weights.name} ({weights.digest[:8]})",
        recorded=subject.docket.latest.outcome,
        outcome=review.outcome,
        conflicts=[
            Explained(
                conflict=conflict,
                sweeps=[
                    _sweep(knob, contests[conflict.fact], rehearsal, matrix) for knob in _bearing_on(conflict, matrix)
                ],
                decided=decided.get(conflict.fact),
            )
            for conflict in review.conflicts
        ],
    )


def _bearing_on(conflict: Conflict, matrix: Matrix) -> Iterator[str]:
    if conflict.row:
        about = matrix, conflict.fact, cast(Row, conflict.row)
        standings = dict.fromkeys(str(s.standing) for candidate in conflict.candidates for s in candidate.sources)
        yield from weight_knobs(*about)
        yield from (standing_knob(*about, standing) for standing in standings)
        yield margin_knob(*about)


def _sweep(knob: str, contest: Contest, rehearsal: Rehearsal, matrix: Matrix) -> Sweep:
    """Every setting is tried, since a lead need not move one way as a weight grows."""
    conflict, value = contest.ruling(matrix).conflict, knobs(matrix)[knob]
    assert conflict
    values = [candidate.value for candidate in conflict.candidates]
    results: dict[float, tuple[int | None, Outcome]] = {}
    for setting in sorted({value, *(n / STEPS for n in range(STEPS + 1))}):
        with suppress(ValidationError):  # the last weight of a row cannot be 0
            verdict = contest.verdict(other := turned(matrix, {knob: setting}))
            results[setting] = values.index(verdict[0]) if len(verdict) == 1 else None, rehearsal.under(other).outcome
    stretches = []
    for (winner, outcome), alike in groupby(results, results.__getitem__):
        settings = list(alike)
        stretches.append(Stretch(low=settings[0], high=settings[-1], winner=winner, outcome=outcome))
    tips: dict[int | None, Tip] = {}
    for at in sorted(results, key=lambda setting: abs(setting - value)):
        winner, outcome = results[at]
        if winner != results[value][0]:
            tips.setdefault(winner, Tip(at=at, change=round(at - value, 4), winner=winner, outcome=outcome))
    return Sweep(knob=knob, value=value, stretches=stretches, tips=list(tips.values()))
