"""Whom another matrix would affect, why, and whether for the better."""

from collections import Counter
from typing import Any, Literal

from pydantic import Field

from agents.orchestrator.weight_matrix import Matrix, WeightFile
from agents.protocol.messages import Outcome
from agents.protocol.review_json import Change, JsonRecord
from review.store.case_history import Stage
from review.tuning.dataset import TuningCase, stored_weights
from review.tuning.labels import OUTCOMES, LabelCounts, OutcomeLabels
from review.tuning.parameters import ParameterChange, changed_parameters
from review.tuning.what_if import WeighedFact, WhatIfResult


class FactLead(JsonRecord):
    """Where one fact stands under one matrix."""

    leader: str
    figure: float
    needed: float  # the margin, or the threshold
    settled: bool


class FlipCause(JsonRecord):
    fact: str
    title: str
    measure: Literal["lead", "confidence"]
    before: FactLead
    after: FactLead
    overtaken: bool  # whether another value now leads


class Flip(JsonRecord):
    submission: str
    id: int  # in the workbench
    stage: Stage
    before: Outcome = Field(alias="from")
    after: Outcome = Field(alias="to")
    label: Outcome | None
    causes: list[FlipCause]
    changes: list[Change]


class Scores(JsonRecord):
    """Of the machine on its own, with people's decisions left out."""

    labelled: int
    before: LabelCounts
    after: LabelCounts


class Comparison(JsonRecord):
    weights: str
    against: list[str]  # the matrices that the open reviews were made with, the commonest first
    turns: list[ParameterChange]  # from the first of those
    reviews: int  # that are not approved
    before: dict[Outcome, int]
    after: dict[Outcome, int]
    flips: list[Flip]
    approved: list[Flip]  # evidence only: these are never rescored
    labels: Scores | None

    def published(self) -> dict[str, Any]:
        """As `--json` prints it."""
        whole = self.model_dump(mode="json")
        flipped = [{key: flip[key] for key in ("submission", "from", "to")} for flip in whole["flips"]]
        return {"flipped": flipped, "reasons": whole.pop("flips"), **whole}


def compare(submissions: list[TuningCase], weights: WeightFile, labels: OutcomeLabels) -> Comparison:
    matrix, flips, before, after = weights.matrix, [], [], []
    for submission in submissions:
        label, run = labels.get(submission.name), submission.rescored(matrix)
        if run and run.outcome != submission.case.latest.outcome:
            flips.append(_flip(submission, run, matrix, label))
        if label:
            before.append((submission.outcome_without_decisions(submission.weights.matrix), label))
            after.append((submission.outcome_without_decisions(matrix), label))
    unapproved = [submission for submission in submissions if submission.case.stage != "approved"]
    moved = sorted((flip for flip in flips if flip.stage != "approved"), key=_severity)
    outcomes = Counter(submission.case.latest.outcome for submission in unapproved)
    then = outcomes - Counter(flip.before for flip in moved) + Counter(flip.after for flip in moved)
    used = Counter(submission.prefilter.weights for submission in unapproved or submissions).most_common()
    was = LabelCounts.of(before)
    return Comparison(
        weights=f"{weights.name} ({weights.digest[:8]})",
        against=[file.label for file, _ in used],
        turns=changed_parameters(stored_weights(submissions[0].store, used[0][0]).matrix, matrix) if used else [],
        reviews=len(unapproved),
        before={outcome: outcomes[outcome] for outcome in OUTCOMES},
        after={outcome: then[outcome] for outcome in OUTCOMES},
        flips=moved,
        approved=sorted((flip for flip in flips if flip.stage == "approved"), key=_severity),
        labels=Scores(labelled=was.total, before=was, after=LabelCounts.of(after)) if before else None,
    )


def _severity(flip: Flip) -> int:
    """A new pass or refusal, which nobody need look at, comes before a new question for a person."""
    return ("pass", "reject", "supplement", "manual").index(flip.after)


def _flip(submission: TuningCase, run: WhatIfResult, matrix: Matrix, label: Outcome | None) -> Flip:
    old, case, causes = submission.weights.matrix, submission.case, {}
    for weighed, verdict in run.verdicts.items():
        if weighed.fact not in causes and weighed.verdict(old) != verdict:
            causes[weighed.fact] = FlipCause(
                fact=weighed.fact,
                title=weighed.context.title(weighed.fact),
                measure="lead" if weighed.is_disputed else "confidence",
                before=_lead_of(weighed, old),
                after=_lead_of(weighed, matrix),
                overtaken=weighed.is_disputed and weighed.verdict(old)[0] != verdict[0],
            )
    return Flip(
        submission=case.name,
        id=case.id,
        stage=case.stage,
        before=case.latest.outcome,
        after=run.outcome,
        label=label,
        causes=list(causes.values()),
        changes=run.changes,
    )


def _lead_of(weighed: WeighedFact, matrix: Matrix) -> FactLead:
    if conflict := weighed.resolution(matrix).conflict:
        leader, settled = weighed.shown(conflict.candidates[0].value), conflict.settled_by == "weights"
        return FactLead(leader=leader, figure=conflict.lead or 0, needed=conflict.margin or 0, settled=settled)
    [read] = weighed.resolution(matrix.model_copy(update={"threshold": 0})).options
    sure = read.confidence >= matrix.threshold
    figure = round(read.confidence, 4)
    return FactLead(leader=weighed.shown(read.value), figure=figure, needed=matrix.threshold, settled=sure)
