"""Checks each paper against the gates of its kind: the conditions that it must meet to count."""

from collections.abc import Iterator
from dataclasses import replace

from agents.orchestrator.paper_inputs import Corrections, paper_record
from agents.protocol.messages import Dossier, Flaw, Paper, ReviewContext
from agents.shared.run_checks import explain_gap, only_evidence
from policy_kb.rules.run_check import outcomes
from policy_kb.rules.scope import Scope
from policy_kb.rules.unknown import Unknown


def apply_gates(dossier: Dossier, scope: Scope, corrections: Corrections, context: ReviewContext) -> Dossier:
    """The dossier with each paper's flaws filled in."""
    flaws = {paper: tuple(_flaws(paper, scope, corrections, context)) for paper in dossier.papers}
    return replace(dossier, papers=tuple(replace(p, flaws=flaws[p]) if flaws[p] else p for p in dossier.papers))


def _flaws(paper: Paper, scope: Scope, corrections: Corrections, context: ReviewContext) -> Iterator[Flaw]:
    local = {"paper": paper_record(paper, context, corrections)}
    for gate in context.matter.gates if paper.kind in context.matter.kinds else ():
        if gate.papers is not None and paper.kind not in context.matter.kinds_named(gate.papers):
            continue
        for truth, _, trace in outcomes(gate, scope, local):
            evidence = tuple(only_evidence(trace.evidence))[:4] or (paper.heading,)
            if truth is False:
                yield Flaw(gate.asks, scope.say(gate.defect, local), evidence)
            elif type(truth) is Unknown:
                why = context.wording("gate.undecided", reason=explain_gap(truth.gaps[0], context))
                yield Flaw(gate.asks, why, evidence, truth.gaps)
