"""Settles every fact of a matter in turn, following each way that the evidence leaves open."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from agents.orchestrator import rule_inputs
from agents.orchestrator.conflicts import marked, of_policy
from agents.orchestrator.paper_inputs import UNSURE, known
from agents.orchestrator.resolve_one_fact import Hearing, Weigh, by_weight, rule_on
from agents.orchestrator.reviewer_decisions import decided
from agents.orchestrator.sources import Witness, admitted, fits, from_papers, from_registry, kind_named
from agents.orchestrator.validate_papers import gated
from agents.orchestrator.weight_matrix import Matrix
from agents.protocol.messages import Basis, Brief, Conflict, Dossier, Intervention, Lookup, Paper, Settlement
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Known, Unknown, unknown_among

MOST_WAYS = 12
CERTAIN = 0.98  # a character read more surely than this is not overruled without a check that it fails


@dataclass(frozen=True)
class _Way:
    """One consistent choice among the open facts so far."""

    inputs: dict[str, Known]
    strangers: frozenset[Paper] = frozenset()  # papers about someone else
    identified: frozenset[Paper] = frozenset()
    corrections: dict[tuple[Paper, str], Known] = field(default_factory=dict)


def settle(
    dossier: Dossier, basis: Basis, lookups: tuple[Lookup, ...], matrix: Matrix, brief: Brief, weigh: Weigh = by_weight
) -> Settlement:
    """A gate asks whose case it is, so the facts are settled first, and once more if some paper then does not count."""
    settlement, way = _settle(dossier, basis, lookups, matrix, brief, weigh)
    checked = gated(dossier, settlement.scopes[0], way.corrections, brief)
    if any(paper.flaws for paper in checked.papers):
        settlement, _ = _settle(checked, basis, lookups, matrix, brief, weigh)
    return settlement


def _settle(
    dossier: Dossier, basis: Basis, lookups: tuple[Lookup, ...], matrix: Matrix, brief: Brief, weigh: Weigh
) -> tuple[Settlement, _Way]:
    inputs = (
        rule_inputs.given(dossier, basis, brief)
        | rule_inputs.tables(dossier, brief)
        | rule_inputs.of_papers(dossier, {}, brief)
    )
    ways = [_Way(_with_answers(inputs, lookups, brief))]
    conflicts: list[Conflict] = []
    open_facts = []
    for fact in brief.matter.facts:
        hearings = [_hearing(fact, way, dossier, lookups, brief) for way in ways]
        rulings = [decided(rule_on(hearing, matrix, brief, weigh), hearing, brief) for hearing in hearings]
        conflicts += filter(None, [rulings[0].conflict])
        options = [ruling.options for ruling in rulings]
        if any(len(each) > 1 for each in options):
            open_facts.append(fact)
        if sum(map(len, options)) > MOST_WAYS:
            undecided = Unknown.because("contested", fact)
            options = [each if len(each) == 1 else (replace(each[0], value=undecided),) for each in options]
        ways = [
            _taking(option, hearing, way, lookups, brief)
            for way, hearing, each in zip(ways, hearings, options, strict=True)
            for option in each
        ]
    scopes = tuple(_scope(way, dossier, brief) for way in ways)
    conflicts += [*of_policy(basis, scopes[0], brief), *marked(dossier, brief)]
    facts = {name: scopes[0].inputs[name] for name in brief.matter.facts}
    return Settlement(facts, tuple(conflicts), tuple(open_facts), scopes), ways[0]


def _hearing(fact: str, way: _Way, dossier: Dossier, lookups: tuple[Lookup, ...], brief: Brief) -> Hearing:
    source = brief.matter.facts[fact]
    everyone = admitted(source, list(dossier.papers), way.inputs, brief)
    papers = [paper for paper in everyone if paper not in way.strangers]
    registry, gaps = from_registry(fact, lookups, way.inputs, brief)
    kinds = [kind_named(kind, brief) or "" for kind in source.papers or brief.matter.kinds]
    if source.prevails and source.prevails.indispensable:
        kinds = [kind_named(source.prevails.paper, brief) or ""]
    kinds = [kind for kind in kinds if kind and fact in brief.pack.papers[kind].stated()]
    if any(paper.kind in kinds and (not paper.failed or paper.kind == brief.matter.form) for paper in papers):
        silence = Unknown.because("not_found", fact)
    elif any(paper.kind in kinds and not paper.failed for paper in everyone):
        silence = Unknown.because("set_aside", fact)
    elif any(required.kind in kinds for required in brief.matter.required):
        silence = rule_inputs.absent(kinds, dossier)
    else:
        silence = Unknown.because("no_record", fact)
    witnesses = [*from_papers(fact, papers, way.inputs, brief), *registry]
    return Hearing(fact, papers, witnesses, gaps, silence, unplaced=bool(dossier.unplaced))


def _taking(option: Known, hearing: Hearing, way: _Way, lookups: tuple[Lookup, ...], brief: Brief) -> _Way:
    inputs = _with_answers({**way.inputs, hearing.fact: option}, lookups, brief)
    if type(option.value) is Unknown:
        return replace(way, inputs=inputs)
    corrections = dict(_corrections(option, hearing))
    strangers, identified = set(way.strangers), set(way.identified)
    for witness in hearing.stated if brief.matter.facts[hearing.fact].identifies else ():
        if (paper := witness.paper) and paper not in identified and paper.kind != brief.matter.form:
            if witness.value == option.value:
                identified.add(paper)
            elif witness.credible and (paper, hearing.fact) not in corrections:
                strangers.add(paper)
    return _Way(inputs, frozenset(strangers), frozenset(identified), way.corrections | corrections)


def _corrections(fact: Known, hearing: Hearing) -> Iterator[tuple[tuple[Paper, str], Known]]:
    """What each scan should be taken to say. A typed paper says what it says."""
    sources = {witness.source for witness in hearing.stated if witness.value == fact.value}
    by_a_person = any(isinstance(item, Intervention) and item.place is None for item in fact.evidence)
    for witness in hearing.stated:
        if witness.paper is None:
            continue
        place, read = (witness.paper, hearing.fact), known(witness.claim, hearing.fact)
        if witness.value == fact.value:
            yield place, replace(read, confidence=max(read.confidence, fact.confidence))
        elif witness.may_be_misread(fact.value):
            overruled = (by_a_person or len(sources) >= 2) and _shaky(witness, fact)
            yield (
                place,
                replace(fact, evidence=read.evidence + fact.evidence)
                if overruled
                else replace(read, confidence=UNSURE),
            )


def _shaky(witness: Witness, fact: Known) -> bool:
    return not witness.credible or witness.claim.confidence < CERTAIN or fact.value in witness.claim.rivals


def _with_answers(inputs: dict[str, Known], lookups: tuple[Lookup, ...], brief: Brief) -> dict[str, Known]:
    """Adds each query whose keys are now settled."""
    answers = {}
    for name, query in brief.pack.queries_of(brief.matter).items():
        if name not in inputs and all(key in inputs for key in query.keys):
            lookup = next((lookup for lookup in lookups if lookup.query == name and fits(lookup, inputs)), None)
            unknown = unknown_among(inputs[key].value for key in query.keys)
            no_answer = Unknown.because("no_record", name) if unknown is None else unknown
            answers[name] = rule_inputs.lookup_rows(lookup, brief) if lookup else Known(no_answer)
    return inputs | answers


def _scope(way: _Way, dossier: Dossier, brief: Brief) -> Scope:
    inputs = way.inputs | rule_inputs.of_papers(dossier, way.corrections, brief)
    inputs["duplicates"] = rule_inputs.duplicates(dossier, inputs, brief)
    return brief.scope({**inputs, "required_papers": rule_inputs.required_papers(dossier, brief.scope(inputs), brief)})
