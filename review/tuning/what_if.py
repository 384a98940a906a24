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
from agents.orchestrator.resolve_one_fact import FactEvidence, Resolution, by_weight
from agents.orchestrator.sources import SourcedClaim
from agents.orchestrator.weight_matrix import Matrix
from agents.protocol.messages import Dossier, Finding, LegalBasis, Lookup, Outcome, ReviewContext, Settlement
from agents.protocol.passage import Passage
from agents.protocol.review_json import Change, Review
from agents.report_composer.build_record import Provenance, recorded
from agents.report_composer.revision_diff import changes
from policy_kb.rules.unknown import Value
from policy_kb.values.types import Scalar
from review.pipeline.llm_steps import LlmSteps, Settle
from review.pipeline.resources import Resources
from review.store.case_history import Revision
from review.store.database import Store
from review.store.inputs import Setup
from review.store.parse_cache import readings_of

Winners = tuple[Value, ...]  # the winner, or the values that stay open
ForcedWinners = Mapping[str, Scalar]  # values that win whatever they weigh, by fact


@dataclass(frozen=True, eq=False)
class WeighedFact:
    """One question that is put to the matrix."""

    fact_evidence: FactEvidence
    eligible: set[Scalar]
    context: ReviewContext

    @property
    def fact(self) -> str:
        return self.fact_evidence.fact

    @cached_property
    def is_disputed(self) -> bool:
        """Otherwise the sources agree, and only the threshold bears on it."""
        return len({sourced.value for sourced in self.fact_evidence.stated}) > 1

    @cached_property
    def possible(self) -> list[Scalar]:
        return list(dict.fromkeys(sourced.value for sourced in self.fact_evidence.stated if sourced.credible))

    def resolution(self, matrix: Matrix, sides: ForcedWinners | None = None) -> Resolution:
        if sides and (side := sides.get(self.fact)) is not None and side in self.possible and self.is_disputed:
            return Resolution(by_weight(self.fact_evidence, {side}, matrix, self.context).options[:1])
        return by_weight(self.fact_evidence, self.eligible, matrix, self.context)

    def verdict(self, matrix: Matrix, sides: ForcedWinners | None = None) -> Winners:
        return tuple(option.value for option in self.resolution(matrix, sides).options)

    def shown(self, value: Value) -> str:
        return self.context.scope({}).show(value)


@dataclass(frozen=True)
class WhatIfResult:
    outcome: Outcome
    changes: list[Change]  # in facts and findings, from the recorded review
    verdicts: dict[WeighedFact, Winners]
    threshold: float

    def holds_under(self, matrix: Matrix, sides: ForcedWinners | None) -> bool:
        return all(
            weighed.verdict(matrix, sides) == verdict
            for weighed, verdict in self.verdicts.items()
            if weighed.is_disputed or matrix.threshold != self.threshold
        )


@dataclass(frozen=True, eq=False)
class WhatIf:
    store: Store
    revision: Revision
    unaided: tuple[Revision, ...] | None  # to leave out people's decisions: the revisions that came before
    runs: list[WhatIfResult] = field(default_factory=list)

    def under(self, matrix: Matrix, sides: ForcedWinners | None = None) -> WhatIfResult:
        if known := next((run for run in self.runs if run.holds_under(matrix, sides)), None):
            return known
        review, verdicts = self.review(matrix, sides)
        prepared = _prepared(self)
        changed = [
            c for c in changes(prepared.recorded, review, prepared.context.wording) if c.kind in ("fact", "finding")
        ]
        self.runs.append(run := WhatIfResult(review.outcome, changed, verdicts, matrix.threshold))
        return run

    def review(self, matrix: Matrix, sides: ForcedWinners | None = None) -> tuple[Review, dict[WeighedFact, Winners]]:
        """The graph's steps from the settling on."""
        was, dossier, basis, lookups, context, llm_findings = _prepared(self)
        verdicts = {}

        def weigh(
            fact_evidence: FactEvidence, eligible: set[Scalar], matrix: Matrix, context: ReviewContext
        ) -> Resolution:
            weighed = WeighedFact(
                replace(fact_evidence, papers=[], sourced_claims=list(map(_light, fact_evidence.stated))),
                eligible,
                context,
            )
            resolution = weighed.resolution(matrix, sides)
            verdicts[weighed] = tuple(option.value for option in resolution.options)
            return resolution

        settlement = orchestrator.settle(dossier, basis, lookups, matrix, context, weigh)
        findings = policy_checker.judge(basis, settlement, context) + data_validator.verify(basis, settlement, context)
        if llm_findings:
            findings += llm_findings(
                findings, settlement, lambda d, answers: orchestrator.settle(d, basis, answers, matrix, context, weigh)
            )
        decision = orchestrator.decide(findings, settlement, context)
        provenance = Provenance(was.submission, was.trace_id, was.files, was.weights, was.ocr)
        return recorded(dossier, basis, settlement, decision, provenance, context), verdicts


@lru_cache(maxsize=5000)
def what_if_for(store: Store, revision: Revision, unaided: tuple[Revision, ...] | None = None) -> WhatIf:
    """Kept, since the workbench asks again at each move of a slider."""
    return WhatIf(store, revision, unaided)


def office_of(store: Store, setup: Setup) -> Resources:
    return _office(store, setup.model_dump_json())


@lru_cache(maxsize=8)
def _office(store: Store, setup: str) -> Resources:
    return Resources.restored(Setup.model_validate_json(setup), store, None)


class _Prepared(NamedTuple):
    """All that no matrix can change."""

    recorded: Review
    dossier: Dossier
    basis: LegalBasis
    lookups: tuple[Lookup, ...]
    context: ReviewContext
    llm_findings: Callable[[Sequence[Finding], Settlement, Settle], tuple[Finding, ...]] | None  # from recorded replies


@lru_cache(maxsize=32)
def _prepared(what_if_for: WhatIf) -> _Prepared:
    store, unaided = what_if_for.store, what_if_for.unaided
    inputs = what_if_for.revision.read_inputs(store)
    resources = office_of(store, inputs.setup)
    # A reading that a reviewer corrected was last looked up before the correction.
    earlier = (answer for revision in reversed(unaided or ()) for answer in revision.read_inputs(store).answers)
    registry = Registry(recorded=(*inputs.answers, *earlier))
    readings = readings_of(store, inputs)
    dossier = as_read = assemble(readings, resources.pack)
    matter, made = resources.pack.matter_for(dossier.matters), inputs.interventions if unaided is None else ()
    context = ReviewContext(resources.pack, matter, inputs.as_of, resources.wording, made, inputs.duplicates)
    dossier = orchestrator.amended(dossier, context)
    basis = inputs.basis or policy_checker.find_basis(dossier, resources.library, context)
    lookups = data_validator.look_up(dossier, registry, context)
    llm_findings = None
    if model := inputs.setup.model:
        replies = {reply.request: reply for reply in inputs.replies}
        llm_steps = LlmSteps.of(model, None, replies, as_read, basis, inputs.answers_then, context)
        llm_findings = partial(llm_steps.findings, readings, registry)
    return _Prepared(what_if_for.revision.read_review(store), dossier, basis, lookups, context, llm_findings)


def _light(sourced: SourcedClaim) -> SourcedClaim:
    """A contest is kept for long, and must not keep every character of its papers."""
    return replace(sourced, paper=sourced.paper and replace(sourced.paper, claims={}, rows=(), body=Passage()))
