"""Settles every fact of a matter in turn, following each way that the evidence leaves open."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from agents.orchestrator import rule_inputs
from agents.orchestrator.conflicts import marked, of_policy
from agents.orchestrator.paper_inputs import UNSURE, known
from agents.orchestrator.resolve_one_fact import FactEvidence, Weigh, by_weight, resolve_fact
from agents.orchestrator.reviewer_decisions import decided
from agents.orchestrator.sources import SourcedClaim, admitted, fits, from_papers, from_registry, kind_named
from agents.orchestrator.validate_papers import gated
from agents.orchestrator.weight_matrix import Matrix
from agents.protocol.messages import (
    Conflict,
    Dossier,
    Intervention,
    LegalBasis,
    Lookup,
    Paper,
    ReviewContext,
    Settlement,
)
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Known, Unknown, unknown_among

MOST_SCENARIOS = 12
CERTAIN = 0.98  # a character read more surely than this is not overruled without a check that it fails


@dataclass(frozen=True)
class _Scenario:
    """One consistent choice among the open facts so far."""

    inputs: dict[str, Known]
    other_peoples_papers: frozenset[Paper] = frozenset()  # papers about someone else
    identified: frozenset[Paper] = frozenset()
    corrections: dict[tuple[Paper, str], Known] = field(default_factory=dict)


def settle(
    dossier: Dossier,
    basis: LegalBasis,
    lookups: tuple[Lookup, ...],
    matrix: Matrix,
    context: ReviewContext,
    weigh: Weigh = by_weight,
) -> Settlement:
    """A gate asks whose case it is, so the facts are settled first, and once more if some paper then does not count."""
    settlement, scenario = _settle(dossier, basis, lookups, matrix, context, weigh)
    checked = gated(dossier, settlement.scopes[0], scenario.corrections, context)
    if any(paper.flaws for paper in checked.papers):
        settlement, _ = _settle(checked, basis, lookups, matrix, context, weigh)
    return settlement


def _settle(
    dossier: Dossier,
    basis: LegalBasis,
    lookups: tuple[Lookup, ...],
    matrix: Matrix,
    context: ReviewContext,
    weigh: Weigh,
) -> tuple[Settlement, _Scenario]:
    inputs = (
        rule_inputs.given(dossier, basis, context)
        | rule_inputs.tables(dossier, context)
        | rule_inputs.of_papers(dossier, {}, context)
    )
    scenarios = [_Scenario(_with_answers(inputs, lookups, context))]
    conflicts: list[Conflict] = []
    open_facts = []
    for fact in context.matter.facts:
        per_scenario = [_evidence_for(fact, scenario, dossier, lookups, context) for scenario in scenarios]
        resolutions = [
            decided(resolve_fact(fact_evidence, matrix, context, weigh), fact_evidence, context)
            for fact_evidence in per_scenario
        ]
        conflicts += filter(None, [resolutions[0].conflict])
        options = [resolution.options for resolution in resolutions]
        if any(len(each) > 1 for each in options):
            open_facts.append(fact)
        if sum(map(len, options)) > MOST_SCENARIOS:
            undecided = Unknown.because("contested", fact)
            options = [each if len(each) == 1 else (replace(each[0], value=undecided),) for each in options]
        scenarios = [
            _taking(option, fact_evidence, scenario, lookups, context)
            for scenario, fact_evidence, each in zip(scenarios, per_scenario, options, strict=True)
            for option in each
        ]
    scopes = tuple(_scope(scenario, dossier, context) for scenario in scenarios)
    conflicts += [*of_policy(basis, scopes[0], context), *marked(dossier, context)]
    facts = {name: scopes[0].inputs[name] for name in context.matter.facts}
    return Settlement(facts, tuple(conflicts), tuple(open_facts), scopes), scenarios[0]


def _evidence_for(
    fact: str, scenario: _Scenario, dossier: Dossier, lookups: tuple[Lookup, ...], context: ReviewContext
) -> FactEvidence:
    source = context.matter.facts[fact]
    everyone = admitted(source, list(dossier.papers), scenario.inputs, context)
    papers = [paper for paper in everyone if paper not in scenario.other_peoples_papers]
    registry, gaps = from_registry(fact, lookups, scenario.inputs, context)
    kinds = [kind_named(kind, context) or "" for kind in source.papers or context.matter.kinds]
    if source.prevails and source.prevails.indispensable:
        kinds = [kind_named(source.prevails.paper, context) or ""]
    kinds = [kind for kind in kinds if kind and fact in context.pack.papers[kind].stated()]
    if any(paper.kind in kinds and (not paper.failed or paper.kind == context.matter.form) for paper in papers):
        silence = Unknown.because("not_found", fact)
    elif any(paper.kind in kinds and not paper.failed for paper in everyone):
        silence = Unknown.because("set_aside", fact)
    elif any(required.kind in kinds for required in context.matter.required):
        silence = rule_inputs.absent(kinds, dossier)
    else:
        silence = Unknown.because("no_record", fact)
    sourced_claims = [*from_papers(fact, papers, scenario.inputs, context), *registry]
    return FactEvidence(fact, papers, sourced_claims, gaps, silence, unplaced=bool(dossier.unplaced))


def _taking(
    option: Known, fact_evidence: FactEvidence, scenario: _Scenario, lookups: tuple[Lookup, ...], context: ReviewContext
) -> _Scenario:
    inputs = _with_answers({**scenario.inputs, fact_evidence.fact: option}, lookups, context)
    if type(option.value) is Unknown:
        return replace(scenario, inputs=inputs)
    corrections = dict(_corrections(option, fact_evidence))
    other_peoples_papers, identified = set(scenario.other_peoples_papers), set(scenario.identified)
    for sourced in fact_evidence.stated if context.matter.facts[fact_evidence.fact].identifies else ():
        if (paper := sourced.paper) and paper not in identified and paper.kind != context.matter.form:
            if sourced.value == option.value:
                identified.add(paper)
            elif sourced.credible and (paper, fact_evidence.fact) not in corrections:
                other_peoples_papers.add(paper)
    return _Scenario(inputs, frozenset(other_peoples_papers), frozenset(identified), scenario.corrections | corrections)


def _corrections(fact: Known, fact_evidence: FactEvidence) -> Iterator[tuple[tuple[Paper, str], Known]]:
    """What each scan should be taken to say. A typed paper says what it says."""
    sources = {sourced.source for sourced in fact_evidence.stated if sourced.value == fact.value}
    by_a_person = any(isinstance(item, Intervention) and item.place is None for item in fact.evidence)
    for sourced in fact_evidence.stated:
        if sourced.paper is None:
            continue
        place, read = (sourced.paper, fact_evidence.fact), known(sourced.claim, fact_evidence.fact)
        if sourced.value == fact.value:
            yield place, replace(read, confidence=max(read.confidence, fact.confidence))
        elif sourced.may_be_misread(fact.value):
            overruled = (by_a_person or len(sources) >= 2) and _shaky(sourced, fact)
            yield (
                place,
                replace(fact, evidence=read.evidence + fact.evidence)
                if overruled
                else replace(read, confidence=UNSURE),
            )


def _shaky(sourced: SourcedClaim, fact: Known) -> bool:
    return not sourced.credible or sourced.claim.confidence < CERTAIN or fact.value in sourced.claim.rivals


def _with_answers(inputs: dict[str, Known], lookups: tuple[Lookup, ...], context: ReviewContext) -> dict[str, Known]:
    """Adds each query whose keys are now settled."""
    answers = {}
    for name, query in context.pack.queries_of(context.matter).items():
        if name not in inputs and all(key in inputs for key in query.keys):
            lookup = next((lookup for lookup in lookups if lookup.query == name and fits(lookup, inputs)), None)
            unknown = unknown_among(inputs[key].value for key in query.keys)
            no_answer = Unknown.because("no_record", name) if unknown is None else unknown
            answers[name] = rule_inputs.lookup_rows(lookup, context) if lookup else Known(no_answer)
    return inputs | answers


def _scope(scenario: _Scenario, dossier: Dossier, context: ReviewContext) -> Scope:
    inputs = scenario.inputs | rule_inputs.of_papers(dossier, scenario.corrections, context)
    inputs["duplicates"] = rule_inputs.duplicates(dossier, inputs, context)
    return context.scope(
        {**inputs, "required_papers": rule_inputs.required_papers(dossier, context.scope(inputs), context)}
    )
