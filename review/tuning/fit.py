"""From labels to a proposed matrix, with a promise about its errors that rests on cases it was not fitted on."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice, product
from typing import cast

from agents.orchestrator.weight_matrix import Matrix, Row, WeightFile
from agents.protocol.messages import Backing, Outcome
from agents.protocol.review_json import Part
from policy_kb.values.types import Scalar
from review.tuning.dataset import Subject
from review.tuning.error_bounds import CONFIDENCE, certified, fewest_trials, interval, upper_bound
from review.tuning.labels import Labels, Tally
from review.tuning.optimiser import Lesson, Side, Voice, learn
from review.tuning.parameters import DIMENSIONS, Turn, rewritten, standing_knob, turned, turns, weight_knobs
from review.tuning.what_if import Contest, Rehearsal

MARGINS = (0.01, 0.02, 0.03, 0.04, 0.06, 0.08, 0.1, 0.12, 0.15, 0.18, 0.21, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6)
FOLDS, FITTING_FOLDS = 5, 2  # the knobs are few, and a promise needs the more cases
FEWEST_TO_FIT = 10
MOST_CHOICES = 24  # combinations of sides that are tried in one submission


class Rates(Part):
    tally: Tally
    automation: float  # the share decided without a person
    automation_interval: tuple[float, float]
    error: float | None  # among those decided
    error_interval: tuple[float, float]
    error_bound: float

    @classmethod
    def of(cls, tally: Tally) -> "Rates":
        return cls(
            tally=tally,
            automation=round(tally.decided / tally.total, 4),
            automation_interval=interval(tally.decided, tally.total),
            error=round(tally.wrong / tally.decided, 4) if tally.decided else None,
            error_interval=interval(tally.wrong, tally.decided),
            error_bound=round(upper_bound(tally.wrong, tally.decided), 4),
        )


class Point(Part):
    margin: float
    cross_validated: Rates  # every case, under weights fitted without it
    held_out: Rates  # the proposed weights, on the cases that they were not fitted on


class Fit(Part):
    tolerance: float
    confidence: float = CONFIDENCE
    labelled: int
    cases: int  # labelled submissions whose outcome turns on a conflict that the matrix weighs
    declined: str | None = None
    fitted_on: int = 0
    before: Rates | None = None  # the starting matrix, on the held-out cases
    curve: tuple[Point, ...] = ()
    chosen: Point | None = None
    turns: tuple[Turn, ...] = ()
    caveats: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    subject: Subject
    label: Outcome
    lessons: tuple[Lesson, ...]
    facts: frozenset[str]


def fit(subjects: list[Subject], labels: Labels, start: WeightFile, tolerance: float) -> Fit:
    matrix, labelled = start.matrix, [subject for subject in subjects if subject.name in labels]
    # Dealt by a hash of the name, so that the same labels always give the same file.
    dealt = sorted(labelled, key=lambda subject: hashlib.sha256(subject.name.encode()).digest())
    cases = [case for subject in dealt if (case := _case(subject, labels[subject.name], matrix))]
    caveats = tuple(_caveats(cases, subjects, labels)) if cases else ()
    found = Fit(tolerance=tolerance, labelled=len(labelled), cases=len(cases), caveats=caveats)
    if len(cases) < (needed := fewest_cases(tolerance)):
        return found.model_copy(update={"declined": _too_few(found, needed)})

    seen, unseen = _split(cases, range(FITTING_FOLDS))
    fitted = _fitted(seen, matrix)
    at_home, held_out = _curve((case, fitted) for case in seen), _curve((case, fitted) for case in unseen)
    folds = ((own, _fitted(rest, matrix)) for own, rest in (_split(cases, [n]) for n in range(FOLDS)))
    crossed = _curve((case, matrices) for own, matrices in folds for case in own)
    curve = {m: Point(margin=m, cross_validated=Rates.of(crossed[m]), held_out=Rates.of(held_out[m])) for m in MARGINS}
    margin = max(certified(at_home, held_out, tolerance), key=lambda m: (held_out[m].decided, m), default=None)
    return Fit(
        tolerance=tolerance,
        labelled=len(labelled),
        cases=len(cases),
        declined=None if margin else _out_of_reach(found, len(unseen)),
        fitted_on=len(seen),
        before=Rates.of(Tally.of((case.subject.unaided.under(matrix).outcome, case.label) for case in unseen)),
        curve=tuple(curve.values()),
        chosen=curve[margin] if margin else None,
        turns=tuple(turns(matrix, fitted[margin])) if margin else (),
        caveats=caveats,
    )


def proposed(start: WeightFile, found: Fit) -> bytes:
    """The starting file with the fitted numbers, under a note of what they were."""
    assert found.chosen
    held = found.chosen.held_out.tally
    notes = [
        f"Fitted from {start.name} ({start.digest[:8]}) on {found.fitted_on} labelled cases.",
        f"Of {held.total} others it decided {held.decided}, and {held.wrong} of those wrongly.",
        f"With {found.confidence:.0%} confidence its error is at most {found.tolerance:.1%}.",
        "The comments below were written for the earlier numbers:",
        *(f"  {turn.knob} was {turn.before:g}" for turn in found.turns),
    ]
    content = rewritten(start.content, {turn.knob: turn.after or 0 for turn in found.turns})
    return "".join(f"# {note}\n" for note in notes).encode() + b"\n" + content


def fewest_cases(tolerance: float) -> int:
    def seen(cases: int) -> int:
        return cases // FOLDS * FITTING_FOLDS + min(cases % FOLDS, FITTING_FOLDS)

    trials = fewest_trials(tolerance)
    return next(n for n in count(trials) if seen(n) >= FEWEST_TO_FIT and n - seen(n) >= trials)


def _case(subject: Subject, label: Outcome, matrix: Matrix) -> Case | None:
    """None where every side leads to one outcome. Such submissions would make any error rate look small."""
    if not (subject.exposure.aided or subject.exposure.conflicts):
        return None
    rehearsal = subject.unaided
    asked = reversed(rehearsal.under(matrix).verdicts)
    contests = list({contest.fact: contest for contest in asked if len(contest.possible) > 1}.values())
    outcomes = _outcomes(rehearsal, contests, matrix)
    if len(set(outcomes.values())) < 2:
        return None
    right = [sides for sides, outcome in outcomes.items() if outcome == label]
    lessons = (_lesson(contest, {sides[n] for sides in right}, matrix) for n, contest in enumerate(contests))
    return Case(subject, label, tuple(filter(None, lessons)), frozenset(contest.fact for contest in contests))


def _outcomes(rehearsal: Rehearsal, contests: list[Contest], matrix: Matrix) -> dict[tuple[Scalar, ...], Outcome]:
    facts, choices = [c.fact for c in contests], islice(product(*(c.possible for c in contests)), MOST_CHOICES)
    return {sides: rehearsal.under(matrix, dict(zip(facts, sides, strict=True))).outcome for sides in choices}


def _lesson(contest: Contest, right: set[Scalar], matrix: Matrix) -> Lesson | None:
    conflict = contest.ruling(matrix).conflict
    if not conflict or len(right) in (0, len(contest.possible)):
        return None
    about = matrix, contest.fact, cast(Row, conflict.row)

    def voice(source: Backing) -> Voice:
        others = tuple(source.dimensions[name] for name in DIMENSIONS[1:])
        return Voice(standing_knob(*about, str(source.standing)), others)

    sides = (
        Side(tuple(voice(source) for source in candidate.backing if source.counted), candidate.value in right)
        for candidate in conflict.candidates
        if candidate.value in contest.possible
    )
    return Lesson(tuple(weight_knobs(*about)), tuple(sides))


def _split(cases: list[Case], folds: Sequence[int]) -> tuple[list[Case], list[Case]]:
    within, without = ([c for n, c in enumerate(cases) if (n % FOLDS in folds) is side] for side in (True, False))
    return within, without


def _fitted(cases: list[Case], start: Matrix) -> dict[float, Matrix]:
    """At each margin."""
    numbers = learn([lesson for case in cases for lesson in case.lessons], start)
    return {margin: turned(start, {**numbers, "margin": margin}) for margin in MARGINS}


def _curve(trials: Iterable[tuple[Case, dict[float, Matrix]]]) -> dict[float, Tally]:
    """By the rules themselves and the numbers as they are written, not by the model that was fitted."""
    rows = [[(case.subject.unaided.under(each[m]).outcome, case.label) for m in MARGINS] for case, each in trials]
    return dict(zip(MARGINS, map(Tally.of, zip(*rows, strict=True)), strict=True))


def _too_few(found: Fit, needed: int) -> str:
    return (
        f"Too few labels. Labelled submissions: {found.labelled}; of those, with an outcome that turns on a "
        f"conflict that the matrix weighs: {found.cases}. A promise of {found.tolerance:.1%} takes at least "
        f"{needed} such cases, and more if any is wrong or goes to a person. Label more, or tolerate more."
    )


def _out_of_reach(found: Fit, unseen: int) -> str:
    return (
        f"The {unseen} held-out cases do not show an error within {found.tolerance:.1%} with "
        f"{found.confidence:.0%} confidence. Label more, or tolerate more."
    )


def _caveats(cases: list[Case], subjects: list[Subject], labels: Labels) -> Iterator[str]:
    yield "A promise is about submissions like the labelled ones, and takes the labels to be right."
    unlabelled = [s for s in subjects if s.name not in labels and s.exposure.conflicts]
    held = sum(case.subject.outcome_unaided(case.subject.weights.matrix) == "manual" for case in cases)
    unchecked = sum(subject.docket.latest.outcome != "manual" for subject in unlabelled)
    if held * len(unlabelled) > (len(unlabelled) - unchecked) * len(cases):
        yield (
            f"The labels are a biased sample: {held} of the {len(cases)} cases had been held for a person, while "
            f"{unchecked} submissions with a conflict were decided and have no label. Held conflicts are the close "
            "ones, and tell little about the rest. Label a random sample of those too."
        )
    elif held == len(cases):
        yield "The labels are a biased sample: every case had been held for a person, and so was a close one."
    facts = {conflict.fact for subject in unlabelled for conflict in subject.exposure.conflicts}
    if uncovered := sorted(facts.difference(*(case.facts for case in cases))):
        yield f"No case is about {', '.join(uncovered)}. The margin and standings apply there too, with no promise."
