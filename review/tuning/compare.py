"""Whom another matrix would affect, why, and whether for the better."""

from collections import Counter
from typing import Any, Literal

from pydantic import Field

from agents.orchestrator.weight_matrix import Matrix, WeightFile
from agents.protocol.messages import Outcome
from agents.protocol.review_json import Change, Part
from review.store.case_history import Stage
from review.tuning.dataset import Subject, stored
from review.tuning.labels import OUTCOMES, Labels, Tally
from review.tuning.parameters import Turn, turns
from review.tuning.what_if import Contest, Run


class Standing(Part):
    """Where one fact stands under one matrix."""

    leader: str
    figure: float
    needed: float  # the margin, or the threshold
    settled: bool


class Cause(Part):
    fact: str
    title: str
    measure: Literal["lead", "confidence"]
    before: Standing
    after: Standing
    overtaken: bool  # whether another value now leads


class Flip(Part):
    submission: str
    id: int  # in the workbench
    stage: Stage
    before: Outcome = Field(alias="from")
    after: Outcome = Field(alias="to")
    label: Outcome | None
    causes: list[Cause]
    changes: list[Change]


class Scores(Part):
    """Of the machine on its own, with people's decisions left out."""

    labelled: int
    before: Tally
    after: Tally


class Comparison(Part):
    weights: str
    against: list[str]  # the matrices that the open reviews were made with, the commonest first
    turns: list[Turn]  # from the first of those
    reviews: int  # that are not approved
    before: dict[Outcome, int]
    after: dict[Outcome, int]
    flips: list[Flip]
    approved: list[Flip]  # evidence only: these are never rescored
    labels: Scores | None

    def published(self) -> dict[str, Any]:
        """As `--json` prints it."""
        whole = self.model_dump(mode="json")
        brief = [{key: flip[key] for key in ("submission", "from", "to")} for flip in whole["flips"]]
        return {"flipped": brief, "reasons": whole.pop("flips"), **whole}


def compare(subjects: list[Subject], weights: WeightFile, labels: Labels) -> Comparison:
    matrix, flips, before, after = weights.matrix, [], [], []
    for subject in subjects:
        label, run = labels.get(subject.name), subject.rescored(matrix)
        if run and run.outcome != subject.docket.latest.outcome:
            flips.append(_flip(subject, run, matrix, label))
        if label:
            before.append((subject.outcome_unaided(subject.weights.matrix), label))
            after.append((subject.outcome_unaided(matrix), label))
    unapproved = [subject for subject in subjects if subject.docket.stage != "approved"]
    moved = sorted((flip for flip in flips if flip.stage != "approved"), key=_gravity)
    outcomes = Counter(subject.docket.latest.outcome for subject in unapproved)
    then = outcomes - Counter(flip.before for flip in moved) + Counter(flip.after for flip in moved)
    used = Counter(subject.exposure.weights for subject in unapproved or subjects).most_common()
    was = Tally.of(before)
    return Comparison(
        weights=f"{weights.name} ({weights.digest[:8]})",
        against=[file.brief for file, _ in used],
        turns=turns(stored(subjects[0].store, used[0][0]).matrix, matrix) if used else [],
        reviews=len(unapproved),
        before={outcome: outcomes[outcome] for outcome in OUTCOMES},
        after={outcome: then[outcome] for outcome in OUTCOMES},
        flips=moved,
        approved=sorted((flip for flip in flips if flip.stage == "approved"), key=_gravity),
        labels=Scores(labelled=was.total, before=was, after=Tally.of(after)) if before else None,
    )


def _gravity(flip: Flip) -> int:
    """A new pass or refusal, which nobody need look at, comes before a new question for a person."""
    return ("pass", "reject", "supplement", "manual").index(flip.after)


def _flip(subject: Subject, run: Run, matrix: Matrix, label: Outcome | None) -> Flip:
    old, docket, causes = subject.weights.matrix, subject.docket, {}
    for contest, verdict in run.verdicts.items():
        if contest.fact not in causes and contest.verdict(old) != verdict:
            causes[contest.fact] = Cause(
                fact=contest.fact,
                title=contest.brief.title(contest.fact),
                measure="lead" if contest.is_disputed else "confidence",
                before=_standing(contest, old),
                after=_standing(contest, matrix),
                overtaken=contest.is_disputed and contest.verdict(old)[0] != verdict[0],
            )
    return Flip(
        submission=docket.name,
        id=docket.id,
        stage=docket.stage,
        before=docket.latest.outcome,
        after=run.outcome,
        label=label,
        causes=list(causes.values()),
        changes=run.changes,
    )


def _standing(contest: Contest, matrix: Matrix) -> Standing:
    if conflict := contest.ruling(matrix).conflict:
        leader, settled = contest.shown(conflict.candidates[0].value), conflict.settled_by == "weights"
        return Standing(leader=leader, figure=conflict.lead or 0, needed=conflict.margin or 0, settled=settled)
    [read] = contest.ruling(matrix.model_copy(update={"threshold": 0})).options
    sure = read.confidence >= matrix.threshold
    return Standing(
        leader=contest.shown(read.value), figure=round(read.confidence, 4), needed=matrix.threshold, settled=sure
    )
