"""A revision computed again under other matrices, and recorded nowhere.

The matrix reaches a review only through its verdicts on contests. Two matrices that give the same verdicts give the
same findings, so the rules run once for each set of verdicts, and after that a matrix costs only its weighing.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from agents import data_validator, orchestrator, policy_checker
from agents.data_validator.registry import Registry
from agents.document_parser.extraction.assemble import assemble
from agents.orchestrator.resolve_one_fact import Hearing, Ruling, by_weight
from agents.orchestrator.sources import Witness
from agents.orchestrator.weight_matrix import Matrix
from agents.protocol.messages import Basis, Brief, Dossier, Finding, Lookup, Outcome, Settlement
from agents.protocol.passage import Passage
from agents.protocol.review_json import Change, Review
from agents.report_composer.build_record import Provenance, recorded
from agents.report_composer.revision_diff import changes
from policy_kb.rules.unknown import Value
from policy_kb.values.types import Scalar
from review.pipeline.llm_steps import Counsel, Settle
from review.pipeline.resources import Office
from review.store.case_history import Revision
from review.store.database import Store
from review.store.inputs import Setup
from review.store.parse_cache import readings_of

Verdict = tuple[Value, ...]  # the winner, or the values that stay open
Sides = Mapping[str, Scalar]  # values that win whatever they weigh, by fact


@dataclass(frozen=True, eq=False)
class Contest:
    """One question that is put to the matrix."""

    hearing: Hearing
    eligible: set[Scalar]
    brief: Brief

    @property
    def fact(self) -> str:
        return self.hearing.fact

    @cached_property
    def is_disputed(self) -> bool:
        """Otherwise the sources agree, and only the threshold bears on it."""
        return len({witness.value for witness in self.hearing.stated}) > 1

    @cached_property
    def possible(self) -> list[Scalar]:
        return list(dict.fromkeys(witness.value for witness in self.hearing.stated if witness.credible))

    def ruling(self, matrix: Matrix, sides: Sides | None = None) -> Ruling:
        if sides and (side := sides.get(self.fact)) is not None and side in self.possible and self.is_disputed:
            return Ruling(by_weight(self.hearing, {side}, matrix, self.brief).options[:1])
        return by_weight(self.hearing, self.eligible, matrix, self.brief)

    def verdict(self, matrix: Matrix, sides: Sides | None = None) -> Verdict:
        return tuple(option.value for option in self.ruling(matrix, sides).options)

    def shown(self, value: Value) -> str:
        return self.brief.scope({}).show(value)


@dataclass(frozen=True)
class Run:
    outcome: Outcome
    changes: list[Change]  # in facts and findings, from the recorded review
    verdicts: dict[Contest, Verdict]
    threshold: float

    def holds_under(self, matrix: Matrix, sides: Sides | None) -> bool:
        return all(
            contest.verdict(matrix, sides) == verdict
            for contest, verdict in self.verdicts.items()
            if contest.is_disputed or matrix.threshold != self.threshold
        )


@dataclass(frozen=True, eq=False)
class Rehearsal:
    store: Store
    revision: Revision
    unaided: tuple[Revision, ...] | None  # to leave out people's decisions: the revisions that came before
    runs: list[Run] = field(default_factory=list)

    def under(self, matrix: Matrix, sides: Sides | None = None) -> Run:
        if known := next((run for run in self.runs if run.holds_under(matrix, sides)), None):
            return known
        review, verdicts = self.review(matrix, sides)
        prepared = _prepared(self)
        changed = [
            c for c in changes(prepared.recorded, review, prepared.brief.wording) if c.kind in ("fact", "finding")
        ]
        self.runs.append(run := Run(review.outcome, changed, verdicts, matrix.threshold))
        return run

    def review(self, matrix: Matrix, sides: Sides | None = None) -> tuple[Review, dict[Contest, Verdict]]:
        """The graph's steps from the settling on."""
        was, dossier, basis, lookups, brief, counselled = _prepared(self)
        verdicts = {}

        def weigh(hearing: Hearing, eligible: set[Scalar], matrix: Matrix, brief: Brief) -> Ruling:
            contest = Contest(replace(hearing, papers=[], witnesses=list(map(_light, hearing.stated))), eligible, brief)
            ruling = contest.ruling(matrix, sides)
            verdicts[contest] = tuple(option.value for option in ruling.options)
            return ruling

        settlement = orchestrator.settle(dossier, basis, lookups, matrix, brief, weigh)
        findings = policy_checker.judge(basis, settlement, brief) + data_validator.verify(basis, settlement, brief)
        if counselled:
            findings += counselled(
                findings, settlement, lambda d, answers: orchestrator.settle(d, basis, answers, matrix, brief, weigh)
            )
        decision = orchestrator.decide(findings, settlement, brief)
        provenance = Provenance(was.submission, was.trace_id, was.files, was.weights, was.ocr)
        return recorded(dossier, basis, settlement, decision, provenance, brief), verdicts


@lru_cache(maxsize=5000)
def rehearsal(store: Store, revision: Revision, unaided: tuple[Revision, ...] | None = None) -> Rehearsal:
    """Kept, since the workbench asks again at each move of a slider."""
    return Rehearsal(store, revision, unaided)


def office_of(store: Store, setup: Setup) -> Office:
    return _office(store, setup.model_dump_json())


@lru_cache(maxsize=8)
def _office(store: Store, setup: str) -> Office:
    return Office.restored(Setup.model_validate_json(setup), store, None)


class _Prepared(NamedTuple):
    """All that no matrix can change."""

    recorded: Review
    dossier: Dossier
    basis: Basis
    lookups: tuple[Lookup, ...]
    brief: Brief
    counselled: Callable[[Sequence[Finding], Settlement, Settle], tuple[Finding, ...]] | None  # from recorded replies


@lru_cache(maxsize=32)
def _prepared(rehearsal: Rehearsal) -> _Prepared:
    store, unaided = rehearsal.store, rehearsal.unaided
    inputs = rehearsal.revision.read_inputs(store)
    office = office_of(store, inputs.setup)
    # A reading that a reviewer corrected was last looked up before the correction.
    earlier = (answer for revision in reversed(unaided or ()) for answer in revision.read_inputs(store).answers)
    registry = Registry(recorded=(*inputs.answers, *earlier))
    readings = readings_of(store, inputs)
    dossier = as_read = assemble(readings, office.pack)
    matter, made = office.pack.matter_for(dossier.matters), inputs.interventions if unaided is None else ()
    brief = Brief(office.pack, matter, inputs.as_of, office.wording, made, inputs.duplicates)
    dossier = orchestrator.amended(dossier, brief)
    basis = inputs.basis or policy_checker.find_basis(dossier, office.library, brief)
    lookups = data_validator.look_up(dossier, registry, brief)
    counselled = None
    if model := inputs.setup.model:
        replies = {reply.request: reply for reply in inputs.replies}
        counsel = Counsel.of(model, None, replies, as_read, basis, inputs.answers_then, brief)
        counselled = partial(counsel.findings, readings, registry)
    return _Prepared(rehearsal.revision.read_review(store), dossier, basis, lookups, brief, counselled)


def _light(witness: Witness) -> Witness:
    """A contest is kept for long, and must not keep every character of its papers."""
    return replace(witness, paper=witness.paper and replace(witness.paper, claims={}, rows=(), body=Passage()))
